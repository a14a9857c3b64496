// Makes executions of the logs that name a batch and not its operations.
import { rollingHash } from "@priority-tree/tree";
import type { Change } from "../chain/chain.ts";
import { withRanges } from "../decisions/ranges.ts";
import type { Mark } from "../decisions/records.ts";
import { readBatches } from "../store/batches.ts";
import { readHashes } from "../store/operations.ts";
import type { Execution } from "../store/tables.ts";
import type { Step } from "./step-reader.ts";

/** The step's operations must be stored. An execution whose range cannot be told is left out: only the counters show it. */
export async function completeExecutions(
  change: Change,
  before: Mark,
  { fold, state, end }: Step,
): Promise<Execution[]> {
  const [first, last] = [fold.rangeless[0], fold.rangeless.at(-1)];
  if (!first || !last) return [];
  const put = await readBatches(change, { from: first.number, to: last.number + 1 });
  const executions: Execution[] = [];
  for (const execution of withRanges(fold.rangeless, { before, after: state, put })) {
    if (execution.from < change.record.firstStoredOperation || execution.to > end.totalOperations) continue;
    executions.push({ ...execution, priorityOperationsHash: rollingHash(await readHashes(change, execution)) });
  }
  return executions;
}
