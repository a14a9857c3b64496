import { describe } from "../errors.ts";
import type { Settings } from "../options.ts";
import { Backoff, pause } from "../timing.ts";
import { type Block, getBlock } from "./blocks.ts";
import type { Rpc } from "./rpc.ts";
import { rpcErrorIn } from "./rpc-error.ts";
import { View } from "./view.ts";

type NetworkSettings = Pick<Settings, "confirmations" | "finalityDepth" | "pollInterval" | "resendAfter" | "logger"> & {
  /** `finalityDepth` counts only if the node has no `finalized` tag. */
  prefersTag?: boolean;
};

/** This often the nodes' heads are compared, and the tags are read even if the head stands still. */
const POLLS_PER_REVIEW = 30;
/** Healthy nodes differ by a block or two. */
const USUAL_LEAD = 2;

/** One L1 or Gateway: polls its head once for all the chains on it. */
export class Network {
  readonly rpc: Rpc;
  /** 0 until a node has answered. */
  chainId = 0;
  /** Its node calls itself anvil or Hardhat. */
  development = false;
  /** The last view that was read, which stays during an outage. */
  view: View | undefined;
  /** Why the last poll failed, if it did. */
  failure: unknown;
  readonly #settings: NetworkSettings;
  readonly #listeners = new Set<() => void>();
  #polls = 0;
  #reviewedHead: string | undefined;
  #warnedOfTag = false;

  constructor(rpc: Rpc, settings: NetworkSettings) {
    this.rpc = rpc;
    this.#settings = settings;
  }

  get pollInterval(): number {
    return this.#settings.pollInterval ?? (this.development ? 100 : 1000);
  }

  get resendAfter(): number {
    return this.#settings.resendAfter ?? (this.development ? 3000 : 36_000);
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
        if (!this.failure && !signal.aborted) this.#settings.logger.warn({ network: this.chainId }, describe(error));
        this.failure = error;
        this.rpc.leave(node);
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
    let head = await getBlock(this.rpc, "latest");
    if (this.#polls++ % POLLS_PER_REVIEW === 0) {
      void this.rpc.preferFreshest(head.hash === this.#reviewedHead ? 0 : USUAL_LEAD);
      this.#reviewedHead = head.hash;
    } else if (head.hash === this.view?.head.hash) return;

    const confirmations = this.#settings.confirmations ?? (this.development ? 0 : "finalized");
    const [finalized, safe] = await Promise.all([
      this.#finalized(head),
      confirmations === "safe" ? unlessUnsupported(getBlock(this.rpc, "safe")) : undefined,
    ]);
    // The tag was read after the head, and may have passed it.
    if (finalized && finalized.number >= head.number) head = finalized;
    const confirmedBlock =
      typeof confirmations === "number"
        ? head.number - confirmations
        : Math.max(safe?.number ?? -1, finalized?.number ?? -1);
    const depths = { head, finalized, confirmedBlock: Math.min(confirmedBlock, head.number) };
    // A new view has every chain read again.
    if (!this.view?.shows(depths)) this.view = new View(this.rpc, depths);
  }

  async #finalized(head: Block): Promise<Block | undefined> {
    const { finalityDepth, prefersTag, logger } = this.#settings;
    const byTag = finalityDepth === undefined || prefersTag;
    const block = byTag ? await unlessUnsupported(getBlock(this.rpc, "finalized")) : undefined;
    if (!block && finalityDepth !== undefined) return getBlock(this.rpc, Math.max(0, head.number - finalityDepth));
    if (!block && !this.#warnedOfTag) {
      this.#warnedOfTag = true;
      logger.warn(
        { network: this.chainId },
        "The node names no finalized block. If it never will, set --finality-depth.",
      );
    }
    return block;
  }
}

/** Undefined if the node answers that it has no such thing. */
export async function unlessUnsupported<T>(call: Promise<T>): Promise<T | undefined> {
  try {
    return await call;
  } catch (error) {
    const refusal = rpcErrorIn(error)?.refusal;
    if (refusal === "unreachable" || refusal === "rate-limited") throw error;
    return undefined;
  }
}
