import { expect } from "chai";
import { Gateway } from "../support/contracts/gateway.ts";
import { EMPTY_PROOF, eventsOf, expectRevert, mined, Rollup, startChain, TARGET } from "../support/contracts/rollup.ts";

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

  it("cannot be made to execute, or to enter a Gateway, from within its hook", async () => {
    const { chain } = rollup;
    await Gateway.deploy(rollup, await startChain(505));
    await inbox.grantRole(await inbox.EXECUTOR_ROLE(), inbox);
    const [[, next]] = await rollup.plan([0, 0]);
    await inbox.setCallback(inbox.interface.encodeFunctionData("executeBatches", [[next], EMPTY_PROOF]));
    await expectRevert(rollup.execute(0), inbox, "ExecutionUnderWay");

    await inbox.beginDefaultAdminTransfer(inbox);
    await inbox.setCallback(inbox.interface.encodeFunctionData("acceptDefaultAdminTransfer"));
    await rollup.execute(0);
    await inbox.connect(chain.user).setCallback(inbox.interface.encodeFunctionData("enter", ["0x"]));
    await expectRevert(rollup.execute(0), inbox, "ExecutionUnderWay");
  });

  it("cannot run __PriorityInbox_init or its parts outside an initializer", async () => {
    for (const part of [0, 1, 2]) await expectRevert(inbox.initializeLate(part), inbox, "NotInitializing");
  });
});
