import type { View } from "@priority-tree/rpc";
import { PriorityTreeError } from "@priority-tree/tree";
import { isBug } from "../adapters/guard.ts";
import { type Change, LeaseLostError, type Reading } from "../chain/chain.ts";
import type { Lease } from "../chain/lease.ts";
import type { Action, Following, FollowingEvent, ReadOrder } from "../decisions/following.ts";
import { follow, startFollowing } from "../decisions/following.ts";
import type { Health } from "../decisions/health.ts";
import { healthOf, progressOf } from "../decisions/progress.ts";
import type { LayerRecord } from "../decisions/records.ts";
import type { Metrics } from "../metrics.ts";
import type { StartOptions } from "./cold-start.ts";
import { commitGatewayStart, commitStart, findGatewayStart, findStart, isStuckAtOrigin } from "./cold-start.ts";
import { afterQuietStep, commitStep, type StepPlan } from "./commit-step.ts";
import { faultOf, finalityStalled, outageOf, ReadFault, StoreFailure } from "./faults.ts";
import { NO_CLAIMS, readNewClaims } from "./gateway/recheck.ts";
import { HatchWatcher } from "./hatch-watcher.ts";
import { findRollback } from "./rollback.ts";
import type { Source } from "./source.ts";
import { StepReader } from "./step-reader.ts";
import { SyncProgress } from "./sync-progress.ts";
import { Upgrades } from "./upgrades.ts";

export interface FollowerOptions extends StartOptions {
  prune?: boolean;
  metrics: Metrics;
}

/** What the actions that follow from one poll share. */
interface Turn {
  /** The node in use when the last step began. */
  node: number;
  /** When the head of that step's view was last known to be the newest. */
  headAt: number;
  /** The last step that was read. */
  plan?: StepPlan;
}

/** Keeps the store in step with one contract, for as long as the lease lasts. `follow` decides, and this does it. */
export class Follower {
  readonly #source: Source;
  readonly #lease: Lease;
  readonly #options: FollowerOptions;
  readonly #reader: StepReader;
  readonly #upgrades: Upgrades;
  readonly #hatch: HatchWatcher;
  readonly #progress = new SyncProgress();
  #state: Following;
  /** The key of the view whose head the last step reached, if it did. */
  #readView: string | undefined;
  #hasAskedForSnapshot = false;

  constructor(lease: Lease, source: Source, options: FollowerOptions) {
    this.#source = source;
    this.#lease = lease;
    this.#options = options;
    this.#reader = new StepReader(source, options.catchUps);
    this.#upgrades = new Upgrades(source);
    this.#hatch = new HatchWatcher(lease, source);
    this.#state = startFollowing(source.network.pollInterval, source.network.development);
  }

  start(signal: AbortSignal): void {
    this.#source.network.onPoll(() => void this.#run(signal), signal);
    this.#hatch.start(signal);
  }

