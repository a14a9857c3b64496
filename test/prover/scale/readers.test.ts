import { once } from "node:events";
import { createServer, get } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";
import { ProverClient } from "@priority-tree/client";
import { inboxAdapter } from "@priority-tree/prover";
import { expect } from "chai";
import { build } from "esbuild";
import { CompiledQuery, sql } from "kysely";
import PQueue from "p-queue";
import { zeroHash } from "viem";
import { createApp } from "../../../packages/prover/src/api/app.ts";
import { ApiServer } from "../../../packages/prover/src/api/server.ts";
import { Chain } from "../../../packages/prover/src/chain/chain.ts";
import { withDefaults } from "../../../packages/prover/src/options.ts";
import { readEventsFrom } from "../../../packages/prover/src/queries/events.ts";
import { explainOperation } from "../../../packages/prover/src/queries/explain.ts";
import { readOperationPage } from "../../../packages/prover/src/queries/operations.ts";
import { importSnapshot } from "../../../packages/prover/src/snapshot/import.ts";
import { updateBatches } from "../../../packages/prover/src/store/batches.ts";
import { insertRuns } from "../../../packages/prover/src/store/operations.ts";
import { packRuns } from "../../../packages/prover/src/store/run.ts";
import { insertMany } from "../../../packages/prover/src/store/sql.ts";
import { Store } from "../../../packages/prover/src/store/store.ts";
import { findChromium, launchChromium } from "../../explorer/browser.ts";
import { testClock } from "../../support/clock.ts";
import { onEachDatabase } from "../../support/postgres.ts";
import { cleanUp, defer, deployRollup, runProver, startNode, tempFolder } from "../../support/rollup.ts";
import { lastEventId } from "./support.ts";

const SENDER = `0x${"11".repeat(20)}`;
/** Where the fixture's operations and batches end. */
const [OPERATIONS, BATCHED, BATCHES] = [263, 260, 4];

/** The API over a stored chain with no node, to which `add` gives confirmed operations. */
async function serveStored(db, clock = testClock()) {
  await importSnapshot({ db, file: "test/operator/fixtures/release-1.snapshot" });
  const store = await Store.open(db);
  defer(() => store.close());
  const settings = withDefaults({ port: 0 });
  const parts = { store, tasks: new PQueue(), logger: settings.logger };
  const chain = new Chain({ id: 270, adapter: inboxAdapter, signs: true, ...parts });
  const server = await ApiServer.listen(settings);
  defer(() => server.close());
  server.serve(
    createApp({
      chains: new Map([[270, chain]]),
      l1Time: () => 0,
      processFacts: () => ({ networks: [], thresholds: {} }),
      servers: {},
      clock,
      ...parts,
    }),
  );
  const add = (count, bytes) =>
    chain.write(async (change) => {
      const from = change.record.checkedOperations;
      const operation = { hash: zeroHash, sender: SENDER, data: new Uint8Array(bytes) };
      await insertRuns(
        change,
        packRuns(Array.from({ length: count }, (_, at) => ({ index: from + at, ...operation }))),
      );
      Object.assign(change.record, { checkedOperations: from + count, confirmedOperations: from + count });
      change.events.push({ type: "operation", from, to: from + count });
    });
  return { chain, add, url: server.url, client: new ProverClient({ url: server.url }) };
}

/** The queries that a read makes, and the rows and bytes of data that they bring. */
async function costOf(chain, read) {
  const cost = { queries: [], rows: 0, bytes: 0 };
  await chain.peek((reading) => {
    const plugin = {
      transformQuery({ node, queryId }) {
        cost.queries.push(reading.db.getExecutor().compileQuery(node, queryId));
        return node;
      },
      transformResult({ result }) {
        cost.rows += result.rows.length;
        for (const { data } of result.rows) cost.bytes += data?.byteLength ?? 0;
        return result;
      },
    };
    return read({ ...reading, db: reading.db.withPlugin(plugin) });
  });
  return cost;
}

/** How much the database walks for these queries: rows on PostgreSQL, and steps of its machine on SQLite. */
function workOf({ store }, queries) {
  const counter = store.shared
    ? "select sum(seq_tup_read + idx_tup_fetch)::int as work from pg_stat_xact_user_tables where relname = 'batches'"
    : "select total(nstep) as work from sqlite_stmt where sql like 'select % from \"batches\"%'";
  return store.read(async (db) => {
    const count = async () => (await sql.raw(counter).execute(db)).rows[0].work;
    const before = await count();
    for (const query of queries) await db.executeQuery(CompiledQuery.raw(query.sql, query.parameters));
    return (await count()) - before;
  });
}

