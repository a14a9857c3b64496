import { setImmediate as nextTurn } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { InboxState } from "@priority-tree/protocol";
import type { Depths, RawLog, View } from "@priority-tree/rpc";
import { isOutage, rpcErrorIn } from "@priority-tree/rpc";
import { DEFAULT_WINDOW } from "@priority-tree/tree";
import type PQueue from "p-queue";
import type { Hex } from "viem";
import type { ExecutionCounters, Mark } from "../decisions/records.ts";
import { Mismatch } from "./faults.ts";
import { Fold } from "./fold.ts";
import { type LogPage, LogPager } from "./log-pager.ts";
import { filterOf, loggedCounters, logsExecutions, readState, type Source } from "./source.ts";
import { addTimes, correctTimes } from "./times.ts";

/** Whole blocks, read and checked as far as that is possible without the tree. */
export interface Step {
  fold: Fold;
  /** The last block, with the counters there. */
  end: Mark;
  /** The contract at `end`. Only a step that reaches the head has it. */
  state: InboxState | undefined;
  /** A root that the contract vouches for, which the tree must have. */
  proven: { totalOperations: number; root: Hex } | undefined;
  depths: Depths;
}

/** A step ends before the head once it holds this many hex digits of logs (about 14,000 plain ones), or has taken this long. */
const STEP_WEIGHT = 12_000_000;
const STEP_MS = 3000;
/** A chain with more logs than this in a step reads alone, so that its flood cannot spoil the shared query. */
const SHARED_WEIGHT = 300_000;
const SHARED_BLOCKS = 256;
/** A node that falls silent at a range this narrow is not choking on it. */
const EASY_BLOCKS = 16;

/** Fetches a source's next step. */
export class StepReader {
  readonly pager: LogPager;
  readonly #source: Source;
  readonly #catchUps: PQueue;
  #ahead: { first: number; page: Promise<LogPage> } | undefined;
  #flooded = false;
  /** The part of the contract's state that no log confirms, as two replies last gave it. */
  #unlogged: object | undefined;
  /** Where the steps since the last verified block began. Any of them may lack logs. */
  #uncheckedSince: number | undefined;
  /** The last head that a step reached while the chain settled here. Each batch that executes after it has a log. */
  #settlingAt: Hex | undefined;

  constructor(source: Source, catchUps: PQueue) {
    this.#source = source;
    this.#catchUps = catchUps;
    this.pager = new LogPager(source.network.rpc);
  }

  /** Like `LogPager.distrust`. */
  distrust(): boolean {
    this.#ahead = undefined;
    return this.pager.distrust();
  }

