// Keeps a chain's check of its Gateway up to date as either layer is read. The leaves come from the store.
import type { LayerName, View } from "@priority-tree/rpc";
import { rollingHash } from "@priority-tree/tree";
import type { Change } from "../../chain/chain.ts";
import { judgeGateway, type L1Witness, vouchedIn } from "../../decisions/gateway-check.ts";
import { linkedGateway } from "../../decisions/progress.ts";
import type { ChainRecord, GatewayCheck, LayerRecord, Mark } from "../../decisions/records.ts";
import { readExecutions, readExecutionsFrom } from "../../store/executions.ts";
import { readHashes } from "../../store/operations.ts";
import type { Execution } from "../../store/tables.ts";
import { loadTree } from "../../store/tree-store.ts";
import { Mismatch } from "../faults.ts";
import type { Source } from "../source.ts";
import type { Step } from "../step-reader.ts";
import { readCheckpoints } from "./arrivals.ts";
import { readParents } from "./entries.ts";

const BATCHES_PER_READ = 256;

/** What a Gateway's inbox was told, to be compared with L1. */
export type Claims = Pick<GatewayCheck, "entries" | "checkpoints">;

export const NO_CLAIMS: Claims = { entries: [], checkpoints: [] };

/**
 * The entries and checkpoints that a step on the Gateway brings. The largest checkpoint is in the inbox's status too,
 * where no node can drop it. Those in doubt are read again, so that another node can clear them.
 */
export async function readNewClaims(
  source: Source,
  view: View,
  { gatewayCheck, l1 }: ChainRecord,
  { base, rollback, step }: { base: LayerRecord; rollback: Mark | undefined; step: Step },
): Promise<Claims> {
  const move = step.state?.move;
  const isNew = move?.epoch && (rollback || move.sentSize !== base.move?.sentSize || move.epoch !== base.move?.epoch);
  const largest = isNew ? [{ treeSize: move.sentSize, blockNumber: step.end.blockNumber }] : [];
  const stands = ({ blockNumber }: { blockNumber: number }): boolean =>
    !rollback || blockNumber <= rollback.blockNumber;
  const { entries = [], checkpoints = [], doubt } = gatewayCheck ?? {};
  const newEntries = step.fold.entries.map(({ entry }) => entry);
  // An entry need not change a counter, so only the epoch shows that its log is missing. Without it no batch would count.
  if (move?.epoch && move.epoch >= (l1.move?.epoch ?? 0)) {
    const opens = ({ epoch }: { epoch: number }): boolean => epoch === move.epoch;
    const isExpected = move.epoch !== base.move?.epoch || entries.some(opens);
    if (isExpected && ![...entries.filter(stands), ...newEntries].some(opens))
      throw new Mismatch("batches", `The Gateway's logs up to block ${step.end.blockNumber} lack entry ${move.epoch}`);
  }
  const oldEntries = entries.filter((entry) => stands(entry) && (doubt || entry.parent === undefined));
  const oldCheckpoints = checkpoints.filter((checkpoint) => stands(checkpoint) && !checkpoint.holds);
  return {
    entries: await readParents(source, view, [...oldEntries, ...newEntries]),
    checkpoints: await readCheckpoints(source, view, [...oldCheckpoints, ...step.fold.arrivals, ...largest]),
  };
}

export function addClaims(check: GatewayCheck, { entries, checkpoints }: Claims): void {
  check.entries = [...new Map([...check.entries, ...entries].map((entry) => [entry.epoch, entry])).values()];
  check.checkpoints = [...check.checkpoints.filter(({ holds }) => holds), ...checkpoints];
}

/** Forgets what rested on the blocks after the mark. */
export async function rewindCheck(change: Change, name: LayerName, mark: Mark): Promise<void> {
  const check = change.record.gatewayCheck;
  if (!check) return;
  const { vouched } = check;
  if (name === "gateway") {
    check.entries = check.entries.filter(({ blockNumber }) => blockNumber <= mark.blockNumber);
    check.checkpoints = check.checkpoints.filter(({ blockNumber }) => blockNumber <= mark.blockNumber);
    check.vouched = vouchedUpTo(check, mark);
    return;
  }
  for (const checkpoint of check.checkpoints)
    if (checkpoint.startIndex + checkpoint.treeSize > mark.totalOperations) checkpoint.holds = undefined;
  if (!vouched || vouched.firstUnexecuted <= mark.totalOperations) return;
  const [first] = await readExecutionsFrom(change, mark.totalOperations, 1);
  if (first) check.vouched = { epoch: vouched.epoch, firstUnexecuted: first.from, lastBatch: first.number - 1 };
}

export function vouchedUpTo({ vouched }: GatewayCheck, { firstUnexecuted, lastBatch }: Mark): GatewayCheck["vouched"] {
  return vouched && vouched.lastBatch > lastBatch ? { ...vouched, firstUnexecuted, lastBatch } : vouched;
}

/** Runs once a step's rows are stored. `fresh` are the executions that it has read on the Gateway. */
export async function recheckGateway(change: Change, fresh: readonly Execution[]): Promise<void> {
  const { record } = change;
  const { l1, gatewayCheck: before } = record;
  const gateway = linkedGateway(record);
  // In the middle of a catch-up, L1's counters and its epoch are of different blocks.
  if (!before || !gateway || !l1.move || l1.verifiedBlock !== l1.cursor.blockNumber) return;
  const { epoch, settling, parent } = l1.move;
  const opened = before.entries.findLast(({ blockNumber }) => blockNumber <= gateway.cursor.blockNumber);
  const batches = storedBatches(change, vouchedIn(before, epoch, l1.cursor).lastBatch + 1, gateway.cursor.lastBatch);
  const unchecked = !settling && opened?.epoch === epoch ? { batches, reached: gateway.cursor } : undefined;
  const check = await judgeGateway(before, { ...l1.cursor, epoch, settling, parent, ...leavesOf(change) }, unchecked);

  // A false batch needs false peaks. With none seen, it is the node's logs that are wrong or short.
  // The missing checkpoint may lie in an earlier step, which only a conflict has read again.
  const unexplained = fresh.find(({ number }) => number === check.doubt?.batch);
  if (unexplained && check.checkpoints.every(({ holds }) => holds)) {
    const { number, blockNumber } = unexplained;
    throw new Mismatch("conflict", `The log of batch ${number} in block ${blockNumber} does not match its operations`);
  }
  record.gatewayCheck = check;
}

async function* storedBatches(change: Change, first: number, last: number): AsyncGenerator<Execution> {
  for (let from = first; from <= last; from += BATCHES_PER_READ)
    yield* await readExecutions(change, { from, to: Math.min(last + 1, from + BATCHES_PER_READ) });
}

function leavesOf(change: Change): Omit<L1Witness, "epoch" | "settling" | "firstUnexecuted" | "lastBatch"> {
  const { origin, checkedOperations, firstStoredOperation } = change.record;
  const { startIndex } = origin;
  return {
    startIndex,
    importedSize: origin.treeSize,
    totalOperations: checkedOperations,
    async rootAt(treeSize) {
      const end = startIndex + treeSize;
      return end < firstStoredOperation ? undefined : (await loadTree(change, startIndex, end, end)).root();
    },
    rollingHashOf: async (range) =>
      range.from < firstStoredOperation ? undefined : rollingHash(await readHashes(change, range)),
  };
}
