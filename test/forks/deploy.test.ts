import { deployGateway, deployInbox, openInbox } from "@priority-tree/protocol";
import { connect } from "@priority-tree/rpc";
import { expect } from "chai";
import { parseTransaction, toHex } from "viem";
import { inventCommitment } from "../support/contracts/rollup.ts";
import { startProxy } from "../support/fault-proxy.ts";
import { admin, cleanUp, deployRollup, startNode } from "../support/rollup.ts";
import { senderOf, startFork } from "./support.ts";

const CAP = 2n ** 24n;

/** A network whose estimates `change` alters, and the gas limits of what is sent there. */
async function watch(layer, node, change = (gas) => gas) {
  const limits = [];
  const proxy = await startProxy(node, async (call, forward) => {
    if (call.method === "eth_sendRawTransaction") limits.push(parseTransaction(call.params[0]).gas);
    if (call.method !== "eth_estimateGas") return undefined;
    const reply = await forward(call);
    return reply.result ? { result: toHex(change(BigInt(reply.result), call.params[0])) } : reply;
  });
  return { network: await connect(layer, [proxy.url]), limits };
}

const deployOn = (network, treeSize = 0) =>
  deployInbox(network, senderOf(admin), { l2ChainId: 270, commitment: inventCommitment(treeSize) });

async function linkTo(inbox, network) {
  const sender = senderOf(admin);
  await sender.send(await deployGateway(inbox, network, sender, { relayer: admin.address }));
  return network.client.getCode({ address: (await inbox.read.status()).link.inbox });
}

describe("deploying [gas]", function () {
  this.timeout(120_000);
  afterEach(cleanUp);

  it("passes Osaka's cap under Amsterdam, for an inbox that imports 30 peaks and for a Gateway's", async () => {
    const l1 = await watch("l1", await startFork("amsterdam"));
    const gateway = await watch("gateway", await startFork("amsterdam", { chainId: 505 }));
    const { address } = await deployOn(l1.network, 2 ** 30 - 1);
    expect(await linkTo(await openInbox(l1.network, address), gateway.network)).to.match(/^0x60/);
    for (const { limits } of [l1, gateway]) expect(limits.filter((gas) => gas > CAP)).to.have.length(1);
  });

  it("passes it for an implementation too, whose proxy then imports the peaks", async () => {
    const { network, limits } = await watch("l1", await startFork("amsterdam"));
    const config = { l2ChainId: 270, commitment: inventCommitment(2 ** 30 - 1), upgradeable: true };
    const inbox = await openInbox(network, (await deployInbox(network, senderOf(admin), config)).address);
    expect(await inbox.read.totalOperations()).to.equal(2n ** 30n - 1n + BigInt(config.commitment.startIndex));
    expect(limits.map((gas) => gas > CAP)).to.deep.equal([true, false]);
  });

  it("keeps its margin under the cap under Osaka", async () => {
    const { network, limits } = await watch("l1", await startFork("osaka"), () => 15_000_000n);
    await deployOn(network);
    expect(limits).to.deep.equal([CAP]);
  });

  it("passes the cap on Arbitrum, whose estimates include L1's data", async () => {
    const node = await startNode();
    const inbox = await openInbox(await connect("l1", [node.url]), (await deployRollup(node)).address);
    const withData = (gas, { data }) => gas + 1000n * BigInt(data.length);
    const { network, limits } = await watch("gateway", await startNode({ chainId: 42161 }), withData);
    expect(await linkTo(inbox, network)).to.match(/^0x60/);
    expect(limits.some((gas) => gas > 32_000_000n)).to.equal(true);
  });

  it("is sent again if the fork comes while it is in the pool, since no limit under Osaka can cover it", async () => {
    const node = await startFork("osaka");
    const proxy = await startProxy(node, ({ method }) =>
      method === "eth_sendRawTransaction" ? node.fork().then(() => undefined) : undefined,
    );
    const { address } = await deployOn(await connect("l1", [proxy.url]));
    expect(await node.client.getCode({ address })).to.match(/^0x60/);
    expect(await node.client.getTransactionCount(admin)).to.equal(2);
  });

  it("says so, and sends nothing, where no block can hold it", async () => {
    const { network, limits } = await watch("l1", await startFork("amsterdam", { blockGasLimit: 30_000_000 }));
    expect(await deployOn(network).catch(String)).to.match(/Cannot deploy the inbox on L1: .*gas.*30000000/);
    expect(limits).to.deep.equal([]);
  });
});
