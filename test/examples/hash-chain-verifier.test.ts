import { hashChainCommitment } from "@priority-tree/protocol";
import { expect } from "chai";
import { id, ZeroHash } from "ethers";
import { Gateway } from "../support/contracts/gateway.ts";
import { expectRevert, Rollup, startChain } from "../support/contracts/rollup.ts";

describe("Example: a verifier of a hash chain", () => {
  it("takes only the commitment that follows from the parent and the batch's operations", async () => {
    const chain = await startChain(1);
    const rollup = await Rollup.deploy(chain);
    const { inbox } = rollup;
    await rollup.request(2);
    await inbox.setLastBatchCommitment(0, ZeroHash);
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

  it("passes no batch without a parent, on a new chain or after a forced resume", async () => {
    const chain = await startChain(1);
    const rollup = await Rollup.deploy(chain);
    const { inbox } = rollup;
    const verifier = await chain.ethers.deployContract("HashChainVerifier", [inbox]);
    expect(await verifier.inbox()).to.equal(inbox.target);
    await inbox.setVerifier(verifier);
    const executeEmpty = async (parent) => {
      const [[batch], proof] = await rollup.plan([0]);
      const commitment = hashChainCommitment({ ...batch, parent });
      return inbox.connect(chain.executor).executeBatches([{ ...batch, commitment }], proof);
    };
    await expectRevert(executeEmpty(ZeroHash), inbox, "BatchNotProven", 1);
    await inbox.setLastBatchCommitment(0, id("genesis"));
    await executeEmpty(id("genesis"));

    await (await Gateway.deploy(rollup, await startChain(505))).enter();
    await inbox.announceForcedResume();
    await chain.rpc("evm_increaseTime", 7 * 86_400);
    await inbox.forceResume(0, 5);
    await expectRevert(executeEmpty(ZeroHash), inbox, "BatchNotProven", 6);
    await inbox.setLastBatchCommitment(5, id("the Gateway's last"));
    await executeEmpty(id("the Gateway's last"));
  });
});
