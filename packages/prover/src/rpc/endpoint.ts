import { unescape as percentDecode } from "node:querystring";
import { type Hex, isHex } from "viem";
import { ProverError } from "../errors.ts";
import { type NodeError, parseReply } from "./parse-reply.ts";
import { basicCredentials, postJson } from "./post.ts";
import { classifyRefusal } from "./refusal.ts";
import { RpcError } from "./rpc-error.ts";

/** Larger replies count as "too many results", which bounds the memory of a log query. */
const MAX_REPLY_BYTES = 32 * 2 ** 20;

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
    const body = { jsonrpc: "2.0", id: this.#calls++, method, params };
    const outcome = await postJson(this.#url, body, { timeout: this.#timeout, maxBytes: MAX_REPLY_BYTES, signal });
    if (outcome === "timed-out") throw this.#unreachable(`is silent for ${this.#timeout} ms`);
    if (outcome === "failed") throw this.#unreachable("does not answer");
    if (outcome === "too-large") throw this.#tooLarge(method);

    const { status, bytes } = outcome;
    const { result, error } = parseReply(bytes);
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
    throw this.#refusal(method, { message: `HTTP ${status} ${bytes}` }, status);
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
