import { rollingHash } from "@priority-tree/tree";
import { expect } from "chai";
import { id, ZeroAddress } from "ethers";
import { Gateway } from "../support/contracts/gateway.ts";
import { legacyRollup, upgradedRollup } from "../support/contracts/legacy.ts";
import { EMPTY_PROOF, eventsOf, expectRevert, mined, startChain } from "../support/contracts/rollup.ts";

describe("Example: upgrading a storage queue to the tree", () => {
  let chain;

  before(async () => {
    chain = await startChain();
  });

  it("executes old and new operations in order, with both in one batch", async () => {
    const { rollup, inbox } = await upgradedRollup(chain, 7);
    expect([await inbox.startIndex(), await inbox.firstUnexecuted(), await inbox.lastBatch()]).to.deep.equal([7, 2, 1]);
    await rollup.request(5);

    const executed = [];
    for (const counts of [[2], [0, 1, 4, 1], [2]]) {
      executed.push(...eventsOf(await mined(rollup.execute(...counts)), inbox, "BatchExecuted"));
    }
    const bounds = [2, 4, 4, 5, 9, 10, 12];
    expect(executed.map((event) => event.toArray().slice(0, 4))).to.deep.equal(
      bounds.slice(1).map((to, i) => [i + 2, bounds[i], to, rollingHash(rollup.hashesOf(bounds[i], to))]),
    );
    expect(await inbox.firstUnexecuted()).to.equal(await inbox.totalOperations());
  });

  it("keeps each old hash readable after it is executed", async () => {
    const { rollup, inbox } = await upgradedRollup(chain, 4);
    await rollup.execute(2);
    for (const [index, hash] of rollup.hashes) expect(await inbox.legacyOperationHash(index)).to.equal(hash);
    await expectRevert(inbox.legacyOperationHash(4), inbox, "NoLegacyOperation", 4);
  });

  it("lets no new operation jump the old queue, and no batch run past it without a proof", async () => {
    const { rollup, inbox } = await upgradedRollup(chain, 4);
    await rollup.request(2);
    const [[batch]] = await rollup.plan([2]);
    const jumping = [{ ...batch, priorityOperationsHash: rollingHash(rollup.hashesOf(4, 6)) }];
    await expectRevert(rollup.submit(jumping, rollup.tree.prove(4, 6)), inbox, "WrongItemCount", 0, 2);
    await expectRevert(rollup.submit(jumping, EMPTY_PROOF), inbox, "WrongRollingHash");
    await expectRevert(rollup.submit((await rollup.plan([3]))[0], EMPTY_PROOF), inbox, "WrongItemCount", 1, 0);
  });

  it("enters a Gateway only once the old queue is drained", async () => {
    const { rollup, inbox } = await upgradedRollup(chain, 4);
    const gateway = await Gateway.deploy(rollup, await startChain(505));
    await rollup.request(2);
    await rollup.execute(1);
    await expectRevert(gateway.enter(), inbox, "LegacyQueueNotDrained", 3, 4);
    await rollup.execute(1);
    await (await gateway.enter()).deliver();
    await gateway.execute([2]);
    expect(await gateway.inbox.firstUnexecuted()).to.equal(6);
  });

  it("initialises each proxy once, and no implementation at all", async () => {
    const old = await legacyRollup(chain, 2);
    const upgraded = await upgradedRollup(chain, 2);
    for (const contract of [old.legacy, old.implementation]) {
      await expectRevert(contract.initialize(chain.user), contract, "InvalidInitialization");
    }
    for (const contract of [upgraded.inbox, upgraded.implementation]) {
      await expectRevert(contract.upgradeToTree(chain.user, ZeroAddress), contract, "InvalidInitialization");
    }
  });

  it("guards the old queue before the upgrade", async () => {
    const { legacy, hashes } = await legacyRollup(chain, 3);
    const right = rollingHash(hashes.slice(2));
    await expectRevert(legacy.connect(chain.user).executeBatch(1, right), legacy, "NotOperator", chain.user);
    await expectRevert(legacy.executeBatch(2, right), legacy, "QueueTooShort", 1, 2);
    await expectRevert(legacy.executeBatch(1, id("x")), legacy, "RollingHashMismatch", right, id("x"));
  });

  it("costs the same for a short and a long queue [gas]", async () => {
    const [short, long] = [await upgradedRollup(chain, 3), await upgradedRollup(chain, 100)];
    // The addresses in the calldata differ by a few zero bytes.
    expect(long.upgrade.gasUsed).to.be.closeTo(short.upgrade.gasUsed, 100);
  });
});
