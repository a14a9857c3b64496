import type { PublicClient } from "viem";
import { describe, traceOf } from "../errors.ts";
import { LAYERS, type LayerName } from "../layers.ts";
import type { Caller } from "../nodes/chain-node.ts";
import { LONGEST_PATIENCE_MS, type NodeDoubt } from "../nodes/node-pool.ts";
import type { RpcOptions } from "../nodes/rpc.ts";
import { Rpc } from "../nodes/rpc.ts";
import { unlessUnsupported } from "../nodes/rpc-error.ts";
import { optionName } from "../option-names.ts";
import { Backoff, type Clock, pause } from "../timing.ts";
import { afterPoll, NO_TIMING, nextPollAt, slotOf } from "./block-timing.ts";
import type { Block } from "./blocks.ts";
import type { DepthSettings } from "./depths.ts";
import { depthPolicy, depthsOf, USUAL_FINALITY_LAG } from "./depths.ts";
import { readHead, readTags, type Tags } from "./heads.ts";
import { passOverSyncing } from "./syncing.ts";
import { View } from "./view.ts";

export interface NetworkOptions extends RpcOptions, DepthSettings {
  /** For a chain that is neither L1 nor a Gateway. Its `layer` then only chooses the depths. */
  name?: string;
  development?: boolean;
  pollInterval?: number;
  resendAfter?: number;
}

/** This often the tags are read even if the head stands still. */
const POLLS_PER_TAGS = 30;
/** Listeners are called at least this often, also while no poll is due. */
const LONGEST_BEAT_MS = 1000;
/** Whoever polls more often expects an earlier failover. */
const POLLS_OF_PATIENCE = 36;
const SHORTEST_PATIENCE_MS = 3000;

/** One L1 or Gateway: polls its head once for all the chains on it. */
export class Network {
  readonly layer: LayerName;
  /** What a message calls it. */
  readonly name: string;
  readonly rpc: Rpc;
  /** 0 until a node has answered. */
  chainId = 0;
  /** Its first node calls itself anvil or Hardhat, unless the options say otherwise. */
  development = false;
  /** The last view that was read, which stays during an outage. */
  view: View | undefined;
  /** Why the last poll failed, if it did. */
  failure: unknown;
  /** Why the view must not be acted on, though the node answers. */
  doubt: NodeDoubt | undefined;
  readonly #options: NetworkOptions;
  readonly #listeners = new Set<() => void>();
  #latest: Block | undefined;
  #tags: (Tags & { readAt: Block; polls: number }) | undefined;
  #timing = NO_TIMING;
  /** When the first poll began that has not succeeded yet. */
  #askedAt: number | undefined;

  constructor(layer: LayerName, urls: string[], options: NetworkOptions = {}) {
    this.layer = layer;
    this.name = options.name ?? LAYERS[layer].name;
    this.rpc = new Rpc(urls, options);
    this.#options = options;
  }

  get client(): PublicClient {
    return this.rpc.client;
  }

  /** Measures how long the nodes have been waited for. Polls are planned by the machine's own clock. */
  get clock(): Clock {
    return this.rpc.nodePool.clock;
  }

  /** The stated wait between polls, or else the one for a chain that shows no timing. */
  get pollInterval(): number {
    return this.#options.pollInterval ?? (this.development ? 100 : 1000);
  }

  get resendAfter(): number {
    return this.#options.resendAfter ?? (this.development ? 3000 : 36_000);
  }

  /** Milliseconds for which polls have hung or failed. A node that hangs shows here long before its call times out. */
  get silentFor(): number {
    return this.#askedAt === undefined ? 0 : performance.now() - this.#askedAt;
  }

