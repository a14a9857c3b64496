import { setMaxListeners } from "node:events";
import { createPublicClient, custom, type Hex, numberToHex, type PublicClient } from "viem";
import { ProverError } from "../errors.ts";
import { Backoff, pause } from "../timing.ts";
import { Endpoint } from "./endpoint.ts";
import type { NodeEvent } from "./node-choice.ts";
import { chooseNode, WORTH_ANOTHER_NODE } from "./node-choice.ts";
import type { Refusal } from "./refusal.ts";
import { RpcError, rpcErrorIn } from "./rpc-error.ts";

export interface RpcOptions {
  rpcTimeout?: number;
  /** Told of each call to a node, with the refusal if it failed. */
  onCall?: (method: string, refusal?: Refusal) => void;
}

export const DEFAULT_RPC_TIMEOUT = 10_000;

/** Five tries span three seconds, which outlasts a limit on calls per second. */
const PATIENT_TRIES = 5;
const FIRST_PATIENT_WAIT_MS = 200;
const INVALID_PARAMS = -32602;

/** The nodes of one chain. It stays with a node while that works, and retries only when asked to. */
export class Rpc {
  readonly client: PublicClient;
  readonly #endpoints: Endpoint[];
  readonly #onCall: RpcOptions["onCall"];
  readonly #closing = new AbortController();
  /** Nodes that have shown to be on `#chainId`. */
  readonly #vetted = new Set<Endpoint>();
  /** Nodes without EIP-1898, which take a block only by its number. */
  readonly #takeNoHash = new Set<Endpoint>();
  #chainId: number | undefined;
  #current = 0;
  #comparing = false;

