import { type Hex, numberToHex } from "viem";
import { corroborated } from "./corroborated.ts";
import { Endpoint } from "./endpoint.ts";
import type { Refusal } from "./refusal.ts";
import { RpcError, rpcErrorIn } from "./rpc-error.ts";

/** One node, or all of a chain's with failover. */
export interface Caller {
  /** Safe to print. */
  readonly label: string;
  request<T>(method: string, params?: unknown): Promise<T>;
  /** A method whose last parameter is a block, such as `eth_call`. The answer holds for the block with this hash. */
  requestAt<T>(method: string, params: unknown[], block: BlockId): Promise<T>;
  /**
   * Puts a question to one node. If `question` throws on what the node replied, the next node is asked, and takes over
   * if it does better. So a check of a reply belongs inside the question.
   */
  ask<T>(question: (node: Caller) => Promise<T>): Promise<T>;
}

export interface BlockId {
  number: number;
  hash: Hex;
}

export type CallListener = (method: string, refusal?: Refusal) => void;

const INVALID_PARAMS = -32602;

const isData = (result: unknown): boolean => typeof result === "string" && /^0x[\da-f]*$/i.test(result);
const isQuantity = (result: unknown): boolean => isData(result) && result !== "0x";

/** What a reply must be to count as an answer. Some nodes give null for what they lack, and null is never zero. */
const SHAPES: Record<string, (result: unknown) => boolean> = {
  eth_blockNumber: isQuantity,
  eth_call: isData,
  eth_chainId: isQuantity,
  eth_estimateGas: isQuantity,
  eth_gasPrice: isQuantity,
  eth_getBalance: isQuantity,
  eth_getBlockByNumber: (result) => result !== null,
  eth_getCode: isData,
  eth_getStorageAt: isData,
  eth_getTransactionCount: isQuantity,
};

/** One node, and what it has shown of itself. */
export class ChainNode implements Caller {
  readonly endpoint: Endpoint;
  readonly #signal: AbortSignal;
  readonly #onCall: CallListener | undefined;
  #chainId: number | undefined;
  #takesHashes = true;

  constructor(url: string, timeout: number, signal: AbortSignal, onCall?: CallListener) {
    this.endpoint = new Endpoint(url, timeout);
    this.#signal = signal;
    this.#onCall = onCall;
  }

  get label(): string {
    return this.endpoint.label;
  }

  async chainId(): Promise<number> {
    this.#chainId ??= Number(await corroborated(this, () => this.request<Hex>("eth_chainId")));
    return this.#chainId;
  }

  /** What comes up at its address may be another chain's node. */
  forgetChainId(): void {
    this.#chainId = undefined;
  }

  ask<T>(question: (node: Caller) => Promise<T>): Promise<T> {
    return question(this);
  }

  async request<T>(method: string, params: unknown = []): Promise<T> {
    const result = await this.endpoint.request(method, params, this.#signal).catch((error) => {
      this.#onCall?.(method, rpcErrorIn(error)?.refusal ?? "unfamiliar");
      throw error;
    });
    this.#onCall?.(method);
    if (SHAPES[method]?.(result) !== false) return result as T;
    const what = result === null ? "null" : "what is no hex";
    throw new RpcError(
      `The node at ${this.label} answers ${method} with ${what}. Check that it is in sync.`,
      "unknown-block",
    );
  }

  /** A node without EIP-1898 is asked by number, and the block's hash is checked after. */
  async requestAt<T>(method: string, params: unknown[], { number, hash }: BlockId): Promise<T> {
    try {
      if (this.#takesHashes) return await this.request<T>(method, [...params, { blockHash: hash }]);
    } catch (error) {
      if (rpcErrorIn(error)?.refusal !== "unfamiliar") throw error;
      if (rpcErrorIn(error)?.code === INVALID_PARAMS) this.#takesHashes = false;
    }
    const at = numberToHex(number);
    // A revert is an answer too, and worth as little as any other if it is another block's.
    const [answer] = await Promise.allSettled([this.request<T>(method, [...params, at])]);
    const block = await this.request<{ hash: Hex }>("eth_getBlockByNumber", [at, false]);
    if (block.hash !== hash) throw new RpcError(`The node at ${this.label} has no block ${hash}.`, "unknown-block");
    if (answer.status === "rejected") throw answer.reason;
    return answer.value;
  }
}
