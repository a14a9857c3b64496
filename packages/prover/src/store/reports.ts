// Under a flood of reports the chain's record keeps only the most pressing. These rows give any operation's deadline.
import type { LayerName } from "@priority-tree/rpc";
import type { ReportRecord } from "../decisions/records.ts";
import { insertMany } from "./sql.ts";
import type { Scope } from "./tables.ts";

const FIELDS = ["index", "reportedAt", "head"] as const;

/** Replaces the layer's rows. Each report must run out before all those with a higher index. */
export async function putReports({ db, chain }: Scope, layer: LayerName, reports: ReportRecord[]): Promise<void> {
  await db.deleteFrom("reports").where("chain", "=", chain).where("layer", "=", layer).execute();
  await insertMany(db, "reports", ["chain", "layer", ...FIELDS], reports, (report) => [
    chain,
    layer,
    ...FIELDS.map((name) => report[name]),
  ]);
}

/** The first row from `index` on, and so the first to run out of the reports that cover that operation. */
export function readReportFor(
  { db, chain }: Scope,
  layer: LayerName,
  index: number,
): Promise<ReportRecord | undefined> {
  return db
    .selectFrom("reports")
    .select(FIELDS)
    .where("chain", "=", chain)
    .where("layer", "=", layer)
    .where("index", ">=", index)
    .orderBy("index")
    .limit(1)
    .executeTakeFirst();
}
