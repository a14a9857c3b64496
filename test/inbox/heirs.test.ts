import { expect } from "chai";
import { dataSlice, id, ZeroAddress, ZeroHash } from "ethers";
import { Gateway, stateOf } from "../support/contracts/gateway.ts";
import {
  behindProxy,
  deployContract,
  expectRevert,
  lastCommitmentOf,
  Rollup,
  startChain,
  TARGET,
} from "../support/contracts/rollup.ts";

describe("A rollup that inherits the inbox, behind a proxy", () => {
  let chain, gatewayChain, full, base;

  before(async () => {
    [chain, gatewayChain] = [await startChain(1), await startChain(505)];
    full = await chain.ethers.deployContract("MyRollup");
    base = await chain.ethers.deployContract("BaseRollup");
  });

  async function start(implementation, last = id("genesis")) {
    const args = [chain.admin.address, chain.executor.address, last];
    return new Rollup(chain, await behindProxy(chain, implementation, "initialize", args));
  }

  async function upgrade(rollup, implementation) {
    await rollup.inbox.upgradeToAndCall(implementation, "0x");
    rollup.inbox = implementation.attach(rollup.inbox.target);
    return rollup.inbox;
  }

  it("refuses a request in its hook", async () => {
    const { inbox } = await start(full);
    const call = inbox.requestOperation(TARGET, 20_999, 0, "0x", { value: 10n ** 18n });
    await expectRevert(call, inbox, "GasLimitTooLow", 20_999);
  });

  it("learns the state root of the Gateway's last batch", async () => {
    const rollup = await start(full);
    await rollup.request(3);
    await rollup.commit([id("a")]);
    const gateway = await Gateway.deploy(rollup, gatewayChain);
    await (await gateway.enter()).deliver();
    await rollup.commit([id("b"), id("c")], gateway);
    await (await gateway.leave(1)).deliver();
    await rollup.inbox.resume();
    const roots = await Promise.all([0, 1, 2, 3].map((batch) => rollup.inbox.stateRoots(batch)));
    expect(roots).to.deep.equal([id("genesis"), id("a"), ZeroHash, id("c")]);
  });

  it("settles on the base alone, and gains the moves by an upgrade", async () => {
    const rollup = await start(base);
    await rollup.request(3);
    await rollup.commit([id("a")]);
    const status = [3, 1, 1, rollup.tree.root(), 0, true, false, 0, 0, [0, ZeroAddress, ZeroAddress]];
    expect((await rollup.inbox.status()).toArray(true)).to.deep.equal(status);

    expect((await (await upgrade(rollup, full)).status()).toArray(true)).to.deep.equal(status);
    const gateway = await Gateway.deploy(rollup, gatewayChain);
    await (await gateway.enter()).deliver();
    await gateway.execute([2]);
  });

  it("upgrades from release 1 with a backlog, and goes on", async () => {
    const rollup = await start(await deployContract(chain, "MyRollup", [], 1), ZeroAddress);
    await rollup.inbox.setFeeParameters([1000, 0, 0, 1, 0, 1000]);
    await rollup.request(20);
    await rollup.commit([id("a"), id("b")]);
    const plan = await rollup.plan([15]);
    const views = ["status", "origin", "feeParameters", "gasReserve", "defaultAdmin"];
    const read = () => Promise.all(views.map((view) => rollup.inbox[view]()));
    const before = await read();

    const inbox = await upgrade(rollup, full);
    expect(await read()).to.deep.equal(before);
    expect(await lastCommitmentOf(inbox)).to.deep.equal([false, ZeroHash]);
    await inbox.setLastBatchCommitment(2, id("b"));
    expect(await inbox.stateRoots(2)).to.equal(id("b"));
    await rollup.request(2);
    await rollup.submit(...plan);
    await rollup.execute(5);
    expect([await stateOf(inbox), await inbox.root()]).to.deep.equal([[true, 0, 22, 4], rollup.tree.root()]);
  });

  it("upgrades from release 1 while it is away, and comes back with the commitment", async () => {
    const rollup = await start(await deployContract(chain, "MyRollup", [], 1), ZeroAddress);
    await rollup.request(2);
    const gateway = await Gateway.deploy(rollup, gatewayChain);
    await (await gateway.enter()).deliver();
    await rollup.commit([id("away")], gateway);
    const inbox = await upgrade(rollup, full);
    await (await gateway.leave(1)).deliver();
    await inbox.resume();
    expect(await lastCommitmentOf(inbox)).to.deep.equal([true, id("away")]);
  });

  it("has one admin, though the proxy had another under plain roles", async () => {
    const old = await chain.ethers.deployContract("RolesRollup");
    const grantAll = old.interface.encodeFunctionData("grantAll");
    const proxy = await chain.ethers.deployContract("TransparentProxy", [old, chain.admin, grantAll]);
    const proxyAdmin = await chain.ethers.getContractAt(
      ["function upgradeAndCall(address proxy, address implementation, bytes data)"],
      dataSlice(await chain.ethers.provider.getStorage(proxy, BigInt(id("eip1967.proxy.admin")) - 1n), 12),
    );
    const setup = base.interface.encodeFunctionData("initialize", [
      chain.user.address,
      chain.executor.address,
      ZeroHash,
    ]);
    await proxyAdmin.upgradeAndCall(proxy, base, setup);

    const [asOld, asNew] = [base.attach(proxy.target), base.attach(proxy.target).connect(chain.user)];
    const executorRole = await base.EXECUTOR_ROLE();
    expect([await asOld.hasRole(ZeroHash, chain.admin), await asOld.hasRole(ZeroHash, chain.user)]).to.deep.equal([
      false,
      true,
    ]);
    for (const call of [
      () => asOld.withdraw(chain.admin, 0),
      () => asOld.beginDefaultAdminTransfer(chain.admin),
      () => asOld.grantRole(executorRole, chain.relayer),
    ]) {
      await expectRevert(call(), base, "AccessControlUnauthorizedAccount", chain.admin, ZeroHash);
    }
    await expect(asNew.revokeRole(executorRole, chain.admin)).to.emit(asNew, "RoleRevoked");

    await asNew.beginDefaultAdminTransfer(ZeroAddress);
    await asNew.renounceRole(ZeroHash, chain.user);
    expect([await asOld.defaultAdmin(), await asOld.hasRole(ZeroHash, chain.admin)]).to.deep.equal([
      ZeroAddress,
      false,
    ]);
  });
});
