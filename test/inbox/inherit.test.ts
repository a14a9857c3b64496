import { expect } from "chai";
import { eventsOf, expectRevert, mined, Rollup, startChain, TARGET } from "../support/contracts/rollup.ts";

describe("PriorityInboxUpgradeable: a rollup's own inbox behind a proxy", () => {
  let rollup, inbox;

  before(async () => {
    const chain = await startChain();
    const implementation = await chain.ethers.deployContract("CustomInbox");
    const setup = implementation.interface.encodeFunctionData("initialize", [chain.executor.address]);
    const proxy = await chain.ethers.deployContract("TransparentProxy", [implementation, chain.admin, setup]);
    inbox = implementation.attach(proxy.target);
    rollup = new Rollup(chain, inbox);
  });

  it("charges by its own quote, under the same limits", async () => {
    await expectRevert(inbox.requestOperation(TARGET, 5, 0, "0xabcd"), inbox, "InsufficientPayment", 7, 0);
    await expectRevert(inbox.requestOperation(TARGET, 2n ** 63n, 0, "0x"), inbox, "GasLimitTooHigh");
  });

  it("runs its hook after each batch, with the counters already moved", async () => {
    await rollup.request(4);
    const events = eventsOf(await mined(rollup.execute(1, 0, 2)), inbox, "Hooked");
    expect(events.map((event) => event.toArray())).to.deep.equal([
      [1, 0, 1, 3],
      [2, 1, 1, 3],
      [3, 1, 3, 3],
    ]);
  });

  it("cannot run __PriorityInbox_init or its parts outside an initializer", async () => {
    for (const part of [0, 1, 2]) await expectRevert(inbox.initializeLate(part), inbox, "NotInitializing");
  });
});