  async #run(signal: AbortSignal): Promise<void> {
    const { network } = this.#source;
    const { view, layer, rpc } = network;
    const { chain, record } = this.#lease;
    const outage = outageOf(network);
    const observed = { view: view?.key, outage, storeFails: chain.storeFailure !== undefined, shown: record[layer] };
    const turn: Turn = { node: rpc.current, headAt: this.#headAt() };
    if (view && view.key === this.#readView && !outage) this.#lease.readAt[layer] = turn.headAt;
    for (let event: FollowingEvent | undefined = { type: "polled", ...observed }; event && !signal.aborted; ) {
      const [state, actions] = follow(this.#state, event, network.clock.now());
      this.#state = state;
      event = undefined;
      for (const action of actions) event = await this.#perform(action, turn).catch((error) => this.#failure(error));
    }
  }

  #headAt(): number {
    return performance.now() - this.#source.network.silentFor;
  }

  /** Only the last of an event's actions is answered by another. */
  async #perform(action: Action, turn: Turn): Promise<FollowingEvent | undefined> {
    const { view, layer, rpc } = this.#source.network;
    switch (action.type) {
      case "load":
        turn.node = rpc.current;
        return { type: "loaded", layer: await this.#load(view as View) };
      case "read":
        Object.assign(turn, { node: rpc.current, headAt: this.#headAt() });
        return this.#read(view as View, action, turn);
      case "commit":
        return { type: "committed", layer: await this.#commit(turn.plan as StepPlan, action.health) };
      case "advance":
        return void this.#advance(turn, action.recovered);
      case "leave-node":
        return void rpc.nodePool.complain(turn.node, action.why, action.lags);
      case "show":
        await this.#write(async ({ record }) => Object.assign(record[layer] ?? {}, action.health)).catch(() => {});
        return undefined;
      case "log":
        return void this.#lease.chain.log(action.level, action.message, { layer, ...action.fields });
    }
  }

  async #failure(thrown: unknown): Promise<FollowingEvent | undefined> {
    if (thrown instanceof LeaseLostError) return undefined;
    const { view, layer } = this.#source.network;
    const error = await this.#upgrades.explain(view as View, thrown);
    const restarts = layer === "l1" && isStuckAtOrigin(this.#lease.record, this.#options.fromBlock);
    return { type: "failed", fault: faultOf(error, layer, () => this.#reader.distrust()), restarts };
  }

  async #load(view: View): Promise<LayerRecord> {
    const source = this.#source;
    const { pager } = this.#reader;
    const record = await this.#write(async (change) => change.record);
    // A commit that seemed to fail may have gone through, with events that nobody was told of.
    this.#lease.chain.notify();
    if (source.network.layer === "l1") {
      if (record.phase !== "new" && !isStuckAtOrigin(record, this.#options.fromBlock)) return record.l1;
      const start = await findStart(source, record.origin, view, pager, this.#options);
      if (record.phase !== "new" && start.mark.blockNumber === record.l1.verifiedBlock) return record.l1;
      return this.#write((change) => commitStart(change, source, start));
    }
    const { l1, fullHistory, catchUps } = this.#options;
    const isKnown = record.gateway?.address === source.address && record.gateway.chainId === source.network.chainId;
    const read = isKnown ? record.gateway : undefined;
    if (read && record.gatewayCheck) return read;
    const home = { network: l1, address: record.l1.address, origin: record.origin };
    const start = await catchUps.add(() => findGatewayStart(home, source, view, { fullHistory, read }));
    return this.#write((change) => commitGatewayStart(change, start));
  }

  async #read(view: View, order: ReadOrder, turn: Turn): Promise<FollowingEvent> {
    const { base } = order;
    const { layer, rpc } = this.#source.network;
    const { blockNumber, blockHash } = base.finalized;
    if (blockHash) rpc.nodePool.noteFinal({ number: blockNumber, hash: blockHash });
    const peek = <T>(work: (reading: Reading) => Promise<T>): Promise<T> => this.#inStore(this.#lease.chain.peek(work));
    const rollback = await findRollback(peek, this.#source, view, order);
    const step = await this.#reader.read(view, rollback ?? base.cursor);
    if (rollback || step.fold.touchesHatch) this.#hatch.doubtVerifier();
    const claims =
      layer === "gateway"
        ? await readNewClaims(this.#source, view, this.#lease.record, { base, rollback, step })
        : NO_CLAIMS;
    turn.plan = { name: layer, base, rollback, step, claims };
    return {
      type: "read",
      view: view.key,
      end: step.end,
      atHead: step.state !== undefined,
      quiet: afterQuietStep(this.#lease.record, turn.plan),
      warning: step.state && view.finalityStalled ? finalityStalled(rpc.label, view) : undefined,
    };
  }

  async #commit(plan: StepPlan, { state, problem }: Health): Promise<LayerRecord> {
    const { chain } = this.#lease;
    const { reorged, invalid, executions } = await this.#write((change) =>
      commitStep(change, { ...plan, base: { ...plan.base, state, problem } }, chain.trees, this.#options.prune),
    );
    chain.noteStoreRecovery();
    if (reorged) {
      this.#options.metrics.reorgs.inc({ chain: chain.id, layer: plan.name });
      chain.log("warn", `A reorg undid what followed block ${plan.rollback?.blockNumber}.`, { layer: plan.name });
    }
    if (invalid) {
      this.#options.metrics.invalidations.inc({ chain: chain.id });
      chain.log("error", invalid);
    }
    const { lastBatch } = progressOf(this.#lease.record);
    for (const { number, from, to, layer } of plan.step.state ? executions.slice(-10) : []) {
      if (number > lastBatch) break;
      chain.log("info", `Batch ${number} executed operations [${from}, ${to}).`, { layer });
    }
    this.#lease.wake();
    return this.#lease.record[plan.name] as LayerRecord;
  }

  #advance(turn: Turn, recovered: boolean): void {
    const { name, step } = turn.plan as StepPlan;
    // The step is large, and must not stay in memory beside the next one.
    turn.plan = undefined;
    this.#lease.readThrough[name] = step.end.blockNumber;
    this.#readView = this.#state.tried;
    if (step.state) this.#lease.readAt[name] = turn.headAt;
    if (recovered) this.#reader.pager.trust();
    const now = this.#source.network.clock.now();
    const words = this.#progress.note(step.end.blockNumber, step.depths.head.number, step.end.totalOperations, now);
    if (words) this.#lease.chain.log("info", words, { layer: name });
    if (name === "l1") this.#askForSnapshot();
  }

  /** This halt follows from the record, and from no failed step, so nothing else would log it. */
  #askForSnapshot(): void {
    const { problem } = healthOf(this.#lease.record);
    if (problem?.code !== "needs_snapshot" || this.#hasAskedForSnapshot) return;
    this.#hasAskedForSnapshot = true;
    this.#lease.chain.log("error", problem.message);
  }

  #write<T>(work: (change: Change) => Promise<T>): Promise<T> {
    return this.#inStore(this.#lease.write(work));
  }

  /** What goes wrong in a transaction is the database's fault, unless it is known to be our own code's. */
  #inStore<T>(transaction: Promise<T>): Promise<T> {
    return transaction.catch((error) => {
      const isOurs = [ReadFault, LeaseLostError, PriorityTreeError].some((kind) => error instanceof kind);
      if (isOurs || isBug(error) || this.#lease.signal.aborted) throw error;
      this.#lease.chain.noteStoreFailure(error);
      throw new StoreFailure("The database fails.", { cause: error });
    });
  }
}
