import { Move, openGateway } from "@priority-tree/protocol";
import { unixTime } from "@priority-tree/rpc";
import { expect } from "chai";
import { keccak256, toHex, zeroAddress } from "viem";
import { privateKeyToAccount } from "viem/accounts";
import { readDueDelivery } from "../../../packages/protocol/src/moves/due-delivery.ts";
import { accounts } from "../../support/anvil.ts";
import { startProxy } from "../../support/fault-proxy.ts";
import { admin, cleanUp, runProver } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { deliveryBecomes, link, prepare, proofChecks, senderOf } from "./linked.ts";
import { arbitrum, foreignAnchors, opStack } from "./stacks.ts";
import { relayer } from "./support.ts";

const DAY = 86_400;
const stranger = accounts[3];
const sentBy = (node, { address }) => node.client.getTransactionCount({ address });
const failureOf = (promise) =>
  promise.then(
    () => "It passed.",
    ({ message }) => message,
  );

/** What reth says of any block but its head. */
const withoutOldState = ({ method, params }, forward) =>
  method !== "eth_getProof"
    ? undefined
    : forward({ method: "eth_blockNumber", params: [] }).then(({ result }) =>
        result === params[2]
          ? undefined
          : { error: { code: -32602, message: "distance to target block exceeds maximum proof window" } },
      );

const complaints = ({ log }) => log.filter(({ level }) => level === "warn" || level === "error");

