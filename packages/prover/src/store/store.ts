import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { breathe, describe, type Logger, optionName, ProverError, silent } from "@priority-tree/rpc";
import { sql } from "kysely";
import { forgetLineage } from "./lineage.ts";
import { kindOf } from "./location.ts";
import { checkVersion, migrate } from "./migrations.ts";
import { nameOutage } from "./outage.ts";
import { isDiskFault } from "./room.ts";
import { isPostgres } from "./sql.ts";
import { BUSY_TIMEOUT_MS, openSqlite } from "./sqlite.ts";
import { isBusy } from "./sqlite-files.ts";
import type { Db } from "./tables.ts";

interface Connection {
  db: Db;
  reserved?: Db;
  label: string;
  mayBeCopy?: boolean;
}

interface OpenOptions {
  /** It neither creates, migrates nor locks, so it works beside a running prover. */
  readOnly?: boolean;
  /** A PostgreSQL server that is read-only is passed over. So it is for a writer. */
  needsPrimary?: boolean;
  /** The milliseconds that PostgreSQL has for each statement. */
  timeout?: number;
  logger?: Logger;
}

const BUSY_RETRY_MS = 50;
/** A disk may fail for one table and work for the others, so a success does not show that its fault is over. */
const FAULT_SHOWN_MS = 30_000;

/** PostgreSQL's `insufficient_privilege`. */
const NOT_ALLOWED = "42501";

export class EmptyDatabaseError extends ProverError {}

/** The database, SQLite or PostgreSQL. All access goes through `read` and `write`. */
export class Store {
  /** Made with the database. */
  readonly id: string;
  /** This opening of it, which is also the prover's name in leases. */
  readonly session: string;
  /** Safe to print. */
  readonly label: string;
  /** Other provers may use it too. */
  readonly shared: boolean;
  /** Why the last heartbeat could not write, if it could not. */
  failure: string | undefined;
  readonly #connection: Connection;
  #fault: { message: string; at: number } | undefined;

  private constructor(connection: Connection, id: string, session: string) {
    this.#connection = connection;
    this.id = id;
    this.session = session;
    this.label = connection.label;
    this.shared = isPostgres(connection.db);
  }

  static async open(location: string, options: OpenOptions = {}): Promise<Store> {
    const session = `priority-tree ${randomUUID()}`;
    const connection = await connect(location.trim(), session, options);
    const { db, label } = connection;
    try {
      if (!options.readOnly) await transact(db, "write", (open) => prepare(open, connection));
      else if ((await checkVersion(db, label)) === 0) throw await whyEmpty(connection);
      const { storeId } = await db.selectFrom("meta").select("storeId").executeTakeFirstOrThrow();
      return new Store(connection, storeId, session);
    } catch (error) {
      await disconnect(connection);
      if ((error as { code?: string }).code !== NOT_ALLOWED) throw nameOutage(label, error);
      throw refusesUser(label, describe(error));
    }
  }

  /** What went wrong on the database's disk, if anything just did. */
  get recentFault(): string | undefined {
    return this.#fault && performance.now() - this.#fault.at < FAULT_SHOWN_MS ? this.#fault.message : undefined;
  }

  /** Sees one committed state throughout. */
  read<T>(work: (db: Db) => Promise<T>): Promise<T> {
    return this.#transact(this.#connection.db, "read", work);
  }

  /** Commits entirely or not at all. `work` must not wait for a node: on SQLite it holds the only connection. */
  write<T>(work: (db: Db) => Promise<T>): Promise<T> {
    return this.#transact(this.#connection.db, "write", work);
  }

  /** A write that does not wait behind the others for a connection. */
  writeUrgently<T>(work: (db: Db) => Promise<T>): Promise<T> {
    const { db, reserved = db } = this.#connection;
    return this.#transact(reserved, "write", work);
  }

  close(): Promise<void> {
    return disconnect(this.#connection);
  }

  async #transact<T>(db: Db, kind: "read" | "write", work: (db: Db) => Promise<T>): Promise<T> {
    try {
      return await transact(db, kind, work);
    } catch (error) {
      if (!isDiskFault(error)) throw error;
      const message = `The database ${this.label} has just failed to ${kind} (${describe(error)}). Check its disk.`;
      this.#fault = { message, at: performance.now() };
      throw error;
    }
  }
}

async function prepare(db: Db, { label, mayBeCopy }: Connection): Promise<void> {
  await migrate(db, label);
  if (mayBeCopy) await forgetLineage(db);
}

async function transact<T>(db: Db, kind: "read" | "write", work: (db: Db) => Promise<T>): Promise<T> {
  const transaction = isPostgres(db)
    ? db.transaction().setIsolationLevel(kind === "read" ? "repeatable read" : "read committed")
    : db.transaction().setAccessMode(kind === "read" ? "read only" : "read write");
  let begun = false;
  let cause: unknown;
  const remembering = (open: Db): Promise<T> => {
    begun = true;
    return work(open).catch((error) => {
      cause = error;
      throw error;
    });
  };
  for (const deadline = performance.now() + BUSY_TIMEOUT_MS; ; await sleep(BUSY_RETRY_MS)) {
    // SQLite's driver never waits, so the commits of a thousand chains would shut out the API for seconds.
    await breathe();
    try {
      return await transaction.execute(remembering);
    } catch (error) {
      // On a broken connection the rollback fails too, and its error says nothing.
      if (begun || !isBusy(error) || performance.now() > deadline) throw cause ?? error;
    }
  }
}

function refusesUser(label: string, cause: string): ProverError {
  return new ProverError(`The database ${label} refuses its user (${cause}). Make that user its owner.`);
}

/** Tells a database that awaits its first start from one in which that would fail. */
async function whyEmpty({ db, label }: Connection): Promise<ProverError> {
  const mayCreate = sql<{ may: boolean | null }>`select has_schema_privilege(current_schema(), 'create') as may`;
  if (isPostgres(db) && !(await mayCreate.execute(db)).rows[0]?.may)
    return refusesUser(label, "it cannot create tables");
  return new EmptyDatabaseError(`The database ${label} is empty. Check ${optionName("db")}.`);
}

async function connect(location: string, session: string, options: OpenOptions): Promise<Connection> {
  const { readOnly = false, needsPrimary = !readOnly, timeout = 30_000, logger = silent } = options;
  if (kindOf(location) !== "postgres") return { ...(await openSqlite(location, !readOnly, logger)), label: location };
  const { openPostgres } = await import("./postgres.ts");
  return openPostgres(location, { session, timeout, needsPrimary });
}

async function disconnect({ db, reserved }: Connection): Promise<void> {
  await Promise.all([db.destroy(), reserved?.destroy()]);
}
