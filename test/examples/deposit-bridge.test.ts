import { aliasAddress } from "@priority-tree/client";
import { expect } from "chai";
import { Interface, ZeroAddress } from "ethers";
import { eventsOf, expectRevert, leastGas, mined, Rollup, startChain, TARGET } from "../support/contracts/rollup.ts";

const L2_BRIDGE = new Interface(["function finalizeDeposit(address recipient, uint256 amount)"]);

describe("Example: a deposit bridge", () => {
  let chain, inbox, bridge, fee;

  before(async () => {
    chain = await startChain();
    ({ inbox } = await Rollup.deploy(chain));
    bridge = await chain.ethers.deployContract("DepositBridge", [inbox, TARGET]);
    fee = await inbox.quote(300_000, 68);
  });

  it("keeps the deposit, pays the inbox its fee, and queues the credit on L2", async () => {
    const deposit = await bridge.deposit(chain.user, 1000, { value: fee + 1000n });
    await expect(deposit).to.changeEtherBalances(chain.ethers, [bridge, inbox], [1000, fee]);
    await expect(deposit).to.emit(bridge, "Deposited").withArgs(0, chain.admin, chain.user, 1000);
    const [{ operation }] = eventsOf(await mined(deposit), inbox, "NewPriorityOperation");
    expect(operation.target).to.equal(TARGET);
    expect(operation.data).to.equal(L2_BRIDGE.encodeFunctionData("finalizeDeposit", [chain.user.address, 1000]));
  });

  it("refuses a call with too little gas for the dearest deposit", async () => {
    await expectRevert(
      bridge.deposit(chain.user, 0, { value: fee, gasLimit: 400_000 }),
      bridge,
      "InsufficientGas",
      390_625,
      () => true,
    );
  });

  it("needs no more gas in a surge than an estimate from before it gave [gas]", async () => {
    const rollup = await Rollup.deploy(chain);
    await rollup.inbox.setFeeParameters([1, 1, 1, 1, 0, 4]);
    const bridge = await chain.ethers.deployContract("DepositBridge", [rollup.inbox, TARGET]);
    const value = 10n ** 18n;
    const gasLimit = await leastGas(bridge.deposit, [chain.user, 0], value);
    await rollup.request(32);
    await expect(bridge.deposit(chain.user, 0, { value, gasLimit })).to.emit(bridge, "Deposited");
  });

  it("credits a deposit on L2 only from the alias of its half on L1", async () => {
    const half = await chain.ethers.deployContract("L2DepositBridge", [bridge]);
    await expectRevert(half.finalizeDeposit(chain.user, 5), half, "NotTheL1Bridge", chain.admin);
    const alias = await chain.ethers.getImpersonatedSigner(aliasAddress(bridge.target));
    await chain.admin.sendTransaction({ to: alias, value: 10n ** 18n });
    await half.connect(alias).finalizeDeposit(chain.user, 5);
    expect(await half.balanceOf(chain.user)).to.equal(5);
  });

  it("refuses the zero address, which L2 could never credit", async () => {
    await expectRevert(bridge.deposit(ZeroAddress, 0, { value: fee + 1000n }), bridge, "ZeroRecipient");
  });

  it("refuses a value that leaves less than the least deposit", async () => {
    const call = bridge.deposit(chain.user, 1000, { value: fee + 999n });
    await expectRevert(call, bridge, "InsufficientValue", fee + 1000n, fee + 999n);
  });
});
