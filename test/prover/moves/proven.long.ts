import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gatewayInboxAbi, ProverClient, priorityInboxAbi } from "@priority-tree/client";
import { expect } from "chai";
import PQueue from "p-queue";
import { parseTransaction, toFunctionSelector, zeroAddress } from "viem";
import { CHAIN, runner } from "../../cli/harness.ts";
import { fixture } from "../../releases/support.ts";
import { accounts } from "../../support/anvil.ts";
import { startProxy } from "../../support/fault-proxy.ts";
import { admin, batchOf, cleanUp, defer, deployRollup, executor, startNode, tempFolder } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { flagsOf, opStack } from "./stacks.ts";

const BACKLOG = 1200;
const [, , carrier, spammer] = accounts;
const patiently = { timeout: 200_000, interval: 100 };
const released = (name) => JSON.parse(readFileSync(fixture(1, `${name}.json`), "utf8"));

const STEPS = Object.fromEntries(
  [
    "enter(bytes)",
    "checkpoint(bytes)",
    "leave(uint64,bytes)",
    "resume()",
    "advance()",
    "advance(address,bytes32,bytes)",
    "relay(address,address,bytes,(bytes,bytes[],bytes[]))",
  ].map((signature) => [toFunctionSelector(signature), signature.split("(")[0]]),
);

/**
 * Proxies before both nodes. The first time that a step is sent, its sender gets `kill -9` before it hears back, and
 * every other time a reorg then drops the transaction and the block before it.
 */
async function sabotage(nodes, turns, parity) {
  const saboteur = { phase: "", hit: [], reorged: [], running: {}, urls: {} };
  for (const [layer, node] of Object.entries(nodes)) {
    const proxy = await startProxy(node, (call, forward) => {
      const name =
        call.method === "eth_sendRawTransaction" && STEPS[parseTransaction(call.params[0]).data?.slice(0, 10)];
      const step = `${saboteur.phase}: ${name} on ${layer}`;
      if (!name || saboteur.hit.includes(step)) return undefined;
      const reorgs = saboteur.hit.push(step) % 2 === parity;
      return turns.add(async () => {
        const { result: hash } = await forward(call);
        await saboteur.running[["enter", "leave", "resume"].includes(name) ? "command" : "prover"].stop("SIGKILL");
        const { blockNumber } = await until(() => node.client.getTransactionReceipt({ hash }));
        if (reorgs) await node.reorg((await node.head()) - Number(blockNumber) + 2);
        if (reorgs) saboteur.reorged.push(layer);
        return "drop";
      });
    });
    saboteur.urls[layer] = proxy.url;
  }
  return saboteur;
}

