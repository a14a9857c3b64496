import { hashOperation } from "@priority-tree/client";
import { shortenProof } from "@priority-tree/tree";
import { expect } from "chai";
import { id, ZeroAddress, ZeroHash } from "ethers";
import { Gateway } from "../support/contracts/gateway.ts";
import { expectRevert, inventCommitment, mined, startChain } from "../support/contracts/rollup.ts";
import { EXECUTOR_ROLE, GRACE, Hatched, QUOTA, START, STEP } from "./support.ts";

describe("the escape hatch", () => {
  let l1, h, hatch, inbox, state;
  const refused = (call, error, ...args) => expectRevert(call, hatch, error, ...args);
  const listed = async (from = 0) => (await hatch.standingReports(from)).page.map(({ index }) => Number(index));

  before(async () => {
    l1 = await startChain();
    h = await Hatched.deploy(l1, { pending: 11 });
    ({ hatch, inbox } = h);
  });
  beforeEach(async () => (state = await l1.rpc("evm_snapshot")));
  afterEach(() => l1.rpc("evm_revert", state));

  describe("is deployed", () => {
    const deploy = (...args) => l1.ethers.deployContract("EscapeHatch", args);

    it("never without an inbox and a verifier", async () => {
      const nobody = l1.user.address;
      await refused(deploy(nobody, h.verifier, 2, 1, 1), "NotAContract", nobody);
      await refused(deploy(inbox, ZeroAddress, 2, 1, 1), "NoVerifier");
      await refused(deploy(inbox, nobody, 2, 1, 1), "NotAContract", nobody);
    });

    it("only with a grace above the step, a step above zero, and a quota from 1 to 3,500", async () => {
      await refused(deploy(inbox, h.verifier, 2, 0, 1), "InvalidClock", 2, 0);
      await refused(deploy(inbox, h.verifier, 2, 2, 1), "InvalidClock", 2, 2);
      await refused(deploy(inbox, h.verifier, 2, 1, 0), "InvalidQuota", 0, 3500);
      await refused(deploy(inbox, h.verifier, 2, 1, 3501), "InvalidQuota", 3501, 3500);
      const made = await deploy(inbox, h.verifier, 2, 1, 3500);
      const views = ["inbox", "verifier", "grace", "step", "maxDelay", "quota", "due", "isOpen"].map((name) =>
        made[name](),
      );
      expect(await Promise.all(views)).to.eql([inbox.target, h.verifier.target, 2n, 1n, 6n, 3500n, 0n, false]);
    });
  });

  describe("takes a report", () => {
    it("from the second of the expiry", async () => {
      const expiry = h.operations.get(START + 4).expirationTimestamp;
      await h.at(expiry - 1n);
      await refused(h.report(START + 4), "NotExpired", expiry, expiry - 1n);
      await h.at(expiry);
      await expect(h.report(START + 4))
        .to.emit(hatch, "Reported")
        .withArgs(START + 4, START, expiry + BigInt(GRACE));
    });

    it("once for an index, and none of an executed operation", async () => {
      await h.expire();
      await h.direct(2);
      await refused(h.report(START + 1), "NotPending", START + 1, START + 2);
      await h.report(START + 2);
      await refused(h.report(START + 2), "AlreadyReported", START + 2);
    });

    it("only with the operation's own fields and hash", async () => {
      await h.expire();
      const proof = h.proofOf(START);
      const operation = { ...h.operations.get(START), expirationTimestamp: 0 };
      await refused(h.report(START, { operation }), "WrongOperation");
      await refused(h.report(START, { proof: h.rollup.tree.prove(START, START + 2) }), "WrongOperation");
      await refused(h.report(START + 1, { operation: h.operations.get(START), proof }), "WrongOperation");
    });

    it("only of a leaf of the tree", async () => {
      await h.expire();
      const proof = h.proofOf(START + 5);
      for (const forged of [{ leftPath: proof.leftPath.with(0, ZeroHash) }, { rightPath: [] }, { treeSize: 5 }]) {
        await refused(h.report(START + 5, { proof: { ...proof, ...forged } }), "NotInTree");
      }
      await expectRevert(h.report(START + 5, { proof: { ...proof, treeSize: 12 } }), inbox, "UnknownTreeSize");
    });

    it("of no operation in a legacy queue, which has no leaf", async () => {
      const operation = h.operations.get(START);
      const proof = { ...h.proofOf(START), itemHashes: [hashOperation(270, START - 1, operation)] };
      // This puts the head before the tree, where a legacy queue would have it.
      const slot = BigInt("0x514bf5e57bec99137fb339e2bfd3b83957fd6d474efb7561cd070027dd4efd00") + 2n;
      const counters = BigInt(await l1.ethers.provider.getStorage(inbox, slot)) - (1n << 64n);
      await l1.rpc("hardhat_setStorageAt", inbox.target, l1.ethers.toQuantity(slot), l1.ethers.toBeHex(counters, 32));
      await h.expire();
      await refused(h.report(START - 1, { operation, proof }), "NotInTree", START - 1, 11);
      await h.force(START);
      expect(await hatch.due(), "a later request covers it").to.equal(START + 1);
    });

    it("at every position of every known size, with whole or shortened paths", async () => {
      await h.expire();
      for (let size = 1; size <= 11; size++) {
        for (let index = START; index < START + size; index++) {
          const whole = h.proofOf(index, size);
          const proof = index % 2 ? whole : shortenProof(whole, index, START);
          await hatch.report.staticCall(index, h.operations.get(index), proof);
        }
      }
    });
  });

  describe("keeps a clock", () => {
    it("for each report, which only later work puts off", async () => {
      await h.expire();
      expect(await hatch.opensAt(START + 9)).to.equal(0);
      await h.direct(1);
      await h.report(START + 9);
      const first = await h.now();
      await h.direct(2, 0, 1);
      await h.report(START + 5);
      const second = await h.now();
      await h.direct(0);
      await h.direct(1);
      expect(await hatch.opensAt(START + 9)).to.equal(first + GRACE + 4 * STEP);
      expect(await hatch.opensAt(START + 5)).to.equal(second + GRACE + STEP);
      expect((await hatch.standingReports(0)).page.map((report) => [...report].map(Number))).to.eql([
        [START + 5, second, START + 4, second + GRACE + STEP],
        [START + 9, first, START + 1, first + GRACE + 4 * STEP],
      ]);
      await h.direct(1);
      expect(await hatch.opensAt(START + 5), "executed").to.equal(0);
      expect(await listed()).to.eql([START + 9]);
    });

    it("that runs out three graces after the report, however much has executed", async () => {
      await h.expire();
      await h.report(START + 10);
      const reportedAt = await h.now();
      await h.direct(8);
      expect(await hatch.opensAt(START + 10)).to.equal(reportedAt + GRACE + 8 * STEP);
      await h.direct(2);
      const bound = reportedAt + 3 * GRACE;
      expect((await hatch.standingReports(0)).page[0].opensAt).to.equal(bound);
      await h.at(bound - 1);
      await refused(hatch.open(START + 10), "TooEarly", bound, bound - 1);
      await h.at(bound);
      await hatch.open(START + 10);
    });

    it("that anyone can list from any index, and cheaply where no report stands", async () => {
      await h.expire();
      // These lie on both sides of index 256, where a word of the bitmap ends.
      const indices = [START, START + 5, START + 6, START + 10];
      for (const index of indices.toReversed()) await h.report(index);
      expect(await listed()).to.eql(indices);
      expect(await listed(START + 6)).to.eql(indices.slice(2));
      expect([...(await hatch.standingReports(START + 11, { gasLimit: 200_000 }))].flat()).to.eql([0n]);
    });

    it("that is listed in pages, however long the backlog", async () => {
      const far = await Hatched.deploy(l1, { pending: 1, commitment: inventCommitment(70_000, 0) });
      await far.expire();
      await far.report(70_000);
      const first = await far.hatch.standingReports(0);
      const second = await far.hatch.standingReports(first.next);
      expect([first.page.length, first.next, second.page[0].index, second.next]).to.eql([0, 65_536n, 70_000n, 0n]);
    });
  });

  describe("opens", () => {
    it("from the second at which a report runs out, while its operation is pending", async () => {
      await h.expire();
      await refused(hatch.open(START + 1), "NotReported", START + 1);
      await h.report(START);
      await h.report(START + 1);
      await h.direct(1);
      const opensAt = await hatch.opensAt(START + 1);
      await h.at(opensAt - 1n);
      await refused(hatch.open(START + 1), "TooEarly", opensAt, opensAt - 1n);
      await h.at(opensAt);
      await expect(hatch.open(START + 1))
        .to.emit(hatch, "Opened")
        .withArgs(START + 1, START + 2);
      await refused(hatch.open(START), "NotPending", START, START + 1);
    });

    it("up to the highest index opened for, and closes by itself", async () => {
      await h.force(START + 4);
      await h.force(START + 1);
      expect([await hatch.due(), await hatch.isOpen()]).to.eql([BigInt(START + 5), true]);
      await h.through(5);
      expect(await hatch.isOpen()).to.equal(false);
      await refused(h.through(QUOTA), "HatchClosed");
      await h.direct(0);
    });
  });

  describe("while open", () => {
    beforeEach(() => h.force(START + 7));

    it("demands the quota of each call, however it is split, or all that is due", async () => {
      await refused(h.through(1, 0, 1), "QuotaNotMet", QUOTA, 2);
      await h.through(1, 0, 2);
      await h.through(3);
      await refused(h.through(1), "QuotaNotMet", 2, 1);
      await h.through(2);
      expect(await inbox.firstUnexecuted()).to.equal(START + 8);
    });

    it("refuses the executor's own call unless it clears all that is due", async () => {
      await h.through(QUOTA);
      for (const count of [0, 4]) await expectRevert(h.direct(count), inbox, "BatchNotProven", 2);
      await h.direct(0, 4, 1);
    });

    it("refuses it also after a call through the hatch in the same transaction", async () => {
      const sequence = await l1.ethers.deployContract("CallSequence");
      await inbox.grantRole(EXECUTOR_ROLE, sequence);
      const [[full, empty], proof] = await h.rollup.plan([QUOTA, 0]);
      const [, noProof] = await h.rollup.plan([0]);
      const encode = (...args) => inbox.interface.encodeFunctionData("executeBatches", args);
      const calls = [encode([full], proof), encode([empty], noProof)];
      await expectRevert(sequence.run([hatch, inbox], calls), inbox, "BatchNotProven", 2);
    });

    it("skips none of the inbox's checks, nor the verifier's", async () => {
      const [[batch], proof] = await h.rollup.plan([QUOTA]);
      const forged = { ...batch, priorityOperationsHash: id("other") };
      await expectRevert(hatch.executeBatches([forged], proof), inbox, "WrongRollingHash");
      await h.verifier.setProvenUpTo(0);
      await expectRevert(h.through(QUOTA), inbox, "BatchNotProven", 1);
      await expectRevert(h.direct(8), inbox, "BatchNotProven", 1);
    });

    it("executes nothing once it is replaced, though it keeps its role", async () => {
      await inbox.setVerifier(ZeroAddress);
      expect(await inbox.hasRole(EXECUTOR_ROLE, hatch)).to.equal(true);
      await refused(h.through(QUOTA), "NotInstalled", ZeroAddress);
    });
  });

  describe("while closed", () => {
    it("lets only the executor through, and only with a proven batch", async () => {
      await refused(h.through(QUOTA), "HatchClosed");
      await h.verifier.setProvenUpTo(1);
      await h.direct(0);
      await expectRevert(h.direct(1), inbox, "BatchNotProven", 2);
    });

    it("passes on a verifier's revert, and never takes its data for an answer", async () => {
      // This code reverts with the word 1, which as an answer would mean "proven".
      await l1.rpc("hardhat_setCode", h.verifier.target, "0x60015f5260205ffd");
      const failure = await h.direct(1).catch((error) => error);
      expect(failure.data).to.equal(l1.ethers.toBeHex(1, 32));
    });

    it("asks the inbox nothing until it has opened once", async () => {
      const [[batch]] = await h.rollup.plan([1]);
      await l1.rpc("hardhat_setCode", inbox.target, "0xfe");
      expect(await hatch.isProven(batch)).to.equal(true);
    });
  });

  describe("in a move", () => {
    let gatewayChain;
    before(async () => (gatewayChain = await startChain(505)));

    it("is shut while the other layer settles, whose work counts, and its clock runs on", async () => {
      const gateway = await Gateway.deploy(h.rollup, gatewayChain);
      await h.force(START + 3);
      await h.report(START + 9);
      const reportedAt = await h.now();
      await (await gateway.enter()).deliver();
      expect(await hatch.isOpen()).to.equal(false);
      await refused(h.report(START + 8), "NotSettling");
      await refused(hatch.open(START + 3), "NotSettling");
      await refused(h.through(QUOTA), "NotSettling");

      await gateway.execute([2]);
      await (await gateway.leave(1)).deliver();
      await inbox.resume();
      expect(await hatch.isOpen()).to.equal(true);
      expect(await hatch.opensAt(START + 9)).to.equal(reportedAt + GRACE + 2 * STEP);
    });

    it("opens again, and gains no time, when a forced resume has lowered its head", async () => {
      const away = await Hatched.deploy(l1, { layer: "gateway", gatewayChain, pending: 4 });
      await away.force(START + 1);
      await away.through(2);
      await mined(away.report(START + 3));
      const reportedAt = await away.now();

      await away.rollup.inbox.announceForcedResume();
      await l1.rpc("evm_increaseTime", 7 * 86_400);
      await away.rollup.inbox.forceResume(START, 0);
      await (await away.gateway.enter()).deliver();
      expect(await away.hatch.isOpen()).to.equal(true);
      expect(await away.hatch.opensAt(START + 3)).to.equal(reportedAt + GRACE);
    });
  });
});
