import { isDeepStrictEqual } from "node:util";
import type { Depths, LayerName } from "@priority-tree/rpc";
import type { PriorityTree } from "@priority-tree/tree";
import type { Change } from "../chain/chain.ts";
import type { TreeCache } from "../chain/tree-cache.ts";
import { advanceFinality, afterEmptyBlocks } from "../decisions/finality.ts";
import { doubtOf, progressOf, trimPoint } from "../decisions/progress.ts";
import { counting } from "../decisions/ranges.ts";
import type { ChainRecord, LayerRecord, Mark } from "../decisions/records.ts";
import { END } from "../store/batches.ts";
import { clipOperationEvents } from "../store/events.ts";
import { deleteExecutions, putExecutions, readExecutions } from "../store/executions.ts";
import { deleteMarks, insertMarks, markAt } from "../store/marks.ts";
import { deleteOperations, insertRuns } from "../store/operations.ts";
import { deletePayloads } from "../store/payloads.ts";
import { noteRemovals } from "../store/removals.ts";
import { packRuns } from "../store/run.ts";
import { asBuffer } from "../store/sql.ts";
import type { Execution } from "../store/tables.ts";
import { deletePeaks, insertPeaksSince, loadTree } from "../store/tree-store.ts";
import { Mismatch } from "./faults.ts";
import { addClaims, type Claims, recheckGateway, rewindCheck } from "./gateway/recheck.ts";
import { prune } from "./prune.ts";
import { completeExecutions } from "./ranges.ts";
import { demandPossible, matchCommitments, matchExecutions, recheckBatches, releaseBatches } from "./reconcile.ts";
import type { Step } from "./step-reader.ts";

export interface StepPlan {
  name: LayerName;
  /** The layer before the step. Its cursor may be ahead of the stored one, over blocks with no logs. */
  base: LayerRecord;
  /** Where the step starts, if not at the cursor. What lies above it is undone in the same transaction. */
  rollback: Mark | undefined;
  step: Step;
  /** Only a Gateway's step has any. */
  claims: Claims;
}

export interface StepOutcome {
  /** Something that others may have seen was undone. */
  reorged: boolean;
  /** Batches became invalid, for this reason. */
  invalid: string | undefined;
  /** Those that were stored. */
  executions: Execution[];
}

/** Sizes that have arrived on a Gateway; a lost one only makes a proof a little longer. */
const MAX_ARRIVALS = 64;

/** The layer after a step in which nothing but the block numbers moved. Such a step need not be stored. */
export function afterQuietStep(record: ChainRecord, plan: StepPlan): LayerRecord | undefined {
  const { name, base, rollback, step, claims } = plan;
  const { end, state, fold, depths } = step;
  const isSame =
    claims.entries.length + claims.checkpoints.length === 0 &&
    (name === "l1" || !doubtOf(record)) &&
    state !== undefined &&
    isDeepStrictEqual(state.move, base.move) &&
    state.settlesElsewhere === base.settlesElsewhere &&
    (name === "gateway" || state.root === record.root);
  const isEmpty = isSame && !rollback && fold.marks.length === 0 && base.state === "live";
  return isEmpty ? afterEmptyBlocks(record, name, base, end, depths.finalized) : undefined;
}

