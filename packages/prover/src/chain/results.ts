import type { OperationResult } from "@priority-tree/client";
import { readBatch } from "../store/batches.ts";
import { writeResults } from "../store/results.ts";
import type { Scope } from "../store/tables.ts";
import { RequestRefused } from "./refusal.ts";

/** Adds results to a batch that was put. Each operation has one at most, so the batch bounds their number. */
export async function putResults(scope: Scope, number: number, results: readonly OperationResult[]): Promise<void> {
  const batch = await readBatch(scope, number);
  if (!batch) throw new RequestRefused("not_found", `Batch ${number} has not been put. Put it before its results.`);
  if (batch.status === "invalid") {
    const message = `Batch ${number} is invalid, and takes no results. Roll L2 back to before it, and seal it again.`;
    throw new RequestRefused("batch_conflict", message);
  }
  const seen = new Set<number>();
  for (const { index } of results) {
    if (index < batch.from || index >= batch.to) {
      const message = `Operation ${index} is not in batch ${number}, which takes [${batch.from}, ${batch.to}). Give each result its operation's own index.`;
      throw new RequestRefused("bad_request", message);
    }
    if (seen.has(index)) throw new RequestRefused("bad_request", `Operation ${index} has two results. Give it one.`);
    seen.add(index);
  }
  await writeResults(scope, number, results);
}
