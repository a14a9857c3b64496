import { readHash, readIndex } from "./typed-input.ts";

/** A reorg can give an index to another operation, so a link names the hash too, and the transaction to look for. */
export interface OperationRef {
  index: number;
  hash?: `0x${string}`;
  transactionHash?: `0x${string}`;
}

export type ChainRoute = { chain: number } & (
  | { view: "overview" }
  | { view: "nodes" }
  | { view: "operations"; query: string }
  | ({ view: "operation" } & OperationRef)
  | { view: "batches"; to?: number }
  | { view: "batch"; number: number }
  | { view: "search"; text: string }
);

export type Route = ChainRoute | { view: "chains" | "unknown" } | { view: "search"; text: string };

type Query = Record<string, string | number | undefined>;

function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return text ? `${path}?${text}` : path;
}

/** Routes live in the fragment, so the server has one page to serve. */
export const links = {
  chains: "#/",
  overview: (chain: number): string => `#/chains/${chain}`,
  operations: (chain: number, filter: Query = {}): string => withQuery(`#/chains/${chain}/operations`, filter),
  operation: (chain: number, index: number, { hash, transactionHash }: Partial<OperationRef> = {}): string =>
    withQuery(`#/chains/${chain}/operations/${index}`, { hash, transactionHash }),
  nodes: (chain: number): string => `#/chains/${chain}/nodes`,
  batches: (chain: number, to?: number): string => withQuery(`#/chains/${chain}/batches`, { to }),
  batch: (chain: number, number: number): string => `#/chains/${chain}/batches/${number}`,
  search: (chain: number | undefined, q: string): string =>
    withQuery(chain === undefined ? "#/search" : `#/chains/${chain}/search`, { q }),
};

/** A link whose hash was cut short leads nowhere: by its index alone, it could show a stranger's operation. */
function operationRoute(chain: number, index: number, parameters: URLSearchParams): Route {
  const [hash, transactionHash] = ["hash", "transactionHash"].map((name) => readHash(parameters.get(name) ?? ""));
  if (!parameters.has("hash")) return { view: "operation", chain, index };
  return hash ? { view: "operation", chain, index, hash, transactionHash } : { view: "unknown" };
}

export function parseRoute(fragment: string): Route {
  const [, path = "", query = ""] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(fragment) ?? [];
  const parameters = new URLSearchParams(query);
  const text = parameters.get("q") ?? "";
  if (path === "" || path === "chains") return { view: "chains" };
  if (path === "search") return { view: "search", text };

  const [, id = "", section, item] = /^chains\/(\d+)(?:\/([a-z]+)(?:\/(\w+))?)?$/.exec(path) ?? [];
  const chain = readIndex(id);
  if (chain === undefined) return { view: "unknown" };
  if (section === undefined) return { view: "overview", chain };
  if (item === undefined) {
    if (section === "operations") return { view: "operations", chain, query };
    if (section === "batches") return { view: "batches", chain, to: readIndex(parameters.get("to") ?? "") };
    if (section === "nodes") return { view: "nodes", chain };
    if (section === "search") return { view: "search", chain, text };
  }
  if (section === "operations" && item && readHash(item)) return { view: "search", chain, text: item };
  const number = readIndex(item ?? "");
  if (number !== undefined && section === "operations") return operationRoute(chain, number, parameters);
  if (number !== undefined && section === "batches") return { view: "batch", chain, number };
  return { view: "unknown" };
}

/** The route in a pasted link to a chain's view of this explorer. */
export function ownLinkIn(text: string): string | undefined {
  const fragment = /#\/chains\/\S*\w/.exec(text)?.[0];
  return fragment && !["unknown", "search"].includes(parseRoute(fragment).view) ? fragment : undefined;
}
