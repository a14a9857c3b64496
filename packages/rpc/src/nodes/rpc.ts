import { setMaxListeners } from "node:events";
import { createPublicClient, custom, type PublicClient } from "viem";
import { ProverError } from "../errors.ts";
import { Backoff, pause } from "../timing.ts";
import { type BlockId, type Caller, type CallListener, ChainNode } from "./chain-node.ts";
import { WORTH_ANOTHER_NODE } from "./node-choice.ts";
import { Roster, type RosterOptions } from "./roster.ts";
import { isOutage, type RpcError, rpcErrorIn } from "./rpc-error.ts";

export interface RpcOptions extends RosterOptions {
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
  readonly roster: Roster;
  readonly #closing = new AbortController();

  constructor(urls: string[], { rpcTimeout = DEFAULT_RPC_TIMEOUT, onCall, ...options }: RpcOptions = {}) {
    if (urls.length === 0) throw new ProverError("No node is given. Pass its URL with --rpc-url.");
    const { signal } = this.#closing;
    setMaxListeners(0, signal);
    const nodes = urls.map((url) => new ChainNode(url, rpcTimeout, signal, onCall));
    this.roster = new Roster(nodes, options);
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
    return this.roster.inUse.label;
  }

  /** The position of the node in use. */
  get current(): number {
    return this.roster.current;
  }

  /** The node in use tells of each new head by itself. */
  get pushesHeads(): boolean {
    return this.roster.inUse.endpoint.pushesHeads;
  }

  /** Calls `listener` whenever the node in use pushes a head, until the signal aborts. */
  onHead(listener: () => void, signal: AbortSignal): void {
    for (const node of this.roster.nodes) node.endpoint.onHead(() => node === this.roster.inUse && listener(), signal);
  }

  request<T>(method: string, params: unknown = []): Promise<T> {
    return this.#withFailover((node) => node.request<T>(method, params));
  }

  /** A method whose last parameter is a block, such as `eth_call`. The answer holds for the block with this hash. */
  requestAt<T>(method: string, params: unknown[], block: BlockId): Promise<T> {
    return this.#withFailover((node) => node.requestAt<T>(method, params, block));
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

  /** Aborts every call, running or later. */
  close(): void {
    this.#closing.abort();
  }

  async #withFailover<T>(ask: (node: ChainNode) => Promise<T>): Promise<T> {
    const { roster } = this;
    const { current: first, nodes } = roster;
    let failure: RpcError | undefined;
    for (let tried = 0; tried < nodes.length; tried++) {
      const node = (first + tried) % nodes.length;
      if (tried > 0 && !(await roster.admits(node))) continue;
      const [outcome] = await Promise.allSettled([roster.vetted(node).then(ask)]);
      const error = outcome.status === "rejected" ? rpcErrorIn(outcome.reason) : undefined;
      if (this.#closing.signal.aborted && error) throw error;
      roster.note({ type: isOutage(error) ? "down" : "answered", node });
      if (error && WORTH_ANOTHER_NODE.includes(error.refusal)) {
        // A node that answered knows more about the request than one that is down.
        if (!failure || failure.refusal === "unreachable") failure = error;
        continue;
      }
      if (failure && roster.current === first) roster.note({ type: "stood-in", node, why: failure.message });
      if (outcome.status === "rejected") throw outcome.reason;
      return outcome.value;
    }
    throw failure;
  }
}
