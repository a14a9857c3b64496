import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from "kysely";
import Database from "libsql";
import { LRUCache } from "lru-cache";
import { describe, ProverError } from "../errors.ts";
import { checkVersion } from "./migrations.ts";
import type { Db } from "./tables.ts";

/** A full check takes about a second for this much. Above it, loading a tree checks its root, and `doctor` the rest. */
const FULLY_CHECKED_BYTES = 64 * 2 ** 20;

/** Opens the file. As `writer`, it first takes the lock that keeps a second prover out. */
export async function openSqlite(path: string, writer: boolean): Promise<Db> {
  const file = path === ":memory:" ? undefined : resolveFile(path, writer);
  const lock = file && writer ? takeLock(file) : undefined;
  try {
    const connection = new Database(file ?? path, { timeout: 2000 });
    const database = withStatementCache(connection, () => {
      if (lock) foldLog(connection);
      lock?.close();
    });
    const db: Db = new Kysely({ dialect: new SqliteDialect({ database }) });
    await checkVersion(db, path);
    if (file && statSync(file).size <= FULLY_CHECKED_BYTES) {
      const [{ quick_check: verdict }] = connection.prepare("pragma quick_check(1)").all() as [{ quick_check: string }];
      if (verdict !== "ok") throw new Error("its pages are malformed");
    }
    if (writer)
      connection.exec("pragma journal_mode = wal; pragma synchronous = full; pragma wal_autocheckpoint = 8000");
    connection.exec("pragma cache_size = -16000; pragma temp_store = memory");
    return db;
  } catch (error) {
    lock?.close();
    throw error instanceof ProverError ? error : unusable(path, error);
  }
}

function unusable(path: string, error: unknown): ProverError {
  return new ProverError(
    /malformed|not a database|corrupt/i.test(describe(error))
      ? `The database ${path} is corrupt (${describe(error)}). Restore it, or move it away: a new one is rebuilt from the chain.`
      : `The database ${path} cannot be opened (${describe(error)}). Check its permissions and the disk's free space.`,
  );
}

/** The real path, so that two names for one file share a lock. It also keeps libsql from reading the name as a URL. */
function resolveFile(path: string, create: boolean): string {
  if (existsSync(path)) return realpathSync(path);
  if (!create) throw new ProverError(`There is no database at ${path}. Check --db.`);
  if (!existsSync(dirname(path)))
    throw new ProverError(`The folder of the database ${path} does not exist. Create it, or change --db.`);
  return join(realpathSync(dirname(path)), basename(path));
}

/** SQLite's lock on a side file: the system frees it however the process ends, and readers can still open the data. */
function takeLock(file: string): Database.Database {
  let lock: Database.Database | undefined;
  try {
    lock = new Database(`${file}.lock`);
    lock.exec("pragma journal_mode = off; begin exclusive");
    return lock;
  } catch (error) {
    lock?.close();
    if (!/locked|busy/i.test(describe(error))) throw unusable(file, error);
    throw new ProverError(
      `Another process is using the database ${file}. Stop it, or use PostgreSQL to run several provers.`,
    );
  }
}

/** Leaves the whole database in its one file, so that a copy of that file is a backup. */
function foldLog(connection: Database.Database): void {
  try {
    connection.exec("pragma wal_checkpoint(truncate)");
  } catch {
    // On a full disk the log stays, and is read at the next start.
  }
}

/** Kysely prepares each query anew, and libsql frees a statement only when it is garbage collected. */
function withStatementCache(connection: Database.Database, beforeClose: () => void): SqliteDatabase {
  const cache = new LRUCache<string, SqliteStatement>({ max: 300, memoMethod: prepare });

  function prepare(text: string): SqliteStatement {
    const statement = connection.prepare(text);
    return {
      reader: statement.reader,
      all: (parameters) => statement.all(parameters),
      iterate: (parameters) => statement.iterate(parameters),
      // SQLite rolls back by itself on a full disk; a second rollback would hide that error.
      run: (parameters) =>
        text === "rollback" && !connection.inTransaction
          ? { changes: 0, lastInsertRowid: 0 }
          : statement.run(parameters),
    };
  }

  return {
    prepare: (text) => cache.memo(text),
    close() {
      beforeClose();
      cache.clear();
      connection.close();
    },
  };
}
