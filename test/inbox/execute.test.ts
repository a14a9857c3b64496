import { PriorityTree, rollingHash, shortenProof } from "@priority-tree/tree";
import { expect } from "chai";
import { id, ZeroAddress } from "ethers";
import { EMPTY_PROOF, eventsOf, expectRevert, mined, Rollup, startChain } from "../support/contracts/rollup.ts";

describe("PriorityInbox: executing batches", () => {
  let chain, rollup, inbox;

  before(async () => {
    chain = await startChain();
  });

  beforeEach(async () => {
    rollup = await Rollup.deploy(chain);
    inbox = rollup.inbox;
    await rollup.request(7);
  });

  /** Submits `itemHashes` as one batch with a rolling hash to match, so that only the tree can refuse them. */
  async function claim(itemHashes, proof) {
    const [[batch]] = await rollup.plan([0]);
    const forged = { ...batch, operationCount: itemHashes.length, priorityOperationsHash: rollingHash(itemHashes) };
    return rollup.submit([forged], { ...proof, itemHashes });
  }

  it("executes several batches under one proof, an empty one too, and logs the range of each", async () => {
    const [batches, proof] = await rollup.plan([2, 0, 3]);
    batches[2].commitment = id("state root");
    const events = eventsOf(await mined(rollup.submit(batches, proof)), inbox, "BatchExecuted");
    expect(events.map((event) => event.toArray())).to.deep.equal([
      [1, 0, 2, rollingHash(rollup.hashesOf(0, 2)), batches[0].commitment],
      [2, 2, 2, id(""), batches[1].commitment],
      [3, 2, 5, rollingHash(rollup.hashesOf(2, 5)), id("state root")],
    ]);
    expect(await inbox.firstUnexecuted()).to.equal(5);
    expect(await inbox.lastBatch()).to.equal(3);
    expect(await inbox.root()).to.equal(rollup.tree.root());
  });

  it("executes an empty batch with the empty proof, and with no other", async () => {
    const [batches] = await rollup.plan([0]);
    await expectRevert(rollup.submit(batches, { ...EMPTY_PROOF, treeSize: 7 }), inbox, "ProofNotEmpty", 7, 0, 0);
    await rollup.submit(batches, EMPTY_PROOF);
    expect([await inbox.firstUnexecuted(), await inbox.lastBatch()]).to.deep.equal([0, 1]);
  });

  it("takes a shortened proof", async () => {
    await rollup.execute(1);
    const [batches, proof] = await rollup.plan([2]);
    await rollup.submit(batches, shortenProof(proof, 1));
    expect(await inbox.firstUnexecuted()).to.equal(3);
  });

  it("passes a proof made before later requests, until its size leaves the window", async () => {
    const plan = await rollup.plan([3]);
    await rollup.request(127);
    expect(await inbox.rootAt(7)).to.equal(rollup.tree.rootAt(7));
    expect(await inbox.peaksAt(7)).to.deep.equal(rollup.tree.peaksAt(7));
    await rollup.submit(...plan);

    await rollup.request();
    expect([await inbox.isKnownSize(7), await inbox.isKnownSize(128)]).to.deep.equal([false, true]);
    await expectRevert(rollup.submit(...(await rollup.plan([2], inbox, 7))), inbox, "UnknownTreeSize", 7, 135);
    await rollup.submit(...(await rollup.plan([2], inbox, 128)));
    expect(await inbox.firstUnexecuted()).to.equal(5);
  });

  it("refuses a skipped operation", async () => {
    await expectRevert(claim(rollup.hashesOf(1, 3), rollup.tree.prove(1, 3)), inbox, "PeakMismatch");
    const withGap = [...rollup.hashesOf(0, 1), ...rollup.hashesOf(2, 4)];
    await expectRevert(claim(withGap, rollup.tree.prove(0, 3)), inbox, "PeakMismatch");
  });

  it("refuses a repeated operation", async () => {
    const [first] = rollup.hashesOf(0, 1);
    await expectRevert(claim([first, first], rollup.tree.prove(0, 2)), inbox, "PeakMismatch");
    await rollup.execute(2);
    await expectRevert(claim(rollup.hashesOf(0, 2), rollup.tree.prove(0, 2)), inbox, "PeakMismatch");
  });

  it("refuses reordered operations", async () => {
    await expectRevert(claim(rollup.hashesOf(0, 2).reverse(), rollup.tree.prove(0, 2)), inbox, "PeakMismatch");
  });

  it("refuses an altered operation", async () => {
    await expectRevert(claim(rollup.hashesOf(0, 3).with(1, id("x")), rollup.tree.prove(0, 3)), inbox, "PeakMismatch");
  });

  it("refuses padding as an operation, whichever size is claimed", async () => {
    const padded = new PriorityTree();
    for (const hash of [...rollup.hashesOf(0, 7), id("")]) padded.append(hash);
    expect(padded.root()).to.equal(await inbox.root());
    const proof = padded.prove(0, 8);
    await expectRevert(claim(proof.itemHashes, { ...proof, treeSize: 7 }), inbox, "RangeBeyondTreeSize", 0, 8, 7);
    await expectRevert(claim(proof.itemHashes, proof), inbox, "UnknownTreeSize", 8, 7);
  });

  it("refuses a wrong rolling hash, in any batch of the call", async () => {
    const [batches, proof] = await rollup.plan([2, 2]);
    const right = batches[1].priorityOperationsHash;
    batches[1].priorityOperationsHash = rollingHash(rollup.hashesOf(0, 4));
    const wrong = batches[1].priorityOperationsHash;
    await expectRevert(rollup.submit(batches, proof), inbox, "WrongRollingHash", 2, right, wrong);
  });

  it("refuses a batch number that is repeated or skips ahead", async () => {
    const [[first, second], proof] = await rollup.plan([1, 1]);
    await expectRevert(rollup.submit([first, { ...second, number: 1 }], proof), inbox, "WrongBatchNumber", 2, 1);
    await expectRevert(rollup.submit([second, first], proof), inbox, "WrongBatchNumber", 1, 2);
    await rollup.submit([first, second], proof);
    await expectRevert(rollup.submit([first, second], proof), inbox, "WrongBatchNumber", 3, 1);
  });

  it("refuses a proof with more or fewer items than the batches take", async () => {
    const [batches] = await rollup.plan([2]);
    await expectRevert(rollup.submit(batches, rollup.tree.prove(0, 3)), inbox, "WrongItemCount", 2, 3);
    await expectRevert(rollup.submit(batches, rollup.tree.prove(0, 1)), inbox, "WrongItemCount", 2, 1);
  });

  it("refuses a call without batches", async () => {
    await expectRevert(rollup.submit([], EMPTY_PROOF), inbox, "NoBatches");
  });

  it("refuses executeBatches from a caller without the role, the admin too", async () => {
    const plan = await rollup.plan([1]);
    for (const caller of [chain.user, chain.admin]) {
      const call = inbox.connect(caller).executeBatches(...plan);
      await expectRevert(call, inbox, "AccessControlUnauthorizedAccount", caller, id("EXECUTOR_ROLE"));
    }
  });

  it("waits until the verifier calls each batch proven", async () => {
    const verifier = await chain.ethers.deployContract("SwitchableVerifier");
    await expect(inbox.setVerifier(verifier)).to.emit(inbox, "VerifierSet").withArgs(verifier);
    expect(await inbox.verifier()).to.equal(verifier);
    await verifier.setProvenUpTo(1);
    await expectRevert(rollup.execute(1, 0), inbox, "BatchNotProven", 2);
    await verifier.setProvenUpTo(2);
    await rollup.execute(1, 0);

    await inbox.setVerifier(ZeroAddress);
    await rollup.execute(1);
    expect(await inbox.lastBatch()).to.equal(3);
  });
});
