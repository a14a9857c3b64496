import type {
  OperationFilter,
  OperationPage,
  OperationQuery,
  OperationRecord,
  OperationSummary,
} from "@priority-tree/client";
import { operationStatuses } from "@priority-tree/client";
import { readTip } from "../chain/batch-queue.ts";
import type { Reading } from "../chain/chain.ts";
import { gone } from "../chain/refusal.ts";
import { progressOf } from "../decisions/progress.ts";
import { readBatch, readWaitingFrom } from "../store/batches.ts";
import { readExecutions, readExecutionsFrom } from "../store/executions.ts";
import { firstIndexAt } from "../store/operations.ts";
import { countResults, isResultSearch } from "../store/results.ts";
import type { StoredOperation } from "../store/run.ts";
import { findNewestIndices, findOperations, isSearch } from "../store/search.ts";
import { toHex } from "../store/sql.ts";
import type { Range } from "../store/tables.ts";
import { addResults } from "./results.ts";

type Status = OperationRecord["status"];

/** A summary of a hash or an address reads this many runs at most, so that no request holds the store for long. */
const MAX_COUNTED_RUNS = 1000;
/** A page ends with the operation whose data makes this many bytes. */
export const MAX_PAGE_BYTES = 2 ** 20;

/** Operations move through the statuses in order, so each status is a range of indices. */
async function readStatusRanges(reading: Reading): Promise<Record<Status, Range>> {
  const { firstStoredOperation, finalizedOperations, confirmedOperations, checkedOperations } = reading.record;
  const { nextOperation } = await readTip(reading);
  let from = firstStoredOperation;
  const upTo = (end: number): Range => {
    const range = { from, to: Math.max(from, Math.min(end, checkedOperations)) };
    from = range.to;
    return range;
  };
  return {
    finalized: upTo(finalizedOperations),
    executed: upTo(progressOf(reading.record).firstUnexecuted),
    batched: upTo(nextOperation),
    confirmed: upTo(confirmedOperations),
    seen: upTo(checkedOperations),
  };
}

function intersect(a: Range, b: Partial<Range>): Range {
  const from = Math.max(a.from, b.from ?? 0);
  return { from, to: Math.max(from, Math.min(a.to, b.to ?? a.to)) };
}

/** All filters but those on a hash, an address or a result come down to one range of indices. */
async function readRange(reading: Reading, filter: OperationFilter, ranges: Record<Status, Range>): Promise<Range> {
  const { firstStoredOperation, firstStoredBatch } = reading.record;
  const { from, status, batch, since, until, unconfirmed } = filter;
  if (from !== undefined && from < firstStoredOperation) throw gone("Operation", from, firstStoredOperation);
  const all = { from: firstStoredOperation, to: unconfirmed ? ranges.seen.to : ranges.seen.from };
  let range = intersect(status ? ranges[status] : all, filter);
  if (batch !== undefined) {
    if (batch > 0 && batch < firstStoredBatch) throw gone("Batch", batch, firstStoredBatch);
    const executed = batch <= progressOf(reading.record).lastBatch;
    const put = await readBatch(reading, batch);
    const found = executed ? (await readExecutions(reading, { from: batch, to: batch + 1 }))[0] : undefined;
    range = intersect(range, found ?? (put && put.status !== "invalid" ? put : { to: 0 }));
  }
  if (since !== undefined) range = intersect(range, { from: await firstIndexAt(reading, range, since) });
  if (until !== undefined) range = intersect(range, { to: await firstIndexAt(reading, range, until) });
  return range;
}

export async function readOperationPage(
  reading: Reading,
  query: OperationQuery,
  maxBytes = MAX_PAGE_BYTES,
): Promise<OperationPage> {
  const { limit = 100, order = "asc" } = query;
  const ranges = await readStatusRanges(reading);
  const range = await readRange(reading, query, ranges);
  const rows = await findOperations(reading, { ...range, search: query, order, limit, maxBytes });
  const bytes = rows.reduce((sum, row) => sum + (row.data?.length ?? 0), 0);
  const last = rows.length === limit || bytes >= maxBytes ? rows.at(-1) : undefined;
  if (order === "asc") range.from = last ? last.index + 1 : range.to;
  else range.to = last ? last.index : range.from;
  const batches = await readBatchNumbers(reading, rows, ranges);
  const operations = rows.map((row) => toOperationRecord(row, statusOf(ranges, row.index), batches.get(row.index)));
  await addResults(reading, operations);
  return { operations, next: range.from < range.to ? (order === "asc" ? range.from : range.to) : undefined };
}

export async function readSummary(reading: Reading, filter: OperationFilter): Promise<OperationSummary> {
  const ranges = await readStatusRanges(reading);
  const range = await readRange(reading, filter, ranges);
  const { indices, restBelow } = isSearch(filter)
    ? await findNewestIndices(reading, { ...range, search: filter }, MAX_COUNTED_RUNS)
    : {};
  const countIn = async ({ from, to }: Range): Promise<number> => {
    if (indices) return indices.filter((index) => index >= from && index < to).length;
    return isResultSearch(filter) && from < to ? countResults(reading, { from, to }, filter) : to - from;
  };
  const parts = operationStatuses.map((status) => ({ status, ...intersect(range, ranges[status]) }));
  const summary = { count: 0, capped: false, byStatus: {} as OperationSummary["byStatus"] };
  for (const part of parts) {
    summary.byStatus[part.status] = await countIn(part);
    summary.count += summary.byStatus[part.status];
  }
  if (restBelow === undefined) return summary;
  const uncounted = parts.map((part) => ({ ...part, ...intersect(part, { to: restBelow }) }));
  return { ...summary, capped: true, uncounted: uncounted.filter(({ from, to }) => from < to) };
}

function statusOf(ranges: Record<Status, Range>, index: number): Status {
  return operationStatuses.find((status) => index >= ranges[status].from && index < ranges[status].to) ?? "seen";
}

async function readBatchNumbers(
  reading: Reading,
  rows: StoredOperation[],
  ranges: Record<Status, Range>,
): Promise<Map<number, number>> {
  const numbers = new Map<number, number>();
  const indices = rows
    .map((row) => row.index)
    .filter((index) => index < ranges.batched.to)
    .sort((a, b) => a - b);
  let known: (Range & { number: number })[] = [];
  for (const [at, index] of indices.entries()) {
    if (index >= (known.at(-1)?.to ?? 0)) {
      // Rows that follow each other share batches; scattered ones need one each.
      const wanted = indices[at + 1] === index + 1 ? 32 : 1;
      known =
        index < ranges.executed.to
          ? await readExecutionsFrom(reading, index, wanted)
          : await readWaitingFrom(reading, progressOf(reading.record).lastBatch, index, wanted);
    }
    const batch = known.find(({ from, to }) => index >= from && index < to);
    if (batch) numbers.set(index, batch.number);
  }
  return numbers;
}

function toOperationRecord(row: StoredOperation, status: Status, batch: number | undefined): OperationRecord {
  const { index, hash, sender, target, data, transactionHash } = row;
  return {
    index,
    hash: toHex(hash),
    status,
    sender: sender ? toHex(sender) : undefined,
    target: target ? toHex(target) : undefined,
    gasLimit: row.gasLimit ?? undefined,
    expirationTimestamp: row.expirationTimestamp ?? undefined,
    layer2Tip: row.layer2Tip ?? undefined,
    data: data ? toHex(data) : undefined,
    fields: row.fields,
    blockNumber: row.blockNumber ?? undefined,
    transactionHash: transactionHash ? toHex(transactionHash) : undefined,
    timestamp: row.timestamp ?? undefined,
    batch,
  };
}
