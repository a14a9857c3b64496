import { expect } from "chai";
import { zeroHash } from "viem";
import { cleanUp, deployRollup, runProver, startNode } from "../support/rollup.ts";

const ROOT = `0x${"ab".repeat(32)}`;

describe("a batch without a commitment", () => {
  let rollup;
  beforeEach(async () => {
    rollup = await deployRollup(await startNode());
  });
  afterEach(cleanUp);

  async function expectRefused(prover, number) {
    const error = await prover.put(number, [], { commitment: undefined }).catch((error) => error);
    expect(error).to.include({ status: 400, code: "bad_request" });
    expect(error.message).to.include(ROOT);
  }

  it("is refused after one that has a commitment, waiting or executed, until zero is said", async () => {
    const idle = await runProver(rollup, { chain: { signer: undefined } });
    await idle.put(1, [], { commitment: ROOT });
    await expectRefused(idle, 2);

    const prover = await runProver(rollup);
    await prover.put(1, [], { commitment: ROOT });
    await prover.statusBecomes({ lastBatch: 1 });
    await expectRefused(prover, 2);
    expect(await rollup.read("lastBatchCommitment")).to.equal(ROOT);

    await prover.put(2, [], { commitment: zeroHash });
    await prover.put(3, [], { commitment: undefined });
    await prover.statusBecomes({ lastBatch: 3 });
    expect(await rollup.read("lastBatchCommitment")).to.equal(zeroHash);
  });

  it("is refused after a genesis, which only the contract knows", async () => {
    const prover = await runProver(rollup);
    await rollup.write("setLastBatchCommitment", [0n, ROOT]);
    await expectRefused(prover, 1);
  });
});
