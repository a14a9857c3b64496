// Which proxy, if any, leads to a node.
import { BlockList, isIP } from "node:net";
import { ProverError } from "../errors.ts";

type Environment = Record<string, string | undefined>;

export interface HttpProxy {
  url: URL;
  /** The environment variable that names it. */
  variable: string;
}

/** A proxy would take these for its own machine. */
const LOOPBACK = ["localhost", "127.0.0.0/8", "::1"];

/** `HTTPS_PROXY` serves `https://` and `wss://`, and `HTTP_PROXY` the others. As in curl, lower-case names come first. */
export function proxyFor(node: URL, environment: Environment = process.env): HttpProxy | undefined {
  const isSecure = node.protocol === "https:" || node.protocol === "wss:";
  const name = isSecure ? "HTTPS_PROXY" : "HTTP_PROXY";
  const variable = [name.toLowerCase(), name].find((spelling) => environment[spelling]?.trim());
  const exempt = [...LOOPBACK, ...(environment.no_proxy || environment.NO_PROXY || "").toLowerCase().split(/[\s,]+/)];
  const [host, port] = [node.hostname.replace(/^\[|\]$/g, ""), node.port || (isSecure ? "443" : "80")];
  if (!variable || exempt.some((entry) => covers(entry, host, port))) return undefined;

  const text = (environment[variable] as string).trim();
  const url = text.includes("://") ? text : `http://${text}`;
  if (/^https?:/i.test(url) && URL.canParse(url)) return { url: new URL(url), variable };
  const cure = `Write it like http://proxy.example:3128, or put ${node.hostname} in NO_PROXY.`;
  throw new ProverError(`${variable} is not the URL of an HTTP proxy.`, { cure });
}

/** An entry of `NO_PROXY` is `*`, a domain, an address or a subnet, and may name a port. */
function covers(entry: string, host: string, port: string): boolean {
  const [, bare = entry, onlyPort = port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
  const [name = "", bits] = bare.replace(/^\*?\.|[[\]]/g, "").split("/");
  if (name === "" || onlyPort !== port) return false;
  if (name === "*") return true;
  if (!isIP(name)) return host === name || host.endsWith(`.${name}`);
  const [family, width] = isIP(name) === 4 ? (["ipv4", 32] as const) : (["ipv6", 128] as const);
  const prefix = Number(bits ?? width);
  if (isIP(host) !== isIP(name) || !Number.isInteger(prefix) || prefix < 0 || prefix > width) return false;
  const subnet = new BlockList();
  subnet.addSubnet(name, prefix, family);
  return subnet.check(host, family);
}