/** Applies a step to the store. The caller sets the layer's health. */
export async function commitStep(
  change: Change,
  plan: StepPlan,
  trees: TreeCache,
  prunes = false,
): Promise<StepOutcome> {
  const { record } = change;
  const { name, rollback, step } = plan;
  const layer = structuredClone(plan.base);
  record[name] = layer;
  const reorged = rollback ? await rollBack(change, name, layer, rollback) : false;
  const lastBatch = progressOf(record).lastBatch;

  const tree = name === "l1" ? await addOperations(change, step, trees) : undefined;
  const completed = await completeExecutions(change, layer.cursor, step);
  const executions = name === "l1" ? [...step.fold.executions, ...completed] : await withoutOverruled(change, step);
  await putExecutions(change, executions);
  await insertMarks(
    change,
    name,
    step.fold.marks
      .filter((mark) => mark.blockNumber > layer.cursor.blockNumber)
      .map((mark) => counting(mark, completed)),
  );
  // The contract counts batches that have no stored execution, so the waiting ones may no longer follow its head.
  record.recheckBatches ||= name === "l1" && step.end.lastBatch - layer.cursor.lastBatch > executions.length;
  layer.cursor = counting(step.end, completed);
  if (step.state) reachHead(record, name, layer, step);
  if (name === "gateway" && record.gatewayCheck) addClaims(record.gatewayCheck, plan.claims);
  await recheckGateway(change, name === "gateway" ? executions : []);
  await advanceDepths(change, name, step.depths, lastBatch);

  let invalid = await matchCounted(change, executions, lastBatch);
  invalid = (await matchCommitments(change, step.fold.rangeless)) ?? invalid;
  if (name === "l1" && step.fold.jumped) await releaseBatches(change);
  record.recheckBatches ||= step.fold.jumped || (name === "gateway" && !plan.base.move);
  if (record.recheckBatches && record.l1.verifiedBlock === record.l1.cursor.blockNumber && step.state) {
    invalid = (await recheckBatches(change)) ?? invalid;
    record.recheckBatches = false;
  }
  if (prunes) await prune(change);
  if (tree) {
    tree.trim(Math.max(tree.firstRetained, trimPoint(record)));
    trees.keep(change.chain, tree);
  }
  return { reorged, invalid, executions };
}

/** A Gateway's execution counts only once L1 confirms it, which can be in a later step, and of either layer. */
async function matchCounted(change: Change, read: Execution[], lastBatchBefore: number): Promise<string | undefined> {
  const { lastBatch } = progressOf(change.record);
  const fresh = read.filter(({ number, layer }) => layer === "l1" || number <= lastBatch);
  const numbers = { from: lastBatchBefore + 1, to: Math.min(fresh[0]?.number ?? END, lastBatch + 1) };
  const waited = change.record.gatewayCheck && numbers.from < numbers.to ? await readExecutions(change, numbers) : [];
  const invalid = await matchExecutions(change, waited);
  return (await matchExecutions(change, fresh, demandPossible)) ?? invalid;
}

async function rollBack(change: Change, name: LayerName, layer: LayerRecord, mark: Mark): Promise<boolean> {
  const { record } = change;
  const total = mark.totalOperations;
  const visible = mark.lastBatch < layer.cursor.lastBatch || (name === "l1" && total < record.checkedOperations);
  if (name === "l1" && total < layer.cursor.totalOperations) {
    const { startIndex } = record.origin;
    await noteRemovals(change, { from: Math.max(total, record.firstStoredOperation), to: record.checkedOperations });
    await deleteOperations(change, { from: total, to: END });
    await deletePeaks(change, ">", total - startIndex);
    await clipOperationEvents(change, total);
    record.root = (await loadTree(change, startIndex, total, total)).root();
    record.checkedOperations = Math.min(record.checkedOperations, total);
    record.confirmedOperations = Math.min(record.confirmedOperations, total);
  }
  await rewindCheck(change, name, mark);
  await deleteExecutions(change, { from: mark.lastBatch + 1, to: END }, name);
  await deleteMarks(change, name, ">", mark.blockNumber - 1);
  await insertMarks(change, name, [mark]);
  layer.cursor = mark;
  layer.verifiedBlock = Math.min(layer.verifiedBlock, mark.blockNumber);
  if (mark.blockNumber < layer.finalized.blockNumber) layer.finalized = mark;
  if (layer.arrivals) layer.arrivals = [];
  record.recheckBatches = true;
  if (visible) change.events.push({ type: "reorg", from: progressOf(record).lastBatch, to: record.checkedOperations });
  return visible;
}

