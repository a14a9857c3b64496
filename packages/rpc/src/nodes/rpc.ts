import { setMaxListeners } from "node:events";
import type { PublicClient } from "viem";
import { describe, ProverError } from "../errors.ts";
import { optionName } from "../option-names.ts";
import { Backoff, pause } from "../timing.ts";
import { type BlockId, type Caller, type CallListener, ChainNode } from "./chain-node.ts";
import { clientOf } from "./client.ts";
import { WORTH_ANOTHER_NODE } from "./node-choice.ts";
import { NodePool, type NodePoolOptions } from "./node-pool.ts";
import { isOutage, rpcErrorIn } from "./rpc-error.ts";

export interface RpcOptions extends NodePoolOptions {
  rpcTimeout?: number;
  /** Told of each call to a node, with the refusal if it failed. */
  onCall?: CallListener;
}

export const DEFAULT_RPC_TIMEOUT = 10_000;

/** Five tries span three seconds, which outlasts a limit on calls per second. */
const PATIENT_TRIES = 5;
const FIRST_PATIENT_WAIT_MS = 200;

/** The nodes of one chain. It stays with a node while that works, and retries only when asked to. */
export class Rpc implements Caller {
  readonly client: PublicClient;
  readonly nodePool: NodePool;
  readonly #closing = new AbortController();

  constructor(urls: string[], { rpcTimeout = DEFAULT_RPC_TIMEOUT, onCall, ...options }: RpcOptions = {}) {
    if (urls.length === 0) throw new ProverError(`No node is given. Pass its URL with ${optionName("rpcUrls")}.`);
    const { signal } = this.#closing;
    setMaxListeners(0, signal);
    const nodes = urls.map((url) => new ChainNode(url, rpcTimeout, signal, onCall));
    this.nodePool = new NodePool(nodes, options);
    this.client = clientOf(this);
  }

  /** The node in use, safe to print. */
  get label(): string {
    return this.nodePool.inUse.label;
  }

  /** The position of the node in use. */
  get current(): number {
    return this.nodePool.current;
  }

  /** The node in use tells of each new head by itself. */
  get pushesHeads(): boolean {
    return this.nodePool.inUse.endpoint.pushesHeads;
  }

  /** Calls `listener` whenever the node in use pushes a head, until the signal aborts. */
  onHead(listener: () => void, signal: AbortSignal): void {
    for (const node of this.nodePool.nodes)
      node.endpoint.onHead(() => node === this.nodePool.inUse && listener(), signal);
  }

  request<T>(method: string, params: unknown = []): Promise<T> {
    return this.ask((node) => node.request<T>(method, params));
  }

  requestAt<T>(method: string, params: unknown[], block: BlockId): Promise<T> {
    return this.ask((node) => node.requestAt<T>(method, params, block));
  }

  /** Looks for what a node should have, such as a log that a contract's state tells of. Undefined if none has it. */
  async find<T>(search: (node: Caller) => Promise<T | null | undefined>, what: string): Promise<T | undefined> {
    const lack = new ProverError(`It lacks ${what}.`);
    return this.ask(async (node) => (await search(node)) ?? Promise.reject(lack)).catch((error) =>
      error === lack ? undefined : Promise.reject(error),
    );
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

  /** Leaves the node in use for the next that may stand in. False if there is none. */
  async leaveNode(why: string): Promise<boolean> {
    const { nodePool } = this;
    const { current, nodes } = nodePool;
    for (let step = 1; step < nodes.length; step++) {
      const node = (current + step) % nodes.length;
      if (!(await nodePool.admits(node))) continue;
      if (nodePool.current === current) nodePool.standIn(node, why);
      return true;
    }
    return false;
  }

  /** Aborts every call, running or later. */
  close(): void {
    this.#closing.abort();
  }

  async ask<T>(question: (node: Caller) => Promise<T>): Promise<T> {
    const { nodePool } = this;
    const { current: first, nodes } = nodePool;
    let failure: unknown;
    for (let tried = 0; tried < nodes.length; tried++) {
      const node = (first + tried) % nodes.length;
      if (tried > 0 && !(await nodePool.admits(node))) continue;
      const [outcome] = await Promise.allSettled([nodePool.vetted(node).then(question)]);
      const error = outcome.status === "rejected" ? rpcErrorIn(outcome.reason) : undefined;
      if (this.#closing.signal.aborted && error) throw error;
      nodePool.note({ type: isOutage(error) ? "down" : "answered", node });
      if (outcome.status === "rejected" && (!error || WORTH_ANOTHER_NODE.includes(error.refusal))) {
        // A node that answered knows more about the request than one that is down.
        if (!failure || rpcErrorIn(failure)?.refusal === "unreachable") failure = outcome.reason;
        continue;
      }
      if (failure && nodePool.current === first) nodePool.standIn(node, describe(failure));
      if (outcome.status === "rejected") throw outcome.reason;
      return outcome.value;
    }
    throw failure;
  }
}
