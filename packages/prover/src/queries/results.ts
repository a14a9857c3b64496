import type { OperationRecord } from "@priority-tree/client";
import { readResults } from "../store/results.ts";
import type { Range, Scope } from "../store/tables.ts";

/** Gives each operation the result that the sequencer reported for it, if any. Neighbours share a query. */
export async function addResults(scope: Scope, operations: readonly OperationRecord[]): Promise<void> {
  const batched = new Map(operations.filter(({ batch }) => batch !== undefined).map((it) => [it.index, it]));
  const ranges: Range[] = [];
  for (const index of [...batched.keys()].sort((a, b) => a - b)) {
    const last = ranges.at(-1);
    if (last?.to === index) last.to++;
    else ranges.push({ from: index, to: index + 1 });
  }
  for (const range of ranges) {
    for (const { index, batch, status, transactionHash } of await readResults(scope, range)) {
      const operation = batched.get(index);
      if (operation?.batch === batch)
        operation.result = { index, status, transactionHash: transactionHash ?? undefined };
    }
  }
}
