import { describe, ProverError } from "@priority-tree/rpc";
import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import type { Db } from "./tables.ts";

export interface Postgres {
  db: Db;
  /** One more connection, which tasks that wait for a lock cannot use up. */
  reserved: Db;
  /** Host, port and database, without the credentials. */
  label: string;
}

const CONNECTIONS = 10;
const CONNECT_MS = 5000;

/** `session` names the connections, so that a standby can end those of a prover that froze while it held a lock. */
export async function openPostgres(text: string, session: string, timeout: number): Promise<Postgres> {
  const { url, label } = parse(text, session);
  const db = connect(url, CONNECTIONS, timeout);
  try {
    await sql`select 1`.execute(db);
    return { db, reserved: connect(url, 1, Math.min(timeout, CONNECT_MS)), label };
  } catch (error) {
    await db.destroy();
    if (/does not support SSL|certificate/i.test(describe(error))) {
      const cure = "Check the server's TLS, and sslmode and sslrootcert in --db.";
      throw new ProverError(
        `The database ${label} has no connection that the URL accepts (${describe(error)}). ${cure}`,
      );
    }
    // Classes 28 and 3D are a refused login and a missing database.
    const temporary = !/^(28|3D)/.test((error as { code?: string }).code ?? "");
    throw new ProverError(
      `The database ${label} cannot be reached (${describe(error)}). Check that it runs, and the URL in --db.`,
      { temporary },
    );
  }
}

function parse(text: string, session: string): { url: string; label: string } {
  // The URL of a socket may name a user and no host, which `pg` takes and `URL` does not.
  const standard = text.replace(/^(\w+:\/\/)[^/]*@\//, "$1/");
  const url = URL.canParse(standard) ? new URL(standard) : undefined;
  // An @ after the host means that a character of the password ended it early, and the rest would pass for a name.
  if (!url || text.includes("#") || `${url.pathname}${url.search}`.includes("@")) {
    throw new ProverError(
      "The database's URL is not valid. Write it like postgres://user:password@host:5432/name, and percent-encode any of @ / ? # in the password.",
    );
  }
  // Last, so that it beats a name that the URL has.
  const named = `${text}${text.includes("?") ? "&" : "?"}application_name=${encodeURIComponent(session)}`;
  return { url: named, label: `${url.host}${url.pathname}` };
}

function connect(connectionString: string, max: number, timeout: number): Db {
  const pool = new pg.Pool({
    connectionString,
    max,
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_MS,
    lock_timeout: 10_000,
    // Frees the locks of a prover that froze or vanished before it became a member, when nobody would evict it.
    idle_in_transaction_session_timeout: 60_000,
    // Every 64-bit value that we store is a safe integer.
    types: {
      getTypeParser: (id, format) => (id === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(id, format)),
    },
  });
  // A broken connection fails its next query, and that is where we deal with it.
  const ignore = (): void => {};
  pool.on("error", ignore).on("connect", (client) => hangUpAfter(client.on("error", ignore), timeout));
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}

/**
 * Cuts the connection under a query that gets no answer. With `query_timeout`, one that falls silent between
 * transactions would go back to the pool, and fail every later `begin` too.
 */
function hangUpAfter(client: pg.PoolClient, timeout: number): void {
  const { connection } = client as unknown as pg.Client;
  const query = client.query.bind(client) as (text: string, values: unknown[]) => Promise<pg.QueryResult>;
  const hangUp = (): unknown => connection.stream.destroy(new Error(`no answer for ${timeout} ms`));
  client.query = ((text: string, values: unknown[]) => {
    const timer = setTimeout(hangUp, timeout);
    return query(text, values).finally(() => clearTimeout(timer));
  }) as typeof client.query;
}
