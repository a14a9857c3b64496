import { inspect } from "node:util";
import { expect } from "chai";
import { sql } from "kysely";
import { onEachDatabase, PASSWORD, query, usePostgres } from "../../../test/support/postgres.ts";
import { cleanUp, defer } from "../../../test/support/rollup.ts";
import { until } from "../../../test/support/until.ts";
import { insertAttempt, readNextNonce } from "../src/store/attempts.ts";
import { addChain, readAllRecords, readChain } from "../src/store/chain-record.ts";
import { evictExpired, heartbeat, readLeases, readMembers, transferLease } from "../src/store/leases.ts";
import { Store } from "../src/store/store.ts";

async function open(location, options) {
  const store = await Store.open(location, options);
  defer(() => store.close());
  return store;
}

const failureOf = (work) =>
  work.then(
    () => expect.fail("It succeeded."),
    (error) => error,
  );
const add = (db, chain) => addChain({ db, chain }, {});
const chainsIn = async (store) => [...(await store.read(readAllRecords)).keys()];

/** Keeps chain 1's row locked in an open transaction, until `release`. */
async function holdLock(store) {
  const [locked, released] = [Promise.withResolvers(), Promise.withResolvers()];
  const done = store.write(async (db) => {
    locked.resolve(await readChain({ db, chain: 1 }, true));
    await released.promise;
    await add(db, 99);
  });
  await locked.promise;
  return {
    release() {
      released.resolve();
      return done;
    },
  };
}

