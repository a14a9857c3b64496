import { expect } from "chai";
import * as fc from "fast-check";
import { cleanUp } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { editLogs, eventsOf, execute, expectSameAsChain, metric, refuse, setUp } from "./support.ts";

const FINALITY = 8;
const CONFIRMATIONS = 2;
const SEEDS = process.env.SEEDS?.split(",").map(Number) ?? [1, 2];

const logFaults = [
  (logs) => logs.slice(1),
  (logs) => logs.slice(0, -1),
  (logs) => [...logs, ...logs].reverse(),
  () => [],
];
const faults = [
  ...logFaults.map(editLogs),
  ...logFaults.map(editLogs),
  () => "drop",
  () => refuse("header not found"),
  () => refuse("no idea why"),
  () => ({ result: null }),
];

describe("traffic, reorgs and node faults at random", () => {
  afterEach(cleanUp);

  for (const seed of SEEDS) {
    it(`leave the prover equal to the contract (seed ${seed})`, async () => {
      // The node's dice are apart from the chain's, which so takes the same course however calls interleave.
      const dice = async (seed) => {
        const rolls = await fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 5000 });
        let at = 0;
        return (sides) => rolls[at++ % rolls.length] % sides;
      };
      const [roll, rollFault] = [await dice(seed), await dice(-seed)];
      const { node, rollup, proxy, watch } = await setUp({ finality: FINALITY });
      await node.finalize();
      const prover = await watch({ confirmations: CONFIRMATIONS, pollInterval: 5, prune: seed % 2 === 0 });
      proxy.fault = (call, forward) =>
        rollFault(6) === 0 ? faults[rollFault(faults.length)](call, forward) : undefined;

      let highest = await node.head();
      const request = () => rollup.request(1 + roll(30), { data: `0x0${roll(10)}` });
      const moves = [
        request,
        request,
        () => node.mine(1 + roll(4)),
        async () => {
          const { totalOperations, firstUnexecuted } = await rollup.read("status");
          await execute(rollup, [roll(Number(totalOperations - firstUnexecuted) + 1), 0]);
        },
        async () => {
          const open = (await node.head()) - (highest - FINALITY);
          if (open > 0) await node.rpc("anvil_rollback", 1 + roll(open));
        },
      ];

      for (let round = 0; round < 10; round++) {
        for (let move = 0; move < 5; move++) {
          await moves[roll(moves.length)]();
          highest = Math.max(highest, await node.head());
        }
        // A chain that is only shorter cannot be told from a node that lags.
        await node.mine(++highest - (await node.head()));
        await expectSameAsChain(prover, rollup);

        const [requested, executed] = await Promise.all(
          ["NewPriorityOperation", "BatchExecuted"].map((name) => eventsOf(rollup, name)),
        );
        const atDepth = (logs, depth) => logs.filter(({ blockNumber }) => blockNumber <= highest - depth).length;
        await until(async () => {
          const { confirmedOperations, finalizedBatch } = await prover.status();
          expect(confirmedOperations).to.be.at.least(atDepth(requested, CONFIRMATIONS));
          const { batches } = await prover.client.batches(270, { limit: 100 });
          expect(batches.reverse().map(({ to, transactionHash }) => [to, transactionHash])).to.deep.equal(
            executed.map(({ args, transactionHash }) => [Number(args.to), transactionHash]),
          );
          return expect(finalizedBatch).to.equal(atDepth(executed, FINALITY));
        });
      }
      expect(await metric(prover, "reorgs_total")).to.be.above(0);
    });
  }
});
