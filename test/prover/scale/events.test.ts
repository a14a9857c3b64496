import { once } from "node:events";
import { createServer, get } from "node:http";
import { ProverClient } from "@priority-tree/client";
import { expect } from "chai";
import { appendEvents } from "../../../packages/prover/src/store/events.ts";
import { Store } from "../../../packages/prover/src/store/store.ts";
import { onEachDatabase, query, usePostgres } from "../../support/postgres.ts";
import { cleanUp, defer, deployRollup, runProver, startNode, tempFolder } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { deployRollups } from "./support.ts";

/** Collects a chain's events, from the moment that it resolves. */
async function subscribe(client, chain, options) {
  const ending = new AbortController();
  defer(() => ending.abort());
  const [events, connections] = [[], []];
  const onConnection = (connected) => connections.at(-1) === connected || connections.push(connected);
  (async () => {
    for await (const event of client.events(chain, { ...options, signal: ending.signal, onConnection }))
      events.push(event);
  })().catch((error) => events.push(error));
  await until(() => connections.includes(true));
  const words = () => events.map(inWords);
  return { events, connections, words, sees: (wanted) => until(() => words().includes(wanted)) };
}

function inWords({ type, operation, number, status, confirmedOperations, totalOperations }) {
  if (type === "batch") return `${status} ${number}`;
  return `${type} ${operation?.index ?? confirmedOperations ?? totalOperations}`;
}

describe("subscriptions", () => {
  afterEach(cleanUp);

  onEachDatabase((newDatabase) => {
    it("tell of operations, batches and reorgs with no gap, across eviction and a restart", async () => {
      const node = await startNode({ finality: 8 });
      const [rollup, other] = await deployRollups(node, 2);
      const options = { db: await newDatabase(), cacheBytes: 1 };
      const first = await runProver([rollup, other], options);
      const reader = await subscribe(first.client, 1);
      await first.put(1, await rollup.request(2));
      await reader.sees("executed 1");
      await other.request(1);
      await rollup.request(1);
      await reader.sees("confirmed 3");
      await node.reorg(1);
      await reader.sees("reorg 2");

      await first.stop();
      // More than one read of the store holds.
      const requested = await rollup.request(300);
      await node.finalize();
      const second = await runProver([rollup, other], { ...options, port: Number(new URL(first.url).port) });
      await reader.sees("finalized 1");
      expect(reader.connections).to.deep.equal([true, false, true]);
      expect(reader.words()).to.deep.equal([
        ...["operation 0", "operation 1", "confirmed 2", "queued 1", "submitted 1", "executed 1"],
        ...["operation 2", "confirmed 3", "reorg 2"],
        ...requested.map(({ index }) => `operation ${index}`),
        ...["confirmed 302", "finalized 1"],
      ]);
      const ids = reader.events.map(({ id }) => Number(id));
      expect(ids).to.deep.equal(ids.map((_, at) => ids[0] + at));

      // The operation that the reorg removed is not replayed, and its successor not under its id.
      const late = await subscribe(second.client, 1, { lastEventId: reader.events[3].id });
      await late.sees("finalized 1");
      expect(late.events.map(({ id }) => Number(id))).to.deep.equal(ids.slice(4).toSpliced(2, 1));
    });
  });

  describe("while a commit fails", () => {
    const server = usePostgres();

    it("tell nothing of that step", async () => {
      const rollup = await deployRollup(await startNode());
      const db = await server.createDatabase();
      const prover = await runProver(rollup, { db });
      const reader = await subscribe(prover.client, 270);
      await query(
        db,
        `create sequence tries;
        create function refuse() returns trigger language plpgsql as $$ begin perform nextval('tries'); raise 'No'; end $$;
        create constraint trigger refusing after insert on events initially deferred for each row execute function refuse()`,
      );
      await rollup.request(1);
      await until(async () => (await query(db, "select last_value from tries"))[0].last_value >= 3);
      expect(reader.events).to.deep.equal([]);

      await query(db, "drop trigger refusing on events");
      await reader.sees("confirmed 1");
      expect(reader.words()).to.deep.equal(["operation 0", "confirmed 1"]);
    });
  });

  it("refuse an id of an older or a newer store with 410", async () => {
    const rollup = await deployRollup(await startNode());
    await rollup.request(3);
    const provers = [await runProver(rollup), await runProver(rollup)];
    for (const [own, foreign] of [provers, provers.toReversed()]) {
      const { value } = await foreign.client.events(270, { lastEventId: "0" }).next();
      const events = own.client.events(270, { lastEventId: value.id });
      expect(await events.next().catch((error) => error)).to.include({ status: 410, code: "gone" });
    }
  });

  it("drop a reader that takes nothing, and serve the others meanwhile", async () => {
    const rollup = await deployRollup(await startNode());
    const db = `${tempFolder()}/prover.db`;
    await (await runProver(rollup, { db })).stop();
    // One row that stands for far more events than any memory holds.
    const store = await Store.open(db);
    await store.write((db) => appendEvents({ db, chain: 270 }, [{ type: "withdrawn", from: 1, to: 1e9 }], null, 0));
    await store.close();

    const prover = await runProver(rollup, { db });
    const [slow] = await once(
      get(`${prover.url}/v1/chains/270/events`, { headers: { "last-event-id": 0 } }),
      "response",
    );
    const reader = await subscribe(prover.client, 270);
    await rollup.request(1);
    await reader.sees("operation 0");
    await prover.clock.skipUntil(() => prover.log.some(({ message }) => message.includes("too slowly")));
    const [error] = await once(slow.resume(), "error");
    expect([error.code, reader.connections]).to.deep.equal(["ECONNRESET", [true]]);
  });

  it("go on in the client after a proxy's refusals and a message that was cut off", async () => {
    const message = (id) => `event: confirmed\nid: ${id}\ndata: {"id":"${id}"}\n\n`;
    const replies = ["event: open\nid: 6\ndata: {}\n\n", 429, 502, message(7) + message(8).slice(0, -9), message(8)];
    const asked = [];
    const proxy = createServer((request, response) => {
      const reply = replies[asked.push(request.headers["last-event-id"]) - 1];
      if (typeof reply === "number") response.writeHead(reply).end();
      else response.end(reply);
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    defer(() => proxy.close());
    const events = new ProverClient({ url: `http://127.0.0.1:${proxy.address().port}` }).events(270);
    expect([(await events.next()).value, (await events.next()).value]).to.deep.equal([{ id: "7" }, { id: "8" }]);
    await events.return();
    expect(asked).to.deep.equal([undefined, "6", "6", "6", "7"]);
  });
});
