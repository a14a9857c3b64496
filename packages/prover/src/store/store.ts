import { randomUUID } from "node:crypto";
import { ProverError } from "../errors.ts";
import { checkVersion, migrate } from "./migrations.ts";
import { isPostgres } from "./sql.ts";
import { openSqlite } from "./sqlite.ts";
import type { Db } from "./tables.ts";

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
  readonly #db: Db;

  private constructor(db: Db, id: string, session: string, label: string) {
    this.#db = db;
    this.id = id;
    this.session = session;
    this.label = label;
    this.shared = isPostgres(db);
  }

  /** With `readOnly`, it neither creates, migrates nor locks, so it works beside a running prover. */
  static async open(location: string, { readOnly = false } = {}): Promise<Store> {
    const session = `priority-tree ${randomUUID()}`;
    const { db, label } = await connect(location.trim(), session, !readOnly);
    try {
      if (!readOnly) await migrate(db, label);
      else if ((await checkVersion(db, label)) === 0)
        throw new ProverError(`The database ${label} is empty. Check --db.`);
      const { storeId } = await db.selectFrom("meta").select("storeId").executeTakeFirstOrThrow();
      return new Store(db, storeId, session, label);
    } catch (error) {
      await db.destroy();
      throw error;
    }
  }

  /** Sees one committed state throughout. */
  read<T>(work: (db: Db) => Promise<T>): Promise<T> {
    const transaction = this.#db.transaction();
    return (this.shared ? transaction.setIsolationLevel("repeatable read") : transaction).execute(work);
  }

  /** Commits entirely or not at all. `work` must not wait for a node: on SQLite it holds the only connection. */
  write<T>(work: (db: Db) => Promise<T>): Promise<T> {
    return this.#db.transaction().execute(work);
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }
}

async function connect(location: string, session: string, writer: boolean): Promise<{ db: Db; label: string }> {
  if (/^postgres(ql)?:\/\//i.test(location)) {
    const { openPostgres, postgresLabel } = await import("./postgres.ts");
    return { db: await openPostgres(location, session), label: postgresLabel(location) };
  }
  if (location === "" || location.includes("://")) {
    throw new ProverError("The database is not valid. Give --db a file, :memory: or a postgres:// URL.");
  }
  return { db: await openSqlite(location, writer), label: location };
}
