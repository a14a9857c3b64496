// What both kinds of import share: a checked file on one side, and one transaction on the other.
import { describe, optionName, ProverError, redacted } from "@priority-tree/rpc";
import type { ChainRecord } from "../decisions/records.ts";
import { addChain, readChain } from "../store/chain-record.ts";
import { Store } from "../store/store.ts";
import type { Db, Scope } from "../store/tables.ts";
import { type Contents, parseContents } from "./entries.ts";
import { readSnapshotFile } from "./file.ts";

export function withSnapshot<T>(file: string, work: (contents: Contents) => Promise<T>): Promise<T> {
  return readSnapshotFile(file, async (entries) => work(await parseContents(entries)));
}

export async function writeInto<T>(location: string, work: (db: Db) => Promise<T>): Promise<T> {
  if (location.trim() === ":memory:") {
    throw new ProverError(
      `A database in memory ends with this command. Give ${optionName("db")} a file or a postgres:// URL.`,
    );
  }
  const store = await Store.open(location);
  try {
    return await store.write(work);
  } catch (error) {
    if (error instanceof ProverError) throw error;
    throw new ProverError(
      `Nothing was imported into ${store.label} (${describe(error)}). Check the database, and its disk's free space.`,
      { cause: redacted(error) },
    );
  } finally {
    await store.close();
  }
}

/**
 * Locks the chain, which starts empty if the database lacks it, and returns its record. On PostgreSQL a prover may be
 * writing it: that one loses its lease, and reads the chain anew once we have committed.
 */
export async function claimChain(scope: Scope, like: ChainRecord): Promise<ChainRecord> {
  await addChain(scope, { ...like, phase: "new", firstStoredOperation: like.checkedOperations });
  const { record, fence } = await readChain(scope, true);
  await scope.db
    .updateTable("chains")
    .set({ owner: null, fence: fence + 1 })
    .where("id", "=", scope.chain)
    .execute();
  return record;
}