  /** Calls `listener` after each poll, failed ones too, and at least once a second, until the signal aborts. */
  onPoll(listener: () => void, signal: AbortSignal): void {
    this.#listeners.add(listener);
    signal.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  async run(signal: AbortSignal): Promise<void> {
    const backoff = new Backoff(this.pollInterval);
    let retryAt = this.failure ? performance.now() + backoff.fail() : 0;
    let pushed = false;
    let rest = new AbortController();
    signal.addEventListener("abort", () => rest.abort());
    this.rpc.onHead(() => {
      pushed = true;
      rest.abort();
    }, signal);

    while (!signal.aborted) {
      rest = new AbortController();
      for (const listener of this.#listeners) listener();
      const beat = Math.min(this.pollInterval, LONGEST_BEAT_MS);
      const wait = (this.failure ? retryAt : this.#nextPollAt(pushed, beat)) - performance.now();
      await pause(Math.max(0, Math.min(wait, beat)), rest.signal);
      if (wait > beat || rest.signal.aborted) continue;

      const [node, wasPushed] = [this.rpc.current, pushed];
      pushed = false;
      this.#askedAt ??= performance.now();
      try {
        if (this.doubt) await this.rpc.nodePool.compareAll();
        await this.poll(wasPushed);
        this.#askedAt = undefined;
        this.failure = undefined;
        backoff.reset();
      } catch (error) {
        if (signal.aborted) return;
        if (!this.failure) this.#warn(describe(error), traceOf(error));
        this.failure = error;
        retryAt = performance.now() + backoff.fail();
        this.rpc.nodePool.complain(node, describe(error));
      }
    }
  }

  async poll(pushed = false): Promise<void> {
    const { rpc } = this;
    const isFirst = this.view === undefined;
    if (this.chainId === 0) await this.#connect();
    // What a node in doubt called final must not outlive it.
    if (this.doubt) this.#tags = undefined;
    const latest = await readHead(rpc, this.#latest);
    this.#latest = latest;
    this.#timing = afterPoll(this.#timing, { ...latest, pushed }, performance.now());
    rpc.nodePool.noteHead(latest);

    const policy = depthPolicy(this.layer, this.development, this.#options);
    if (!this.#tags || this.#areTagsDue(latest, this.#tags.readAt, ++this.#tags.polls)) {
      const tags = await readTags(rpc, policy, latest, this.#tags ?? {});
      if (isFirst && !tags.finalized && !tags.deep)
        this.#warn(`The node names no finalized block. If it never will, set ${optionName("finalityDepth")}.`);
      this.#tags = { ...tags, readAt: latest, polls: 0 };
    }
    const { finalized, deep, safe } = this.#tags;
    const view = new View(rpc, depthsOf(policy, latest, finalized ?? deep, safe));
    // A new view has every chain read again.
    if (view.key !== this.view?.key) this.view = view;
    this.doubt = rpc.nodePool.doubt;

    // A command that polls once must not be kept waiting by a node that it never uses.
    if (isFirst) return;
    // Nodes are compared by their tags only once ours is overdue, so that one that finalizes too early is not preferred.
    const final = finalized?.number ?? -1;
    const isOverdue = policy.usesTag && !deep && (this.development || latest.number - final > USUAL_FINALITY_LAG);
    rpc.nodePool.review({
      head: latest.number,
      finalized: isOverdue ? final : undefined,
      stillFor: this.development ? 0 : performance.now() - (this.#timing.head?.seenAt ?? 0),
    });
  }

  async #connect(): Promise<void> {
    const { rpc } = this;
    const chainId = await rpc.nodePool.connect();
    const nameOf = (node: Caller): Promise<unknown> => unlessUnsupported(node.request("web3_clientVersion"));
    // Only an outage is reason to ask another node, which may be an anvil that forks the chain.
    const saysSo = async (): Promise<boolean> =>
      /^(anvil|hardhat)/i.test(`${await nameOf(rpc.nodePool.inUse).catch(() => nameOf(rpc))}`);
    // It lowers every depth, so one reply is not enough.
    this.development = this.#options.development ?? ((await saysSo()) && (await saysSo()));
    const patience = POLLS_OF_PATIENCE * this.pollInterval;
    rpc.nodePool.patience = Math.min(LONGEST_PATIENCE_MS, Math.max(SHORTEST_PATIENCE_MS, patience));
    await passOverSyncing(rpc, this.development);
    this.chainId = chainId;
  }

  /** A chain with quick blocks pushes many heads, and is still polled only once a beat. */
  #nextPollAt(pushed: boolean, beat: number): number {
    const { polledAt } = this.#timing;
    const { pollInterval } = this.#options;
    const planned =
      pollInterval === undefined
        ? nextPollAt(this.#timing, this.pollInterval, this.rpc.pushesHeads)
        : polledAt + pollInterval;
    return pushed ? Math.min(planned, polledAt + beat) : planned;
  }

  /** On a chain with a timing, every second block will do: finality takes minutes there, and providers bill each call. */
  #areTagsDue(latest: Block, readAt: Block, polls: number): boolean {
    const isSteady = this.#options.pollInterval === undefined && slotOf(this.#timing) !== undefined;
    return polls >= POLLS_PER_TAGS || (latest !== readAt && !(isSteady && latest.parentHash === readAt.hash));
  }

  #warn(message: string, fields: object = {}): void {
    this.#options.logger?.warn({ network: this.chainId, ...fields }, message);
  }
}

/** A network whose head has been read once. */
export async function connect(layer: LayerName, urls: string[], options?: NetworkOptions): Promise<Network> {
  const network = new Network(layer, urls, options);
  await network.poll();
  return network;
}
