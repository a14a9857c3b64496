import { expect } from "chai";
import { encodeFunctionData, getAddress, getContractAddress, pad, parseAbi } from "viem";
import { readJson } from "../releases/support.ts";
import { accounts, artifact } from "../support/anvil.ts";
import { implementationOf } from "../support/proxy.ts";
import { admin, deployRollup, executor, inboxConfig } from "../support/rollup.ts";
import { DELAY, putUnderTimelock, twoChains } from "./support.ts";

const PROXY_ADMIN = parseAbi([
  "function upgradeAndCall(address proxy, address implementation, bytes data)",
  "function transferOwnership(address owner)",
]);

describe("the command upgrade", () => {
  const chains = twoChains();
  const implementation = ({ address }) => implementationOf(chains.l1, address);

  /** The guide's heir behind a transparent proxy. */
  async function deployHeir() {
    const { l1 } = chains;
    const { abi, address } = await l1.deploy(artifact("test/inbox/heirs/MyRollup"));
    const setup = encodeFunctionData({
      abi,
      functionName: "initialize",
      args: [admin.address, executor.address, pad("0x01")],
    });
    const proxy = await l1.deploy(artifact("test/support/contracts/TransparentProxy"), address, admin.address, setup);
    const proxyAdmin = l1.contract(PROXY_ADMIN, getContractAddress({ from: proxy.address, nonce: 1n }));
    return { ...(await deployRollup(l1, { at: proxy.address })), proxyAdmin };
  }

  it("leaves a new inbox as it is, and with --again gives it another copy of its build", async () => {
    const inbox = await chains.commandsFor({}, admin)("deploy", "--l2-chain-id", 270, "--upgradeable");
    expect(inbox).to.have.keys("chainId", "l2ChainId", "address", "blockNumber", "expiryPeriod", "said");
    const [first, head] = [await implementation(inbox), await chains.l1.head()];
    expect(await chains.commandsFor(inbox)("upgrade")).to.include({ implementation: first });
    expect((await chains.commandsFor(inbox, accounts[3])("upgrade", "--again")).error).to.include(admin.address);
    expect(await chains.l1.head()).to.equal(head);

    const upgraded = await chains.commandsFor(inbox, admin)("upgrade", "--again");
    expect(await implementation(inbox))
      .to.equal(upgraded.implementation)
      .and.not.equal(first);
  });

  it("deploys nothing over an heir, and takes release 2's stock build to this one", async () => {
    const heir = await deployHeir();
    await heir.request(3);
    const run = chains.commandsFor(heir, admin);
    const head = await chains.l1.head();
    expect((await run("upgrade")).error).to.match(/not a stock build.*--drop-hooks/);
    expect(await chains.l1.head()).to.equal(head);

    const old = await chains.l1.deploy(readJson(2, "PriorityInbox"), inboxConfig({ expiryPeriod: 3 * 86_400 }));
    await heir.proxyAdmin.write("upgradeAndCall", [heir.address, old.address, "0x"]);
    const upgraded = await run("upgrade");
    expect(await implementation(heir))
      .to.equal(upgraded.implementation)
      .and.not.equal(getAddress(old.address));
    expect(await heir.read("totalOperations")).to.equal(3n);
  });

  it("checks again before a timelock executes, since the inbox may have changed meanwhile", async () => {
    const { l1 } = chains;
    const heir = await deployHeir();
    const timelock = await putUnderTimelock(await deployRollup(l1));
    await heir.proxyAdmin.write("transferOwnership", [timelock.address]);
    const old = await l1.deploy(readJson(2, "MyRollup"));
    const upgrade = () => chains.commandsFor(heir, admin)("upgrade", "--implementation", getAddress(old.address));
    expect((await upgrade()).timelock).to.include({ state: "scheduled" });
    await chains.pass(DELAY);

    const verifier = await l1.deploy(artifact("contracts/examples/SignatureVerifier"), admin.address);
    await heir.write("setVerifier", [verifier.address]);
    const { error, said } = await upgrade();
    expect(error).to.include("lacks proveAndExecute");
    expect(said).to.include("stays in the timelock");

    await heir.write("setVerifier", [pad("0x", { size: 20 })]);
    expect((await upgrade()).timelock).to.include({ state: "executed" });
    expect(await implementation(heir)).to.equal(getAddress(old.address));
  });
});
