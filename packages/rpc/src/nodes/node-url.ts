import { unescape as percentDecode } from "node:querystring";
import { ProverError } from "../errors.ts";

/** All that a node's URL says. Its fragment, which HTTP never sends, holds headers: `#Name=value&Other=value`. */
export interface NodeUrl {
  /** Without credentials and fragment. */
  url: URL;
  isSocket: boolean;
  /** Names are in lower case. The URL's user and password are among them, as basic authentication. */
  headers: Record<string, string>;
  /** Each part that may be a key, in each spelling that a node might echo. */
  secrets: string[];
}

export function parseNodeUrl(text: string): NodeUrl {
  const url = URL.canParse(text.trim()) ? new URL(text.trim()) : undefined;
  if (!url || !/^(http|ws)s?:$/.test(url.protocol)) {
    const cure = "Write it with http://, https://, ws:// or wss://, like http://127.0.0.1:8545.";
    throw new ProverError("An RPC URL is not valid.", { cure });
  }
  const { username, password, pathname, search } = url;
  const credentials = Buffer.from(`${percentDecode(username)}:${percentDecode(password)}`).toString("base64");
  const headers = { ...((username || password) && { authorization: `Basic ${credentials}` }), ...headersIn(url) };
  const parts = [username, password, ...pathname.split("/"), ...search.slice(1).split(/[&=]/)];
  // The token of `Bearer token` may be echoed alone.
  const values = Object.values(headers).flatMap((value) => [value, value.replace(/^\S+ /, "")]);
  return {
    url: Object.assign(url, { username: "", password: "", hash: "" }),
    isSocket: url.protocol.startsWith("ws"),
    headers,
    secrets: [...parts, ...parts.map((part) => percentDecode(part)), ...values],
  };
}

/** Unlike in a query, a plus sign stays one: keys in base64 have them. */
function headersIn({ hash, origin }: URL): Record<string, string> {
  const headers: Record<string, string> = {};
  for (const [, name = "", value = ""] of hash.matchAll(/[#&]([^&=]*)=([^&]*)/g)) {
    // An import of this module also loads Node's own WebSocket, which is a tenth of a command's start.
    const { validateHeaderName, validateHeaderValue } = process.getBuiltinModule("node:http");
    try {
      validateHeaderName(percentDecode(name));
      validateHeaderValue(name, percentDecode(value));
    } catch {
      // Node's message quotes the header.
      throw new ProverError(`A header for ${origin} is not valid.`, { cure: "Write it as URL#Name=value, in ASCII." });
    }
    headers[name.toLowerCase()] = percentDecode(value);
  }
  return headers;
}
