import { expect } from "chai";
import { accounts } from "../../support/anvil.ts";
import { cleanUp, runProver } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { link } from "./linked.ts";
import { foreignAnchors } from "./stacks.ts";

const REQUESTS = 64;
/** In L1 blocks, beyond the 8 of finality. */
const ANCHOR_LAG = 4;

describe("checkpoints under a request in each block", function () {
  this.timeout(240_000);
  afterEach(cleanUp);

  for (const confirmations of [0, 3]) {
    it(`are paid for about once for each delivery, at ${confirmations} confirmations`, async () => {
      const { l1, rollup, stack, gateway, chain } = await link(foreignAnchors);
      const prover = await runProver(rollup, { chain, confirmations, finalityDepth: 8, resendAfter: 600_000 });
      await rollup.write("enter", ["0x"]);
      await l1.finalize();
      await stack.down();
      await prover.statusBecomes({ settlement: "gateway" });
      // From here L1 has one block for each request, whatever the prover sends.
      await l1.rpc("evm_setAutomine", false);
      const polls = async (count) => {
        const asked = async () =>
          Number(/rpc_calls_total\{[^}]*eth_getBlockByNumber[^}]*\} (\d+)/.exec(await prover.metrics())[1]);
        const before = await asked();
        await until(async () => (await asked()) >= before + count, { interval: 70 });
      };

      const arrivedAt = [];
      for (let at = 0; at < REQUESTS; at++) {
        await l1.submit(rollup.requestTransaction(1, { from: accounts[3].address }));
        await l1.mine();
        const head = await l1.head();
        await stack.down(head - 8 - ANCHOR_LAG);
        const { nextBatch, nextOperation, confirmedOperations } = await prover.statusBecomes({
          totalOperations: at + 1,
        });
        if (confirmedOperations > nextOperation) {
          const { operations } = await prover.client.operations(270, { from: nextOperation, to: confirmedOperations });
          await prover.put(nextBatch, operations);
        }
        await polls(12);
        const { sentSize } = await gateway.read("status");
        while (arrivedAt.length < sentSize) arrivedAt.push(at);
      }

      const sent = await l1.client.getContractEvents({ ...rollup, eventName: "CheckpointSent", fromBlock: 0n });
      const [paid, delivered] = [sent.length - 1, new Set(arrivedAt).size];
      const waits = arrivedAt.map((at, index) => at - index);
      const mean = waits.reduce((sum, wait) => sum + wait) / waits.length;
      expect(delivered).to.be.at.least(2);
      expect(paid - delivered, "those still on their way").to.be.at.most(2);
      // A checkpoint in each block gives a mean of one and a half deliveries.
      expect(mean, "in blocks").to.be.at.most(1.5 * (8 + ANCHOR_LAG + 1));
    });
  }
});
