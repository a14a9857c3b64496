import { unescape as percentDecode } from "node:querystring";
import { gunzipSync } from "node:zlib";
import { Agent, errors, request } from "undici";
import { type Hex, isHex } from "viem";
import { ProverError } from "../errors.ts";
import { classifyRefusal } from "./refusal.ts";
import { RpcError } from "./rpc-error.ts";

/** Larger replies count as "too many results", which bounds the memory of a log query. */
const MAX_REPLY_BYTES = 32 * 2 ** 20;

const dispatcher = new Agent({ maxResponseSize: MAX_REPLY_BYTES });

interface NodeError {
  code?: number;
  message?: string;
  data?: unknown;
}

/** One node. Whatever leaves this class is free of its URL's credentials, path and query. */
export class Endpoint {
  readonly label: string;
  readonly #url: URL;
  readonly #secrets: string[];
  readonly #timeout: number;
  #calls = 0;

  constructor(text: string, timeout: number) {
    const url = URL.canParse(text.trim()) ? new URL(text.trim()) : undefined;
    if (url?.protocol !== "http:" && url?.protocol !== "https:") {
      throw new ProverError("An RPC URL is not valid. Write it with http:// or https://, like http://127.0.0.1:8545.");
    }
    this.label = url.origin;
    this.#secrets = secretsOf(url);
    this.#timeout = timeout;
    this.#url = url;
  }

  async request(method: string, params: unknown, signal: AbortSignal): Promise<unknown> {
    const body = JSON.stringify({ jsonrpc: "2.0", id: this.#calls++, method, params });
    const deadline = AbortSignal.timeout(this.#timeout);
    const post = (): Promise<[number, string]> => this.#post(body, AbortSignal.any([signal, deadline]));
    const [status, text] = await post()
      .catch((error) => (wasIdleConnection(error) ? post() : Promise.reject(error)))
      .catch(({ code }: NodeJS.ErrnoException) => {
        if (code === "UND_ERR_RES_EXCEEDED_MAX_SIZE" || code === "ERR_BUFFER_TOO_LARGE") throw this.#tooLarge(method);
        throw this.#unreachable(deadline.aborted ? `is silent for ${this.#timeout} ms` : "does not answer");
      });

    const { result, error } = parseReply(text);
    if (status >= 200 && status < 300) {
      if (error) throw this.#refusal(method, error);
      if (result === undefined) throw this.#unreachable("sends what is no JSON-RPC reply");
      return result;
    }
    if (typeof error?.code === "number" && typeof error.message === "string")
      throw this.#refusal(method, error, status);
    // Following it could hand the URL's key, or a signed transaction, to another host.
    if (status < 400) {
      const message = `The node at ${this.label} redirects (HTTP ${status}). Give the URL that it redirects to.`;
      throw new RpcError(message, "unreachable");
    }
    if (status === 413) throw this.#tooLarge(method);
    // A bare 400 may be a provider's way to refuse a query; other bare statuses are about the node.
    if (status !== 400 && status !== 429) throw this.#unreachable(`answers HTTP ${status}`);
    throw this.#refusal(method, { message: `HTTP ${status} ${text}` }, status);
  }

  async #post(body: string, signal: AbortSignal): Promise<[status: number, text: string]> {
    const credentials = basicCredentials(this.#url);
    const headers = {
      "content-type": "application/json",
      "accept-encoding": "gzip",
      "user-agent": "priority-tree",
      authorization: credentials && `Basic ${credentials}`,
    };
    const response = await request(this.#url, { method: "POST", body, headers, signal, dispatcher });
    const bytes = await response.body.bytes();
    const isZipped = bytes.length > 0 && /^gzip$/i.test(`${response.headers["content-encoding"]}`);
    const plain = isZipped ? gunzipSync(bytes, { maxOutputLength: MAX_REPLY_BYTES }) : bytes;
    return [response.statusCode, new TextDecoder().decode(plain)];
  }

  #unreachable(why: string): RpcError {
    return new RpcError(`The node at ${this.label} ${why}. Check that it runs, and its URL and key.`, "unreachable");
  }

  #tooLarge(method: string): RpcError {
    return new RpcError(`The node at ${this.label} has too large a reply to ${method}.`, "too-many-results");
  }

  #refusal(method: string, error: NodeError, status?: number): RpcError {
    const data = revertData(error.data);
    const extra = data === undefined && error.data != null ? ` ${JSON.stringify(error.data)}` : "";
    const text = `${error.message ?? JSON.stringify(error)}${extra}`;
    const redacted = this.#secrets.reduce((rest, secret) => rest.replaceAll(secret, "***"), text);
    const details = redacted.replace(/[\s\p{Cc}]+/gu, " ").slice(0, 400);
    const refusal = error.code === 3 ? "reverted" : classifyRefusal(text, status);
    const code = typeof error.code === "number" ? error.code : undefined;
    return new RpcError(`The node at ${this.label} refuses ${method}: ${details}`, refusal, { details, code, data });
  }
}

/** A server may close a connection that was kept open at any moment, also just as we use it again. */
function wasIdleConnection(error: unknown): boolean {
  return error instanceof errors.SocketError && (error.socket?.bytesRead ?? 0) > 0;
}

/** An empty reply for what is no JSON. */
function parseReply(text: string): { result?: unknown; error?: NodeError } {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** The URL's user and password, as basic authentication sends them. */
function basicCredentials({ username, password }: URL): string | undefined {
  if (!username && !password) return undefined;
  return Buffer.from(`${percentDecode(username)}:${percentDecode(password)}`).toString("base64");
}

/** Hardhat nests the revert's bytes one level down, and Nethermind puts a word before them. */
function revertData(data: unknown): Hex | undefined {
  const inner = typeof data === "object" && data !== null && "data" in data ? data.data : data;
  const bytes = typeof inner === "string" ? inner.replace(/^Reverted /, "") : undefined;
  return isHex(bytes) ? bytes : undefined;
}

/** Each part of the URL that may be a key, in each spelling that a node might echo. Longest first. */
function secretsOf(url: URL): string[] {
  const parts = [url.username, url.password, ...url.pathname.split("/"), ...url.search.slice(1).split(/[&=]/)];
  return [...parts, ...parts.map((part) => percentDecode(part)), basicCredentials(url) ?? ""]
    .filter((secret) => secret.length >= 4)
    .sort((a, b) => b.length - a.length);
}
