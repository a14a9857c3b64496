import { escapeHatchAbi } from "@priority-tree/client";
import {
  deployInbox,
  planHatch,
  ROLES,
  revokeRoleCall,
  setVerifierCall,
  stateCommitment,
} from "@priority-tree/protocol";
import { expect } from "chai";
import { getAddress, getContractAddress, keccak256, zeroAddress } from "viem";
import { readJson } from "../releases/support.ts";
import { accounts } from "../support/anvil.ts";
import { deployLenientVerifier, passTime } from "../support/hatch.ts";
import { executeAsRival } from "../support/rival.ts";
import { admin, cleanUp, executor, startNode } from "../support/rollup.ts";
import { addHatch, deployChain, deployToken, link, refusalOf, sender, senderOf, VERIFIERS } from "./support.ts";

const EMPTY = { l2ChainId: 270, commitment: { startIndex: 0, treeSize: 0, firstUnexecuted: 0, peaks: [] } };

describe("installing a verifier or a hatch", function () {
  this.timeout(180_000);
  let l1;
  let other;
  before(async () => {
    [l1, other] = await Promise.all([startNode(), startNode({ chainId: 505 })]);
  });
  after(cleanUp);

  for (const [name, code] of Object.entries(VERIFIERS)) {
    it(`takes ${name} only for the inbox that it reads`, async () => {
      const [chain, { inbox }] = [await deployChain(l1), await deployChain(l1)];
      const { address: verifier } = await l1.deploy(code, chain.inbox.address);
      expect(await refusalOf(setVerifierCall(inbox, verifier))).to.equal("verifier_of_another_inbox");
      expect(await refusalOf(planHatch(inbox, { verifier }))).to.equal("verifier_of_another_inbox");
      expect(await refusalOf(deployInbox(inbox.network, sender, { ...EMPTY, verifier }))).to.include("another_inbox");
      await sender.send(await setVerifierCall(chain.inbox, verifier));

      const { twin } = await link(chain, other);
      const stale = await other.deploy(code, twin.address);
      expect(await refusalOf(link(chain, other, { verifier: stale.address }))).to.include("another_inbox");
      expect((await chain.rollup.read("status")).link.inbox).to.equal(twin.address);
    });
  }

  it("deploys an inbox with a verifier that names its address in advance, and no other", async () => {
    const { network } = (await deployChain(l1)).inbox;
    const deployer = accounts[5];
    const future = getContractAddress({ from: deployer.address, nonce: 0n });
    const { address: verifier } = await l1.deploy(VERIFIERS["today's example"], future);
    expect(await refusalOf(deployInbox(network, sender, { ...EMPTY, verifier }))).to.include("another_inbox");
    expect(await deployInbox(network, senderOf(deployer), { ...EMPTY, verifier })).to.include({ address: future });
  });

  it("refuses an ERC-20 as a verifier, wherever one can be named", async () => {
    const chain = await deployChain(l1);
    const { inbox } = chain;
    const [{ address: verifier }, there] = [await deployToken(l1), await deployToken(other)];
    for (const step of [
      () => setVerifierCall(inbox, verifier),
      () => planHatch(inbox, { verifier }),
      () => deployInbox(inbox.network, sender, { ...EMPTY, verifier }),
      () => link(chain, other, { verifier: there.address }),
    ]) {
      expect(await refusalOf(step())).to.equal("not_a_verifier");
    }
  });

  for (const release of [1, 2, undefined]) {
    it(`keeps a hatch and its role, on an inbox of ${release ? `release ${release}` : "today"}`, async () => {
      const { rollup, inbox } = await deployChain(l1, { release });
      const { address: verifier } = await deployLenientVerifier(l1);
      const hatch = await addHatch(inbox, { verifier });
      expect(await refusalOf(revokeRoleCall(inbox, "executor", hatch.toLowerCase()))).to.equal("revokes_hatch");
      expect(await refusalOf(setVerifierCall(inbox, zeroAddress))).to.equal("drops_hatch");
      await sender.send((await revokeRoleCall(inbox, "executor", executor.address)).call);

      await sender.send(await setVerifierCall(inbox, verifier, { dropHatch: true }));
      await sender.send((await revokeRoleCall(inbox, "executor", hatch)).call);
      expect(await rollup.read("hasRole", ROLES.EXECUTOR_ROLE, hatch)).to.equal(false);
      expect(await refusalOf(setVerifierCall(inbox, hatch))).to.equal("hatch_without_role");
    });
  }

  it("puts no hatch on a Gateway that takes a relayer's word, and enters none that has one", async () => {
    const { inbox, twin, gateway, move } = await link(await deployChain(l1), other, { relayer: admin.address });
    const { address: verifier } = await deployLenientVerifier(other);
    expect(await refusalOf(planHatch(twin, { verifier }))).to.equal("hatch_over_relayer");
    const hatch = await other.deploy(readJson(2, "EscapeHatch"), twin.address, verifier, 3600, 60, 4);
    await gateway.write("grantRole", [ROLES.EXECUTOR_ROLE, hatch.address]);
    expect(await refusalOf(setVerifierCall(twin, hatch.address))).to.equal("hatch_over_relayer");
    await gateway.write("setVerifier", [hatch.address]);
    expect(await refusalOf(move("gateway"))).to.equal("hatch_over_relayer");

    await addHatch(inbox, { verifier: (await deployLenientVerifier(l1)).address });
  });

  it("gives a verifier no other parent than the one that the last batch logged", async () => {
    const [{ rollup, inbox }, today] = [await deployChain(l1, { release: 1 }), await deployChain(l1)];
    const [right, wrong] = [keccak256("0x01"), keccak256("0x02")];
    await rollup.request(1);
    await executeAsRival(rollup, 1, right);
    // Today's code over release 1's storage, as after an upgrade.
    await l1.rpc("anvil_setCode", inbox.address, await l1.client.getCode(today.inbox));
    expect(await refusalOf(stateCommitment(inbox, 1, wrong))).to.include(right);
    await sender.send(await stateCommitment(inbox, 1, right));
  });

  it("refuses a quota that fits no transaction on a Gateway", async () => {
    const { twin } = await link(await deployChain(l1), other);
    const { address: verifier } = await deployLenientVerifier(other);
    expect(await refusalOf(planHatch(twin, { verifier, quota: 3000 }))).to.include("does not fit");
  });

  it("replaces a hatch of release 2 with the same settings, but ends its reports only when asked", async () => {
    const { rollup, inbox } = await deployChain(l1);
    const { address: verifier } = await deployLenientVerifier(l1);
    const old = await l1.deploy(readJson(2, "EscapeHatch"), inbox.address, verifier, 3600, 60, 4);
    await rollup.write("grantRole", [ROLES.EXECUTOR_ROLE, old.address]);
    await rollup.write("setVerifier", [old.address]);
    const [{ hash, operation }] = await rollup.request(1);
    await passTime(l1, 86_400);
    await old.write("report", [0, operation, { treeSize: 1, leftPath: [], rightPath: [], itemHashes: [hash] }]);

    expect(await refusalOf(planHatch(inbox, {}))).to.equal("drops_reports");
    const address = await addHatch(inbox, { dropReports: true });
    expect(address).not.to.equal(getAddress(old.address));
    expect(await l1.contract(escapeHatchAbi, address).read("maxDelay")).to.satisfy((delay) => Number(delay) === 10_800);
  });
});
