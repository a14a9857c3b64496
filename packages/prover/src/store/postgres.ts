import { describe, optionName, ProverError, redacted } from "@priority-tree/rpc";
import { Kysely, PostgresDialect, sql } from "kysely";
import { NoServerError } from "./outage.ts";
import { CONNECT_MS, obstacleOf, type PoolOptions, ServerPool } from "./postgres-pool.ts";
import { parsePostgresUrl } from "./postgres-url.ts";
import type { Db } from "./tables.ts";

export interface Postgres {
  db: Db;
  /** One more connection, which tasks that wait for a lock cannot use up. */
  reserved: Db;
  /** Hosts, ports and database, without the credentials. */
  label: string;
}

const CONNECTIONS = 10;

export async function openPostgres(text: string, options: Omit<PoolOptions, "connections">): Promise<Postgres> {
  const url = parsePostgresUrl(text, process.env);
  const needsPrimary = options.needsPrimary || /^(read-write|primary)$/.test(url.parameters.target_session_attrs ?? "");
  const connect = (connections: number, timeout: number): Db => {
    const pool = new ServerPool(url, { ...options, needsPrimary, connections, timeout });
    return new Kysely({ dialect: new PostgresDialect({ pool }) });
  };
  const db = connect(CONNECTIONS, options.timeout);
  try {
    // In a transaction, which some poolers do not allow.
    await db.transaction().execute((open) => sql`select 1`.execute(open));
    return { db, reserved: connect(1, Math.min(options.timeout, CONNECT_MS)), label: url.label };
  } catch (error) {
    await db.destroy();
    throw whyUnreachable(url.label, error);
  }
}

function whyUnreachable(label: string, error: unknown): ProverError {
  const obstacles = (error instanceof NoServerError ? error.errors : [error]).map(obstacleOf);
  const failure = (finding: string, cure: string, temporary = false): ProverError =>
    new ProverError(`The database ${label} ${finding} (${describe(error)}).`, {
      cure,
      temporary,
      cause: redacted(error),
    });
  if (obstacles.includes("login") || obstacles.includes("rules"))
    return failure(
      "cannot be reached",
      `Check the URL in ${optionName("db")}, and the rules of the server or its pooler.`,
    );
  if (obstacles.includes("tls")) {
    const cure =
      `Check the server's TLS, and sslmode and sslrootcert in ${optionName("db")}. With no sslmode, another machine must show a ` +
      "trusted certificate: name its authority in sslrootcert, or on a network that you trust add sslmode=prefer.";
    return failure("has no connection that the URL accepts", cure);
  }
  return failure(
    "cannot be reached",
    `Check that it runs, and that the URL in ${optionName("db")} leads to the primary.`,
    true,
  );
}
