import { type Hex, isHex } from "viem";
import { redacted } from "../errors.ts";
import { keepUrlSecrets, mask } from "../secrets.ts";
import { HttpTransport } from "./http-transport.ts";
import { CHECK_NODE, type Diagnosis, diagnoseNoReply } from "./no-reply.ts";
import { parseNodeUrl } from "./node-url.ts";
import { type HttpProxy, proxyFor } from "./proxy.ts";
import { classifyRefusal } from "./refusal.ts";
import { RpcError } from "./rpc-error.ts";
import { SocketTransport } from "./socket-transport.ts";
import { dispatcherFor, MAX_REPLY_BYTES, type NodeError, type Reply, type Transport } from "./transport.ts";

/** One node. Whatever leaves this class is free of its URL's credentials, path, query and headers. */
export class Endpoint {
  readonly label: string;
  readonly #subject: string;
  readonly #transport: Transport;
  readonly #proxy: HttpProxy | undefined;
  readonly #secrets: string[];
  readonly #timeout: number;
  #calls = 0;

  /** `kind` is what errors call it. */
  constructor(text: string, timeout: number, kind: "node" | "signer" = "node") {
    const { url, isSocket, headers, secrets } = parseNodeUrl(text);
    this.label = url.origin;
    this.#subject = `The ${kind} at ${url.origin}`;
    this.#proxy = proxyFor(url);
    this.#secrets = secrets;
    this.#timeout = timeout;
    keepUrlSecrets(secrets);
    const Kind = isSocket ? SocketTransport : HttpTransport;
    this.#transport = new Kind(
      url,
      { "user-agent": "priority-tree", ...headers },
      dispatcherFor(this.#proxy, isSocket),
    );
  }

  /** Whether the node has agreed, on a connection that is still open, to tell of each head. */
  get pushesHeads(): boolean {
    return this.#transport instanceof SocketTransport && this.#transport.pushesHeads;
  }

  /**
   * Calls `listener` at each head that the node pushes, until the signal aborts. Over HTTP there are none. After a lost
   * connection there are none until the next call, so a caller still polls now and then.
   */
  onHead(listener: () => void, signal: AbortSignal): void {
    if (this.#transport instanceof SocketTransport) this.#transport.onHead(listener, signal);
  }

  async request(method: string, params: unknown, signal: AbortSignal): Promise<unknown> {
    const deadline = AbortSignal.timeout(this.#timeout);
    const call = { jsonrpc: "2.0", id: ++this.#calls, method, params } as const;
    const reply = await this.#transport.send(call, AbortSignal.any([signal, deadline])).catch((error) => {
      const silence = { why: `is silent for ${this.#timeout} ms${this.#route}`, cure: CHECK_NODE };
      throw this.#unreachable(deadline.aborted ? silence : diagnoseNoReply(error, this.#proxy), error);
    });
    return this.#resultOf(method, reply);
  }

  get #route(): string {
    return this.#proxy ? `, through the proxy in ${this.#proxy.variable}` : "";
  }

  #resultOf(method: string, { status, text = "", result, error }: Reply): unknown {
    const fault = (why: string, cure = CHECK_NODE): RpcError => this.#unreachable({ why: why + this.#route, cure });
    if (status >= 200 && status < 300) {
      if (error) throw this.#refusal(method, error);
      if (result === undefined) throw fault("sends what is no JSON-RPC reply");
      return result;
    }
    if (typeof error?.code === "number" && typeof error.message === "string")
      throw this.#refusal(method, error, status);
    // Following it could hand the URL's key, or a signed transaction, to another host.
    if (status < 400) throw fault(`redirects (HTTP ${status})`, "Give the URL that it redirects to.");
    if (status === 413) {
      const limit = `the limit is ${MAX_REPLY_BYTES / 2 ** 20} MiB, or its own`;
      throw new RpcError(`${this.#subject} has too large a reply to ${method} (${limit}).`, "too-many-results");
    }
    if (status === 401 || status === 403)
      throw fault(`answers HTTP ${status}`, "Check the key in its URL, or the headers that it demands.");
    // A bare 400 may be a provider's way to refuse a query; other bare statuses are about the node.
    if (status !== 400 && status !== 429) throw fault(`answers HTTP ${status}`);
    throw this.#refusal(method, { message: `HTTP ${status} ${text}` }, status);
  }

  #unreachable({ why, cure }: Diagnosis, cause?: unknown): RpcError {
    return new RpcError(`${this.#subject} ${why}.`, "unreachable", { cure, cause: redacted(cause) });
  }

  #refusal(method: string, error: NodeError, status?: number): RpcError {
    const data = revertData(error.data);
    const extra = data === undefined && error.data != null ? ` ${JSON.stringify(error.data)}` : "";
    const text = `${error.message ?? JSON.stringify(error)}${extra}`;
    const details = mask(text, this.#secrets)
      .replace(/[\s\p{Cc}]+/gu, " ")
      .slice(0, 400);
    const refusal = error.code === 3 ? "reverted" : classifyRefusal(text, status);
    const code = typeof error.code === "number" ? error.code : undefined;
    return new RpcError(`${this.#subject} refuses ${method}: ${details}`, refusal, { details, code, data });
  }
}

/** Hardhat nests the revert's bytes one level down, and Nethermind puts a word before them. */
function revertData(data: unknown): Hex | undefined {
  const inner = typeof data === "object" && data !== null && "data" in data ? data.data : data;
  const bytes = typeof inner === "string" ? inner.replace(/^Reverted /, "") : undefined;
  return isHex(bytes) ? bytes : undefined;
}
