import { optionName, ProverError } from "@priority-tree/rpc";
import type { ChainRecord } from "../decisions/records.ts";
import { isSameDeployment } from "../service/registration.ts";
import { saveRecord } from "../store/chain-record.ts";
import { verifyStoredTree } from "../store/rebuild.ts";
import type { Scope } from "../store/tables.ts";
import {
  type ChainSummary,
  type Contents,
  chooseRecords,
  insertPage,
  type Page,
  summarize,
  TABLES,
} from "./entries.ts";
import { claimChain, withSnapshot, writeInto } from "./target.ts";

export interface ImportOptions {
  db: string;
  file: string;
  /** An L2 chain id. All chains by default. */
  chain?: number;
}

/** Puts a snapshot's chains into the database: all of them, or none. It needs no node. */
export function importSnapshot({ db, file, chain }: ImportOptions): Promise<ChainSummary[]> {
  return withSnapshot(file, ({ records, pages }) =>
    restore(db, { records: chooseRecords(records, chain, `The snapshot ${file}`), pages }),
  );
}

export function restore(location: string, { records, pages }: Contents): Promise<ChainSummary[]> {
  return writeInto(location, async (db) => {
    const scopes = new Map(records.map(({ origin }) => [origin.l2ChainId, { db, chain: origin.l2ChainId }]));
    const scopeOf = ({ origin }: ChainRecord): Scope => scopes.get(origin.l2ChainId) as Scope;
    for (const record of records) await makeRoom(scopeOf(record), record);

    const renumber = eventRenumbering();
    for await (const page of pages) {
      const scope = scopes.get(page.chain);
      if (!scope) continue;
      if (page.table === "events") renumber(page);
      if (page.table === "attempts") await refuseSharedNonces(scope, page);
      await insertPage(scope, page);
    }
    const chains: ChainSummary[] = [];
    for (const record of records) {
      await verifyStoredTree(scopeOf(record), record);
      chains.push(await summarize(scopeOf(record), record));
    }
    return chains;
  });
}

async function makeRoom(scope: Scope, record: ChainRecord): Promise<void> {
  const { db, chain } = scope;
  const known = await claimChain(scope, record);
  if (!isSameDeployment(known, record)) {
    const { address } = known.l1;
    throw new ProverError(
      `The database holds chain ${chain} with the inbox ${address}, and the snapshot is of another deployment (${record.l1.address}). ` +
        `If the first was started from the second's commitment, add ${optionName("address")} ${address}; else give ${optionName("db")} a new database.`,
    );
  }
  const worth = await worthKeeping(scope, known, record);
  if (worth) {
    throw new ProverError(
      `The database already holds chain ${chain}, with ${worth}. Give ${optionName("db")} a new database.`,
    );
  }
  for (const table of [...TABLES, "lookups", "removals"] as const)
    await db.deleteFrom(table).where("chain", "=", chain).execute();
  // Only the operator's word ends a pause.
  await saveRecord(scope, { ...record, pause: known.pause ?? record.pause });
}

/** A chain gives way only if it has acknowledged nothing, and the snapshot has all its operations and more. */
async function worthKeeping(
  { db, chain }: Scope,
  known: ChainRecord,
  record: ChainRecord,
): Promise<string | undefined> {
  const has = async (table: "batches" | "attempts"): Promise<boolean> =>
    (await db.selectFrom(table).select("chain").where("chain", "=", chain).limit(1).execute()).length > 0;
  if (await has("batches")) return "batches that a sequencer put";
  if (await has("attempts")) return "signed transactions";
  const [from, to] = [known.firstStoredOperation, known.checkedOperations];
  const covered = record.firstStoredOperation <= from && record.checkedOperations >= to;
  const adds = record.firstStoredOperation < from || record.checkedOperations > to;
  return from >= to || (covered && adds) ? undefined : `operations [${from}, ${to})`;
}

/**
 * The exporting prover may have gone on, and given its next ids to other events. So ids start again from the clock, as
 * in any new store, and a reader that resumes with an old one is told that it is gone.
 */
function eventRenumbering(): (page: Page) => void {
  const ends = new Map<number, number>();
  return ({ chain, columns, rows }) => {
    const [id, endId] = [columns.indexOf("id"), columns.indexOf("endId")];
    // Ids that were skipped are closed up, or the last would lie ahead of the clock.
    let end = ends.get(chain) ?? Date.now() * 1000;
    for (const row of rows) {
      const count = Number(row[endId]) - Number(row[id]);
      row[id] = end;
      end += count;
      row[endId] = end;
    }
    ends.set(chain, end);
  };
}

/** Two provers that used one key can each have signed the same nonce, and a nonce belongs to one chain. */
async function refuseSharedNonces({ db, chain }: Scope, { columns, rows }: Page): Promise<void> {
  for (const row of rows) {
    const [network, signer, nonce] = ["network", "signer", "nonce"].map((name) => row[columns.indexOf(name)]);
    const other = await db
      .selectFrom("attempts")
      .select("chain")
      .where("network", "=", network as string)
      .where("signer", "=", signer as `0x${string}`)
      .where("nonce", "=", nonce as number)
      .where("chain", "!=", chain)
      .executeTakeFirst();
    if (other) {
      throw new ProverError(
        `Nonce ${nonce} of ${signer} is signed for chain ${chain} in the snapshot, and for chain ${other.chain} in the database. Import once that nonce is final.`,
      );
    }
  }
}
