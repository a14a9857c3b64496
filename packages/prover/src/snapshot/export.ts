import { trimPoint } from "../decisions/progress.ts";
import type { ChainRecord } from "../decisions/records.ts";
import { readAllRecords } from "../store/chain-record.ts";
import { readTableNames } from "../store/migrations.ts";
import { nameOutage } from "../store/outage.ts";
import { verifyStoredTree } from "../store/rebuild.ts";
import { Store } from "../store/store.ts";
import type { Db, Scope } from "../store/tables.ts";
import { readPeaks } from "../store/tree-store.ts";
import { KEPT_BATCHES } from "../watcher/prune.ts";
import { type ChainSummary, chooseRecords, readPages, summarize, TABLES } from "./entries.ts";
import { writeSnapshotFile } from "./file.ts";

export interface ExportOptions {
  db: string;
  file: string;
  /** An L2 chain id. All chains by default. */
  chain?: number;
  /** Leave out finalized history. */
  prune?: boolean;
}

/** Writes one committed state of the database. It only reads there, so a prover may be running. */
export async function exportSnapshot(options: ExportOptions): Promise<{ bytes: number; chains: ChainSummary[] }> {
  const store = await Store.open(options.db, { readOnly: true });
  try {
    return await store.read(async (db) => {
      const all = [...(await readAllRecords(db)).values()];
      const records = chooseRecords(all, options.chain, `The database ${store.label}`);
      const chains: ChainSummary[] = [];
      for (const record of records) {
        const scope = { db, chain: record.origin.l2ChainId };
        if (options.prune && record.phase !== "new") await forgetHistory(scope, record);
        // A backup that cannot be restored should fail today, not on the day it is needed.
        await verifyStoredTree(scope, record);
        chains.push(await summarize(scope, record));
      }
      return { bytes: await writeSnapshotFile(options.file, entries(db, records, options.prune)), chains };
    });
  } catch (error) {
    throw nameOutage(store.label, error);
  } finally {
    await store.close();
  }
}

/** Changes the record, in memory, to what pruning would leave. */
async function forgetHistory(scope: Scope, record: ChainRecord): Promise<void> {
  const { startIndex } = record.origin;
  const { treeSize } = await readPeaks(scope, Math.min(trimPoint(record), record.checkedOperations) - startIndex);
  if (treeSize > 0) record.firstStoredOperation = Math.max(record.firstStoredOperation, startIndex + treeSize);
  record.firstStoredBatch = Math.max(record.firstStoredBatch, record.finalizedBatch + 1 - KEPT_BATCHES);
}

async function* entries(db: Db, records: ChainRecord[], pruned = false): AsyncGenerator<unknown> {
  // An export migrates nothing, and an older format lacks some tables.
  const present = await readTableNames(db);
  const tables = TABLES.filter((table) => present.includes(table));
  yield { chains: records };
  for (const { origin, firstStoredOperation, firstStoredBatch } of records) {
    const starts: Partial<Record<(typeof TABLES)[number], number>> = {
      peaks: firstStoredOperation - origin.startIndex,
      operations: firstStoredOperation + 1,
      executions: firstStoredBatch,
      batches: firstStoredBatch,
      results: firstStoredOperation,
      payloads: firstStoredBatch,
      events: Number.MAX_SAFE_INTEGER,
    };
    for (const table of tables)
      yield* readPages({ db, chain: origin.l2ChainId }, table, pruned ? starts[table] : undefined);
  }
}
