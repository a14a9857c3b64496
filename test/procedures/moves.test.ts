import { escapeHatchAbi } from "@priority-tree/client";
import { announceForcedResumeCall, deployGateway, planForcedResume, setVerifierCall } from "@priority-tree/protocol";
import { connect } from "@priority-tree/rpc";
import { PriorityTree, rollingHash } from "@priority-tree/tree";
import { expect } from "chai";
import { keccak256, zeroAddress } from "viem";
import { accounts } from "../support/anvil.ts";
import { deployLenientVerifier, passTime } from "../support/hatch.ts";
import { admin, cleanUp, executor, startNode } from "../support/rollup.ts";
import { addHatch, deployChain, link, refusalOf, sender, senderOf, VERIFIERS } from "./support.ts";

const DAY = 86_400;
const stranger = accounts[3];
const COMMITMENT = keccak256("0x01");

/** The arguments that execute one operation of these, as the batch that follows its index. */
function executionOf(operations, index) {
  const tree = new PriorityTree();
  for (const { hash } of operations) tree.append(hash);
  const proof = tree.prove(index, index + 1);
  const priorityOperationsHash = rollingHash(proof.itemHashes);
  return [[{ number: index + 1, operationCount: 1, priorityOperationsHash, commitment: COMMITMENT }], proof];
}

