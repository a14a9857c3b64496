import { join } from "node:path";
import { expect } from "chai";
import { scratchFolder } from "../../packages/cli/test/support.ts";
import { batchOf } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { CHAIN, localChain } from "./harness.ts";

describe("run --permissionless --seal", function () {
  this.timeout(180_000);
  const l1 = localChain();
  const folder = scratchFolder();

  it("cannot reach the batches in an operator's database", async () => {
    const verifier = await l1.deployHelper("SwitchableVerifier");
    const { address } = await l1.json("deploy", "--l2-chain-id", CHAIN, "--verifier", verifier.address);
    const flags = ["--address", address, "--db", join(folder.path, "prover.db")];
    const nextBatchOf = ({ prover }) =>
      until(async () => {
        const { state, nextBatch } = await prover.chain(CHAIN);
        return state === "live" && nextBatch;
      });

    const operator = await l1.serve(...flags);
    await until(() => operator.prover.putBatch(CHAIN, 1, { ...batchOf([]), from: 0 }));
    const sealer = await l1.serve(...flags, "--permissionless", "--seal", "hash-chain");
    expect([await nextBatchOf(operator), await nextBatchOf(sealer)]).to.deep.equal([2, 1]);
    await Promise.all([operator.stop(), sealer.stop()]);
  });
});
