import { appendFileSync, existsSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, ProverError } from "@priority-tree/rpc";
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from "kysely";
import Database from "libsql";
import { LRUCache } from "lru-cache";
import { checkVersion } from "./migrations.ts";
import type { Db } from "./tables.ts";

/** A full check takes about a second for this much. Above it, loading a tree checks its root, and `doctor` the rest. */
const FULLY_CHECKED_BYTES = 64 * 2 ** 20;
export const LOG_BYTES_KEPT = 64 * 2 ** 20;
const BUSY_TIMEOUT_MS = 2000;

/** Opens the file. A `writer` takes the lock that keeps a second prover out; any other cannot change a byte. */
export async function openSqlite(path: string, writer: boolean): Promise<Db> {
  let lock: Database.Database | undefined;
  try {
    if (path === ":memory:") return wrap(connect(path));
    const file = resolveFile(path, writer);
    if (!writer) return await openChecked(file, path);
    // Only a writer can undo what a crash left of a commit outside the log, so that error is no verdict.
    const reader = await openChecked(file, path).catch((error) => {
      if (!/readonly/i.test(describe(error))) throw error;
    });
    await reader?.destroy();

    lock = takeLock(file);
    const connection = connect(file);
    connection.exec("pragma journal_mode = wal; pragma synchronous = full; pragma wal_autocheckpoint = 8000");
    // An import, or a long read beside the prover, makes the log grow, and it would stay that large.
    connection.exec(`pragma journal_size_limit = ${LOG_BYTES_KEPT}`);
    return wrap(connection, () => {
      foldLog(connection);
      lock?.close();
    });
  } catch (error) {
    lock?.close();
    throw error instanceof ProverError ? error : unusable(path, error);
  }
}

/** Read-only, since merely closing a writable connection folds the log into a file that we may have to refuse. */
async function openChecked(file: string, path: string): Promise<Db> {
  const connection = connect(`${pathToFileURL(file)}?mode=ro`);
  const db = wrap(connection);
  try {
    await checkVersion(db, path);
    if (statSync(file).size <= FULLY_CHECKED_BYTES) {
      const [{ quick_check: verdict }] = connection.prepare("pragma quick_check(1)").all() as [{ quick_check: string }];
      if (verdict !== "ok") throw corrupt(path, "its pages are malformed");
    }
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

function connect(name: string): Database.Database {
  const connection = new Database(name, { timeout: BUSY_TIMEOUT_MS });
  // The system caches the file anyway. A step may pass this size, since spilling its pages would write them twice.
  connection.exec("pragma cache_size = -4000; pragma cache_spill = 4000; pragma temp_store = memory");
  return connection;
}

function wrap(connection: Database.Database, beforeClose?: () => void): Db {
  return new Kysely({ dialect: new SqliteDialect({ database: withStatementCache(connection, beforeClose) }) });
}

export function corrupt(path: string, finding: string): ProverError {
  return new ProverError(`The database ${path} is corrupt (${finding}).`, {
    cure: "Restore it, or move it away: a new one is rebuilt from the chain.",
  });
}

function unusable(path: string, error: unknown): ProverError {
  const cause = describe(error);
  if (/malformed|not a database|corrupt|unsupported file format/i.test(cause)) return corrupt(path, cause);
  return new ProverError(
    `The database ${path} cannot be opened (${cause}). Check its permissions and the disk's free space.`,
    { temporary: /disk is full|disk I\/O|ENOSPC|locked|busy/i.test(cause) },
  );
}

/** The real path, so that two names for one file share a lock. It also keeps libsql from reading the name as a URL. */
function resolveFile(path: string, writer: boolean): string {
  if (!existsSync(path)) {
    if (!writer) throw new ProverError(`There is no database at ${path}. Check --db.`);
    if (!existsSync(dirname(path)))
      throw new ProverError(`The folder of the database ${path} does not exist. Create it, or change --db.`);
    // The name may be a symbolic link, which has a real path only once its target exists.
    appendFileSync(path, "");
  }
  const stats = statSync(path);
  if (!stats.isFile()) throw new ProverError(`The database ${path} is not a file. Give --db a file's name.`);
  // Each name would get a log and a lock of its own.
  if (writer && stats.nlink > 1) {
    throw new ProverError(
      `The database ${path} has ${stats.nlink} hard links, so another process could be using it unseen. Keep one name, or use a copy.`,
    );
  }
  return realpathSync(path);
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
function withStatementCache(connection: Database.Database, beforeClose?: () => void): SqliteDatabase {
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
      beforeClose?.();
      cache.clear();
      connection.close();
    },
  };
}