/** Returns the tree, if the step needed it. */
async function addOperations(
  change: Change,
  { fold, proven, end }: Step,
  trees: TreeCache,
): Promise<PriorityTree | undefined> {
  const { record } = change;
  let tree: PriorityTree | undefined;
  const runs = packRuns(fold.operations);
  if (runs.length > 0) {
    tree = await trees.take(change, record);
    const oldSize = tree.size;
    tree.appendMany(Buffer.concat(runs.map(({ hash }) => asBuffer(hash))));
    record.root = tree.root();
    await insertPeaksSince(change, tree, oldSize);
  }
  if (proven) {
    const { totalOperations } = proven;
    const root =
      totalOperations === end.totalOperations ? record.root : tree?.rootAt(totalOperations - record.origin.startIndex);
    if (root !== proven.root) {
      const what = `The logs up to block ${end.blockNumber} give the root ${root} for ${totalOperations} operations, and the contract has ${proven.root}`;
      throw new Mismatch("conflict", what);
    }
    if (totalOperations > record.checkedOperations) {
      change.events.push({ type: "operation", from: record.checkedOperations, to: totalOperations });
      record.checkedOperations = totalOperations;
    }
  }
  await insertRuns(change, runs);
  return tree;
}

/** After a forced resume, the Gateway may go on executing. L1's history overrules it. */
async function withoutOverruled(change: Change, { fold, state }: Step): Promise<Execution[]> {
  const [first, last] = [fold.executions[0], fold.executions.at(-1)];
  if (!first || !last) return [];
  const { move, cursor } = change.record.l1;
  const home = move?.settling === true && move.epoch >= (state?.move?.epoch ?? Number.POSITIVE_INFINITY);
  const stored = await readExecutions(change, { from: first.number, to: last.number + 1 });
  const onL1 = new Set(stored.filter(({ layer }) => layer === "l1").map(({ number }) => number));
  return fold.executions.filter(({ number }) => !onL1.has(number) && !(home && number > cursor.lastBatch));
}

function reachHead(record: ChainRecord, name: LayerName, layer: LayerRecord, { state, end }: Step): void {
  layer.verifiedBlock = end.blockNumber;
  layer.move = state?.move;
  layer.settlesElsewhere = state?.settlesElsewhere;
  if (name === "l1") record.phase = "synced";
  else {
    const sizes = new Set([...(layer.arrivals ?? []).slice(0, MAX_ARRIVALS - 1), state?.move?.sentSize ?? 0]);
    layer.arrivals = [...sizes].filter((size) => record.origin.startIndex + size > end.firstUnexecuted);
  }
}

/** Moves the finalized and confirmed counts up to their blocks, and drops the marks that no reorg can reach. */
async function advanceDepths(change: Change, name: LayerName, depths: Depths, lastBatchBefore: number): Promise<void> {
  const { record } = change;
  const { cursor } = record[name] as LayerRecord;
  const countersAt = async (block: number): Promise<Mark | undefined> =>
    block >= cursor.blockNumber ? cursor : markAt(change, name, block);
  const { finalized, confirmedBlock } = depths;
  const marks = {
    atFinalized: finalized && (await countersAt(finalized.number)),
    atConfirmed: await countersAt(confirmedBlock),
  };
  const [after, events] = advanceFinality(record, { name, finalized, ...marks, lastBatchBefore });
  // A forced resume can undo what was final on a Gateway, so only L1's finality ends the need for a payload.
  const { lastBatch: final } = after.l1.finalized;
  if (final > record.l1.finalized.lastBatch) await deletePayloads(change, { from: 0, to: final + 1 });
  Object.assign(record, after);
  change.events.push(...events);

  const oldest = await markAt(
    change,
    name,
    Math.min((after[name] as LayerRecord).finalized.blockNumber, confirmedBlock),
  );
  if (oldest) await deleteMarks(change, name, "<", oldest.blockNumber);
}
