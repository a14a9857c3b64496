import { decodeReceipt, gatewayInboxAbi, MAX_BATCH_OPERATIONS } from "@priority-tree/client";
import {
  callTo,
  demandPassing,
  deployGateway,
  openGateway,
  openInbox,
  ROLES,
  requestCall,
} from "@priority-tree/protocol";
import { connect } from "@priority-tree/rpc";
import { estimate, TRANSFER_GAS } from "@priority-tree/sender";
import { PriorityTree } from "@priority-tree/tree";
import { expect } from "chai";
import { keccak256, parseEther, toHex } from "viem";
import { readDueDelivery } from "../../packages/protocol/src/moves/due-delivery.ts";
import { fundsOf } from "../../packages/prover/src/decisions/funds.ts";
import { opStack } from "../prover/moves/stacks.ts";
import { inventCommitment } from "../support/contracts/rollup.ts";
import { startProxy } from "../support/fault-proxy.ts";
import { HATCH, installHatch, passTime } from "../support/hatch.ts";
import { admin, batchOf, cleanUp, deployRollup, executor } from "../support/rollup.ts";
import { FORKS, leastGas, passes, senderOf, startFork } from "./support.ts";

const ROOT = keccak256("0x01");

/** An inbox on each of two nodes, which are linked by proofs, and the tree that a prover would keep. */
async function link(fork, treeSize = 0) {
  const [l1, other] = [await startFork("osaka"), await startFork("osaka", { chainId: 505 })];
  const commitment = inventCommitment(treeSize);
  const rollup = await deployRollup(l1, { commitment, executor: admin.address });
  // The node proves only accounts that exist, as the OP Stack's message passer does.
  await other.rpc("anvil_setCode", "0x4200000000000000000000000000000000000016", "0x00");
  const stack = await opStack(l1, other);
  const inbox = await openInbox(await connect("l1", [l1.url], { development: true }), rollup.address);
  const network = await connect("gateway", [other.url], { development: true });
  const sender = senderOf(admin);
  await sender.send(await deployGateway(inbox, network, sender, { executor: admin.address, ...stack.anchors }));
  await rollup.write("setLastBatchCommitment", [0, ROOT]);
  const twin = await openGateway(inbox, network);
  for (const node of fork === "amsterdam" ? [l1, other] : []) await node.fork().then(() => node.mine());
  await Promise.all([inbox.network.poll(), network.poll()]);

  const tree = PriorityTree.fromPeaks(commitment);
  return {
    l1,
    other,
    rollup,
    inbox,
    twin,
    tree,
    gateway: other.contract(gatewayInboxAbi, twin.address),
    async request(count) {
      const operations = await rollup.request(count);
      for (const { hash } of operations) tree.append(hash);
      return operations;
    },
    /** The arguments of `executeBatches`. */
    execution: (number, operations) => [
      [{ number: BigInt(number), commitment: keccak256(toHex(number)), ...batchOf(operations) }],
      tree.prove(operations[0].index, operations.at(-1).index + 1),
    ],
    /** Anchors the newest block of the layer that has sent, and makes each call that its message needs. */
    async deliver(way, send = (call) => sender.send(call)) {
      await stack[way]();
      await Promise.all([l1.mine(), other.mine()]);
      for (const _ of ["advance", "relay"]) {
        const { call, reason } = await readDueDelivery(inbox, twin);
        await send(call ?? expect.fail(reason));
      }
    },
  };
}

const fromAdmin = ({ to, data, value }) => ({ from: admin.address, to, data, value });

