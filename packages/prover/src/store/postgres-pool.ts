// Connections to whichever of a URL's servers takes them.
import { describe } from "@priority-tree/rpc";
import pg from "pg";
import { NoServerError } from "./outage.ts";
import { type Security, securitiesOf } from "./postgres-tls.ts";
import { nameOf, type PostgresUrl, type Server } from "./postgres-url.ts";

export interface PoolOptions {
  /** Names the connections, so that a standby can end those of a prover that froze while it held a lock. */
  session: string;
  connections: number;
  /** Milliseconds that a statement has. */
  timeout: number;
  /** A server that is read-only will not do. */
  needsPrimary: boolean;
}

export const CONNECT_MS = 5000;

const READ_ONLY = "current_setting('transaction_read_only') = 'on' as \"readOnly\"";
/**
 * Set in each transaction, since a pooler refuses them at the start and shares a session's. The second frees the locks
 * of a prover that froze or vanished before it became a member, when nobody would evict it.
 */
const LIMITS = "set local lock_timeout = 10000; set local idle_in_transaction_session_timeout = 60000";
/** A batch that got 202 must outlast a crash of the server. Any setting but `off` ensures that, and is kept. */
const DURABLE =
  "select set_config('synchronous_commit', 'on', true) where current_setting('synchronous_commit') = 'off'";

/** Why a server gave no connection. Only `outage` can pass without a change of settings. */
export type Obstacle = "outage" | "tls" | "rules" | "login";

/** node-postgres and PgBouncer tell these in words alone. */
const TLS_WORDS = /SSL|TLS|certificate/;
const LOGIN_WORDS = /authentication failed|password|no such (database|user)|unsupported startup|statement pooling/i;

export function obstacleOf(error: unknown): Obstacle {
  const { code = "", message, syscall } = error as NodeJS.ErrnoException;
  if (code === "EPROTO") return "tls";
  if (syscall || code === "ECONNRESET") return "outage";
  if (code === "28000") return "rules";
  // A refused login, a missing database, and a bad value or name among the options.
  if (/^(28|3D|22|42)/.test(code) || LOGIN_WORDS.test(message)) return "login";
  return TLS_WORDS.test(`${code} ${message}`) ? "tls" : "outage";
}

interface Route {
  server: Server;
  pool: pg.Pool;
}

/** Stays with a server for as long as it gives connections, and then tries them all in the URL's order. */
export class ServerPool {
  readonly #routes: Route[];
  readonly #connections: number;
  readonly #inUse = new Set<pg.PoolClient>();
  #current: Route | undefined;

  constructor({ servers, parameters }: PostgresUrl, options: PoolOptions) {
    this.#connections = options.connections;
    this.#routes = servers.flatMap((server) =>
      securitiesOf(parameters, server.host).map((security) => {
        const pool = createPool(server, security, parameters, options);
        pool
          .on("acquire", (client) => this.#inUse.add(client))
          .on("release", (_, client) => this.#inUse.delete(client));
        return { server, pool };
      }),
    );
  }

  async connect(): Promise<pg.PoolClient> {
    const failures: { server: Server; error: unknown }[] = [];
    for (const route of new Set([this.#current ?? [], this.#routes].flat())) {
      const { server, pool } = route;
      // With or without TLS makes no odds to an outage or a password, and an outage must not end in plain text.
      if (failures.some((it) => it.server === server && ["outage", "login"].includes(obstacleOf(it.error)))) continue;
      try {
        const client = await pool.connect();
        this.#current = route;
        return client;
      } catch (error) {
        if (this.#inUse.size >= this.#connections) throw error;
        failures.push({ server, error });
      }
    }
    this.#current = undefined;
    const several = failures.some(({ server }) => server !== failures[0]?.server);
    const reasons = failures.map(({ server, error }) => `${several ? `${nameOf(server)}: ` : ""}${describe(error)}`);
    throw new NoServerError(new Map(failures.map(({ server, error }) => [server, error])).values(), reasons.join("; "));
  }

  async end(): Promise<void> {
    await Promise.all(this.#routes.map(({ pool }) => pool.end()));
  }
}

/** node-postgres binds the channel only if the server offers that. This client hangs up on any other way to log in. */
class BindingClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(config);
    let isProved = false;
    const hangUp = (): unknown =>
      this.connection.stream.destroy(new Error("the server does not offer channel binding over TLS"));
    this.connection
      .on("authenticationCleartextPassword", hangUp)
      .on("authenticationMD5Password", hangUp)
      .on("authenticationSASL", ({ mechanisms }) => (this.ssl && mechanisms.includes("SCRAM-SHA-256-PLUS")) || hangUp())
      .on("authenticationSASLFinal", () => {
        isProved = true;
      })
      .on("authenticationOk", () => isProved || hangUp());
  }
}

function createPool(
  server: Server,
  ssl: Security,
  parameters: PostgresUrl["parameters"],
  options: PoolOptions,
): pg.Pool {
  const pool = new pg.Pool({
    ...server,
    ssl,
    user: parameters.user,
    password: parameters.password,
    database: parameters.dbname,
    options: parameters.options,
    statement_timeout: Number(parameters.statement_timeout) || undefined,
    sslnegotiation: ssl && parameters.sslnegotiation === "direct" ? "direct" : undefined,
    ...(parameters.channel_binding === "require" && { enableChannelBinding: true, Client: BindingClient }),
    application_name: options.session,
    max: options.connections,
    keepAlive: true,
    connectionTimeoutMillis: Math.max(0, Number(parameters.connect_timeout) * 1000) || CONNECT_MS,
    // Every 64-bit value that we store is a safe integer.
    types: {
      getTypeParser: (id, format) => (id === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(id, format)),
    },
    onConnect: (client) => supervise(client as pg.Client, options),
  });
  // A broken connection fails its next query, and that is where we deal with it.
  return pool.on("error", () => {});
}

/**
 * Cuts the connection under a query that gets no answer. With `query_timeout`, one that falls silent between
 * transactions would go back to the pool, and fail every later `begin` too.
 * It is also cut if its server is read-only, as each transaction checks: the address may lead to the primary by now.
 */
async function supervise(client: pg.Client, { timeout, needsPrimary }: PoolOptions): Promise<void> {
  const send = client.on("error", () => {}).query.bind(client) as (
    text: string,
    values?: unknown[],
  ) => Promise<pg.QueryResult>;
  const hangUp = (): unknown => client.connection.stream.destroy(new Error(`no answer for ${timeout} ms`));
  const query: typeof send = (text, values) => {
    const timer = setTimeout(hangUp, timeout);
    return send(text, values).finally(() => clearTimeout(timer));
  };
  const check = async (before = ""): Promise<pg.QueryResult> => {
    try {
      const result = [await query(`${before}select ${READ_ONLY}`)].flat().at(-1) as pg.QueryResult;
      if (needsPrimary && result.rows[0].readOnly) throw new Error("the server is read-only");
      return result;
    } catch (error) {
      void client.end();
      throw error;
    }
  };
  client.query = ((text: string, values: unknown[]) =>
    /^(begin|start transaction)/.test(text)
      ? check(`${text}; ${LIMITS}; ${DURABLE}; `)
      : query(text, values)) as typeof client.query;
  await check();
}
