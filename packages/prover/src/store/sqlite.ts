import { appendFileSync, existsSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, type Logger, optionName, ProverError } from "@priority-tree/rpc";
import {
  type DatabaseConnection,
  type Driver,
  Kysely,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
  type TransactionSettings,
} from "kysely";
import Database from "libsql";
import { LRUCache } from "lru-cache";
import { checkVersion } from "./migrations.ts";
import { HeldFiles } from "./sqlite-files.ts";
import type { Db } from "./tables.ts";

/** A full check takes about a second for this much. Above it, loading a tree checks its root, and `doctor` the rest. */
const FULLY_CHECKED_BYTES = 64 * 2 ** 20;
export const LOG_BYTES_KEPT = 64 * 2 ** 20;
export const BUSY_TIMEOUT_MS = 2000;
/** SQLite waits for a lock without letting the event loop turn, so a running prover does its own waiting. */
const BLOCKING_MS = 5;

export interface Sqlite {
  db: Db;
  /** It may be an older copy of the file that a prover last wrote. */
  mayBeCopy?: boolean;
}

/** Opens the file. A `writer` takes the lock that keeps a second prover out; any other cannot change a byte. */
export async function openSqlite(path: string, writer: boolean, logger: Logger): Promise<Sqlite> {
  let files: HeldFiles | undefined;
  try {
    if (path === ":memory:") return { db: wrap(connect(path)) };
    const file = resolveFile(path, writer);
    if (!writer) return { db: await openChecked(file, path) };
    // Only a writer can undo what a crash left of a commit outside the log, so that error is no verdict.
    const reader = await openChecked(file, path).catch((error) => {
      if (!/readonly/i.test(describe(error))) throw error;
    });
    await reader?.destroy();

    files = new HeldFiles(file, logger);
    const connection = connect(file);
    connection.exec("pragma journal_mode = wal; pragma synchronous = full; pragma wal_autocheckpoint = 8000");
    // An import, or a long read beside the prover, makes the log grow, and it would stay that large.
    connection.exec(`pragma journal_size_limit = ${LOG_BYTES_KEPT}`);
    connection.exec(`pragma schema_version; pragma busy_timeout = ${BLOCKING_MS}`);
    files.check(connection);
    return { db: wrap(connection, files), mayBeCopy: !files.isAsLeft };
  } catch (error) {
    files?.release();
    throw error instanceof ProverError ? error : unusable(path, error);
  }
}

/**
 * Read-only, since merely closing a writable connection folds the log into a file that we may have to refuse.
 * The file is attached, which lets go of it at once: libsql really closes a connection only when it is collected.
 */
async function openChecked(file: string, path: string): Promise<Db> {
  const connection = connect(":memory:");
  connection.prepare("attach ? as stored").run([`${pathToFileURL(file)}?mode=ro`]);
  const db = wrap(connection, { release: () => connection.exec("detach stored") });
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

function wrap(connection: Database.Database, files: Partial<Pick<HeldFiles, "check" | "release">> = {}): Db {
  const config = { database: withStatementCache(connection, () => files.release?.(connection)) };
  let writing = false;

  class WritingDriver extends SqliteDriver {
    /**
     * A write takes its lock first, and through `exec`. libsql never resets a prepared statement that met a lock, and
     * SQLite then refuses every later commit.
     */
    override async beginTransaction(_: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
      writing = settings?.accessMode === "read write";
      if (writing) files.check?.(connection);
      connection.exec(writing ? "begin immediate" : "begin");
    }

    override async commitTransaction(open: DatabaseConnection): Promise<void> {
      await super.commitTransaction(open);
      if (writing) files.check?.(connection);
    }
  }

  const createDriver = (): Driver => new WritingDriver(config);
  return new Kysely({ dialect: Object.assign(new SqliteDialect(config), { createDriver }) });
}

export function corrupt(path: string, finding: string): ProverError {
  return new ProverError(`The database ${path} is corrupt (${finding}).`, {
    cure: "Restore it, or move it away: a new one is rebuilt from the chain. A restored copy needs the old -wal file removed.",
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
    if (!writer) throw new ProverError(`There is no database at ${path}. Check ${optionName("db")}.`);
    if (!existsSync(dirname(path)))
      throw new ProverError(
        `The folder of the database ${path} does not exist. Create it, or change ${optionName("db")}.`,
      );
    // The name may be a symbolic link, which has a real path only once its target exists.
    appendFileSync(path, "");
  }
  const stats = statSync(path);
  if (!stats.isFile())
    throw new ProverError(`The database ${path} is not a file. Give ${optionName("db")} a file's name.`);
  // Each name would get a log and a lock of its own.
  if (writer && stats.nlink > 1) {
    throw new ProverError(
      `The database ${path} has ${stats.nlink} hard links, so another process could be using it unseen. Keep one name, or use a copy.`,
    );
  }
  return realpathSync(path);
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
