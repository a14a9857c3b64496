import { expect } from "chai";
import { id, ZeroHash } from "ethers";
import { expectRevert, lastCommitmentOf, Rollup, startChain } from "../support/contracts/rollup.ts";

describe("PriorityInbox: the last batch's commitment", () => {
  let chain, rollup, inbox;

  before(async () => {
    chain = await startChain();
  });

  beforeEach(async () => {
    rollup = await Rollup.deploy(chain, { lastBatch: 50 });
    inbox = rollup.inbox;
    await rollup.request(3);
  });

  it("is unknown at first, and then that of the last batch executed, even if that is zero", async () => {
    expect(await lastCommitmentOf(inbox)).to.deep.equal([false, ZeroHash]);
    await rollup.commit([id("a"), id("b")]);
    expect(await lastCommitmentOf(inbox)).to.deep.equal([true, id("b")]);
    await rollup.commit([ZeroHash]);
    expect(await lastCommitmentOf(inbox)).to.deep.equal([true, ZeroHash]);
    await expectRevert(inbox.setLastBatchCommitment(53, id("x")), inbox, "CommitmentAlreadyKnown", ZeroHash);
  });

  for (const commitment of [id("genesis"), ZeroHash]) {
    it(`can be stated once, as ${commitment.slice(0, 6)}…`, async () => {
      await expect(inbox.setLastBatchCommitment(50, commitment))
        .to.emit(inbox, "LastBatchCommitmentSet")
        .withArgs(50, commitment);
      expect(await lastCommitmentOf(inbox)).to.deep.equal([true, commitment]);
      await expectRevert(inbox.setLastBatchCommitment(50, id("x")), inbox, "CommitmentAlreadyKnown", commitment);
    });
  }

  it("is stated by the admin only, and for the last batch only", async () => {
    const byExecutor = inbox.connect(chain.executor).setLastBatchCommitment(50, id("x"));
    await expectRevert(byExecutor, inbox, "AccessControlUnauthorizedAccount");
    await expectRevert(inbox.setLastBatchCommitment(49, id("x")), inbox, "WrongBatchNumber", 50, 49);
  });
});
