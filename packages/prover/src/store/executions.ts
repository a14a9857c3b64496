import type { LayerName } from "@priority-tree/rpc";
import type { Hex } from "viem";
import { insertMany } from "./sql.ts";
import type { Execution, Range, Scope } from "./tables.ts";

const FIELDS = [
  "number",
  "from",
  "to",
  "priorityOperationsHash",
  "commitment",
  "layer",
  "blockNumber",
  "transactionHash",
  "timestamp",
] as const;

/** Replaces what is stored under the same numbers: after a forced resume, L1 may execute a number again. */
export async function putExecutions(scope: Scope, executions: readonly Execution[]): Promise<void> {
  // A move there and back inside one step leaves holes between runs of numbers, which are the other layer's.
  for (let first = 0, end = 1; first < executions.length; end++) {
    const from = (executions[first] as Execution).number;
    if (executions[end]?.number === from + end - first) continue;
    await deleteExecutions(scope, { from, to: from + end - first });
    await insertMany(scope.db, "executions", ["chain", ...FIELDS], executions.slice(first, end), (execution) => [
      scope.chain,
      ...FIELDS.map((name) => execution[name]),
    ]);
    first = end;
  }
}

export async function deleteExecutions({ db, chain }: Scope, numbers: Range, layer?: LayerName): Promise<void> {
  const query = db
    .deleteFrom("executions")
    .where("chain", "=", chain)
    .where("number", ">=", numbers.from)
    .where("number", "<", numbers.to);
  await (layer ? query.where("layer", "=", layer) : query).execute();
}

export function readExecutions({ db, chain }: Scope, numbers: Range): Promise<Execution[]> {
  return db
    .selectFrom("executions")
    .select(FIELDS)
    .where("chain", "=", chain)
    .where("number", ">=", numbers.from)
    .where("number", "<", numbers.to)
    .orderBy("number")
    .execute();
}

/** The batches of one transaction follow each other. */
export async function readNumbersExecutedBy({ db, chain }: Scope, transactionHash: Hex): Promise<Range> {
  const rows = await db
    .selectFrom("executions")
    .select("number")
    .where("chain", "=", chain)
    .where("transactionHash", "=", transactionHash)
    .execute();
  const numbers = rows.map(({ number }) => number);
  return numbers.length > 0 ? { from: Math.min(...numbers), to: Math.max(...numbers) + 1 } : { from: 0, to: 0 };
}

/** The execution that holds the operation, if it is stored, and those after it. */
export function readExecutionsFrom(
  { db, chain }: Scope,
  index: number,
  limit: number,
): Promise<Pick<Execution, "number" | "from" | "to">[]> {
  return db
    .selectFrom("executions")
    .select(["number", "from", "to"])
    .where("chain", "=", chain)
    .where("to", ">", index)
    .orderBy("to")
    .orderBy("number")
    .limit(limit)
    .execute();
}