for (const fork of FORKS) {
  describe(`the spare gas of a move under ${fork} [gas]`, function () {
    this.timeout(240_000);
    afterEach(cleanUp);

    /** The call's least gas now, with its spare gas and no other margin, must suffice after `meanwhile`. */
    async function expectToOutlast(node, call, meanwhile) {
      const estimate = await leastGas(node, fromAdmin(call));
      await meanwhile();
      expect(await passes(node, fromAdmin(call), estimate, "pending"), "with no spare gas").to.equal(false);
      expect(await passes(node, fromAdmin(call), estimate + call.spareGas, "pending"), call.purpose).to.equal(true);
    }

    it("covers a request, an arrival or a block that comes between the estimate and the transaction", async () => {
      const { l1, other, rollup, inbox, twin, gateway, request, deliver } = await link(fork);
      await rollup.write("enter", ["0x"]);
      await expectToOutlast(l1, callTo(inbox, "checkpoint", ["0x"]), () => request(1));
      await expectToOutlast(other, callTo(twin, "leave", [1n, "0x"]), () => deliver("down"));
      await gateway.write("leave", [1, "0x"]);
      await expectToOutlast(other, callTo(twin, "resend", [1n, "0x"]), () => other.mine());
      await deliver("up");
      expect(await rollup.read("status")).to.include({ returned: true });
    });

    it("covers twenty new peaks, and the arrival of the most that a tree can have fits a transaction", async () => {
      const [few, many] = [await link(fork, 2 ** 21), await link(fork, 2 ** 21 - 1)];
      const [first, second] = [few, many].map(({ inbox }) => callTo(inbox, "enter", ["0x"]));
      const gas = (await leastGas(few.l1, fromAdmin(first))) + first.spareGas;
      expect(await passes(many.l1, fromAdmin(second), gas)).to.equal(true);

      const { rollup, gateway, deliver } = await link(fork, 2n ** 53n - 1n);
      await rollup.write("enter", ["0x"]);
      await deliver("down");
      expect(await gateway.read("status")).to.include({ settling: true, sentSize: 2n ** 53n - 1n });
    });
  });

  describe(`the fixed figures of gas under ${fork} [gas]`, function () {
    this.timeout(120_000);
    afterEach(cleanUp);

    it("let a cancellation be mined, also with no estimate", async () => {
      const node = await startFork(fork);
      const call = { from: executor.address, to: executor.address, data: "0x", value: 0n };
      const { gas } = await estimate(await connect("l1", [node.url]), call.from, call);
      for (const limit of [gas, TRANSFER_GAS])
        expect(await node.send({ ...call, gas: limit })).to.include({ status: "success" });
    });

    it("let one call read the status of 40 chains, though its result is paid for as code", async () => {
      const node = await startFork(fork);
      const { abi, address } = await deployRollup(node);
      const proxy = await startProxy(node);
      const read = (await connect("l1", [proxy.url])).view.read(address);
      await Promise.all(Array.from({ length: 40 }, () => read({ abi, functionName: "status" })));
      expect(proxy.count("eth_call")).to.equal(1);
    });

    it("count a key's funds in transactions that can each execute two dozen operations", async () => {
      const { rollup, request, execution } = await link(fork, 1000);
      const { gasUsed } = await rollup.write("executeBatches", execution(1, await request(24)));
      expect(fundsOf(gasUsed * 1000n, 1n).transactionsLeft).to.be.within(400, 1000);
    });
  });
}

describe("a gas limit that was chosen under Osaka [gas]", function () {
  this.timeout(240_000);
  afterEach(cleanUp);

  it("suffices under Amsterdam, for each call of the admin, the executor, a move and an escape", async () => {
    const { l1, rollup, inbox, gateway, tree, request, execution, deliver } = await link("osaka");
    const tooLow = [];
    const rehearsing = senderOf({
      address: admin.address,
      async signTransaction(transaction) {
        await l1.fork();
        if (!(await passes(l1, fromAdmin(transaction), transaction.gas, "pending"))) tooLow.push(purpose);
        await l1.rpc("evm_setHardfork", "osaka");
        return admin.signTransaction(transaction);
      },
    });
    let purpose;
    const send = (call) => {
      ({ purpose } = call);
      return rehearsing.send(call);
    };
    const call = (...args) => send(callTo(inbox, ...args));

    const receipt = await send(
      await requestCall(inbox, [admin.address, 0n, 0n, `0x${"00".repeat(60_000)}`], parseEther("1")),
    );
    const [first] = decodeReceipt(receipt, rollup.address);
    tree.append(first.hash);
    await call("executeBatches", execution(1, [first]));
    await call("executeBatches", execution(2, await request(300)));
    await call("grantRole", [ROLES.EXECUTOR_ROLE, executor.address]);
    await call("withdraw", [`0x${"0c".repeat(20)}`, 1n]);

    const away = await request(1);
    await call("enter", ["0x"]);
    await deliver("down");
    await gateway.write("executeBatches", execution(3, away));
    const [due] = await request(1);
    await call("checkpoint", ["0x"]);
    await call("announceForcedResume", []);
    await gateway.write("leave", [1, "0x"]);
    await deliver("up", send);
    await call("resume", []);

    const hatch = { ...(await installHatch(l1, rollup)), network: inbox.network };
    await passTime(l1, 86_400);
    await send(callTo(hatch, "report", [BigInt(due.index), due.operation, tree.prove(due.index, due.index + 1)]));
    await passTime(l1, HATCH.grace + HATCH.step);
    await send(callTo(hatch, "open", [BigInt(due.index)]));
    await send(callTo(hatch, "executeBatches", execution(4, [due])));

    expect(await rollup.read("firstUnexecuted")).to.equal(303n);
    expect(tooLow).to.deep.equal([]);
  });
});

describe("the largest batch [gas]", function () {
  this.timeout(120_000);
  afterEach(cleanUp);

  it("executes under Amsterdam with the limit that it got under Osaka", async () => {
    const node = await startFork("osaka");
    const tree = new PriorityTree();
    const operations = Array.from({ length: MAX_BATCH_OPERATIONS.l1 }, (_, index) => ({
      hash: keccak256(toHex(index)),
    }));
    for (const { hash } of operations) tree.append(hash);
    const commitment = { startIndex: 0, treeSize: tree.size, firstUnexecuted: 0, peaks: tree.peaksAt(tree.size) };
    const { address } = await deployRollup(node, { commitment, executor: admin.address });
    const inbox = await openInbox(await connect("l1", [node.url]), address);
    const batch = { number: 1n, commitment: ROOT, ...batchOf(operations) };
    const call = callTo(inbox, "executeBatches", [[batch], tree.prove(0, tree.size)]);
    const gas = await demandPassing(call, admin.address);
    await node.fork();
    await node.send({ ...fromAdmin(call), gas });
  });
});
