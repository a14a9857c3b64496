// Anyone may read the API, and even a host's name may be a secret. So its messages give a node's number, and only the
// log has the address. This is done to whole replies, since a message may quote any error, or be another prover's.
import type { MiddlewareHandler } from "hono";

export interface Servers {
  /** Such as "node 2 of L1", if a node has this origin. */
  nodeAt(origin: string): string | undefined;
  /** How messages name the database, if it is a server. */
  database: string | undefined;
}

const ORIGIN = String.raw`(?:http|ws)s?://(?:\[[^\]]+\]|[\w-]+(?:\.[\w-]+)*)(?::\d+)?`;
const NODE = new RegExp(String.raw`\b([Tt])he (?:node(?: of L1| of the Gateway)?|one) at (${ORIGIN})`, "g");
const APPOSITION = new RegExp(String.raw` at ${ORIGIN}| \(${ORIGIN}\)`, "g");
/** The system's own errors end in an address or a name, as in "connect ECONNREFUSED 10.0.0.1:5432". */
const SYSTEM_ERROR = /\b((?:connect|getaddrinfo) E[A-Z_]+) [\w.:/[\]-]+/g;
/** These replies are the large ones, and hold no message. */
const DATA_ONLY = /\/(operations|proof|events)$|^\/(?!v1\/|ready$)/;

export function withoutAddresses(text: string, { nodeAt, database }: Servers): string {
  return (database ? text.replaceAll(`database ${database}`, "database") : text)
    .replace(NODE, (_, initial: string, origin: string) => {
      const name = nodeAt(origin) ?? "a node";
      return initial === "T" ? name.charAt(0).toUpperCase() + name.slice(1) : name;
    })
    .replace(APPOSITION, "")
    .replace(new RegExp(ORIGIN, "g"), "a server")
    .replace(SYSTEM_ERROR, "$1");
}

export function hideAddresses(servers: Servers): MiddlewareHandler {
  return async (c, next) => {
    await next();
    if (DATA_ONLY.test(c.req.path) && !c.error) return;
    if (c.res.body) c.res = new Response(withoutAddresses(await c.res.text(), servers), c.res);
  };
}