  async read(view: View, start: Mark): Promise<Step> {
    const source = this.#source;
    this.#uncheckedSince = Math.min(this.#uncheckedSince ?? start.blockNumber + 1, start.blockNumber + 1);
    const settledBlock = Math.min(view.finalized?.number ?? -1, view.confirmedBlock);
    const fold = new Fold(source, start, settledBlock, this.#uncheckedSince);
    const blocks = view.head.number - start.blockNumber;
    const near = blocks <= Math.min(this.pager.width, SHARED_BLOCKS) && !this.#flooded && !this.pager.careful;

    // Both are asked for at once, so that the chains of one poll share both calls.
    const [early, logs] = near ? await Promise.all([readState(source, view), this.#readShared(view, start)]) : [];
    if (logs) fold.add(logs);
    const last = logs ? view.head.number : await this.#catchUps.add(() => this.#readPages(view, start, fold));
    this.#flooded = fold.weight > SHARED_WEIGHT;
    return source.network.rpc.patiently(async () => {
      await demandOneFork(view, fold);
      await correctTimes(view, fold.doubtfulTimes);
      return last === view.head.number
        ? this.#endAtHead(view, start, fold, early ?? (await readState(source, view)))
        : this.#endEarly(view, start, fold, last);
    });
  }

  async #readShared(view: View, start: Mark): Promise<RawLog[] | undefined> {
    const { address, adapter } = this.#source;
    if (start.blockNumber === view.head.number) return [];
    try {
      const logs = await view.logs.since(start.blockNumber + 1, address, adapter.topics);
      this.pager.noteRead(view.head.number - start.blockNumber, logs.length);
      return logs;
    } catch (error) {
      // Only reading alone can narrow the range.
      const choked = rpcErrorIn(error)?.refusal === "unreachable" && view.head.number - start.blockNumber > EASY_BLOCKS;
      if (isOutage(error) && !choked) throw error;
      return undefined;
    }
  }

  /** Returns the last block read. */
  async #readPages(view: View, start: Mark, fold: Fold): Promise<number> {
    const { clock } = this.#source.network;
    const began = clock.now();
    let last = start.blockNumber;
    while (last < view.head.number && fold.weight < STEP_WEIGHT && clock.now() - began < STEP_MS) {
      const read = await this.#readPage(view, last + 1, fold, last > start.blockNumber);
      if (read === undefined) break;
      last = read;
    }
    return last;
  }

  /** Returns the last block read. */
  async #readPage(view: View, first: number, fold: Fold, mayFail: boolean): Promise<number | undefined> {
    const ahead = this.#ahead?.first === first ? this.#ahead.page : undefined;
    this.#ahead = undefined;
    const page = await (ahead ?? this.pager.read(filterOf(this.#source), first, view.head.number)).catch(
      // What was read is kept, or a node that fails now and then would let no step end.
      (error) => (mayFail ? undefined : Promise.reject(error)),
    );
    if (!page) return undefined;
    if (page.last > view.head.number) return first - 1;
    await this.#fetchAhead(view, page.last + 1);
    fold.add(page.logs);
    return page.last;
  }

  /** Lets the node work on the next page while we work on this one. Only final blocks, which cannot go stale meanwhile. */
  async #fetchAhead(view: View, first: number): Promise<void> {
    const finalized = view.finalized?.number ?? -1;
    if (first + this.pager.width > finalized || this.#catchUps.size > 0) return;
    const page = this.pager.read(filterOf(this.#source), first, finalized);
    page.catch(() => {});
    this.#ahead = { first, page };
    // The request leaves only once the event loop turns.
    await nextTurn();
  }

  async #endAtHead(view: View, start: Mark, fold: Fold, state: InboxState): Promise<Step> {
    const { head } = view;
    for (const name of loggedCounters(this.#source)) {
      if (fold.counters[name] === state[name]) continue;
      const short = name === "totalOperations" ? "operations" : "batches";
      const what = `The logs of blocks ${fold.firstSuspect(short)} to ${head.number} give ${name} ${fold.counters[name]}, and the contract has ${state[name]}`;
      throw new Mismatch(fold.counters[name] < state[name] ? short : "conflict", what);
    }
    if (this.#source.adapter.rangesFromCounters && start.blockHash === this.#settlingAt)
      demandEachExecution(fold, start, state, head.number);
    await this.#corroborate(view, state);
    this.#takeUnloggedCounters(fold, state, head.number, head.hash);
    await addTimes(view, fold);
    this.#uncheckedSince = undefined;
    this.#settlingAt = state.settlesElsewhere ? undefined : head.hash;
    const proven = this.#source.network.layer === "l1" ? state : undefined;
    return {
      fold,
      end: { ...fold.counters, blockNumber: head.number, blockHash: head.hash },
      state,
      proven,
      depths: view,
    };
  }

  async #corroborate(view: View, state: InboxState): Promise<void> {
    const { move, settlesElsewhere, firstUnexecuted, lastBatch } = state;
    const unlogged = { move, settlesElsewhere, ...(!logsExecutions(this.#source) && { firstUnexecuted, lastBatch }) };
    if (isDeepStrictEqual(unlogged, this.#unlogged)) return;
    if (!isDeepStrictEqual(state, await readState(this.#source, view)))
      throw new Mismatch("conflict", `The node gives two states of the contract for block ${view.head.number}`);
    this.#unlogged = unlogged;
  }

  /** The node may no longer have the state of an old block, so the step is checked at the newest one. */
  async #endEarly(view: View, start: Mark, fold: Fold, last: number): Promise<Step> {
    const { adapter, address, network, origin } = this.#source;
    const newest = network.view ?? view;
    const size = fold.counters.totalOperations - (origin.startIndex ?? 0);
    const treeSize = size - (size % (adapter.window ?? DEFAULT_WINDOW));
    const totalOperations = (origin.startIndex ?? 0) + treeSize;
    const grew = this.#source.network.layer === "l1" && totalOperations > start.totalOperations;
    const root = grew ? await adapter.readRootAt?.(newest.read(address), treeSize) : undefined;
    const blockHash = last <= (view.finalized?.number ?? -1) ? null : (await view.block(last)).hash;
    if (!logsExecutions(this.#source))
      this.#takeUnloggedCounters(fold, await this.#readCounters(newest, start), last, blockHash);
    const end = { ...fold.counters, blockNumber: last, blockHash };
    return { fold, end, state: undefined, proven: root && { totalOperations, root }, depths: view };
  }

  /** For an old block, which may be final. So where we execute, they count only final batches, if the node can tell. */
  async #readCounters(newest: View, start: Mark): Promise<ExecutionCounters> {
    const source = this.#source;
    if (!source.adapter.rangesFromCounters) return readState(source, newest);
    const state = await readState(source, newest, newest.finalized).catch((error) => {
      if (isOutage(error) && rpcErrorIn(error)?.refusal !== "unknown-block") throw error;
      return readState(source, newest);
    });
    return state.lastBatch < start.lastBatch ? start : state;
  }

  #takeUnloggedCounters(fold: Fold, state: ExecutionCounters, block: number, hash: Hex | null): void {
    const firstUnexecuted = Math.min(state.firstUnexecuted, fold.counters.totalOperations);
    const same = fold.counters.firstUnexecuted === firstUnexecuted && fold.counters.lastBatch === state.lastBatch;
    if (same || logsExecutions(this.#source)) return;
    Object.assign(fold.counters, { firstUnexecuted, lastBatch: state.lastBatch });
    fold.mark(block, hash);
  }
}

function demandEachExecution({ rangeless }: Fold, start: Mark, { lastBatch }: InboxState, head: number): void {
  const executed = lastBatch - start.lastBatch;
  if (rangeless.length === executed) return;
  const what = `The logs of blocks ${start.blockNumber + 1} to ${head} show ${rangeless.length} of the ${executed} batches that the contract executed`;
  throw new Mismatch(rangeless.length < executed ? "batches" : "conflict", what);
}

/** Another fork's logs can give the right root, and yet place operations in the wrong blocks or hold other batches. */
async function demandOneFork(view: View, fold: Fold): Promise<void> {
  // Each is dropped once checked, so that a retry goes on from there.
  for (const ends = fold.replyEnds; ends.length > 0; ends.pop()) {
    const { blockNumber, blockHash } = ends.at(-1) as Mark;
    if (blockHash === null || blockNumber <= (view.finalized?.number ?? -1)) return;
    if (!(await view.isCanonical(blockNumber, blockHash))) {
      throw new Mismatch("conflict", `The logs of block ${blockNumber} are another fork's`);
    }
  }
}
