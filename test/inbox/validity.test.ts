import { expect } from "chai";
import { getCreateAddress, id, Wallet, ZeroAddress, ZeroHash } from "ethers";
import { Gateway } from "../support/contracts/gateway.ts";
import {
  deployContract,
  EMPTY_PROOF,
  eventsOf,
  expectRevert,
  L2_CHAIN_ID,
  lastCommitmentOf,
  mined,
  Rollup,
  startChain,
} from "../support/contracts/rollup.ts";
import { GENESIS, planProven, signBatches } from "../support/contracts/validity.ts";

const signer = new Wallet(id("the prover's key"));

describe("proveAndExecute", () => {
  let chain, gatewayChain, verifier, rollup, inbox, deployed;

  const plan = (...runs) => planProven(rollup, inbox, signer, ...runs);
  const submit = (args) => inbox.connect(chain.executor).proveAndExecute(...args);
  const refused = (args, ...error) => expectRevert(submit(args), inbox, ...error);

  before(async () => {
    [chain, gatewayChain] = await Promise.all([startChain(), startChain(505)]);
    verifier = await chain.ethers.deployContract("SignatureVerifier", [signer]);
    rollup = await Rollup.deploy(chain, { lastBatch: 50, verifier });
    inbox = rollup.inbox;
    await inbox.setLastBatchCommitment(50, GENESIS);
    await rollup.request(8);
  });

  beforeEach(async () => (deployed = await chain.rpc("evm_snapshot")));
  afterEach(() => chain.rpc("evm_revert", deployed));

  it("executes batches whose proofs come singly or cover several, each from the commitment before it", async () => {
    const receipt = await mined(submit(await plan([1], [2, 0, 1], [3])));
    const executed = eventsOf(receipt, inbox, "BatchExecuted").map((event) => event.toArray().slice(0, 3));
    expect(executed).to.deep.equal([
      [51, 0, 1],
      [52, 1, 3],
      [53, 3, 3],
      [54, 3, 4],
      [55, 4, 7],
    ]);
    expect(await lastCommitmentOf(inbox)).to.deep.equal([true, id("batch 55")]);
    await submit(await plan([1]));
    expect([await inbox.lastBatch(), await inbox.firstUnexecuted()]).to.deep.equal([56, 8]);
  });

  it("refuses a batch that no entry proves", async () => {
    const [batches, proof, [first, , last]] = await plan([1], [1, 1]);
    await refused([batches, proof, [first, "0x", "0x"]], "NoValidityProof", 52);
    await refused([batches, proof, ["0x", "0x", "0x"]], "NoValidityProof", 51);
    await refused([batches, proof, ["0x", "0x", last]], "ValidityProofRefused", 51, 53);
    await refused([batches, proof, [first, last, last]], "ValidityProofRefused", 52, 52);
  });

  it("refuses more or fewer entries than batches", async () => {
    const [batches, proof, entries] = await plan([1], [1]);
    for (const given of [[], entries.slice(0, 1), [...entries, "0x"]]) {
      await refused([batches, proof, given], "WrongValidityProofCount", 2, given.length);
    }
    await refused([[], EMPTY_PROOF, []], "NoBatches");
  });

  it("refuses a proof from another parent, chain or signer, and one that is malformed", async () => {
    const [batches, proof, [first]] = await plan([1], [1]);
    const [{ commitment: parent }, second] = batches;
    for (const entry of [
      await signBatches(signer, GENESIS, [second]),
      await signBatches(signer, parent, [second], L2_CHAIN_ID + 1n),
      await signBatches(chain.executor, parent, [second]),
      "0x00",
    ]) {
      await refused([batches, proof, [first, entry]], "ValidityProofRefused", 52, 52);
    }
    const fork = await signBatches(signer, id("a fork"), batches);
    await refused([batches, proof, ["0x", fork]], "ValidityProofRefused", 51, 52);
  });

  it("refuses a proof of a batch that differs in any field", async () => {
    const [[first, second], proof] = await plan([1, 1]);
    const others = { number: 7, operationCount: 2, priorityOperationsHash: id("other"), commitment: id("other") };
    for (const [field, value] of Object.entries(others)) {
      const entry = await signBatches(signer, GENESIS, [{ ...first, [field]: value }, second]);
      await refused([[first, second], proof, ["0x", entry]], "ValidityProofRefused", 51, 52);
    }
  });

  it("checks the role, the number and the operations of a batch that has its proof", async () => {
    const args = await plan([2]);
    await expectRevert(inbox.connect(chain.user).proveAndExecute(...args), inbox, "AccessControlUnauthorizedAccount");
    const [[batch], proof] = args;
    for (const [change, error] of [
      [{ number: 52 }, "WrongBatchNumber"],
      [{ operationCount: 1 }, "WrongItemCount"],
      [{ priorityOperationsHash: id("other") }, "WrongRollingHash"],
    ]) {
      const batches = [{ ...batch, ...change }];
      await refused([batches, proof, [await signBatches(signer, GENESIS, batches)]], error);
    }
  });

  it("refuses without a verifier, where a proof would go unchecked", async () => {
    await inbox.setVerifier(ZeroAddress);
    await refused(await plan([1]), "NoVerifier");
  });

  it("refuses while the parent is unknown, even a proof from zero", async () => {
    const fresh = await Rollup.deploy(chain, { verifier });
    const args = await planProven(fresh, fresh.inbox, signer, [0]);
    const send = () => fresh.inbox.connect(chain.executor).proveAndExecute(...args);
    await expectRevert(send(), inbox, "UnknownParent");
    await fresh.inbox.setLastBatchCommitment(0, ZeroHash);
    await expect(send()).to.emit(fresh.inbox, "BatchExecuted");
  });

  it("is the only way past a validity verifier, and no way past the other kind", async () => {
    await expect(rollup.execute(1)).to.be.revertedWithoutReason(chain.ethers);
    const other = await chain.ethers.deployContract("SwitchableVerifier");
    await other.setProvenUpTo(100);
    await inbox.setVerifier(other);
    await expect(submit(await plan([1]))).to.be.revertedWithoutReason(chain.ethers);
  });

  it("takes on a Gateway a proof that was made for L1, and goes on from there after the return", async () => {
    const there = await gatewayChain.ethers.deployContract("SignatureVerifier", [signer]);
    const gateway = await Gateway.deploy(rollup, gatewayChain, { verifier: there });
    await submit(await plan([1]));
    const args = await plan([2, 1]);
    await (await gateway.enter()).deliver();
    await refused(args, "NotSettling");
    await expect(gateway.execute([2])).to.be.revertedWithoutReason(gatewayChain.ethers);
    await gateway.inbox.connect(gatewayChain.executor).proveAndExecute(...args);
    await (await gateway.leave(1)).deliver();
    await inbox.resume();

    const [batches, proof, entries] = await plan([1]);
    const fromBeforeTheMove = await signBatches(signer, id("batch 51"), batches);
    await refused([batches, proof, [fromBeforeTheMove]], "ValidityProofRefused", 54, 54);
    await submit([batches, proof, entries]);
    expect(await inbox.firstUnexecuted()).to.equal(5);
  });

  it("comes to a proxy of release 1 with an upgrade, and runs the heir's hook", async () => {
    const old = await deployContract(chain, "MyRollup", [], 1);
    const setup = old.interface.encodeFunctionData("initialize", [
      chain.admin.address,
      chain.executor.address,
      ZeroAddress,
    ]);
    const proxy = await chain.ethers.deployContract("TransparentProxy", [old, chain.admin, setup]);
    const heir = new Rollup(chain, old.attach(proxy.target));
    await heir.request(3);
    await heir.execute(1);

    const current = await chain.ethers.deployContract("MyRollup");
    const proxyAdmin = await chain.ethers.getContractAt(
      ["function upgradeAndCall(address, address, bytes)"],
      getCreateAddress({ from: proxy.target, nonce: 1 }),
    );
    await proxyAdmin.upgradeAndCall(proxy, current, "0x");
    heir.inbox = current.attach(proxy.target);
    await heir.inbox.setVerifier(verifier);
    await heir.inbox.setLastBatchCommitment(1, GENESIS);
    await heir.inbox.connect(chain.executor).proveAndExecute(...(await planProven(heir, heir.inbox, signer, [1, 1])));
    expect(await heir.inbox.stateRoots(2)).to.equal(id("batch 2"));
    expect(await heir.inbox.firstUnexecuted()).to.equal(3);
  });

  describe("the example SignatureVerifier", () => {
    it("reports its interface by ERC-165", async () => {
      const ids = [verifier.interface.getFunction("verify").selector, "0x01ffc9a7", "0xffffffff"];
      expect(await Promise.all(ids.map((one) => verifier.supportsInterface(one)))).to.deep.equal([true, true, false]);
    });

    it("refuses the zero address as its signer, for which any malformed signature would pass", async () => {
      await expectRevert(chain.ethers.deployContract("SignatureVerifier", [ZeroAddress]), verifier, "ZeroSigner");
    });
  });
});