async function roundTrip({ release, parity }) {
  const [l1, other] = await Promise.all([startNode({ finality: 8 }), startNode({ chainId: 505, finality: 8 })]);
  const roles = { l2ChainId: CHAIN, admin: admin.address, executor: executor.address, verifier: zeroAddress };
  const commitment = { startIndex: 0, treeSize: 0, firstUnexecuted: 0, peaks: [] };
  const old =
    release &&
    (await l1.deploy(released("PriorityInbox"), { ...roles, expiryPeriod: 86_400, lastBatch: 0, commitment }));
  const rollup = await deployRollup(l1, { at: old?.address });
  const stack = await opStack(l1, other);
  const turns = new PQueue({ concurrency: 1 });
  const saboteur = await sabotage({ l1, gateway: other }, turns, parity);
  const command = runner({
    ETH_RPC_URL: saboteur.urls.l1,
    PRIORITY_TREE_GATEWAY_RPC_URL: saboteur.urls.gateway,
    PRIORITY_TREE_ADDRESS: rollup.address,
    PRIORITY_TREE_PRIVATE_KEY: admin.key,
  });

  const linked = await command.json("gateway", "deploy", "--executor", executor.address, ...flagsOf(stack.anchors));
  let { address } = linked;
  if (release) {
    const link = { chainId: l1.chainId, inbox: rollup.address, messenger: linked.gatewayMessenger };
    ({ address } = await other.deploy(released("GatewayInbox"), { ...roles, link }));
    await rollup.write("setLink", [{ chainId: other.chainId, inbox: address, messenger: linked.l1Messenger }]);
  }
  const gateway = other.contract(gatewayInboxAbi, address);
  expect(await command.refusal("admin", "grant", "--role", "relayer", "--to", carrier.address)).to.include(
    "no relayer",
  );
  await rollup.request(BACKLOG, { from: spammer.address });
  await Promise.all([l1.finalize(), other.finalize()]);

  // Time passes on both chains. The Gateway hears of L1's newest block, which a reorg can drop; a game is of a final one.
  let isOver = false;
  let isSpamming = true;
  const world = (async () => {
    for (let tick = 0; !isOver; tick++, await sleep(400)) {
      await turns.add(async () => {
        if (isSpamming) await rollup.request(2, { from: spammer.address });
        await Promise.all([l1.mine(2), other.mine(2)]);
        await stack.down();
        if (tick % 4 === 0) await stack.up((await other.client.getBlock({ blockTag: "finalized" })).number);
      });
    }
  })();

  const keys = { PRIORITY_TREE_PRIVATE_KEY: executor.key, PRIORITY_TREE_RELAYER_PRIVATE_KEY: carrier.key };
  const flags = ["--db", join(tempFolder(), "prover.db"), "--confirmations", "finalized", "--poll-interval", "200ms"];
  let url;
  const service = (async () => {
    while (!isOver) {
      const child = command.with(keys).start(["run", "--json", "--port", 0, ...flags]);
      saboteur.running.prover = child;
      child.document().then(
        (document) => ({ url } = document),
        () => {},
      );
      expect(await child.exited, child.stderr()).to.equal(null);
    }
  })();
  defer(async () => {
    isOver = true;
    await Promise.all([saboteur.running.prover.stop("SIGKILL"), saboteur.running.command?.stop("SIGKILL")]);
    await Promise.all([world, service]);
  });
  const prover = () => new ProverClient({ url });

  /** Runs the command until it lives to say that the move is final. */
  async function move(step) {
    for (;;) {
      const child = command.start(["gateway", step, "--json", "--timeout", "200"]);
      saboteur.running.command = child;
      const code = await child.exited;
      await turns.onIdle();
      if (code === null) continue;
      expect(code, child.stderr()).to.equal(0);
      if (JSON.parse(child.stdout()).final) return;
      await turns.add(() => Promise.all([l1.finalize(), other.finalize()]));
    }
  }

  const ends = [0];
  async function execute(to, layer) {
    const [number, from] = [ends.length, ends.at(-1)];
    await until(async () => {
      const { operations } = await prover().operations(CHAIN, { from, to, limit: 1000 });
      return operations.length === to - from && prover().putBatch(CHAIN, number, batchOf(operations));
    }, patiently);
    await until(async () => (await prover().batch(CHAIN, number)).status === "finalized", patiently);
    expect(await prover().batch(CHAIN, number)).to.include({ layer });
    ends.push(to);
  }

  await execute(100, "l1");
  saboteur.phase = "entry";
  await move("enter");
  await execute(700, "gateway");
  saboteur.phase = "checkpoint";
  await execute(Number((await rollup.read("status")).sentSize) + 1, "gateway");
  saboteur.phase = "record";
  await move("leave");
  await turns.add(() => (isSpamming = false));
  const total = Number(await rollup.read("totalOperations"));
  await execute(total, "l1");

  expect(saboteur.hit).to.deep.equal([
    ...["enter on l1", "advance on gateway", "relay on gateway"].map((step) => `entry: ${step}`),
    ...["checkpoint on l1", "advance on gateway", "relay on gateway"].map((step) => `checkpoint: ${step}`),
    ...["leave on gateway", "advance on l1", "relay on l1", "resume on l1"].map((step) => `record: ${step}`),
  ]);
  expect(saboteur.reorged).to.include.members(["l1", "gateway"]);
  const rangesOn = async ({ client }, { address }) => {
    const filter = { abi: priorityInboxAbi, address, eventName: "BatchExecuted", fromBlock: 0n };
    return (await client.getContractEvents(filter)).map(({ args }) => [args.number, args.from, args.to].map(Number));
  };
  const range = (number) => [number, ends[number - 1], ends[number]];
  expect(await rangesOn(l1, rollup)).to.deep.equal([1, 4].map(range));
  expect(await rangesOn(other, gateway)).to.deep.equal([2, 3].map(range));
  const status = await prover().chain(CHAIN);
  expect(status).to.include({
    state: "live",
    settlement: "l1",
    firstUnexecuted: total,
    root: await rollup.read("root"),
  });
  expect(status).to.not.have.any.keys("delivery", "problem");
}

describe("a round trip by proofs, under spam, with reorgs on both chains and kill -9 at each step", function () {
  this.timeout(600_000);
  afterEach(cleanUp);

  // Between them, the two runs have each step once dropped by a reorg and once not.
  it("executes each operation once, on new inboxes", () => roundTrip({ parity: 1 }));
  it("executes each operation once, on the inboxes of release 1", () => roundTrip({ release: 1, parity: 0 }));
});
