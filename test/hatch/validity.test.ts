import { expect } from "chai";
import { id, Wallet } from "ethers";
import { expectRevert, startChain } from "../support/contracts/rollup.ts";
import { GENESIS, planProven, signBatches } from "../support/contracts/validity.ts";
import { EXECUTOR_ROLE, GRACE, Hatched, QUOTA, START, STEP } from "./support.ts";

const signer = new Wallet(id("the prover's key"));

for (const layer of ["l1", "gateway"]) {
  describe(`EscapeHatch around a validity verifier, on ${layer}`, () => {
    const DUE = START + 5;
    let h, chain, inbox, hatch, aroundOtherKind, deployed;

    const plan = (...runs) => planProven(h.rollup, inbox, signer, ...runs);
    const direct = async (...runs) => inbox.connect(chain.executor).proveAndExecute(...(await plan(...runs)));
    const through = async (...runs) => hatch.proveAndExecute(...(await plan(...runs)));

    before(async () => {
      const gatewayChain = layer === "gateway" ? await startChain(505) : undefined;
      h = await Hatched.deploy(await startChain(), { layer, gatewayChain });
      ({ chain, inbox, hatch: aroundOtherKind } = h);
      const verifier = await chain.ethers.deployContract("SignatureVerifier", [signer]);
      hatch = await chain.ethers.deployContract("EscapeHatch", [inbox, verifier, GRACE, STEP, QUOTA]);
      h.hatch = hatch = hatch.connect(chain.user);
      await inbox.grantRole(EXECUTOR_ROLE, hatch);
      await inbox.setVerifier(hatch);
      await inbox.setLastBatchCommitment(0, GENESIS);
    });

    beforeEach(async () => (deployed = await chain.rpc("evm_snapshot")));
    afterEach(() => chain.rpc("evm_revert", deployed));

    it("reports by ERC-165 the kind of the verifier that it wraps", async () => {
      const ids = [hatch.interface.getFunction("verify").selector, "0x01ffc9a7", "0xffffffff"];
      const answersOf = (one) => Promise.all(ids.map((interfaceId) => one.supportsInterface(interfaceId)));
      expect(await answersOf(hatch)).to.deep.equal([true, true, false]);
      expect(await answersOf(aroundOtherKind)).to.deep.equal([false, true, false]);
    });

    it("lets only the executor prove and execute while it is closed", async () => {
      await expectRevert(through([QUOTA]), hatch, "HatchClosed");
      await direct([1], [0, 1]);
      expect(await inbox.firstUnexecuted()).to.equal(START + 2);
    });

    it("lets anyone prove and execute the quota once it is open", async () => {
      await h.force(DUE - 1);
      await expectRevert(through([1], [1]), hatch, "QuotaNotMet", QUOTA, 2);
      await through([1], [1, 1]);
      await through([2]);
      expect([await inbox.firstUnexecuted(), await hatch.isOpen()]).to.deep.equal([DUE, false]);
    });

    it("executes no batch without its proof, by either function", async () => {
      await h.force(DUE - 1);
      const [batches, proof] = await plan([QUOTA]);
      const forged = await signBatches(chain.user, GENESIS, batches);
      await expectRevert(hatch.proveAndExecute(batches, proof, [forged]), inbox, "ValidityProofRefused", 1, 1);
      await expectRevert(hatch.proveAndExecute(batches, proof, ["0x"]), inbox, "NoValidityProof", 1);
      await expect(h.through(QUOTA)).to.be.revertedWithoutReason(chain.ethers);
      await expect(h.direct(DUE - START)).to.be.revertedWithoutReason(chain.ethers);
    });

    it("refuses a way round it while it is open, unless the call clears all that is due", async () => {
      await h.force(DUE - 1);
      await expectRevert(direct([0]), hatch, "HatchOpen", DUE);
      await expectRevert(direct([2], [2]), hatch, "HatchOpen", DUE);
      await direct([0], [2], [3]);
      await direct([0]);
      expect(await inbox.firstUnexecuted()).to.equal(DUE);
    });

    it("leaves no way round it to a later call of the same transaction", async () => {
      await h.force(DUE - 1);
      const sequence = await chain.ethers.deployContract("CallSequence");
      await inbox.grantRole(EXECUTOR_ROLE, sequence);
      const [[first, empty], proof, entries] = await plan([QUOTA], [0]);
      const [, emptyProof] = await plan([0]);
      const calls = [
        hatch.interface.encodeFunctionData("proveAndExecute", [[first], proof, entries.slice(0, 1)]),
        inbox.interface.encodeFunctionData("proveAndExecute", [[empty], emptyProof, entries.slice(1)]),
      ];
      await expectRevert(sequence.run([hatch, inbox], calls), hatch, "HatchOpen", DUE);
    });

    it("executes nothing once it has been replaced", async () => {
      await h.force(DUE - 1);
      await inbox.setVerifier(await hatch.verifier());
      await expectRevert(through([QUOTA]), hatch, "NotInstalled");
    });
  });
}
