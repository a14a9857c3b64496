import { connect as connectQuietly, type LayerName, type Logger, type Network, silent } from "@priority-tree/rpc";

/** Of a network's warnings, a command prints only those about one node among several, such as a switch. */
export const nodeNotices: Logger = {
  ...silent,
  warn(fields, message) {
    if ("node" in fields) process.stderr.write(`${message}\n`);
  },
};

export function connect(layer: LayerName, urls: string[]): Promise<Network> {
  return connectQuietly(layer, urls, { logger: nodeNotices });
}

export function connectL2(urls: string[]): Promise<Network> {
  return connectQuietly("gateway", urls, { logger: nodeNotices, name: "L2" });
}