describe("proven messages", function () {
  this.timeout(240_000);
  afterEach(cleanUp);

  it("go both ways over the OP Stack's anchors, and the week back starts with the record's first sending", async () => {
    const world = await link(opStack, { delay: 7 * DAY });
    const { l1, other, rollup, stack, gateway, chain } = world;
    const prover = await runProver(rollup, { chain });
    const operations = await rollup.request(2);
    await rollup.write("enter", ["0x"]);
    expect(await deliveryBecomes(prover, "anchor")).to.include({ stalled: false });
    await stack.down();
    await prover.statusBecomes({ settlement: "gateway", delivery: undefined });
    await prover.put(1, operations);
    await prover.batchBecomes(1, { status: "executed", layer: "gateway" });
    await prover.stop();

    const { blockNumber: left } = await gateway.write("leave", [1, "0x"]);
    await stack.up(left);
    // An estimate in the block of the first sending misses the cost of storing another block's number.
    await gateway.write("resend", [1, "0x"], { from: stranger.address, gas: 300_000 });
    // Neither a game that is not valid nor a later one about an older block may be taken.
    await stack.registry.write("propose", [keccak256("0x"), 1_000_000]);
    await stack.registry.write("blacklistDisputeGame", [(await stack.registry.read("gameAtIndex", 1))[2]]);
    await stack.up(left - 1n);
    const next = await runProver(rollup, { chain });
    const { reason, expectedAt } = await deliveryBecomes(next, "anchor");
    expect(reason).to.include(`block ${left} `).and.include("dispute game");
    expect(expectedAt - unixTime()).to.be.closeTo(7 * DAY, 3600);
    expect(await sentBy(l1, relayer)).to.equal(0);

    await l1.rpc("evm_increaseTime", 7 * DAY);
    await l1.mine();
    await next.statusBecomes({ awaiting: "resume", delivery: undefined });
    expect([await sentBy(l1, relayer), await sentBy(other, relayer)]).to.deep.equal([2, 2]);
    expect([...complaints(prover), ...complaints(next)]).to.deep.equal([]);
    expect((await proofChecks(world)).map(({ status }) => status)).to.deep.equal(["ok", "ok"]);
  });

  it("go both ways over Arbitrum's anchors, with one push, which a push that cannot arrive does not put off", async () => {
    const { l1, other, rollup, stack, gateway, chain } = await link(arbitrum);
    await rollup.write("enter", ["0x"]);
    const fee = 10n ** 14n;
    await stack.outbox.write("pushHashes", [stack.outbox.address, 1, 0, 0, fee, false], { value: fee });
    await stack.outbox.write("pushHashes", [zeroAddress, 1, 10n ** 10n, 200_000, fee, false], { value: 21n * fee });
    const first = await runProver(rollup, { chain });
    await until(async () => (await stack.tickets()).length > 0);
    await first.stop();

    const prover = await runProver(rollup, { chain });
    expect((await deliveryBecomes(prover, "anchor")).reason).to.include("pusher");
    await stack.down();
    await prover.statusBecomes({ settlement: "gateway" });
    await stack.up();
    await other.rpc("evm_increaseTime", 6 * DAY);
    await gateway.write("leave", [1, "0x"]);
    const { expectedAt } = await deliveryBecomes(prover, "anchor");
    expect(expectedAt - unixTime(), "by how far the confirmed block is behind").to.be.closeTo(6 * DAY, 3600);
    await stack.up();
    await prover.statusBecomes({ awaiting: "resume" });
    expect([await sentBy(l1, relayer), await sentBy(other, relayer)]).to.deep.equal([3, 2]);
  });

  it("are proven against a foreign anchor's latest block, under a stream of checkpoints, whoever relays first", async () => {
    const { other, rollup, stack, inbox, twin, gateway, chain } = await link(foreignAnchors);
    const { blockNumber: entered } = await rollup.write("enter", ["0x"]);
    const sendCheckpoint = async () => {
      await rollup.request(1);
      return (await rollup.write("checkpoint", ["0x"], { from: stranger.address })).blockNumber;
    };
    const sent = [await sendCheckpoint(), await sendCheckpoint(), await sendCheckpoint()];
    const watcher = await runProver(rollup, { chain: { ...chain, signer: undefined, relayer: undefined } });
    expect((await deliveryBecomes(watcher, "anchor")).reason, "with no key").to.include("not ours");
    await watcher.stop();

    // A stranger's relay gets in between the prover's signature and its block.
    const proxy = await startProxy(other, async ({ method }) => {
      if (method === "eth_sendRawTransaction" && proxy.count(method) === 1)
        await senderOf(stranger).send((await readDueDelivery(inbox, twin)).call);
    });
    const prover = await runProver(rollup, { chain: { ...chain, gatewayRpcUrls: [proxy.url] } });
    await stack.down(entered);
    await deliveryBecomes(prover, "anchor", ({ reason }) => reason.includes(`block ${sent[2]} `));
    expect(await gateway.read("status")).to.include({ settling: true, sentSize: 0n });
    expect(await sentBy(other, stranger)).to.equal(1);
    expect((await readDueDelivery(inbox, twin, 2)).reason, "for a user").to.include(`block ${sent[1]} `);

    await sendCheckpoint();
    await stack.down(sent[2]);
    await until(async () => (await gateway.read("status")).sentSize === 3n);
    expect(complaints(prover)).to.deep.equal([]);
  });

  it("name a node that lacks the state, before a move and during it, and cost nothing until another has it", async () => {
    const world = await link(opStack);
    const { l1, other, rollup, stack, chain } = world;
    const proxy = await startProxy(l1, withoutOldState);
    await stack.down();
    await l1.mine();
    const [down] = await proofChecks(world, [proxy.url]);
    expect(down.status).to.equal("failed");
    expect(down.message).to.include(new URL(proxy.url).host).and.include("maximum proof window");
    expect(down.cure).to.include("`rpcUrls`");

    const { blockNumber: entered } = await rollup.write("enter", ["0x"]);
    await l1.mine();
    await stack.down(entered);
    const prover = await runProver(rollup, { chain, rpcUrls: [proxy.url] });
    const delivery = await deliveryBecomes(prover, "node");
    expect(delivery.stalled).to.equal(true);
    expect(delivery.reason).to.include("Node 1 of L1").and.include(`block ${entered} `);
    // Another kind of node answers for its head, whichever block it is asked about.
    proxy.fault = ({ method, params }, forward) =>
      method === "eth_getProof" ? forward({ method, params: [...params.slice(0, 2), toHex(entered - 1n)] }) : undefined;
    await deliveryBecomes(prover, "node", ({ reason }) => reason.includes("not of the state"));
    await prover.stop();
    expect(await sentBy(other, relayer)).to.equal(0);

    proxy.fault = withoutOldState;
    const penniless = privateKeyToAccount(keccak256("0x01"));
    const next = await runProver(rollup, { chain: { ...chain, relayer: penniless }, rpcUrls: [proxy.url, l1.url] });
    const held = await deliveryBecomes(next, "key");
    expect(held).to.include({ stalled: true, hold: "funds" });
    expect(held.reason).to.include(penniless.address.toLowerCase()).and.include("the Gateway");
    await other.send({ to: penniless.address, value: 10n ** 18n });
    await next.statusBecomes({ settlement: "gateway", delivery: undefined });
  });

  it("take a game that names its block by time, and refuse to enter on the games of another chain", async () => {
    const world = await link(opStack);
    const { other, rollup, stack, inbox, twin, gateway } = world;
    await stack.registry.write("propose", [keccak256("0x"), 1]);
    const move = new Move({ inbox, gateway: twin, progress() {}, timeout: 0 });
    expect(await failureOf(move.run("gateway", senderOf(admin)))).to.include("than a valid dispute game claims");
    expect((await proofChecks(world))[1].status).to.equal("failed");

    await rollup.write("enter", ["0x"]);
    await other.rpc("evm_increaseTime", 10);
    const { blockNumber: left } = await gateway.write("leave", [1, "0x"]);
    await other.rpc("evm_increaseTime", 10);
    await other.mine(3);
    await stack.up(left, { byTime: true });
    for (const waitingFor of ["anchor", "relay"]) {
      const delivery = await readDueDelivery(inbox, twin);
      expect(delivery).to.include({ waitingFor });
      await senderOf(stranger).send(delivery.call);
    }
    expect(await rollup.read("status")).to.include({ returned: true });
  });

  it("are deployed once though each step crashes, and anew if the twin's address is taken", async () => {
    const { l1, other, stack, inbox, network, deploy } = await prepare(opStack);
    const { opRegistry, opL1Block } = stack.anchors;
    const counts = () => Promise.all([l1, other].map((node) => sentBy(node, admin)));
    const before = await counts();
    for (const [config, words] of [
      [{ l1Anchor: opRegistry }, "both `l1Anchor` and `gatewayAnchor`"],
      [{ opRegistry, arbitrumOutbox: opRegistry }, "Give one of"],
      [{ ...stack.anchors, relayer: relayer.address }, "Leave out `relayer`"],
      [{ opRegistry }, "Check `opL1Block`"],
      [{ opRegistry: inbox.address, opL1Block }, "is not an AnchorStateRegistry"],
      [{ l1Anchor: opRegistry, gatewayAnchor: opL1Block }, "is not an IBlockAnchor"],
    ])
      expect(await failureOf(deploy(config))).to.include(words);

    const sender = senderOf(admin);
    const crashing = { ...sender, send: (call) => sender.send(call).then(() => Promise.reject(new Error("Crash."))) };
    for (let step = 0; step < 5; step++) expect(await failureOf(deploy(stack.anchors, crashing))).to.equal("Crash.");
    await deploy();
    expect((await counts()).map((count, at) => count - before[at])).to.deep.equal([2, 3]);

    const foreign = await foreignAnchors(l1, other);
    let isTaken = false;
    async function send(call) {
      if (call.network === network && !isTaken) isTaken = await other.send({ to: admin.address });
      return sender.send(call);
    }
    await sender.send(await deploy(foreign.anchors, { ...sender, send }));
    const said = [];
    const move = new Move({ inbox, gateway: await openGateway(inbox, network), progress: (line) => said.push(line) });
    expect(await move.nextStep("gateway", await move.state()), "twins pass the check").to.include({ name: "enter" });
    expect(said.join()).to.include("has no block yet");
  });
});
