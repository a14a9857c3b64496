import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "libsql";
import { query, startPostgres } from "../support/postgres.ts";
import { tempFolder } from "../support/rollup.ts";
import { serviceOn } from "./service.ts";

function sqlite() {
  const folder = join(tempFolder(), "data");
  const store = {
    db: join(folder, "prover.db"),
    renew() {
      rmSync(folder, { recursive: true, force: true });
      mkdirSync(folder);
    },
    /** Another program holds the write lock for a while. */
    async disturb() {
      const other = new Database(store.db, { timeout: 5000 });
      other.exec("begin immediate");
      await sleep(300);
      other.exec("rollback");
      other.close();
    },
  };
  return store;
}

async function postgres() {
  const server = await startPostgres();
  const store = {
    async renew() {
      store.db = await server.createDatabase();
    },
    /** Every connection is cut, as in a failover. */
    disturb: () =>
      query(
        store.db,
        "select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()",
      ),
  };
  return store;
}

/** One prover on SQLite, or two that share PostgreSQL. */
export async function proversOn({ count, flags, dice, counts }) {
  const store = count === 1 ? sqlite() : await postgres();
  await store.renew();
  const { promise: failure, reject: fail } = Promise.withResolvers();
  failure.catch(() => {});
  let fullHistory = false;
  const flagsNow = () => [...flags, "--db", store.db, ...(fullHistory ? ["--full-history"] : [])];
  const services = Array.from({ length: count }, () => serviceOn(flagsNow, counts, fail));
  const listening = () => services.map(({ url }) => url()).filter(Boolean);

  return {
    failure,
    fail,
    /** Starts those that are down. */
    start: () => services.map(({ start }) => start()),
    /** Of two, one goes on. */
    kill: () => dice.pick(services).kill(),
    /** With `withHistory`, the new database reads the chain from its beginning. */
    async deleteDatabase(withHistory) {
      await Promise.all(services.map(({ kill }) => kill()));
      await store.renew();
      fullHistory = withHistory;
    },
    async disturbDatabase() {
      if (listening().length === 0) return;
      await store.disturb();
      counts.databaseFaults++;
    },
    /** Undefined while none listens. */
    url: () => listening()[0],
    log: () => services.map(({ log }) => log()).join("\nAnd the other's:\n"),
  };
}
