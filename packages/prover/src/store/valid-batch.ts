import { type Expression, expressionBuilder, type SqlBool } from "kysely";
import type { Tables } from "./tables.ts";

/** The condition that `column` holds the number of a put batch that is not invalid. */
export function namesValidBatch(chain: number, column: "payloads.lastBatch" | "results.batch"): Expression<SqlBool> {
  const { exists, selectFrom } = expressionBuilder<Tables, "payloads" | "results">();
  return exists(
    selectFrom("batches")
      .select("number")
      .where("batches.chain", "=", chain)
      .whereRef("batches.number", "=", column)
      .where("batches.status", "!=", "invalid"),
  );
}
