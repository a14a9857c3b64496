import { randomUUID } from "node:crypto";
import { optionName, ProverError } from "@priority-tree/rpc";
import { type ColumnDataType, sql } from "kysely";
import { isPostgres } from "./sql.ts";
import type { Db } from "./tables.ts";

type Columns = Partial<Record<"integers" | "texts" | "blobs", string>>;

/** Columns are listed by type. A name that ends in `?` may be null. */
async function createTable(db: Db, name: string, key: string, columns: Columns): Promise<void> {
  const types: Record<string, ColumnDataType> = {
    integers: "bigint",
    texts: "text",
    blobs: isPostgres(db) ? "bytea" : "blob",
  };
  let table = db.schema.createTable<string>(name).addPrimaryKeyConstraint(`${name}_key`, key.split(" ") as never[]);
  for (const [kind, names] of Object.entries(columns)) {
    for (const column of names.split(" ")) {
      const type = types[kind] as ColumnDataType;
      table = table.addColumn(column.replace("?", ""), type, (it) => (column.endsWith("?") ? it : it.notNull()));
    }
  }
  // Without a rowid, SQLite reads each long row that it passes in a search for a key.
  await (isPostgres(db) || columns.blobs ? table : table.modifyEnd(sql`without rowid`)).execute();
}

async function createIndex(db: Db, table: string, name: string, columns: string): Promise<void> {
  await db.schema.createIndex(`${table}_by_${name}`).on(table).columns(columns.split(" ")).execute();
}

async function version1(db: Db): Promise<void> {
  await createTable(db, "meta", "storeId", { texts: "storeId", integers: "version" });
  await createTable(db, "chains", "id", { integers: "id fence revision", texts: "owner? record" });
  await createTable(db, "provers", "id", { texts: "id serves signs", integers: "blind expiresAt" });
  await createTable(db, "operations", "chain to", {
    integers: "chain from to timestamp?",
    texts: "details",
    blobs: "sender? target? hash transactionHash? data",
  });
  await createTable(db, "lookups", "chain segment bucket", { integers: "chain segment bucket", blobs: "entries" });
  await createTable(db, "peaks", "chain treeSize", { integers: "chain treeSize", texts: "peaks" });
  await createTable(db, "marks", "chain layer blockNumber", {
    integers: "chain blockNumber totalOperations firstUnexecuted lastBatch",
    texts: "layer blockHash?",
  });
  await createTable(db, "executions", "chain number", {
    integers: "chain number from to blockNumber timestamp?",
    texts: "layer priorityOperationsHash commitment transactionHash",
  });
  await createIndex(db, "executions", "end", "chain to number");
  await createTable(db, "batches", "chain number", {
    integers: "chain number from to putAt submittedAt? gasUsed?",
    texts: "status priorityOperationsHash commitment waitingFor? reason? transactionHash?",
  });
  await createTable(db, "events", "chain endId", {
    integers: "chain endId id from to time? backlog",
    texts: "type detail?",
  });
  await createIndex(db, "events", "type", "chain type to");
  await createTable(db, "signers", "network address", { texts: "network address", integers: "signedAt" });
  await createTable(db, "attempts", "network signer nonce attempt", {
    integers: "nonce attempt chain cancels fromBatch toBatch treeSize signedAt signedBlock minedBlock?",
    texts: "network signer duty hash raw",
  });
  await createIndex(db, "attempts", "block", "network signer minedBlock");
  await createIndex(db, "attempts", "chain", "chain minedBlock");
  await db.insertInto("meta").values({ storeId: randomUUID(), version: 1 }).execute();
}

async function version2(db: Db): Promise<void> {
  await createTable(db, "results", "chain index batch", {
    integers: "chain index batch",
    texts: "status transactionHash?",
  });
  await createIndex(db, "results", "batch", "chain batch");
}

async function version3(db: Db): Promise<void> {
  await db.schema.alterTable("chains").addColumn("lineage", "text").execute();
  await sql`create index valid_batches_by_end on batches (chain, "to", number) where status != 'invalid'`.execute(db);
  // SQLite takes it over the primary key only if it has every column that is read.
  await sql`create index valid_batches_by_number on batches (chain, number, "to", status) where status != 'invalid'`.execute(
    db,
  );
}

async function version4(db: Db): Promise<void> {
  for (const column of ["sentTreeSize", "sentBatches"])
    await db.schema.alterTable("batches").addColumn(column, "bigint").execute();
}

async function version5(db: Db): Promise<void> {
  await createTable(db, "reports", "chain layer index", { integers: "chain index reportedAt head", texts: "layer" });
}

async function version6(db: Db): Promise<void> {
  await createTable(db, "removals", "chain hash", { integers: "chain index", texts: "hash" });
  await createIndex(db, "executions", "transaction", "chain transactionHash");
  await createIndex(db, "results", "transaction", "chain transactionHash index");
  await sql`create index failed_results on results (chain, "index", batch, status) where status = 'failed'`.execute(db);
}

async function version7(db: Db): Promise<void> {
  await createTable(db, "payloads", "chain lastBatch", {
    integers: "chain lastBatch firstBatch size",
    texts: "hash refusal?",
    blobs: "data",
  });
}

/** Append only: a released migration never changes. */
export const MIGRATIONS: ((db: Db) => Promise<void>)[] = [
  version1,
  version2,
  version3,
  version4,
  version5,
  version6,
  version7,
];

export async function readTableNames(db: Db): Promise<string[]> {
  const { rows } = await (isPostgres(db)
    ? sql<{ name: string }>`select tablename as name from pg_tables where schemaname = current_schema()`
    : sql<{ name: string }>`select name from pragma_table_list where name not like 'sqlite_%'`
  ).execute(db);
  return rows.map(({ name }) => name);
}

/** The format of the database, 0 for an empty one. It only reads, so a database that it refuses stays untouched. */
export async function checkVersion(db: Db, label: string): Promise<number> {
  const tables = await readTableNames(db);
  if (tables.length === 0) return 0;
  const meta = tables.includes("meta") ? await db.selectFrom("meta").selectAll().executeTakeFirst() : undefined;
  if (!meta?.storeId) {
    throw new ProverError(
      `The database ${label} holds another program's tables. Give ${optionName("db")} a database of its own.`,
    );
  }
  if (meta.version > MIGRATIONS.length) {
    throw new ProverError(
      `The database ${label} has format ${meta.version}, and this release reads up to ${MIGRATIONS.length}. Upgrade priority-tree.`,
    );
  }
  return meta.version;
}

/** Runs in one transaction, which Kysely's migrator does not use on SQLite: a crash must not leave half a schema. */
export async function migrate(db: Db, label: string): Promise<void> {
  if (isPostgres(db)) await sql`select pg_advisory_xact_lock(hashtext('priority-tree migrations'))`.execute(db);
  const pending = MIGRATIONS.slice(await checkVersion(db, label));
  for (const migration of pending) await migration(db);
  if (pending.length > 0) await db.updateTable("meta").set({ version: MIGRATIONS.length }).execute();
}
