import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { describe, ProverError } from "../errors.ts";
import type { Db } from "./tables.ts";

/** Host, port and database, without the credentials. */
export function postgresLabel(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  return parsed ? `${parsed.host}${parsed.pathname}` : "(PostgreSQL)";
}

/** `session` names the connections, so that a standby can end those of a prover that froze while it held a lock. */
export async function openPostgres(url: string, session: string): Promise<Db> {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: session,
    max: 10,
    keepAlive: true,
    connectionTimeoutMillis: 5000,
    query_timeout: 30_000,
    lock_timeout: 10_000,
    // Every 64-bit value that we store is a safe integer.
    types: {
      getTypeParser: (id, format) => (id === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(id, format)),
    },
  });
  // A broken connection fails its next query, and that is where we deal with it.
  const ignore = (): void => {};
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));

  const db: Db = new Kysely({ dialect: new PostgresDialect({ pool }) });
  try {
    await sql`select 1`.execute(db);
    return db;
  } catch (error) {
    await db.destroy();
    // Classes 28 and 3D are a refused login and a missing database.
    const temporary = !/^(28|3D|ERR_INVALID_URL)/.test((error as { code?: string }).code ?? "");
    throw new ProverError(
      `The database ${postgresLabel(url)} cannot be reached (${describe(error)}). Check that it runs, and the URL in --db.`,
      { temporary },
    );
  }
}
