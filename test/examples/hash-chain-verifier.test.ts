import { hashChainCommitment } from "@priority-tree/protocol";
import { expect } from "chai";
import { id, ZeroHash } from "ethers";
import { expectRevert, Rollup, startChain } from "../support/contracts/rollup.ts";

describe("Example: a verifier of a hash chain", () => {
  it("takes only the commitment that follows from the parent and the batch's operations", async () => {
    const chain = await startChain(1);
    const rollup = await Rollup.deploy(chain);
    const { inbox } = rollup;
    await rollup.request(2);
    await inbox.setVerifier(await chain.ethers.deployContract("HashChainVerifier", [inbox]));
    const [[one, two]] = await rollup.plan([1, 1]);
    const first = hashChainCommitment({ ...one, parent: ZeroHash });
    const second = hashChainCommitment({ ...two, parent: first });

    const ofOtherOperations = hashChainCommitment({ ...two, parent: ZeroHash });
    await expectRevert(rollup.commit([ofOtherOperations]), inbox, "BatchNotProven", 1);
    const ofAnotherFork = hashChainCommitment({ ...two, parent: id("fork") });
    await expectRevert(rollup.commit([first, ofAnotherFork]), inbox, "BatchNotProven", 2);
    await rollup.commit([first, second]);
    expect(await inbox.lastBatchCommitment()).to.equal(second);
  });
});