describe("the store", () => {
  afterEach(cleanUp);

  onEachDatabase((newDatabase) => {
    it("keeps its id and what was committed, and nothing of a failed write", async () => {
      const location = await newDatabase();
      const first = await Store.open(location);
      await first.write((db) => add(db, Number.MAX_SAFE_INTEGER));
      const failing = first.write((db) => add(db, 2).then(() => Promise.reject(new Error("Halfway"))));
      expect((await failureOf(failing)).message).to.equal("Halfway");
      await first.close();

      const second = await open(location);
      expect([second.id, await chainsIn(second)]).to.deep.equal([first.id, [Number.MAX_SAFE_INTEGER]]);
    });

    it("gives a lease to one of those who ask with the same fence", async () => {
      const store = await open(await newDatabase());
      await store.write((db) => add(db, 1));
      const [lease] = await store.read(readLeases);
      const names = ["a", "b", "c"];
      const taken = await Promise.all(names.map((name) => store.write((db) => transferLease(db, lease, name))));
      expect(taken.filter(Boolean)).to.have.length(1);
      expect((await store.read(readLeases))[0]).to.include({ owner: names[taken.indexOf(true)], fence: 1 });
    });

    it("gives a nonce to one of the chains that ask for it", async () => {
      const store = await open(await newDatabase());
      const account = { network: "l1:1", signer: "0x01" };
      const numbers = { nonce: 5, attempt: 0, cancels: 0, fromBatch: 1, toBatch: 2, treeSize: 1, signedBlock: 1 };
      const attempt = { ...account, ...numbers, duty: "execute", hash: "0x", raw: "0x", signedAt: Date.now() };
      const asks = [1, 2, 3].map((chain) => store.write((db) => insertAttempt(db, { ...attempt, chain })));
      expect((await Promise.all(asks)).filter(Boolean)).to.have.length(1);
      expect(await store.read((db) => readNextNonce(db, account))).to.equal(6);
    });

    it("lets the event loop turn during an endless run of reads", async () => {
      const store = await open(await newDatabase());
      let [turned, reads] = [false, 0];
      setImmediate(() => (turned = true));
      while (!turned && ++reads < 100_000) await chainsIn(store);
      expect(turned).to.equal(true);
    });

    it("refuses a newer format", async () => {
      const location = await newDatabase();
      const store = await Store.open(location);
      await store.write((db) => db.updateTable("meta").set({ version: 999 }).execute());
      await store.close();
      expect((await failureOf(Store.open(location))).message).to.match(/has format 999.*Upgrade/);
    });
  });

  describe("shared through PostgreSQL", () => {
    const server = usePostgres();

    it("is made once when several provers start together", async () => {
      const url = await server.createDatabase();
      const stores = await Promise.all([open(url), open(url), open(url)]);
      expect(new Set(stores.map(({ id }) => id)).size).to.equal(1);
    });

    it("shows a reader one state throughout", async () => {
      const store = await open(await server.createDatabase());
      const sizes = await store.read(async (db) => {
        const before = await readAllRecords(db);
        await store.write((other) => add(other, 1));
        return [before.size, (await readAllRecords(db)).size];
      });
      expect([...sizes, await chainsIn(store)]).to.deep.equal([0, 0, [1]]);
    });

    it("replaces a connection that has fallen silent", async () => {
      const store = await open(await server.createDatabase(), { timeout: 2000 });
      const { rows } = await store.writeUrgently((db) => sql`select pg_backend_pid() as pid`.execute(db));
      process.kill(rows[0].pid, "SIGSTOP");
      defer(() => process.kill(rows[0].pid, "SIGCONT"));
      expect((await failureOf(store.writeUrgently((db) => add(db, 1)))).message).to.equal("no answer for 2000 ms");
      await store.writeUrgently((db) => add(db, 2));
      expect(await chainsIn(store)).to.deep.equal([2]);
    });

    it("evicts an expired member from its transaction, even while every task waits for its lock", async () => {
      const url = `${await server.createDatabase()}?application_name=mine`;
      const [frozen, standby] = [await open(url), await open(url)];
      const member = { id: frozen.session, serves: new Set([1]), signs: new Set(), blind: false };
      await frozen.write((db) => add(db, 1).then(() => heartbeat(db, member, 60_000)));
      await standby.writeUrgently(evictExpired);
      expect(await standby.read(readMembers)).to.deep.equal([member]);

      await frozen.write((db) => heartbeat(db, member, 0));
      const lock = await holdLock(frozen);
      const tasks = Array.from({ length: 12 }, () => standby.write((db) => readChain({ db, chain: 1 }, true)));
      const waiting = "select from pg_stat_activity where wait_event_type = 'Lock' and application_name = $1";
      await until(async () => (await query(url, waiting, [standby.session])).length === 10);
      await standby.writeUrgently(evictExpired);
      await Promise.all(tasks);
      await failureOf(lock.release());
      expect(await chainsIn(standby)).to.deep.equal([1]);
    });

    it("names the cause of a failure to open, and never the password", async () => {
      const url = await server.createDatabase();
      const foreign = await server.createDatabase();
      await query(foreign, `create table invoices (); create user guest password '${PASSWORD}'`);
      await query(url, "revoke create on schema public from public");
      const cases = [
        [url.replace(PASSWORD, `${PASSWORD}-2`), /password authentication failed/],
        [`${url}_missing`, /does not exist/],
        [url.replace("prover:", "guest:"), /refuses its user.*owner/],
        [`${url}?sslmode=verify-full`, /does not support SSL.*sslmode/],
        [foreign, /another program's tables/],
        ...["/", "?", "#"].map((mark) => [url.replace(PASSWORD, `12${mark}${PASSWORD}`), /percent-encode/]),
        [url.replace("://", ":/"), /not valid/],
        [url.replace("postgres://", ""), /not valid/],
        [`host=127.0.0.1 password=${PASSWORD}`, /not valid/],
      ];
      for (const [location, cause] of cases) {
        const error = await failureOf(Store.open(location));
        expect(error.message).to.match(cause);
        expect(error.temporary).to.equal(false);
        expect(inspect(error)).not.to.include(PASSWORD);
      }
    });

    it("calls a server that is down a temporary failure", async () => {
      const url = await server.createDatabase();
      await server.stop();
      defer(server.start);
      const error = await failureOf(Store.open(url));
      expect(error).to.include({ temporary: true });
      expect(error.message).to.include(new URL(url).host).and.not.to.include(PASSWORD);
    });
  });
});
