import { deployInbox, findingsOf, openInbox, readBuild, readChainFacts } from "@priority-tree/protocol";
import { connect } from "@priority-tree/rpc";
import { expect } from "chai";
import { encodeDeployData, getContractAddress } from "viem";
import { accounts, startAnvil } from "../support/anvil.ts";
import { inventCommitment } from "../support/contracts/rollup.ts";
import { startProxy } from "../support/fault-proxy.ts";
import { implementationOf, STOCK } from "../support/proxy.ts";
import { admin, cleanUp, executor } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { refusalOf, sender, senderOf, VERIFIERS } from "./support.ts";

describe("deploying an upgradeable inbox", () => {
  let node, network;
  const nonce = (blockTag) => node.client.getTransactionCount({ address: admin.address, blockTag });
  const contractOf = (nonce) => getContractAddress({ from: admin.address, nonce: BigInt(nonce) });
  const deploy = (l2ChainId, more = {}, { on = network, by = sender } = {}) =>
    deployInbox(on, by, { l2ChainId, upgradeable: true, commitment: inventCommitment(6), ...more });

  before(async () => {
    node = await startAnvil();
    network = await connect("l1", [node.url]);
  });
  after(() => node.stop());
  afterEach(cleanUp);

  it("leaves the deployer no power, and audit knows that the admin upgrades", async () => {
    const { address, blockNumber } = await deploy(1, {
      admin: accounts[2].address,
      executor: executor.address,
      lastBatch: 4,
    });
    const inbox = await openInbox(network, address);
    expect(await inbox.read.origin()).to.include({
      l2ChainId: 1n,
      lastBatch: 4n,
      deploymentBlock: BigInt(blockNumber),
    });
    const facts = await readChainFacts(inbox);
    const [{ proxy, executors }] = facts.layers;
    expect(executors).to.deep.equal([executor.address]);
    expect(proxy).to.include({ implementation: await implementationOf(node, address), isStock: true });
    const { message } = findingsOf(facts).find(({ code }) => code === "upgradeable");
    expect(message).to.include(`${accounts[2].address} can`);
  });

  it("goes on with the implementation of a run that was cut short, but with none of another chain or period", async () => {
    const first = await nonce();
    let signatures = 0;
    const signTransaction = (...args) =>
      ++signatures > 1 ? Promise.reject(new Error("Unplugged")) : admin.signTransaction(...args);
    expect(await refusalOf(deploy(2, {}, { by: senderOf({ ...admin, signTransaction }) }))).to.include("Unplugged");
    const { address } = await deploy(2);
    expect([await implementationOf(node, address), await nonce()]).to.deep.equal([contractOf(first), first + 2]);
    for (const other of [await deploy(3), await deploy(2, { expirySeconds: 60 })]) {
      expect(await implementationOf(node, other.address)).not.to.equal(contractOf(first));
    }
  });

  it("goes on with the proxy that it sent last, but with none of other settings or in use", async () => {
    const first = await deploy(7);
    const sent = await nonce();
    expect(await deploy(7)).to.deep.equal({ ...first, isLeftover: true });
    expect(await nonce()).to.equal(sent);

    const roles = { admin: accounts[2].address };
    const other = await deploy(7, roles);
    expect(other.address).not.to.equal(first.address);
    await node.contract(STOCK.abi, other.address).write("setGasReserve", [400_000n], { from: roles.admin });
    expect(contractOf((await nonce()) - 1)).to.equal(other.address);
    expect((await deploy(7, roles)).address).not.to.equal(other.address);
  });

  it("waits for an implementation that was left in the pool", async () => {
    const first = await nonce();
    await node.rpc("evm_setAutomine", false);
    await node.submit({ data: encodeDeployData({ ...STOCK, args: [4, 3 * 86_400] }), gas: 16_000_000 });
    const proxy = await startProxy(node);
    const deploying = deploy(4, {}, { on: await connect("l1", [proxy.url]) });
    await until(() => proxy.count("eth_getTransactionCount") > 4);
    await node.rpc("evm_setAutomine", true);
    await node.mine();
    expect(await implementationOf(node, (await deploying).address)).to.equal(contractOf(first));
    expect(await readBuild(network, contractOf(first))).to.equal("current");
  });

  it("takes a verifier that names the proxy's address, and no other", async () => {
    const build = VERIFIERS["today's example"];
    const naming = async (ahead) => (await node.deploy(build, contractOf((await nonce()) + ahead))).address;
    expect(await refusalOf(deploy(5, { verifier: await naming(1) }))).to.equal(
      "verifier_of_another_inbox_at_deployment",
    );
    const verifier = await naming(2);
    const { address } = await deploy(6, { verifier });
    expect(address).to.equal(contractOf((await nonce()) - 1));
    expect(await deploy(6, { verifier }), "run again").to.include({ address });
  });
});
