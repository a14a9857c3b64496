import type { Counters } from "@priority-tree/protocol";
import type { View } from "@priority-tree/rpc";
import { Backoff } from "@priority-tree/rpc";
import { type Chain, type Change, LeaseLostError } from "../chain/chain.ts";
import type { Lease } from "../chain/lease.ts";
import { type Health, healthAfter } from "../decisions/health.ts";
import type { LayerRecord, Mark } from "../decisions/records.ts";
import type { Metrics } from "../metrics.ts";
import { resetMarks } from "../store/marks.ts";
import type { StartOptions } from "./cold-start.ts";
import { commitStart, findGatewayStart, findStart, isStuckAtOrigin, layerAt } from "./cold-start.ts";
import { afterQuietStep, commitStep, type StepPlan } from "./commit-step.ts";
import { Mismatch, NodeBehind, problemOf, ReadFault } from "./faults.ts";
import { findFork, findRepair } from "./rollback.ts";
import type { Source } from "./source.ts";
import { StepReader } from "./step-reader.ts";
import { SyncProgress } from "./sync-progress.ts";

/** A cursor that moved over empty blocks is stored this often. Losing it only means reading them again. */
const STORE_QUIET_EVERY_MS = 60_000;
/** On a development chain, a head that stays behind this long was rewound by a test, and will not catch up. */
const REWOUND_AFTER_MS = 15_000;
const THOROUGH_AFTER_FAILURES = 3;
/** Reading ever more carefully can take hours over a long history, and must not keep a mismatch untold that long. */
const SILENT_REPAIR_MS = 3000;

export interface FollowerOptions extends StartOptions {
  prune?: boolean;
  metrics: Metrics;
}

/** A step failed in the store, not in a node. */
class StoreFailure extends Error {}

/** Keeps the store in step with one contract, for as long as the lease lasts. */
export class Follower {
  readonly source: Source;
  readonly #lease: Lease;
  readonly #chain: Chain;
  readonly #options: FollowerOptions;
  readonly #reader: StepReader;
  readonly #backoff: Backoff;
  readonly #progress = new SyncProgress();
  /** A cache of the stored layer, ahead of it by quiet steps. Dropped whenever a write fails. */
  #layer: LayerRecord | undefined;
  #storedAt = Number.NEGATIVE_INFINITY;
  #reached: View | undefined;
  #running = false;
  #lastError: unknown;
  /** The last mismatch, until it is repaired, and how far reading had come by then. */
  #mismatch: Mismatch | undefined;
  #stuckAt = -1;
  #stuckSince: number | undefined;

  constructor(lease: Lease, source: Source, options: FollowerOptions) {
    this.#options = options;
    this.source = source;
    this.#lease = lease;
    this.#chain = lease.chain;
    this.#reader = new StepReader(source, options.catchUps);
    this.#backoff = new Backoff(source.network.pollInterval);
  }

