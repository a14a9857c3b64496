import { l1BridgeAbi, l2BridgeAbi, l2BridgeBytecode } from "@priority-tree/client";
import {
  deployBridge,
  deployInbox,
  findingsOf,
  openInbox,
  readChainFacts,
  requireBridgeable,
} from "@priority-tree/protocol";
import { connect } from "@priority-tree/rpc";
import { expect } from "chai";
import { getContractAddress, keccak256, zeroAddress } from "viem";
import { runner } from "../cli/harness.ts";
import { deployChain, link, refusalOf, sender } from "../procedures/support.ts";
import { readJson } from "../releases/support.ts";
import { accounts, artifact, startAnvil } from "../support/anvil.ts";
import { inventCommitment } from "../support/contracts/rollup.ts";
import { admin, cleanUp } from "../support/rollup.ts";

describe("deploying a bridge", () => {
  let l1, l2, network, l2Network, verifier, inbox;
  const nonceOn = ({ client }) => client.getTransactionCount({ address: admin.address });
  const nonces = () => Promise.all([l1, l2].map(nonceOn));
  const write = (contract, functionName, ...args) =>
    l1.contract(contract.abi, contract.address).write(functionName, args);

  /** A new inbox whose last commitment is L2's newest block, or this one. Null leaves it unknown. */
  async function newInbox({ commitment = undefined, ...config } = {}) {
    const settings = { l2ChainId: 270, verifier, upgradeable: true, commitment: inventCommitment(0), ...config };
    const made = await openInbox(network, (await deployInbox(network, sender, settings)).address);
    if (commitment !== null)
      await write(made, "setLastBatchCommitment", 0n, commitment ?? (await l2.client.getBlock()).hash);
    return made;
  }

  async function expectPair({ l1Bridge, l2Bridge }) {
    const { read } = l1.contract(l1BridgeAbi, l1Bridge);
    const codeHash = keccak256(await l2.client.getCode({ address: l2Bridge }));
    expect([await read("inbox"), await read("l2Bridge"), await read("l2CodeHash")]).to.eql([
      inbox.address,
      l2Bridge,
      codeHash,
    ]);
    expect(await l2.contract(l2BridgeAbi, l2Bridge).read("l1Bridge")).to.equal(l1Bridge);
  }

  /** A sender that first runs `step` with each call, and how many it has sent before it. */
  function meddling(step) {
    let sent = 0;
    return { address: sender.address, send: (call) => step(sent++).then(() => sender.send(call)) };
  }

  before(async () => {
    [l1, l2] = await Promise.all([startAnvil(), startAnvil({ chainId: 270 })]);
    [network, l2Network] = await Promise.all([connect("l1", [l1.url]), connect("gateway", [l2.url], { name: "L2" })]);
    verifier = (await l1.deploy(artifact("test/support/contracts/SwitchableVerifier"))).address;
  });
  after(() => Promise.all([l1.stop(), l2.stop()]));
  afterEach(cleanUp);

  it("makes L2's half first, by the command, and only once it is told to keep an inbox that is no proxy", async () => {
    inbox = await newInbox({ upgradeable: false });
    const { cli } = runner({ ETH_RPC_URL: l1.url, PRIORITY_TREE_PRIVATE_KEY: admin.key });
    const command = ["bridge", "deploy", "--address", inbox.address, "--l2-rpc-url", l2.url];
    expect((await cli(...command)).stderr).to.match(/Nobody can upgrade.*--immutable-inbox/s);
    const { stdout, stderr } = await cli(...command, "--immutable-inbox", "--json");
    expect(stderr).to.match(/the bridge on L2.*the bridge on L1/s);
    await expectPair(JSON.parse(stdout));
  });

  it("goes on after it was cut short, and sends nothing once it is done", async () => {
    inbox = await newInbox();
    await requireBridgeable(inbox, l2Network);
    const before = await nonces();
    const dying = meddling(async (sent) => sent === 1 && Promise.reject(new Error("Killed.")));
    expect(await refusalOf(deployBridge(inbox, l2Network, dying))).to.equal("Killed.");
    const bridge = await deployBridge(inbox, l2Network, sender);
    await expectPair(bridge);
    expect(await deployBridge(inbox, l2Network, sender)).to.eql(bridge);
    expect(await nonces()).to.eql(before.map((nonce) => nonce + 1));
  });

  it("puts back a half that L2 has rolled back, since the one on L1 may hold deposits", async () => {
    inbox = await newInbox();
    // No half of an earlier test names the next address.
    await l1.send({ to: zeroAddress });
    const mark = await l2.rpc("evm_snapshot");
    const bridge = await deployBridge(inbox, l2Network, sender);
    await l2.rpc("evm_revert", mark);
    expect(await deployBridge(inbox, l2Network, sender)).to.eql(bridge);
    await expectPair(bridge);
  });

  for (const [when, at] of [
    ["while L2's half is made", 0],
    ["at the last moment", 1],
  ]) {
    it(`starts again if another transaction takes the address on L1 ${when}`, async () => {
      inbox = await newInbox();
      const raced = meddling(async (sent) => sent === at && l1.send({ to: zeroAddress }));
      await expectPair(await deployBridge(inbox, l2Network, raced));
    });
  }

  it("passes over a half on L2 that names the right address, but has other code", async () => {
    inbox = await newInbox();
    const next = getContractAddress({ from: admin.address, nonce: BigInt(await nonceOn(l1)) });
    const { address } = await l2.deploy({ abi: l2BridgeAbi, bytecode: l2BridgeBytecode }, next);
    await l2.rpc("anvil_setCode", address, `${await l2.client.getCode({ address })}00`);
    const bridge = await deployBridge(inbox, l2Network, sender);
    expect(bridge.l2Bridge.toLowerCase()).to.not.equal(address.toLowerCase());
    await expectPair(bridge);
  });

  it("makes no half on L1 for an L2 whose proofs do not start at its state root", async () => {
    inbox = await newInbox();
    const before = await nonceOn(l1);
    const client = { ...l2Network.client, getProof: async () => ({ accountProof: ["0xc0"] }) };
    const odd = new Proxy(l2Network, { get: (target, name) => (name === "client" ? client : target[name]) });
    expect(await refusalOf(deployBridge(inbox, odd, sender))).to.include("gives no proof");
    expect(await nonceOn(l1)).to.equal(before);
  });

  it("refuses another chain's node, no verifier, and a last commitment that is unknown or no block of L2", async () => {
    const refusal = async (config, on = l2Network) => refusalOf(requireBridgeable(await newInbox(config), on));
    expect(await refusal({}, network)).to.include("is a node of chain 31337");
    expect(await refusal({ verifier: zeroAddress })).to.equal("bridge_without_verifier");
    expect(await refusal({ commitment: null })).to.equal("commitment_unknown");
    expect(await refusal({ commitment: keccak256("0x") })).to.include("is not the hash of a block");
    const { inbox: old } = await deployChain(l1, { release: 1 });
    expect(await refusalOf(requireBridgeable(old, l2Network, { immutableInbox: true }))).to.include("release 1");
  });

  it("refuses an inbox while operations that it imported are pending", async () => {
    const config = { l2ChainId: 270, verifier, upgradeable: true, commitment: inventCommitment(6, 5) };
    inbox = await openInbox(network, (await deployInbox(network, sender, config)).address);
    await write(inbox, "setLastBatchCommitment", 0n, (await l2.client.getBlock()).hash);
    expect(await refusalOf(requireBridgeable(inbox, l2Network))).to.include("pending, up to 5");
  });

  it("refuses a proxy whose admin has renounced", async () => {
    inbox = await newInbox();
    await write(inbox, "beginDefaultAdminTransfer", zeroAddress);
    await l1.rpc("evm_increaseTime", 10);
    await l1.mine();
    await write(inbox, "renounceRole", await inbox.read.DEFAULT_ADMIN_ROLE(), admin.address);
    expect(await refusalOf(requireBridgeable(inbox, l2Network))).to.equal("bridge_on_immutable_inbox");
  });

  describe("an audit", () => {
    const risksOf = async ({ inbox, witness }) =>
      findingsOf(await readChainFacts(inbox, witness)).flatMap(({ code }) => (/^bridge_/.test(code) ? code : []));

    it("names a linked Gateway that has a relayer or no verifier, while L1 has a verifier", async () => {
      const there = (await l2.deploy(artifact("test/support/contracts/SwitchableVerifier"))).address;
      const weak = await link(await deployChain(l1, { verifier }), l2, {
        relayer: accounts[3].address,
        verifier: zeroAddress,
      });
      expect(await risksOf(weak)).to.eql(["bridge_trusts_executor", "bridge_trusts_relayer"]);
      expect(await risksOf({ inbox: weak.inbox })).to.eql(["bridge_trusts_relayer"]);
      await weak.rollup.write("setVerifier", [zeroAddress]);
      expect(await risksOf(weak)).to.eql([]);
      expect(await risksOf(await link(await deployChain(l1, { verifier }), l2, { verifier: there }))).to.eql([]);
    });

    it("still knows the proven messenger of release 2 by its code", async () => {
      const { rollup, inbox } = await deployChain(l1);
      const { address } = await l1.deploy(readJson(2, "ProvenMessenger"), verifier, 270n, admin.address);
      await rollup.write("setLink", [{ chainId: 270n, inbox: admin.address, messenger: address }]);
      expect((await readChainFacts(inbox)).layers[0].messenger.proven).to.include({ twinChainId: 270 });
    });
  });
});