describe("a reader", () => {
  afterEach(cleanUp);

  onEachDatabase((newDatabase) => {
    it("gets large operations in pages and reads that are bounded in bytes, and misses none", async () => {
      const { chain, add, client, url } = await serveStored(await newDatabase());
      const before = Number(await lastEventId({ url }));
      await add(40, 65_536);
      const all = Array.from({ length: 40 }, (_, at) => OPERATIONS + at);
      for (const query of [{}, { sender: SENDER }, { order: "desc" }, { sender: SENDER, order: "desc" }]) {
        const [pages, range] = [[], { from: OPERATIONS }];
        for (let next = 0; next !== undefined; range[query.order ? "to" : "from"] = next) {
          const page = await client.operations(270, { ...query, ...range, limit: 1000 });
          pages.push(page.operations.map(({ index }) => index));
          next = page.next;
        }
        expect(pages.map(({ length }) => length)).to.deep.equal([16, 16, 8]);
        expect(pages.flat()).to.deep.equal(query.order ? all.toReversed() : all);
        const { bytes } = await costOf(chain, (it) => readOperationPage(it, { ...query, from: OPERATIONS }));
        expect(bytes).to.be.within(2 ** 20, 2 ** 20 + 65_536);
      }
      const { bytes } = await costOf(chain, (reading) => readEventsFrom(reading, before + 1));
      expect(bytes).to.be.within(65_536, 3 * 65_536);
    });

    it("pays as much for one operation behind 5,000 batches as behind 100, valid or not", async () => {
      const { chain, add } = await serveStored(await newDatabase());
      await add(5000, 0);
      const queue = (from, to) =>
        chain.write((change) => {
          const columns = ["chain", "number", "from", "to", "putAt", "status", "priorityOperationsHash", "commitment"];
          const places = Array.from({ length: to - from }, (_, at) => from + at);
          const rowOf = (at) => [
            270,
            BATCHES + 1 + at,
            BATCHED + at,
            BATCHED + at + 1,
            0,
            "queued",
            zeroHash,
            zeroHash,
          ];
          return insertMany(change.db, "batches", columns, places, rowOf);
        });
      async function costAt(place) {
        if (chain.store.shared) await chain.store.write((db) => sql`analyze batches`.execute(db));
        const { queries, rows } = await costOf(chain, async (reading) => {
          const { operation } = await explainOperation(chain, reading, BATCHED + place, 0);
          expect(operation.batch).to.equal(BATCHES + 1 + place);
        });
        return { rows, work: await workOf(chain, queries) };
      }

      await queue(0, 100);
      const few = await costAt(99);
      await queue(100, 5000);
      const many = [await costAt(10), await costAt(4999)];
      await chain.write((change) => updateBatches(change, { from: 200, to: 6000 }, { status: "invalid" }));
      many.push(await costAt(99));
      expect(few.work).to.be.above(0);
      for (const { rows, work } of many) {
        expect(rows).to.be.at.most(few.rows);
        expect(work).to.be.at.most(2 * few.work);
      }
    });
  });

  it("stays subscribed at 500 kB/s, for longer than a stalled one may wait", async () => {
    const clock = testClock();
    const { add, url } = await serveStored(`${tempFolder()}/prover.db`, clock);
    const [response] = await once(get(`${url}/v1/chains/270/events`), "response");
    await add(135, 65_536);
    let bytes = 0;
    for await (const chunk of response) {
      bytes += chunk.length;
      if (bytes > 135 * 2 * 65_536) break;
      if (bytes < 5_500_000) clock.skip(chunk.length / 500);
      await nextTurn();
    }
    expect(bytes).to.be.above(135 * 2 * 65_536);
  });

  it("on a web page may read from the origins that are named, and never write", async function () {
    if (!findChromium() && !process.env.CI) this.skip();
    const entryPoints = ["packages/client/src/prover-client.ts"];
    const { outputFiles } = await build({ entryPoints, bundle: true, globalName: "sdk", write: false });
    const pages = createServer((_, response) => response.end("<!doctype html><title>A dapp</title>"));
    await once(pages.listen(0, "127.0.0.1"), "listening");
    defer(() => pages.close());
    const [named, other] = ["127.0.0.1", "localhost"].map((host) => `http://${host}:${pages.address().port}`);
    const rollup = await deployRollup(await startNode());
    await rollup.request(1);
    const prover = await runProver(rollup, { corsOrigins: [`${named.toUpperCase()}/`], token: "secret" });
    const browser = await launchChromium();
    defer(() => browser.close());

    const page = await browser.newPage();
    async function from(origin) {
      await page.goto(origin);
      await page.addScriptTag({ content: outputFiles[0].text });
      return page.evaluate(async (url) => {
        const client = new globalThis.sdk.ProverClient({ url, token: "secret" });
        const outcome = (call) => call.then(() => 200).catch(({ status }) => status);
        const calls = [client.chain(270), client.batch(270, 9), client.withdrawBatch(270, 9)];
        const statuses = await Promise.all(calls.map(outcome));
        return [...statuses, statuses[0] && (await client.events(270, { lastEventId: "0" }).next()).value.type];
      }, prover.url);
    }
    expect(await from(named)).to.deep.equal([200, 404, 0, "operation"]);
    expect(await from(other)).to.deep.equal([0, 0, 0, 0]);

    const closed = await runProver(rollup, { chain: { signer: undefined } });
    const { headers } = await fetch(`${closed.url}/v1/chains`, { headers: { origin: named } });
    expect(headers.get("access-control-allow-origin"), "by default").to.equal(null);
  });
});