  start(signal: AbortSignal): void {
    this.source.network.onPoll(() => void this.#run(signal), signal);
  }

  async #run(signal: AbortSignal): Promise<void> {
    const { network } = this.source;
    // A node that lags is tried again as soon as its head moves.
    const due = this.#backoff.due || (this.#lastError instanceof NodeBehind && network.view !== this.#reached);
    if (this.#running || !due) return;
    this.#running = true;
    try {
      while (
        !signal.aborted &&
        (network.failure || this.#lastError || this.#chain.storeFailure || network.view !== this.#reached)
      ) {
        const { view, failure } = network;
        if (failure || !view) throw failure;
        const node = network.rpc.current;
        try {
          if (await this.#advance(view)) break;
        } catch (error) {
          this.#reached = view;
          if (error instanceof NodeBehind) void network.rpc.preferFreshest(0);
          else if (!(error instanceof StoreFailure)) network.rpc.note({ type: "useless", node });
          if (!this.#canRetryAtOnce(error)) throw error;
        }
      }
    } catch (error) {
      if (!signal.aborted && !(error instanceof LeaseLostError)) await this.#fail(error);
    } finally {
      this.#running = false;
    }
  }

  /** One step. True if it reached the head. */
  async #advance(view: View): Promise<boolean> {
    const { source } = this;
    const base = this.#layer ?? (await this.#load(view));
    this.#layer = base;
    const rollback = await this.#findRollback(view, base);
    const step = await this.#reader.read(view, rollback ?? base.cursor);
    const plan = { name: source.network.layer, base, rollback, step };
    // Reading old blocks again is no recovery until it passes the place where it got stuck.
    const recovered = step.state !== undefined || reach(step.end) > this.#stuckAt;
    const mayWait = performance.now() - this.#storedAt < STORE_QUIET_EVERY_MS && !this.#chain.storeFailure;
    const quiet = mayWait && afterQuietStep(this.#lease.record, plan);
    this.#layer =
      quiet ||
      (await this.#commit(plan, recovered ? { state: step.state ? "live" : "syncing", problem: undefined } : base));
    this.#lease.readThrough[source.network.layer] = step.end.blockNumber;
    this.#mismatch = undefined;
    if (recovered) this.#recover(base);

    const words = this.#progress.note(step.end.blockNumber, view.head.number, step.end.totalOperations);
    if (words) this.#chain.log("info", words, { layer: source.network.layer });
    this.#reached = step.state && view;
    return step.state !== undefined;
  }

  async #findRollback(view: View, base: LayerRecord): Promise<Mark | undefined> {
    const { source } = this;
    const rewound =
      source.network.development && this.#lastError instanceof NodeBehind && this.#backoff.lasted > REWOUND_AFTER_MS;
    const fork = await findFork(this.#chain, source, view, base, rewound);
    const mismatch = this.#mismatch;
    const thorough = this.#backoff.failures >= THOROUGH_AFTER_FAILURES;
    const repair =
      mismatch &&
      (await this.#chain.peek((reading) => findRepair(reading, source.network.layer, base, mismatch, thorough)));
    if (!repair || (fork && fork.blockNumber <= repair.blockNumber)) return fork;
    // A reorg between two steps of a long sync leaves the cursor on the new fork, and older marks on the old one.
    return (await findFork(this.#chain, source, view, { ...base, cursor: repair }, true)) ?? repair;
  }

  async #load(view: View): Promise<LayerRecord> {
    const { source } = this;
    const { pager } = this.#reader;
    const record = await this.#write(async (change) => change.record);
    // A commit that seemed to fail may have gone through, with events that nobody was told of.
    this.#chain.notify();
    if (source.network.layer === "l1") {
      if (record.phase !== "new" && !isStuckAtOrigin(record, this.#options.fromBlock)) return record.l1;
      const start = await findStart(source, record.origin, view, pager, this.#options);
      if (record.phase !== "new" && start.mark.blockNumber <= record.l1.verifiedBlock) return record.l1;
      return this.#write((change) => commitStart(change, source, start));
    }
    if (record.gateway?.address === source.address && record.gateway.chainId === source.network.chainId)
      return record.gateway;
    const mark = await findGatewayStart(source, view, pager, this.#options.fullHistory === true);
    return this.#write(async (change) => {
      await resetMarks(change, "gateway", mark);
      change.record.gateway = layerAt(source, mark);
      return change.record.gateway;
    });
  }

  async #commit(plan: StepPlan, { state, problem }: Health): Promise<LayerRecord> {
    const chain = this.#chain;
    const { reorged, invalid } = await this.#write((change) =>
      commitStep(change, { ...plan, base: { ...plan.base, state, problem } }, chain.trees, this.#options.prune),
    );
    this.#storedAt = performance.now();
    chain.noteStoreRecovery();
    if (reorged) {
      this.#options.metrics.reorgs.inc({ chain: chain.id, layer: plan.name });
      chain.log("warn", `A reorg undid what followed block ${plan.rollback?.blockNumber}.`, { layer: plan.name });
    }
    if (invalid) {
      this.#options.metrics.invalidations.inc({ chain: chain.id });
      chain.log("error", invalid);
    }
    for (const { number, from, to, layer } of plan.step.state ? plan.step.fold.executions.slice(-10) : []) {
      chain.log("info", `Batch ${number} executed operations [${from}, ${to}).`, { layer });
    }
    this.#lease.wake();
    return this.#lease.record[plan.name] as LayerRecord;
  }

  async #write<T>(work: (change: Change) => Promise<T>): Promise<T> {
    try {
      return await this.#lease.write(work);
    } catch (error) {
      if (error instanceof ReadFault || error instanceof LeaseLostError) throw error;
      // The commit may or may not have happened, so only the store can say where we are.
      this.#layer = undefined;
      this.#storedAt = Number.NEGATIVE_INFINITY;
      this.#chain.noteStoreFailure(error);
      throw new StoreFailure();
    }
  }

  #recover(before: LayerRecord): void {
    if (before.problem) this.#chain.log("info", "Reading works again.", { layer: this.source.network.layer });
    this.#reader.pager.trust();
    this.#backoff.reset();
    this.#lastError = undefined;
    this.#stuckAt = -1;
    this.#stuckSince = undefined;
  }

  /** A mismatch is no failure yet while there is a more careful way to read. */
  #canRetryAtOnce(error: unknown): boolean {
    this.#lastError = error;
    if (!(error instanceof Mismatch)) return false;
    this.#chain.log("debug", error.message);
    this.#mismatch = error;
    if (this.#layer) this.#stuckAt = Math.max(this.#stuckAt, reach(this.#layer.cursor));
    this.#stuckSince ??= performance.now();
    return this.#reader.distrust() && performance.now() - this.#stuckSince < SILENT_REPAIR_MS;
  }

  async #fail(error: unknown): Promise<void> {
    const { layer: name } = this.source.network;
    this.#lastError = error;
    this.#backoff.fail();
    if (name === "l1" && isStuckAtOrigin(this.#lease.record, this.#options.fromBlock)) this.#layer = undefined;
    // The chain has logged it, and the store cannot record its own failure.
    if (error instanceof StoreFailure) return;
    const problem = problemOf(error, name);
    const health = healthAfter(problem, this.#backoff.failures, this.#backoff.lasted);
    const shown = this.#lease.record[name];
    const isNews = health && (health.state !== shown?.state || problem.code !== shown?.problem?.code);
    this.#chain.log(isNews ? (health.state === "halted" ? "error" : "warn") : "debug", problem.message, {
      layer: name,
      state: health?.state,
    });
    if (!isNews) return;
    if (this.#layer) Object.assign(this.#layer, health);
    await this.#write(async ({ record }) => Object.assign(record[name] ?? {}, health)).catch(() => {});
  }
}

function reach({ totalOperations, lastBatch }: Counters): number {
  return totalOperations + lastBatch;
}