  constructor(urls: string[], options: RpcOptions = {}) {
    if (urls.length === 0) throw new ProverError("No node is given. Pass its URL with --rpc-url.");
    this.#endpoints = urls.map((url) => new Endpoint(url, options.rpcTimeout ?? DEFAULT_RPC_TIMEOUT));
    this.#onCall = options.onCall;
    setMaxListeners(0, this.#closing.signal);
    const transport = custom({ request: ({ method, params }) => this.request(method, params) }, { retryCount: 0 });
    // With CCIP-read on, a contract could make us fetch any URL.
    this.client = createPublicClient({
      transport,
      ccipRead: false,
      cacheTime: 0,
      pollingInterval: 250,
    });
  }

  /** The node in use, safe to print. */
  get label(): string {
    return (this.#endpoints[this.#current] as Endpoint).label;
  }

  /** The position of the node in use. */
  get current(): number {
    return this.#current;
  }

  /** The chain id. From here on, a node of another chain is never used, even if it comes up later. */
  async connect(): Promise<number> {
    const answers = await Promise.allSettled(this.#endpoints.map((node) => this.#call<Hex>(node, "eth_chainId", [])));
    for (const [position, answer] of answers.entries()) {
      if (answer.status === "rejected") continue;
      if (this.#chainId === undefined) this.#current = position;
      this.#chainId ??= Number(answer.value);
      this.#vet(this.#endpoints[position] as Endpoint, answer.value, (message) => new ProverError(message));
    }
    if (this.#chainId === undefined) throw (answers[0] as PromiseRejectedResult).reason;
    return this.#chainId;
  }

  request<T>(method: string, params: unknown = []): Promise<T> {
    return this.#withFailover((node) => this.#callVetted<T>(node, method, params));
  }

  /** A method whose last parameter is a block, such as `eth_call`. The answer holds for the block with this hash. */
  requestAt<T>(method: string, params: unknown[], { number, hash }: { number: number; hash: Hex }): Promise<T> {
    return this.#withFailover(async (node) => {
      try {
        if (!this.#takeNoHash.has(node))
          return await this.#callVetted<T>(node, method, [...params, { blockHash: hash }]);
      } catch (error) {
        if (rpcErrorIn(error)?.refusal !== "unfamiliar") throw error;
        if (rpcErrorIn(error)?.code === INVALID_PARAMS) this.#takeNoHash.add(node);
      }
      const at = numberToHex(number);
      // A revert is an answer too, and as little worth as any other if it is another block's.
      const [answer] = await Promise.allSettled([this.#callVetted<T>(node, method, [...params, at])]);
      const block = await this.#callVetted<{ hash: Hex } | null>(node, "eth_getBlockByNumber", [at, false]);
      if (block?.hash !== hash) throw new RpcError(`The node at ${node.label} has no block ${hash}.`, "unknown-block");
      if (answer.status === "rejected") throw answer.reason;
      return answer.value;
    });
  }

  async #withFailover<T>(ask: (node: Endpoint) => Promise<T>): Promise<T> {
    const first = this.#current;
    let failure: RpcError | undefined;
    for (let tried = 0; tried < this.#endpoints.length; tried++) {
      const position = (first + tried) % this.#endpoints.length;
      const node = this.#endpoints[position] as Endpoint;
      try {
        const result = await ask(node);
        if (tried > 0) this.note({ type: "stood-in", node: position });
        return result;
      } catch (error) {
        if (!WORTH_ANOTHER_NODE.includes((error as RpcError).refusal)) {
          if (tried > 0) this.note({ type: "stood-in", node: position });
          throw error;
        }
        // A node that answered knows more about the request than one that is down.
        if (!failure || failure.refusal === "unreachable") failure = error as RpcError;
      }
    }
    throw failure;
  }

  /** Sits out a rate limit or a lost connection, for callers that would lose much work by failing. */
  async patiently<T>(calls: () => Promise<T>): Promise<T> {
    const { signal } = this.#closing;
    for (const backoff = new Backoff(FIRST_PATIENT_WAIT_MS); ; await pause(backoff.fail(), signal)) {
      try {
        return await calls();
      } catch (error) {
        const refusal = rpcErrorIn(error)?.refusal;
        const passing = refusal === "rate-limited" || refusal === "unreachable";
        if (!passing || signal.aborted || backoff.failures + 1 >= PATIENT_TRIES) throw error;
      }
    }
  }

  note(event: NodeEvent): void {
    this.#current = chooseNode(this.#current, this.#endpoints.length, event);
  }

  /** Moves to the node with the highest head, if it leads ours by more than `margin` blocks. */
  async preferFreshest(margin: number): Promise<void> {
    if (this.#comparing || this.#endpoints.length === 1) return;
    this.#comparing = true;
    const heads: number[] = [];
    const compare = async (node: Endpoint, position: number): Promise<void> => {
      heads[position] = Number(await this.#callVetted(node, "eth_blockNumber", []));
      // Decided at each answer, so that a node that hangs holds nothing up.
      this.note({ type: "heads", heads, margin });
    };
    await Promise.allSettled(this.#endpoints.map(compare));
    this.#comparing = false;
  }

  /** Aborts every call, running or later. */
  close(): void {
    this.#closing.abort();
  }

  #vet(node: Endpoint, chainId: Hex, toError: (message: string) => Error): void {
    if (Number(chainId) !== this.#chainId) {
      throw toError(
        `The node at ${node.label} is on chain ${Number(chainId)}, not ${this.#chainId}. Give URLs of one chain.`,
      );
    }
    this.#vetted.add(node);
  }

  async #callVetted<T>(node: Endpoint, method: string, params: unknown): Promise<T> {
    if (this.#chainId !== undefined && !this.#vetted.has(node)) {
      this.#vet(node, await this.#call(node, "eth_chainId", []), (text) => new RpcError(text, "unreachable"));
    }
    return this.#call<T>(node, method, params);
  }

  async #call<T>(node: Endpoint, method: string, params: unknown): Promise<T> {
    try {
      const result = await node.request(method, params, this.#closing.signal);
      this.#onCall?.(method);
      return result as T;
    } catch (error) {
      const { refusal } = error as RpcError;
      // What comes up at its address may be another chain's node.
      if (refusal === "unreachable" && this.#endpoints.length > 1) this.#vetted.delete(node);
      this.#onCall?.(method, refusal);
      throw error;
    }
  }
}
