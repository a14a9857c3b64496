import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { expect } from "chai";
import { testClock } from "../../support/clock.ts";
import { batchOf, cleanUp, runProver, tempFolder } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import {
  anyOf,
  editLogs,
  expectSameAsChain,
  noReceipts,
  onLogQuery,
  prunedBefore,
  refuse,
  setUp,
  sideBySide,
} from "./support.ts";

const haltOf = (prover) =>
  prover.clock.skipUntil(async () => {
    const { state, problem } = await prover.status();
    return state === "halted" && problem;
  });
const problemOf = (prover, code) =>
  until(async () => {
    const { problem } = await prover.status();
    return problem?.code === code && problem.message;
  });
const isReady = async (prover) => (await fetch(`${prover.url}/ready`)).ok;

/** Operations 0 and 1 lie before the block `kept`, and operation 2 in it. */
async function withOldOperations() {
  const world = await setUp({ finality: 4 });
  const { node, rollup } = world;
  await rollup.request(2);
  await node.mine(20);
  await rollup.request(1);
  const kept = await node.head();
  await node.mine(30);
  return { ...world, kept, deployed: Number(await rollup.read("deploymentBlock")) };
}

describe("a fault that lasts", () => {
  after(cleanUp);

  sideBySide({
    async "a mismatch halts the chain, yields no proof, and ends with the fault"() {
      const { node, rollup, proxy, watch } = await setUp();
      const prover = await watch({ pollInterval: 100 });
      proxy.fault = anyOf(
        editLogs((logs) => logs.slice(0, 100)),
        noReceipts,
      );
      const requested = await rollup.request(150);
      const problem = await haltOf(prover);
      expect(problem.code).to.equal("log_mismatch");
      expect(problem.message).to.match(RegExp(`blocks ${await node.head()} to .* 100, and the contract has 150`));
      expect(prover.log.filter(({ level }) => level === "error")).to.have.length(1);
      expect(await isReady(prover)).to.equal(false);
      expect((await prover.client.proof(270, { from: 0, to: 1 }).catch((error) => error)).code).to.equal(
        "not_confirmed",
      );
      expect((await prover.client.putBatch(270, 1, batchOf(requested)).catch((error) => error)).status).to.equal(503);

      proxy.fault = undefined;
      expect(await prover.inStep()).not.to.have.property("problem");
    },

    async "a single block that is always refused is reported, and never skipped"() {
      const { rollup, proxy, watch, kept } = await withOldOperations();
      const block = kept + 10;
      const refusing = onLogQuery(({ first, last }) =>
        first <= block && block <= last ? refuse("nope", 1) : undefined,
      );
      proxy.fault = anyOf(refusing, noReceipts);
      const prover = await watch({ fullHistory: true, ready: false, pollInterval: 100 });
      expect(await problemOf(prover, "logs_missing")).to.include(`blocks ${block} to ${block}`);
      expect((await prover.status()).blockNumber).to.equal(block - 1);
      proxy.fault = undefined;
      await expectSameAsChain(prover, rollup);
    },

    async "a key in the URL reaches no log, error, reply, metric or file"() {
      const { rollup, proxy } = await setUp();
      const marker = "s3cr3t/Marker";
      const escaped = encodeURIComponent(marker);
      const url = `${proxy.url.replace("//", `//user:${escaped}1@`)}/v3/${escaped}2?key=${escaped}3`;
      const basic = btoa(`user:${marker}1`);
      const echo = (call) => `bad key ${call.url} ${decodeURIComponent(call.url)} user:${marker}1 Basic ${basic}`;
      const faults = [
        (call) => ({ status: 403, body: echo(call) }),
        (call) => ({ status: 400, body: echo(call) }),
        (call) => ({ error: { code: -32000, message: echo(call), data: { url } } }),
        () => "hang",
      ];
      const folder = tempFolder();
      const options = { rpcUrls: [url], rpcTimeout: 5000, pollInterval: 100 };
      const prover = await runProver(rollup, { ...options, db: join(folder, "prover.db") });
      await prover.put(1, await rollup.request(2));
      const told = [];
      for (const fault of faults) {
        proxy.fault = fault;
        told.push(await runProver(rollup, options).catch((error) => error));
        expect(told.at(-1)).to.be.instanceOf(Error);
        told.push(await prover.status());
      }
      told.push(await problemOf(prover, "node_unreachable"), prover.log, await prover.metrics());
      for (const path of ["ready", "v1/chains", "v1/chains/270/batches/1"]) {
        told.push(await (await fetch(`${prover.url}/${path}`)).text());
      }
      await prover.stop();
      told.push(...readdirSync(folder).map((name) => readFileSync(join(folder, name), "latin1")));

      const all = inspect(told, { depth: null, showHidden: true, maxStringLength: null, maxArrayLength: null });
      expect(all).to.include("bad key").and.include("HTTP 403");
      expect(all.match(RegExp(`.{0,80}(s3cr3t|Marker|${basic})`))?.[0]).to.equal(undefined);
    },

    async "pruned logs that are needed are named, with the cure"() {
      const { proxy, watch, kept, deployed } = await withOldOperations();
      proxy.fault = prunedBefore(kept);
      for (const prover of await Promise.all(
        [true, false].map((fullHistory) => watch({ fullHistory, ready: false, pollInterval: 100 })),
      )) {
        const problem = await haltOf(prover);
        expect(problem.code).to.equal("logs_missing");
        expect(problem.message)
          .to.include(`blocks ${deployed} to ${kept - 1} `)
          .and.include("`rpcUrls`");
      }
    },

    async "logs that were pruned without a word are named too"() {
      const { rollup, proxy, watch, kept, deployed } = await withOldOperations();
      const silent = editLogs((logs) => logs.filter((log) => Number(log.blockNumber) >= kept));
      proxy.fault = anyOf(silent, noReceipts);
      const [full, cold] = await Promise.all(
        [true, false].map((fullHistory) => watch({ fullHistory, ready: false, pollInterval: 100 })),
      );
      expect(await problemOf(full, "log_mismatch")).to.include(
        `Operations 0 to 1 are missing from the logs of blocks ${deployed} to ${kept}`,
      );
      expect(await problemOf(cold, "logs_missing")).to.include("operation 0 is not in them");
      proxy.fault = undefined;
      for (const prover of [full, cold]) await expectSameAsChain(prover, rollup);
    },

    async "an outage is met with ever longer waits, and shows in the status"() {
      const { rollup, proxy, watch } = await setUp();
      const prover = await watch({ pollInterval: 100 });
      const polls = [];
      proxy.fault = ({ params }) => {
        if (params[0] === "latest") polls.push(performance.now());
        return { status: 503, body: "down" };
      };
      expect(await problemOf(prover, "node_unreachable")).to.include("HTTP 503");
      await until(() => polls.length >= 6);
      expect(polls[5] - polls[4]).to.be.above(1500);
      proxy.fault = undefined;
      await rollup.request(1);
      await expectSameAsChain(prover, rollup);
    },

    async "a slow sync tells its progress and the time left"() {
      const { node, proxy, watch } = await setUp({ finality: 4 });
      await node.mine(300);
      const clock = testClock();
      const hasTold = () =>
        prover.log.some(({ message }) => /block \d+ of 302, .*about \d+ (s|min) left/.test(message));
      proxy.fault = onLogQuery(({ first, width }) => {
        if (width > 5) return refuse("exceed maximum block range 5");
        return first > 250 ? "hang" : clock.skip(400);
      });
      const prover = await watch({ fullHistory: true, ready: false, pollInterval: 100, clock });
      await until(hasTold);
      expect((await prover.status()).state).to.equal("syncing");
      await prover.stop();
    },

    async "a development chain that was rewound and stands still is followed"() {
      const { node, rollup, watch } = await setUp();
      const snapshot = await node.rpc("evm_snapshot");
      await rollup.request(2);
      const prover = await watch({ pollInterval: 100 });
      await node.rpc("evm_revert", snapshot);
      await prover.clock.skipUntil(async () => (await prover.status()).totalOperations === 0);
      await prover.statusBecomes({ totalOperations: 0, state: "live" });
    },
  });
});
