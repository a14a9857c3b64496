import { escapeHatchAbi } from "@priority-tree/client";
import {
  cancelRetirementCall,
  grantRoleCall,
  planHatch,
  ROLES,
  replaceInbox,
  retireCalls,
  revokeRoleCall,
  setFeeCall,
} from "@priority-tree/protocol";
import { expect } from "chai";
import { getAddress, keccak256, zeroAddress } from "viem";
import { accounts } from "../support/anvil.ts";
import { deployLenientVerifier } from "../support/hatch.ts";
import { executeAsRival } from "../support/rival.ts";
import { admin, cleanUp, deployRollup, executor, startNode } from "../support/rollup.ts";
import { addHatch, deployChain, link, refusalOf, sender, senderOf, VERIFIERS } from "./support.ts";

const stranger = accounts[3];
const COMMITMENT = keccak256("0x01");
const replace = (inbox, config, by = sender) => replaceInbox(inbox, by, { l2ChainId: 270, ...config }, () => {});

async function retire(inbox) {
  for (const call of await retireCalls(inbox)) await sender.send(call);
}

describe("replacing an inbox", function () {
  this.timeout(180_000);
  let l1;
  before(async () => {
    l1 = await startNode();
  });
  after(cleanUp);

  for (const release of [1, 2, undefined]) {
    it(`waits until one of ${release ? `release ${release}` : "today"} is stopped, and keeps its settings`, async () => {
      const { rollup, inbox } = await deployChain(l1, { release, expiryPeriod: 7200 });
      const verifier = getAddress((await deployLenientVerifier(l1)).address);
      const hatch = await addHatch(inbox, { verifier, grace: 600, step: 5, quota: 9 });
      const { call, fee } = await setFeeCall(inbox, { baseFee: 77n, burst: 12 });
      await sender.send(call);
      await rollup.request(3);
      await executeAsRival(rollup, 1, COMMITMENT);

      expect(await refusalOf(replace(inbox, { verifier }))).to.equal("not_retired");
      await sender.send((await revokeRoleCall(inbox, "executor", executor.address)).call);
      expect(await refusalOf(replace(inbox, { verifier })), "the hatch can execute").to.equal("not_retired");
      await retire(inbox);
      expect(await rollup.read("hasRole", ROLES.EXECUTOR_ROLE, hatch)).to.equal(false);
      expect(await refusalOf(rollup.request(1))).not.to.equal("It passed.");
      expect(await refusalOf(replace(inbox, {}))).to.equal("verifier_unchosen");

      const { address, missing } = await replace(inbox, { verifier });
      const { read } = await deployRollup(l1, { at: address });
      expect(await read("status")).to.include({
        totalOperations: 3n,
        firstUnexecuted: 1n,
        root: await rollup.read("root"),
      });
      expect([await read("feeParameters"), (await read("origin")).expiryPeriod]).to.eql([fee, 7200n]);
      const successor = l1.contract(escapeHatchAbi, await read("verifier"));
      const settings = await Promise.all(
        ["inbox", "verifier", "grace", "step", "quota"].map((name) => successor.read(name)),
      );
      expect(settings).to.eql([address, verifier, 600, 5, 9]);
      if (release === 1) expect(missing.commitment).to.equal(null);
      else expect(await read("lastBatchCommitment")).to.equal(COMMITMENT);
    });
  }

  it("refuses the old inbox's own verifier, and tells of the hatch that then waits for a new one", async () => {
    const { inbox } = await deployChain(l1);
    const { address: verifier } = await l1.deploy(VERIFIERS["today's example"], inbox.address);
    await addHatch(inbox, { verifier, quota: 9 });
    await retire(inbox);
    expect(await refusalOf(replace(inbox, { verifier }))).to.include("another_inbox");
    expect((await replace(inbox, { verifier: zeroAddress })).missing.hatch).to.include({ quota: 9 });
  });

  it("stops the requests of an inbox that only lost its executors, which takes its admin", async () => {
    const { rollup, inbox } = await deployChain(l1);
    await sender.send((await revokeRoleCall(inbox, "executor", executor.address)).call);
    expect(await refusalOf(replace(inbox, {}, senderOf(stranger)))).to.equal("admin_unchosen");
    expect(await refusalOf(replace(inbox, { admin: admin.address }, senderOf(stranger)))).to.equal("not_retired");
    await rollup.request(1);
    await replace(inbox, {});
    expect(await refusalOf(rollup.request(1))).not.to.equal("It passed.");
  });

  it("lets no other step revive a retired inbox, until its retirement is cancelled", async () => {
    const other = await startNode({ chainId: 505 });
    const chain = await deployChain(l1);
    const { rollup, inbox, move } = await link(chain, other);
    const { address: verifier } = await deployLenientVerifier(l1);
    const fee = await rollup.read("feeParameters");
    await retire(inbox);
    expect(await retireCalls(inbox), "the second time").to.eql([]);
    for (const step of [
      () => grantRoleCall(inbox, "executor", executor.address),
      () => setFeeCall(inbox, { baseFee: 1n }),
      () => planHatch(inbox, { verifier }),
      () => move("gateway"),
      () => link(chain, other),
    ]) {
      expect(await refusalOf(step())).to.equal("retired");
    }

    await sender.send(await cancelRetirementCall(inbox));
    expect(await rollup.read("feeParameters")).to.eql(fee);
    await sender.send((await grantRoleCall(inbox, "executor", executor.address)).call);
    await rollup.request(1);
    await executeAsRival(rollup, 1, COMMITMENT);
  });
});
