import { expect } from "chai";
import { ZeroAddress, ZeroHash } from "ethers";
import { artifacts, network } from "hardhat";
import inboxModule from "../../ignition/modules/PriorityInbox.ts";
import { Gateway } from "../support/contracts/gateway.ts";
import {
  EXPIRY_PERIOD,
  expectRevert,
  inventCommitment,
  L2_CHAIN_ID,
  Rollup,
  startChain,
} from "../support/contracts/rollup.ts";

describe("PriorityInbox: deployment and roles", () => {
  let chain, inbox;

  before(async () => {
    chain = await startChain();
    ({ inbox } = await Rollup.deploy(chain));
  });

  it("starts a new chain empty, and settling", async () => {
    const status = await inbox.status();
    expect(status.toArray(true)).to.deep.equal([
      0,
      0,
      0,
      ZeroHash,
      0,
      true,
      false,
      0,
      0,
      [0, ZeroAddress, ZeroAddress],
    ]);
    expect(await inbox.l2ChainId()).to.equal(L2_CHAIN_ID);
    expect(await inbox.deploymentBlock()).to.equal((await inbox.deploymentTransaction().wait()).blockNumber);
  });

  it("goes on from a rollup's own batch number and start index", async () => {
    const commitment = { startIndex: 900, treeSize: 0, firstUnexecuted: 900, peaks: [] };
    const rollup = await Rollup.deploy(chain, { lastBatch: 500_000, commitment });
    await rollup.request(3);
    await rollup.execute(2);
    const { totalOperations, firstUnexecuted, lastBatch } = await rollup.inbox.status();
    expect([totalOperations, firstUnexecuted, lastBatch]).to.deep.equal([903, 902, 500_001]);
    for (const index of [899, 900]) {
      await expectRevert(rollup.inbox.legacyOperationHash(index), inbox, "NoLegacyOperation", index);
    }
  });

  it("executes an imported backlog together with new requests, and remembers its origin", async () => {
    const old = await Rollup.deploy(chain);
    await old.request(5);
    const commitment = { startIndex: 0, treeSize: 5, firstUnexecuted: 2, peaks: old.tree.peaksAt(5) };
    const fresh = await Rollup.deploy(chain, { lastBatch: 9, commitment });
    Object.assign(fresh, { tree: old.tree, hashes: old.hashes });
    await fresh.request(2);
    await fresh.execute(4);
    expect([await fresh.inbox.firstUnexecuted(), await fresh.inbox.importedSize()]).to.deep.equal([6, 5]);
    expect((await fresh.inbox.origin()).toArray(true)).to.deep.equal([
      L2_CHAIN_ID,
      await fresh.inbox.deploymentBlock(),
      EXPIRY_PERIOD,
      9,
      Object.values(commitment),
    ]);
  });

  it("refuses a configuration that could never work", async () => {
    const deploy = (overrides) => Rollup.deploy(chain, overrides);
    await expectRevert(deploy({ l2ChainId: 0 }), inbox, "ZeroChainId");
    await expectRevert(deploy({ admin: ZeroAddress }), inbox, "AccessControlInvalidDefaultAdmin");
    await expectRevert(deploy({ executor: ZeroAddress }), inbox, "ZeroAddress");
    await expectRevert(deploy({ verifier: chain.user }), inbox, "NotAContract", chain.user);
    await expectRevert(deploy({ commitment: inventCommitment(4, 5) }), inbox, "HeadBeyondTail", 5, 4);
    await expectRevert(deploy({ lastBatch: 2n ** 63n + 1n }), inbox, "LastBatchTooHigh", 2n ** 63n + 1n, 2n ** 63n);
    const withoutQueue = { startIndex: 10, treeSize: 0, firstUnexecuted: 7, peaks: [] };
    await expectRevert(deploy({ commitment: withoutQueue }), inbox, "NoLegacyOperation", 7);
  });

  it("marks both inboxes as initialised, so that their constructors cannot run over live storage", async () => {
    const rollup = await Rollup.deploy(chain);
    for (const deployed of [rollup.inbox, (await Gateway.deploy(rollup, chain)).inbox]) {
      await chain.rpc("hardhat_setCode", deployed.target, deployed.deploymentTransaction().data);
      await expectRevert(chain.admin.sendTransaction({ to: deployed }), inbox, "InvalidInitialization");
    }
  });

  it("keeps setVerifier, setFeeParameters, setGasReserve and withdraw for the admin", async () => {
    const outsider = inbox.connect(chain.executor);
    for (const call of [
      () => outsider.setVerifier(ZeroAddress),
      () => outsider.setFeeParameters([1, 1, 1, 1, 1, 1]),
      () => outsider.setGasReserve(1),
      () => outsider.withdraw(chain.executor, 0),
    ]) {
      await expectRevert(call(), inbox, "AccessControlUnauthorizedAccount", chain.executor, ZeroHash);
    }
  });

  it("hands the admin over in two steps, to a contract too", async () => {
    const { inbox } = await Rollup.deploy(chain);
    const wallet = await chain.ethers.deployContract("ContractWallet");
    await expectRevert(inbox.grantRole(ZeroHash, wallet), inbox, "AccessControlEnforcedDefaultAdminRules");
    await inbox.beginDefaultAdminTransfer(wallet);
    expect(await inbox.defaultAdmin()).to.equal(chain.admin);

    const acceptance = wallet.execute(inbox, 0, inbox.interface.encodeFunctionData("acceptDefaultAdminTransfer"));
    await expect(acceptance).to.emit(inbox, "RoleRevoked").and.to.emit(inbox, "RoleGranted");
    await wallet.execute(inbox, 0, inbox.interface.encodeFunctionData("setGasReserve", [300_000]));
    expect(await inbox.gasReserve()).to.equal(300_000);
    await expectRevert(inbox.setGasReserve(1), inbox, "AccessControlUnauthorizedAccount");
  });

  it("deploys through Ignition, with defaults or parameters", async () => {
    const deploy = async (parameters) => {
      const { ignition } = await network.create();
      return (await ignition.deploy(inboxModule, { parameters: { PriorityInbox: parameters } })).inbox;
    };
    const plain = await deploy({ l2ChainId: 271 });
    expect([await plain.l2ChainId(), await plain.defaultAdmin()]).to.deep.equal([271, chain.admin.address]);
    expect(await plain.hasRole(await plain.EXECUTOR_ROLE(), chain.admin)).to.equal(true);

    const moved = await deploy({ l2ChainId: 1, admin: chain.user.address, commitment: inventCommitment(6) });
    expect([await moved.totalOperations(), await moved.defaultAdmin()]).to.deep.equal([6, chain.user.address]);
  });

  for (const name of ["PriorityInbox", "PriorityInboxImplementation", "GatewayInbox", "UpgradedRollup"]) {
    it(`keeps ${name} within the code size limit [gas]`, async () => {
      const { deployedBytecode } = await artifacts.readArtifact(name);
      expect(deployedBytecode.length / 2 - 1).to.be.within(1, 24_576);
    });
  }
});
