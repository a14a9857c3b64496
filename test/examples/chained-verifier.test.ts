import { expect } from "chai";
import { id, ZeroHash } from "ethers";
import { Gateway } from "../support/contracts/gateway.ts";
import { expectRevert, Rollup, startChain } from "../support/contracts/rollup.ts";

describe("Example: a verifier that binds each batch to its parent", () => {
  let chain, rollup, inbox, verifier;

  async function installVerifier({ chain, inbox }) {
    const proofSystem = await chain.ethers.deployContract("EchoProofSystem");
    const deployed = await chain.ethers.deployContract("ChainedVerifier", [inbox, proofSystem]);
    expect(await deployed.inbox()).to.equal(inbox.target);
    await inbox.setVerifier(deployed);
    return deployed;
  }

  /** Proves the next batches of `layer`, one operation each, along these commitments from the parent on. */
  async function prove([parent, ...commitments], to = verifier, layer = inbox) {
    const counts = commitments.map(() => 1);
    for (const [i, planned] of (await rollup.plan(counts, layer))[0].entries()) {
      const batch = { ...planned, commitment: commitments[i] };
      await to.submit(parent, batch, await to.statementOf(parent, batch));
      parent = batch.commitment;
    }
  }

  const [genesis, a1, a2, b1, b2] = ["genesis", "a1", "a2", "b1", "b2"].map(id);

  before(async () => {
    chain = await startChain(1);
  });

  beforeEach(async () => {
    rollup = await Rollup.deploy(chain);
    inbox = rollup.inbox;
    await rollup.request(3);
    verifier = await installVerifier(rollup);
  });

  it("refuses a batch of another fork, within a call and between two", async () => {
    await inbox.setLastBatchCommitment(0, genesis);
    await prove([genesis, a1, a2]);
    await prove([genesis, b1, b2]);
    await expectRevert(rollup.commit([a1, b2]), inbox, "BatchNotProven", 2);
    await rollup.commit([a1]);
    await expectRevert(rollup.commit([b2]), inbox, "BatchNotProven", 2);
    await rollup.commit([a2]);
    expect(await inbox.lastBatchCommitment()).to.equal(a2);
  });

  it("passes a chain of batches in one call", async () => {
    await inbox.setLastBatchCommitment(0, genesis);
    await prove([genesis, a1, a2]);
    await rollup.commit([a1, a2]);
    expect(await inbox.lastBatch()).to.equal(2);
  });

  it("passes nothing while the parent is unknown, and takes no false proof", async () => {
    await prove([ZeroHash, a1]);
    await expectRevert(rollup.commit([a1]), inbox, "BatchNotProven", 1);
    const [[batch]] = await rollup.plan([1]);
    await expectRevert(verifier.submit(genesis, batch, id("noise")), verifier, "InvalidProof");
    await inbox.setLastBatchCommitment(0, ZeroHash);
    await rollup.commit([a1]);
  });

  it("keeps the chain unbroken to a Gateway and back", async () => {
    await inbox.setLastBatchCommitment(0, genesis);
    const gateway = await Gateway.deploy(rollup, await startChain(505));
    const there = await installVerifier(gateway);
    await (await gateway.enter()).deliver();
    await prove([genesis, a1], there, gateway.inbox);
    await rollup.commit([a1], gateway);
    await (await gateway.leave(1)).deliver();
    await inbox.resume();

    await prove([genesis, b2]);
    await expectRevert(rollup.commit([b2]), inbox, "BatchNotProven", 2);
    await prove([a1, a2]);
    await rollup.commit([a2]);
  });
});
