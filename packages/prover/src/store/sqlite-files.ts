// The files of a SQLite database. A process that has one open does not feel its deletion, and writes on into nothing.
import { statSync, utimesSync } from "node:fs";
import { describe, type Logger, ProverError } from "@priority-tree/rpc";
import Database from "libsql";

/** After a longer stop, a copy of the whole disk may have come and gone, which no file's times would show. */
const LONGEST_RESTART_MS = 5 * 60_000;

function identityOf(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.dev} ${stats.ino}`;
}

export function isBusy(error: unknown): boolean {
  return /^SQLITE_(BUSY|LOCKED)/.test(String((error as { code?: unknown } | undefined)?.code));
}

/** SQLite's lock on a side file: the system frees it however the process ends, and readers can still open the data. */
function takeLock(file: string): Database.Database {
  const lock = new Database(`${file}.lock`);
  try {
    lock.exec("pragma journal_mode = off; begin exclusive");
    return lock;
  } catch (error) {
    lock.close();
    if (!/locked|busy/i.test(describe(error))) throw error;
    throw new ProverError(
      `Another process is using the database ${file}. Stop it, or use PostgreSQL to run several provers.`,
    );
  }
}

/** Moves the log's commits into the database's file. */
function foldLog(connection: Database.Database): void {
  try {
    connection.exec("pragma wal_checkpoint(truncate)");
  } catch {
    // On a full disk the log stays, and is read at the next start.
  }
}

/** The one writer's hold on a database's files. */
export class HeldFiles {
  /** The file is the very one that a prover closed a moment ago, and so no older copy. */
  readonly isAsLeft: boolean;
  readonly #file: string;
  readonly #logger: Logger;
  readonly #identities = new Map<string, string | undefined>();
  #lock: Database.Database;

  constructor(file: string, logger: Logger) {
    this.#file = file;
    this.#logger = logger;
    this.#lock = takeLock(file);
    // No copy or restore can set a file's time of change, so `release` keeps that as the lock's time of modification.
    const { ctimeMs } = statSync(file);
    this.isAsLeft =
      Math.abs(statSync(`${file}.lock`).mtimeMs - ctimeMs) < 0.01 && Date.now() - ctimeMs < LONGEST_RESTART_MS;
    this.#stamp(0);
    this.#remember("", ".lock");
  }

  /** Makes lost side files anew. Throws while the database's own file is not in its place. Not within a transaction. */
  check(connection: Database.Database): void {
    if (this.#isLost("")) {
      // A file that was only moved is then whole, and no log is left to spoil one that takes its place.
      foldLog(connection);
      throw new ProverError("its file was deleted, moved or replaced: put it back, or restart the prover");
    }
    this.#renew([".lock"], () => {
      const lost = this.#lock;
      this.#lock = takeLock(this.#file);
      lost.close();
    });
    this.#renew(["-wal", "-shm"], () => {
      // The log that we still have open gives up its commits. Leaving the mode closes it, and a read makes a new one.
      foldLog(connection);
      connection.exec("pragma journal_mode = delete; pragma journal_mode = wal; pragma schema_version");
    });
    if (!this.#identities.get("-wal")) this.#remember("-wal", "-shm");
  }

  /** Leaves the whole database in its one file, so that a copy of that file is a backup. */
  release(connection?: Database.Database): void {
    if (connection) foldLog(connection);
    if (connection && !this.#isLost("")) this.#stamp(statSync(this.#file).ctimeMs);
    this.#lock.close();
  }

  #stamp(milliseconds: number): void {
    try {
      utimesSync(`${this.#file}.lock`, 0, milliseconds / 1000);
    } catch {
      // The file is gone, or another user's. The next start then takes the database for a copy, which is safe.
    }
  }

  #isLost(suffix: string): boolean {
    const known = this.#identities.get(suffix);
    return known !== undefined && identityOf(this.#file + suffix) !== known;
  }

  #remember(...suffixes: string[]): void {
    for (const suffix of suffixes) this.#identities.set(suffix, identityOf(this.#file + suffix));
  }

  #renew(suffixes: string[], makeAnew: () => void): void {
    const lost = suffixes.filter((suffix) => this.#isLost(suffix)).map((suffix) => this.#file + suffix);
    if (lost.length === 0) return;
    makeAnew();
    this.#remember(...suffixes);
    this.#logger.warn({}, `Something deleted ${lost.join(" and ")}. Nothing is lost, but leave those files alone.`);
  }
}
