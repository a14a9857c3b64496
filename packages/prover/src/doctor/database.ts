import { existsSync, statfsSync } from "node:fs";
import { resolve } from "node:path";
import { describe, optionName } from "@priority-tree/rpc";
import { sql } from "kysely";
import { healthOf } from "../decisions/progress.ts";
import type { ChainRecord } from "../decisions/records.ts";
import type { Identified } from "../service/identify.ts";
import { isSameDeployment } from "../service/registration.ts";
import { kindOf } from "../store/location.ts";
import { corrupt, LOG_BYTES_KEPT } from "../store/sqlite.ts";
import { EmptyDatabaseError, Store } from "../store/store.ts";
import { failed, failedWith, type Outcome, ok, type Report, skipped, warning } from "./report.ts";

/** Returns the store, open for reading, if it is sound. */
export async function checkDatabase(report: Report, location: string): Promise<Store | undefined> {
  let store: Store | undefined;
  const sound = await report.check("database", async () => {
    const kind = kindOf(location.trim());
    if (kind === "memory") return skipped("The database is in memory.");
    const cure = `If the prover has run before, check ${optionName("db")}.`;
    if (kind === "file" && !existsSync(location)) return warning(`There is no database at ${resolve(location)}.`, cure);
    try {
      store = await Store.open(location, { readOnly: true, needsPrimary: true });
    } catch (error) {
      if (error instanceof EmptyDatabaseError) return warning("The database is empty.", cure);
      throw error;
    }
    if (store.shared) return ok(`The database ${store.label} answers.`);
    const outcome = await checkIntegrity(store);
    return checkRoom(location) ?? outcome;
  });
  if (sound) return store;
  await store?.close();
  return undefined;
}

/** The write-ahead log alone must fit. */
function checkRoom(file: string): Outcome | undefined {
  const { bavail, bsize } = statfsSync(file);
  const free = bavail * bsize;
  if (free >= LOG_BYTES_KEPT) return undefined;
  return warning(
    `The disk of the database has ${Math.floor(free / 1e6)} MB left.`,
    `Free some space, or use ${optionName("prune")}.`,
  );
}

/** Unlike the check at start-up, this one reads a file of any size, and compares each index with its table. */
async function checkIntegrity(store: Store): Promise<Outcome> {
  const finding = await store
    .read((db) => sql<{ integrity_check: string }>`pragma integrity_check(1)`.execute(db))
    .then(({ rows }) => rows[0]?.integrity_check, describe);
  if (finding !== "ok") throw corrupt(store.label, String(finding).replace(/\s+/g, " "));
  return ok(`The database ${store.label} passes a full integrity check.`);
}

/** What the prover last stored of itself. Without a record, what it would meet at its start. */
export function checkState({ record: fresh, state }: Identified, stored: ChainRecord | undefined): Outcome {
  if (stored && !isSameDeployment(stored, fresh)) {
    return failed(
      `The database holds this chain for another deployment: the inbox ${stored.l1.address} on chain ${stored.l1.chainId}.`,
      `Check ${optionName("address")} and ${optionName("rpcUrls")}, or give ${optionName("db")} a new database.`,
    );
  }
  if (stored && stored.adapter !== fresh.adapter) {
    return failed(`The database was read with the adapter "${stored.adapter}".`, "Use that one, or a new database.");
  }
  const record = stored?.phase === "new" ? undefined : stored;
  // Before the first start, the record is the contract's origin with today's head.
  const l1 = {
    ...fresh.l1,
    state: "live" as const,
    cursor: { ...fresh.l1.cursor, firstUnexecuted: state.firstUnexecuted },
  };
  const { problem } = stored?.l1.problem ? stored.l1 : healthOf(record ?? { ...fresh, l1 });
  if (problem) return failedWith(problem);
  if (!record) return skipped("The database does not have this chain yet.");
  const { blockNumber, totalOperations } = record.l1.cursor;
  return ok(
    `The prover has stored up to block ${blockNumber}: ${totalOperations} of ${state.totalOperations} operations.`,
  );
}
