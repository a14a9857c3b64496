import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "chai";
import { renumbered, startProxy } from "../../support/fault-proxy.ts";
import { cleanUp, runProver } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { deployPair } from "./support.ts";

const enter = (rollup) => rollup.write("enter", ["0x"], { gas: 300_000n });

describe("a message between the layers", () => {
  afterEach(cleanUp);

  it("waits on anvil for a depth that is stated, or if anvil is not to count as a development chain", async () => {
    const { rollup, gateway, chain } = await deployPair();
    const { node } = rollup;
    const hasArrived = async () => (await gateway.read("status")).settling;
    let prover;
    for (const options of [{ development: false }, { confirmations: "finalized", finalityDepth: 50 }]) {
      await prover?.stop();
      prover = await runProver(rollup, { chain, ...options });
      await enter(rollup);
      await prover.statusBecomes({ awaiting: "entry", state: "live" });
      // Many polls, at any of which it would have been carried.
      await sleep(500);
      await node.reorg(1);
      await prover.statusBecomes({ settlement: "l1" });
      expect(await hasArrived()).to.equal(false);
    }
    await enter(rollup);
    await node.mine(50);
    await until(hasArrived);
  });

  it("is found by its logs, there and back, where block.number is another chain's", async () => {
    const offset = 9_000_000;
    const { rollup, gateway, chain } = await deployPair({}, ["--number", offset]);
    const [l1, other] = await Promise.all([rollup, gateway].map(({ node }) => startProxy(node, renumbered(offset))));
    const prover = await runProver(rollup, { rpcUrls: [l1.url], chain: { ...chain, gatewayRpcUrls: [other.url] } });
    await enter(rollup);
    await prover.statusBecomes({ settlement: "gateway" });
    // These reach the Gateway with a checkpoint.
    await prover.put(1, await rollup.request(2));
    await prover.batchBecomes(1, { status: "executed", layer: "gateway" });
    await gateway.write("leave", [1n, "0x"], { gas: 300_000n });
    await prover.statusBecomes({ awaiting: "resume" });
  });
});
