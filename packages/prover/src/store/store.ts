import { randomUUID } from "node:crypto";
import { breathe, describe, ProverError } from "@priority-tree/rpc";
import { sql } from "kysely";
import { checkVersion, migrate } from "./migrations.ts";
import { isPostgres } from "./sql.ts";
import { openSqlite } from "./sqlite.ts";
import type { Db } from "./tables.ts";

interface Connection {
  db: Db;
  reserved?: Db;
  label: string;
}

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
  readonly #connection: Connection;

  private constructor(connection: Connection, id: string, session: string) {
    this.#connection = connection;
    this.id = id;
    this.session = session;
    this.label = connection.label;
    this.shared = isPostgres(connection.db);
  }

  /**
   * With `readOnly`, it neither creates, migrates nor locks, so it works beside a running prover.
   * `timeout` is the milliseconds that PostgreSQL has for each statement.
   */
  static async open(location: string, { readOnly = false, timeout = 30_000 } = {}): Promise<Store> {
    const session = `priority-tree ${randomUUID()}`;
    const connection = await connect(location.trim(), session, !readOnly, timeout);
    const { db, label } = connection;
    try {
      if (!readOnly) await migrate(db, label);
      else if ((await checkVersion(db, label)) === 0) throw await whyEmpty(connection);
      const { storeId } = await db.selectFrom("meta").select("storeId").executeTakeFirstOrThrow();
      return new Store(connection, storeId, session);
    } catch (error) {
      await disconnect(connection);
      if ((error as { code?: string }).code !== NOT_ALLOWED) throw error;
      throw refusesUser(label, describe(error));
    }
  }

  /** Sees one committed state throughout. */
  read<T>(work: (db: Db) => Promise<T>): Promise<T> {
    return this.#transact(this.#connection.db, "repeatable read", work);
  }

  /** Commits entirely or not at all. `work` must not wait for a node: on SQLite it holds the only connection. */
  write<T>(work: (db: Db) => Promise<T>): Promise<T> {
    return this.#transact(this.#connection.db, "read committed", work);
  }

  /** A write that does not wait behind the others for a connection. */
  writeUrgently<T>(work: (db: Db) => Promise<T>): Promise<T> {
    const { db, reserved = db } = this.#connection;
    return this.#transact(reserved, "read committed", work);
  }

  close(): Promise<void> {
    return disconnect(this.#connection);
  }

  async #transact<T>(db: Db, level: "repeatable read" | "read committed", work: (db: Db) => Promise<T>): Promise<T> {
    // SQLite's driver never waits, so the commits of a thousand chains would shut out the API for seconds.
    await breathe();
    let cause: unknown;
    const remembering = (open: Db): Promise<T> =>
      work(open).catch((error) => {
        cause = error;
        throw error;
      });
    try {
      return await (this.shared ? db.transaction().setIsolationLevel(level) : db.transaction()).execute(remembering);
    } catch (error) {
      // On a broken connection the rollback fails too, and its error says nothing.
      throw cause ?? error;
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
  return new EmptyDatabaseError(`The database ${label} is empty. Check --db.`);
}

async function connect(location: string, session: string, writer: boolean, timeout: number): Promise<Connection> {
  if (/^postgres(ql)?:\/\//i.test(location)) {
    const { openPostgres } = await import("./postgres.ts");
    return openPostgres(location, session, timeout);
  }
  // A mistyped URL must not become a file's name, which is printed.
  if (location === "" || /:\/\/|postgres(ql)?:|password\s*=|:[^/\\]*@/i.test(location)) {
    throw new ProverError("The database is not valid. Give --db a file, :memory: or a postgres:// URL.");
  }
  return { db: await openSqlite(location, writer), label: location };
}

async function disconnect({ db, reserved }: Connection): Promise<void> {
  await Promise.all([db.destroy(), reserved?.destroy()]);
}
