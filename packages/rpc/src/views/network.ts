import type { PublicClient } from "viem";
import { describe } from "../errors.ts";
import type { LayerName } from "../layers.ts";
import type { Logger } from "../logger.ts";
import type { RpcOptions } from "../nodes/rpc.ts";
import { Rpc } from "../nodes/rpc.ts";
import { unlessUnsupported } from "../nodes/rpc-error.ts";
import { Backoff, pause } from "../timing.ts";
import { type Block, getBlock } from "./blocks.ts";
import type { DepthPolicy, DepthSettings } from "./depths.ts";
import { depthPolicy, depthsOf } from "./depths.ts";
import { View } from "./view.ts";

export interface NetworkOptions extends RpcOptions, DepthSettings {
  pollInterval?: number;
  resendAfter?: number;
  logger?: Logger;
}

/** This often the nodes' heads are compared, and the tags are read even if the head stands still. */
const POLLS_PER_REVIEW = 30;
/** Healthy nodes differ by a block or two. */
const USUAL_LEAD = 2;

/** One L1 or Gateway: polls its head once for all the chains on it. */
export class Network {
  readonly layer: LayerName;
  readonly rpc: Rpc;
  /** 0 until a node has answered. */
  chainId = 0;
  /** Its node calls itself anvil or Hardhat. */
  development = false;
  /** The last view that was read, which stays during an outage. */
  view: View | undefined;
  /** Why the last poll failed, if it did. */
  failure: unknown;
  readonly #options: NetworkOptions;
  readonly #listeners = new Set<() => void>();
  #polls = 0;
  #reviewedHead: string | undefined;
  #warnedOfTag = false;

  constructor(layer: LayerName, urls: string[], options: NetworkOptions = {}) {
    this.layer = layer;
    this.rpc = new Rpc(urls, options);
    this.#options = options;
  }

  get client(): PublicClient {
    return this.rpc.client;
  }

  get pollInterval(): number {
    return this.#options.pollInterval ?? (this.development ? 100 : 1000);
  }

  get resendAfter(): number {
    return this.#options.resendAfter ?? (this.development ? 3000 : 36_000);
  }

  /** Calls `listener` after each poll, failed ones too, until the signal aborts. */
  onPoll(listener: () => void, signal: AbortSignal): void {
    this.#listeners.add(listener);
    signal.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  async run(signal: AbortSignal): Promise<void> {
    const backoff = new Backoff(this.pollInterval);
    while (!signal.aborted) {
      for (const listener of this.#listeners) listener();
      await pause(this.failure ? backoff.fail() : this.pollInterval, signal);
      const node = this.rpc.current;
      try {
        await this.poll();
        this.failure = undefined;
        backoff.reset();
      } catch (error) {
        if (!this.failure && !signal.aborted) this.#warn(describe(error));
        this.failure = error;
        this.rpc.note({ type: "useless", node });
      }
    }
  }

  async poll(): Promise<void> {
    if (this.chainId === 0) {
      const chainId = await this.rpc.connect();
      const client = await unlessUnsupported(this.rpc.request<string>("web3_clientVersion"));
      this.development = /^(anvil|hardhat)/i.test(client ?? "");
      this.chainId = chainId;
    }
    const head = await getBlock(this.rpc, "latest");
    if (this.#polls++ % POLLS_PER_REVIEW === 0) {
      void this.rpc.preferFreshest(head.hash === this.#reviewedHead ? 0 : USUAL_LEAD);
      this.#reviewedHead = head.hash;
    } else if (head.hash === this.view?.head.hash) return;

    const policy = depthPolicy(this.layer, this.development, this.#options);
    const [finalized, safe] = await Promise.all([
      this.#readFinalized(policy, head),
      policy.confirmations === "safe" ? unlessUnsupported(getBlock(this.rpc, "safe")) : undefined,
    ]);
    const view = new View(this.rpc, depthsOf(policy, head, finalized, safe));
    // A new view has every chain read again.
    if (view.key !== this.view?.key) this.view = view;
  }

  async #readFinalized({ usesTag, finalityDepth }: DepthPolicy, head: Block): Promise<Block | undefined> {
    const block = usesTag ? await unlessUnsupported(getBlock(this.rpc, "finalized")) : undefined;
    if (!block && finalityDepth !== undefined) return getBlock(this.rpc, Math.max(0, head.number - finalityDepth));
    if (!block && !this.#warnedOfTag) {
      this.#warnedOfTag = true;
      this.#warn("The node names no finalized block. If it never will, set --finality-depth.");
    }
    return block;
  }

  #warn(message: string): void {
    this.#options.logger?.warn({ network: this.chainId }, message);
  }
}

/** A network whose head has been read once. */
export async function connect(layer: LayerName, urls: string[], options?: NetworkOptions): Promise<Network> {
  const network = new Network(layer, urls, options);
  await network.poll();
  return network;
}
