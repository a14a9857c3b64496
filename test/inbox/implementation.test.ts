import { expect } from "chai";
import { ZeroAddress } from "ethers";
import { network } from "hardhat";

const EMPTY = { startIndex: 7, treeSize: 0, firstUnexecuted: 7, peaks: [] };

describe("PriorityInboxImplementation", () => {
  let ethers, admin, executor, implementation, setup;
  const behind = async (proxy, ...args) => implementation.attach((await ethers.deployContract(proxy, args)).target);

  before(async () => {
    ({ ethers } = await network.create());
    [admin, executor] = await ethers.getSigners();
    implementation = await ethers.deployContract("PriorityInboxImplementation", [270, 3600]);
    const args = [admin.address, executor.address, ZeroAddress, 5, EMPTY];
    setup = implementation.interface.encodeFunctionData("initialize", args);
  });

  it("starts a proxy once, and never itself", async () => {
    const inbox = await behind("MyProxy", implementation, setup);
    expect([await inbox.lastBatch(), await inbox.totalOperations()]).to.deep.equal([5n, 7n]);
    for (const { target: to } of [inbox, implementation]) {
      await expect(admin.sendTransaction({ to, data: setup })).to.be.revertedWithCustomError(
        inbox,
        "InvalidInitialization",
      );
    }
  });

  it("is upgraded by its admin alone", async () => {
    const inbox = await behind("MyProxy", implementation, setup);
    await expect(inbox.connect(executor).upgradeToAndCall(implementation, "0x")).to.be.revertedWithCustomError(
      inbox,
      "AccessControlUnauthorizedAccount",
    );
    await expect(inbox.upgradeToAndCall(implementation, "0x")).to.emit(inbox, "Upgraded");
  });

  it("gives its admin no way around the owner of a transparent proxy", async () => {
    const inbox = await behind("TransparentProxy", implementation, executor, setup);
    await expect(inbox.upgradeToAndCall(implementation, "0x")).to.be.revertedWithCustomError(inbox, "ProxyHasAdmin");
  });
});
