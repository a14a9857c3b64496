// Which operations a batch took, where the log of its execution does not say.
import type { ExecutedBatch } from "../adapters/adapter.ts";
import type { ExecutionCounters, Mark } from "./records.ts";

type Logged = Pick<ExecutedBatch, "number" | "commitment">;

export interface RangeEvidence {
  /** The contract's counters before the executions, and after them if they were read there. */
  before: ExecutionCounters;
  after: ExecutionCounters | undefined;
  /** The batches that were put under the same numbers. */
  put: ExecutedBatch[];
}

/**
 * The executions whose range can be told, with it. The counters give the two outer bounds. A bound between two batches
 * is known if either was put with the commitment that executed, or if no operation executed at all.
 */
export function withRanges<Log extends Logged>(
  logs: Log[],
  { before, after, put }: RangeEvidence,
): (Log & { from: number; to: number })[] {
  const commitments = new Map(logs.map(({ number, commitment }) => [number, commitment]));
  const ends = new Map<number, number>();
  for (const { number, from, to, commitment } of put) {
    if (commitments.get(number) === commitment) ends.set(number - 1, from).set(number, to);
  }
  // In a long sync the counters run ahead of the logs, and the head is then cut to the operations that were read.
  if (logs[0]?.number === before.lastBatch + 1) {
    ends.set(before.lastBatch, before.firstUnexecuted);
    if (after?.firstUnexecuted === before.firstUnexecuted)
      for (const { number } of logs) ends.set(number, before.firstUnexecuted);
  }
  if (after) ends.set(after.lastBatch, after.firstUnexecuted);
  return logs.flatMap((log) => {
    const [from, to] = [ends.get(log.number - 1), ends.get(log.number)];
    return from !== undefined && to !== undefined && from <= to ? [{ ...log, from, to }] : [];
  });
}

/** The mark, counting the executions up to its block. A rollback to it would else drop them, and never read them again. */
export function counting(mark: Mark, executions: { number: number; to: number; blockNumber: number }[]): Mark {
  const last = executions.findLast(({ blockNumber }) => blockNumber <= mark.blockNumber);
  return last && last.number > mark.lastBatch ? { ...mark, lastBatch: last.number, firstUnexecuted: last.to } : mark;
}
