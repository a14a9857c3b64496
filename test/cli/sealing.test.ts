import { join } from "node:path";
import { expect } from "chai";
import { zeroHash } from "viem";
import { scratchFolder } from "../../packages/cli/test/support.ts";
import { DAY, report } from "../prover/hatch/support.ts";
import { accounts } from "../support/anvil.ts";
import { installHatch, passTime } from "../support/hatch.ts";
import { batchOf, deployRollup } from "../support/rollup.ts";
import { deploySignatureVerifier } from "../support/signatures.ts";
import { until } from "../support/until.ts";
import { CHAIN, localChain } from "./harness.ts";

/** Its first proof is from another parent. */
const PROVING_MODULE = `
  import { signBatches } from ${JSON.stringify(import.meta.resolve("../support/signatures.ts"))};
  let calls = 0;
  export default async function ({ number, parent, operations, priorityOperationsHash }) {
    const commitment = priorityOperationsHash;
    const batch = { number, operationCount: operations.length, priorityOperationsHash, commitment };
    return { commitment, data: await signBatches([batch], calls++ === 0 ? commitment : parent) };
  }`;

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

  it("sends the module's proof through an open hatch, and asks for another if the verifier refuses it", async () => {
    const rollup = await deployRollup(l1);
    await rollup.write("setLastBatchCommitment", [0, zeroHash]);
    const hatch = await installHatch(l1, rollup, { verifier: await deploySignatureVerifier(l1) });
    const [, last] = await rollup.request(2);
    const module = folder.write("commit.mjs", PROVING_MODULE);
    const stranger = l1.with({ PRIORITY_TREE_PRIVATE_KEY: accounts[4].key });
    const sealer = await stranger.serve("--address", rollup.address, "--permissionless", "--seal", module);
    await passTime(l1, DAY);
    await report(hatch, { client: sealer.prover }, last);
    await passTime(l1, DAY);
    await hatch.write("open", [last.index]);

    await until(async () => (await rollup.read("firstUnexecuted")) === 2n);
    await sealer.stop();
    expect(sealer.stderr()).to.include("The proof of batch 1 is refused");
  });
});