describe("the guards of a move", function () {
  this.timeout(180_000);
  let l1;
  let other;
  before(async () => {
    [l1, other] = await Promise.all([startNode(), startNode({ chainId: 505 })]);
  });
  after(cleanUp);
  const lenient = async (node) => (await deployLenientVerifier(node)).address;

  it("deploy nothing until the messengers and the admin are chosen", async () => {
    const { inbox, twin, gateway } = await link(await deployChain(l1), other);
    const deploy = (config, account = admin) =>
      refusalOf(deployGateway(inbox, twin.network, senderOf(account), config));
    const relayer = stranger.address;
    await gateway.write("beginDefaultAdminTransfer", [stranger.address]);
    await passTime(other, 1);
    await gateway.write("acceptDefaultAdminTransfer", [], { from: stranger.address });
    const heads = [await l1.head(), await other.head()];

    expect(await deploy({})).to.equal("messenger_unchosen");
    expect(await deploy({ l1Messenger: inbox.address })).to.equal("messenger_unchosen");
    expect(await deploy({ relayer }, stranger), "not L1's admin").to.equal("admin_unchosen");
    expect(await deploy({ relayer }), "not that of the replaced inbox").to.equal("admin_unchosen");
    expect([await l1.head(), await other.head()]).to.eql(heads);
  });

  for (const release of [1, undefined]) {
    it(`keep the verifier and the hatch both ways, with an inbox of ${release ? "release 1" : "today"}`, async () => {
      const { inbox, twin, move, deliver } = await link(await deployChain(l1, { release }), other);
      const verifier = await lenient(l1);
      await addHatch(inbox, { verifier });
      expect(await refusalOf(move("gateway", { dropHatch: true }))).to.equal("move_drops_verifier");
      await sender.send(await setVerifierCall(twin, await lenient(other)));
      expect(await refusalOf(move("gateway"))).to.equal("move_drops_hatch");
      await addHatch(twin, {});
      await move("gateway");
      await deliver("gateway");

      await sender.send(await setVerifierCall(inbox, zeroAddress, { dropHatch: true }));
      expect(await refusalOf(move("l1", { dropHatch: true }))).to.equal("move_drops_verifier");
      await move("l1", { dropHatch: true, dropVerifier: true });
      await deliver("l1");
      await sender.send(await setVerifierCall(inbox, verifier));
      expect(await refusalOf(move("l1")), "at the resume too").to.equal("move_drops_hatch");
      expect(await move("l1", { dropHatch: true })).to.include({ settlement: "l1" });
    });
  }

  it("enter no Gateway whose verifier reads the inbox that it replaced", async () => {
    const chain = await deployChain(l1);
    const [old, { gateway, move }] = [await link(chain, other), await link(chain, other)];
    const stale = await other.deploy(Object.values(VERIFIERS)[1], old.twin.address);
    await gateway.write("setVerifier", [stale.address]);
    expect(await refusalOf(move("gateway"))).to.equal("verifier_of_another_inbox");
  });

  describe("a forced resume", () => {
    async function away() {
      const pair = await link(await deployChain(l1), other);
      const operations = await pair.rollup.request(2);
      await addHatch(pair.inbox, { verifier: await lenient(l1) });
      const address = await addHatch(pair.twin, { verifier: await lenient(other), quota: 1 });
      await pair.move("gateway");
      return { ...pair, operations, hatch: other.contract(escapeHatchAbi, address) };
    }

    it("waits for the stay to be closed, and goes on exactly where a stranger stopped", async () => {
      const { inbox, witness, move, deliver, operations, hatch } = await away();
      await deliver("gateway");
      await other.rpc("evm_mine", Number(operations[1].operation.expirationTimestamp) + 1);
      await hatch.write("report", [1, operations[1].operation, executionOf(operations, 1)[1]]);
      await passTime(other, DAY);
      await hatch.write("open", [1]);
      expect(await refusalOf(announceForcedResumeCall(inbox, witness))).to.equal("stay_open");

      // As release 2's steps had it: announced while the Gateway settles.
      await sender.send(await announceForcedResumeCall(inbox, "gone"));
      // The hatch stores the time, so an exact estimate in the second of the opening is short in the next.
      await hatch.write("executeBatches", executionOf(operations, 0), { from: stranger.address, gas: 1_000_000 });
      await passTime(l1, 7 * DAY);
      const stale = { firstUnexecuted: 0, lastBatch: 0 };
      expect(await refusalOf(planForcedResume(inbox, witness, stale))).to.equal("stay_open");

      await move("l1");
      const late = hatch.write("executeBatches", executionOf(operations, 1), { from: stranger.address });
      expect(await refusalOf(late)).not.to.equal("It passed.");
      expect(await refusalOf(planForcedResume(inbox, witness, stale))).to.equal("counters_differ");
      expect(await planForcedResume(inbox, witness)).to.include({
        firstUnexecuted: 1,
        lastBatch: 1,
        commitment: COMMITMENT,
      });
    });

    it("waits for an entry that is still on its way to be undone, which then opens nothing", async () => {
      const { inbox, gateway, witness, move, deliver } = await away();
      expect(await refusalOf(announceForcedResumeCall(inbox, witness))).to.equal("stay_open");
      await move("l1");
      await sender.send(await announceForcedResumeCall(inbox, witness));
      expect(await refusalOf(planForcedResume(inbox, witness))).to.include("The delay lasts until");
      await passTime(l1, 7 * DAY);
      const plan = await planForcedResume(inbox, witness);
      expect(plan).to.include({ firstUnexecuted: 0, lastBatch: 0 }).and.not.have.property("commitment");
      await sender.send(plan.call);
      await deliver("gateway");
      expect(await gateway.read("status")).to.include({ settling: false });
    });

    it("needs the counters of a Gateway that is gone, and closes its stay if it comes back", async () => {
      const { inbox, gateway, move, deliver, operations } = await away();
      await deliver("gateway");
      await gateway.write("executeBatches", executionOf(operations, 0), { from: executor.address });
      await sender.send(await announceForcedResumeCall(inbox, "gone"));
      await passTime(l1, 7 * DAY);
      expect(await refusalOf(planForcedResume(inbox, "gone"))).to.equal("counters_unknown");
      const plan = await planForcedResume(inbox, "gone", { firstUnexecuted: 1, lastBatch: 1 });
      expect(plan.commitment).to.equal(null);
      await sender.send(plan.call);

      expect((await move("l1")).steps.map(({ name }) => name)).to.eql(["leave"]);
      expect(await gateway.read("status")).to.include({ settling: false });
      expect((await move("l1")).steps).to.eql([]);
    });

    it("takes no counters against a record that came back before the Gateway was gone", async () => {
      const { inbox, gateway, move, deliver, operations } = await away();
      await deliver("gateway");
      await gateway.write("executeBatches", executionOf(operations, 0), { from: executor.address });
      await move("l1");
      await deliver("l1");
      await sender.send(await announceForcedResumeCall(inbox, "gone"));
      await passTime(l1, 7 * DAY);
      const planAt = (count) => planForcedResume(inbox, "gone", { firstUnexecuted: count, lastBatch: count });
      expect(await refusalOf(planAt(0))).to.equal("record_differs");
      expect(await planAt(1)).to.include({ firstUnexecuted: 1 });
    });

    it("leaves a stay whose entry never arrived to be closed, before a late entry or a new link", async () => {
      const { rollup, inbox, gateway, twin, move, deliver } = await away();
      await sender.send(await announceForcedResumeCall(inbox, "gone"));
      await passTime(l1, 7 * DAY);
      await sender.send((await planForcedResume(inbox, "gone", { firstUnexecuted: 0, lastBatch: 0 })).call);
      const relayed = { relayer: stranger.address };
      expect(await refusalOf(deployGateway(inbox, twin.network, sender, relayed))).to.equal("forced_stay_open");

      expect((await move("l1")).steps.map(({ name }) => name)).to.eql(["leave"]);
      await deliver("gateway");
      expect(await gateway.read("status")).to.include({ settling: false });
      const next = await link({ rollup, inbox }, other, relayed);
      expect((await next.move("l1")).steps, "the new inbox never had that stay").to.eql([]);
    });

    it("does not take an inbox on another chain for the one that was lost, if both have one address", async () => {
      const [lost, next] = await Promise.all([startNode({ chainId: 506 }), startNode({ chainId: 507 })]);
      const relayed = { relayer: stranger.address };
      const chain = await deployChain(l1);
      const before = await link(chain, lost, relayed);
      await before.move("gateway");
      await sender.send(await announceForcedResumeCall(chain.inbox, "gone"));
      await passTime(l1, 7 * DAY);
      await sender.send((await planForcedResume(chain.inbox, "gone", { firstUnexecuted: 0, lastBatch: 0 })).call);

      // A first run ends before the link, so the second must take its inbox over.
      const config = { executor: executor.address, ...relayed };
      await deployGateway(chain.inbox, await connect("gateway", [next.url]), sender, config);
      const after = await link(chain, next, relayed);
      expect(after.twin.address).to.equal(before.twin.address);
      expect((await after.move("l1")).steps).to.eql([]);
      expect(await refusalOf(link(chain, next, relayed))).to.equal("It passed.");
    });
  });
});
