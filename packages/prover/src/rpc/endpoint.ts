import { type Hex, isHex } from "viem";
import { getHttpRpcClient, type HttpRpcClient } from "viem/utils";
import { ProverError } from "../errors.ts";
import { classifyRefusal } from "./refusal.ts";
import { RpcError } from "./rpc-error.ts";

/** Larger replies count as "too many results", which bounds the memory of a log query. */
const MAX_REPLY_BYTES = 32 * 2 ** 20;

interface NodeError {
  code?: number;
  message?: string;
  data?: unknown;
}

/** One node. Whatever leaves this class is free of its URL's credentials, path and query. */
export class Endpoint {
  readonly label: string;
  readonly #http: HttpRpcClient;
  readonly #secrets: string[];
  readonly #timeout: number;

  constructor(text: string, timeout: number) {
    const url = URL.canParse(text.trim()) ? new URL(text.trim()) : undefined;
    if (url?.protocol !== "http:" && url?.protocol !== "https:") {
      throw new ProverError("An RPC URL is not valid. Write it with http:// or https://, like http://127.0.0.1:8545.");
    }
    this.label = url.origin;
    this.#secrets = secretsOf(url);
    this.#timeout = timeout;
    this.#http = getHttpRpcClient(url.href, { timeout, maxResponseBodySize: MAX_REPLY_BYTES });
  }

  async request(method: string, params: unknown, signal: AbortSignal): Promise<unknown> {
    const reply = await this.#http.request({ body: { method, params }, fetchOptions: { signal } }).catch((error) => {
      throw this.#failure(method, error);
    });
    if (reply.error) throw this.#refusal(method, reply.error);
    return reply.result;
  }

  #failure(method: string, error: Error & NodeError & { status?: number; details?: string }): RpcError {
    const { name, status, code, data, details } = error;
    if (name === "RpcRequestError") return this.#refusal(method, { code, data, message: details }, status);
    if (name === "ResponseBodyTooLargeError" || status === 413) {
      return new RpcError(`The node at ${this.label} has too large a reply to ${method}.`, "too-many-results");
    }
    // A bare 400 may be a provider's way to refuse a query; other bare statuses are about the node.
    if (status === 400 || status === 429)
      return this.#refusal(method, { message: `HTTP ${status} ${details}` }, status);
    const why = status
      ? `answers HTTP ${status}`
      : name === "TimeoutError"
        ? `is silent for ${this.#timeout} ms`
        : "does not answer";
    return new RpcError(`The node at ${this.label} ${why}. Check that it runs, and its URL and key.`, "unreachable");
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

/** Hardhat nests the revert's bytes one level down, and Nethermind puts a word before them. */
function revertData(data: unknown): Hex | undefined {
  const inner = typeof data === "object" && data !== null && "data" in data ? data.data : data;
  const bytes = typeof inner === "string" ? inner.replace(/^Reverted /, "") : undefined;
  return isHex(bytes) ? bytes : undefined;
}

/** Each part of the URL that may be a key, in each spelling that a node might echo. Longest first. */
function secretsOf(url: URL): string[] {
  const decode = (part: string): string => new URLSearchParams(`=${part.replaceAll("+", "%2B")}`).get("") ?? part;
  const parts = [url.username, url.password, ...url.pathname.split("/"), ...url.search.slice(1).split(/[&=]/)];
  const basic = Buffer.from(`${decode(url.username)}:${decode(url.password)}`).toString("base64");
  return [...parts, ...parts.map(decode), (url.username || url.password) && basic]
    .filter((secret) => secret.length >= 4)
    .sort((a, b) => b.length - a.length);
}
