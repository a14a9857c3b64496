import { expect } from "chai";
import Database from "libsql";
import { Lease } from "../../../packages/prover/src/chain/lease.ts";
import { TreeCache } from "../../../packages/prover/src/chain/tree-cache.ts";
import { trimPoint } from "../../../packages/prover/src/decisions/progress.ts";
import { cleanUp, defer } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { atOnce, execute, expectSameAsChain, setUp } from "./support.ts";

function wrap(prototype, name, wrapper) {
  const original = prototype[name];
  prototype[name] = function (...args) {
    return wrapper(this, args, () => original.apply(this, args));
  };
  defer(() => (prototype[name] = original));
}

const dump = (chain) =>
  chain.peek(async ({ db }) => {
    const tables = await db.introspection.getTables();
    const rows = await Promise.all(tables.map(({ name }) => db.selectFrom(name).selectAll().execute()));
    return JSON.stringify(rows, (_, value) =>
      value instanceof ArrayBuffer ? Buffer.from(value).toString("hex") : value,
    );
  });

/** The tree in memory, and one that is loaded anew. */
const trees = (chain) =>
  chain.read(async (reading) => {
    const [from, to] = [trimPoint(reading.record), reading.record.l1.cursor.totalOperations];
    const describe = (tree) => [tree.size, tree.root(), to > from && tree.prove(from, to)];
    const held = describe(await chain.trees.take(reading, reading.record));
    return [held, describe(await new TreeCache(2 ** 20).take(reading, reading.record))];
  });

/**
 * Once `arm` is called, the next step fails at its first write, its retry at the second, and so on through the commit.
 * The last try commits and fails all the same. After each, memory is compared with the store.
 */
function injectFailures() {
  let run;
  wrap(Database.prototype, "prepare", (_, [sql], prepare) => {
    const statement = prepare();
    const isCommit = sql === "commit";
    if (!isCommit && !/^(insert|update|delete)/.test(sql)) return statement;
    const real = statement.run.bind(statement);
    statement.run = (parameters) => {
      if (!run?.inStep || (isCommit && run.writes === 0) || run.writes++ < run.failAt) return real(parameters);
      if (isCommit && run.failed.at(-1) === "commit") {
        real(parameters);
        run.failed.push("after commit");
      } else run.failed.push(/^\w+ (?:or fail )?(?:into |from )?"?(\w+)/.exec(sql)?.[1] ?? sql);
      if (!isCommit) run.failAt++;
      throw new Error("injected");
    };
    return statement;
  });

  wrap(Lease.prototype, "write", async (lease, _, write) => {
    const current = run;
    if (!current) return write();
    // The transaction after a failure is the one that reloads.
    if (current.records.length < current.failed.length) {
      const result = await write();
      current.records.push([lease.record, await lease.chain.peek(async ({ record }) => record)]);
      if (current.failed.at(-1) === "after commit") [run, current.done] = [undefined, true];
      return result;
    }
    const before = await dump(lease.chain);
    Object.assign(current, { inStep: true, writes: 0 });
    try {
      return await write();
    } catch (error) {
      current.inStep = false;
      current.changed.push((await dump(lease.chain)) !== before);
      current.trees.push(await trees(lease.chain));
      throw error;
    }
  });

  return () => (run = { failAt: 0, failed: [], changed: [], trees: [], records: [] });
}

async function expectNoTrace(run, tables) {
  await until(() => run.done);
  expect(run.failed).to.include.members([...tables, "chains", "commit", "after commit"]);
  expect(run.changed).to.deep.equal(run.failed.map((write) => write === "after commit"));
  for (const [memory, store] of [...run.trees, ...run.records]) expect(memory).to.deep.equal(store);
}

describe("a store that fails at each write of a step in turn", () => {
  afterEach(cleanUp);

  /** With no pause between polls there is none between retries. */
  const options = { pollInterval: 0 };

  it("leaves memory equal to a fresh load, as operations arrive, execute, and are trimmed and pruned", async () => {
    const arm = injectFailures();
    const { node, rollup, proxy, watch } = await setUp({ finality: 4 });
    const prover = await watch({ ...options, prune: true });
    await prover.put(1, await rollup.request(5));
    const run = await atOnce(proxy, async () => {
      await rollup.request(280);
      await execute(rollup, [4, 270]);
      await node.finalize();
      return arm();
    });
    await expectNoTrace(run, ["operations", "peaks", "executions", "marks", "batches", "events"]);
    await expectSameAsChain(prover, rollup);
    expect(await prover.status()).to.include({ finalizedBatch: 2, firstStoredOperation: 256 });
  });

  it("leaves memory equal to a fresh load in a reorg, and loses no event", async () => {
    const arm = injectFailures();
    const { node, rollup, proxy, watch } = await setUp();
    const prover = await watch(options);
    await prover.put(1, await rollup.request(5));
    await prover.put(2, await rollup.request(260));
    await execute(rollup, [5]);
    await prover.inStep();
    const connected = Promise.withResolvers();
    const heard = (async () => {
      for await (const event of prover.client.events(270, { onConnection: connected.resolve })) {
        if (event.type === "reorg") return event;
      }
    })();
    await connected.promise;

    const run = await atOnce(proxy, async () => {
      await node.rpc("anvil_rollback", 2);
      await rollup.request(260, { data: "0xff" });
      await node.mine(2);
      return arm();
    });
    await expectNoTrace(run, ["operations", "peaks", "executions", "marks", "batches", "events"]);
    await expectSameAsChain(prover, rollup);
    expect((await prover.batch(2)).status).to.equal("invalid");
    expect(await heard).to.include({ totalOperations: 5, lastBatch: 0 });
  });
});
