import { join } from "node:path";
import {
  diagnose,
  encodeEraPayload,
  eraAdapter,
  executingEraAdapter,
  exportSnapshot,
  importSnapshot,
} from "@priority-tree/prover";
import { expect } from "chai";
import { keccak256, parseEventLogs, toHex, zeroAddress, zeroHash } from "viem";
import { runner } from "../../cli/harness.ts";
import { artifact } from "../../support/anvil.ts";
import { startProxy } from "../../support/fault-proxy.ts";
import { passTime } from "../../support/hatch.ts";
import { admin, batchOf, cleanUp, executor, runProver, startNode, tempFolder } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { anyOf, editLogs, onLogQuery, rangeLimit, refuse } from "../reading/support.ts";

const CHAIN = 324;
const hash = (text) => keccak256(toHex(text));

describe("executing on a stand-in for an Era diamond", () => {
  let node;
  before(async () => {
    node = await startNode();
  });
  after(cleanUp);

  const running = [];
  afterEach(() => Promise.all(running.splice(0).map((prover) => prover.stop())));

  /** A diamond whose tree starts at 1,000 and has `count` operations, and the work of Era's own server and sender. */
  async function deployEra(count) {
    const diamond = await node.deploy(artifact("test/prover/adapters/EraDiamond"), 1000);
    const fromBlock = await node.head();
    const { logs } = await diamond.write("request", [count, "0x"]);
    const operations = parseEventLogs({ abi: diamond.abi, logs }).map(({ args }) => ({ hash: args.txHash }));
    for (const { address } of [admin, executor]) await diamond.write("setValidator", [address]);
    return {
      ...diamond,
      fromBlock,
      /** Batch `number` of the leaves `[from, to)`. */
      seal(number, from, to, { commitment = hash(`batch ${number}`), roots = [] } = {}) {
        const input = batchOf(operations.slice(from, to), { commitment });
        const stored = {
          batchNumber: BigInt(number),
          batchHash: hash(`state ${number}`),
          indexRepeatedStorageChanges: 1n,
          numberOfLayer1Txs: BigInt(to - from),
          priorityOperationsHash: input.priorityOperationsHash,
          dependencyRootsRollingHash: zeroHash,
          l2LogsTreeRoot: hash(`logs ${number}`),
          timestamp: 1n,
          commitment,
        };
        return { number, from: 1000 + from, to: 1000 + to, input, stored, payload: encodeEraPayload(stored, roots) };
      },
      async commitAndProve(batches) {
        for (const { stored } of batches) await diamond.write("commit", [stored]);
        await diamond.write("proveThrough", [batches.at(-1).number]);
      },
      /** The one transaction by which Era's own sender would execute them. */
      async ownExecution(client, batches) {
        await this.commitAndProve(batches);
        const proof = await client.proof(CHAIN, { from: batches[0].from, to: batches.at(-1).to });
        const data = executingEraAdapter().encodeExecution(batches, proof, { startIndex: 1000 }, diamond.address);
        return { to: diamond.address, data };
      },
      async run({ adapter = executingEraAdapter(), ...options } = {}) {
        const chain = { adapter, fromBlock };
        const prover = await runProver({ ...diamond, node, l2ChainId: CHAIN }, { chain, ...options });
        running.push(prover);
        return prover;
      },
    };
  }

  const putPayload = (client, { number, input, payload }) =>
    client.putPayload(CHAIN, number, { commitment: input.commitment, data: payload });

  async function put(client, batches) {
    await until(async () => (await client.chain(CHAIN)).confirmedOperations >= batches.at(-1).to);
    for (const batch of batches) {
      await client.putBatch(CHAIN, batch.number, batch.input);
      await putPayload(client, batch);
    }
  }

  const waitsFor = (client, number, waitingFor, words) =>
    until(async () => {
      const batch = await client.batch(CHAIN, number);
      if (batch.waitingFor === waitingFor && batch.reason?.includes(words)) return true;
      throw new Error(`Last seen: ${JSON.stringify(batch)}`);
    });

  it("waits for Era's commit and proof, sends three batches at once from a snapshot, and again after a reorg", async () => {
    const era = await deployEra(12);
    const db = join(tempFolder(), "era.db");
    const first = await era.run({ db });
    const roots = [{ chainId: 1n, blockOrBatchNumber: 5n, sides: [hash("root")] }];
    const batches = [era.seal(1, 0, 3), era.seal(2, 3, 3), era.seal(3, 3, 10, { roots })];
    await put(first.client, batches);
    await waitsFor(first.client, 1, "verifier", "not committed");
    for (const { stored } of batches) await era.write("commit", [stored]);
    await waitsFor(first.client, 1, "verifier", "not proven");
    // A proof that came between two simulations of one plan would give a shorter run.
    await first.stop();
    await era.write("proveThrough", [3]);

    const [file, restored] = [`${db}.snapshot`, `${db}.restored`];
    await exportSnapshot({ db, file });
    await importSnapshot({ db: restored, file });
    const prover = await era.run({ db: restored });
    const { transactionHash, blockNumber } = await prover.batchBecomes(3, { status: "executed", from: 1003, to: 1010 });
    for (const { number, from, to } of batches)
      expect(await prover.batch(number)).to.include({ status: "executed", from, to, transactionHash });
    const { logs } = await node.client.getTransactionReceipt({ hash: transactionHash });
    const taken = parseEventLogs({ abi: era.abi, logs, eventName: "InteropRootsTaken" });
    expect(taken.map(({ args }) => args.roots)).to.eql([[], [], roots]);

    await node.reorg((await node.head()) - blockNumber + 1);
    await until(async () => (await prover.batch(3)).blockNumber > blockNumber);
    expect(await era.read("getFirstUnprocessedPriorityTx")).to.equal(1010n);
    await node.finalize();
    await prover.batchBecomes(3, { status: "finalized" });
    const [operation] = (await prover.client.operations(CHAIN, { from: 1009 })).operations;
    expect(operation).to.include({ batch: 3, status: "finalized" });
    const refundRecipient = admin.address.toLowerCase();
    expect(operation.fields).to.eql({ value: `${10n ** 18n}`, mintValue: `${2n * 10n ** 18n}`, refundRecipient });
  });

  it("runs from the command through a timelock, executes what that has released, and outlasts a reorg", async () => {
    const era = await deployEra(5);
    const timelock = await node.deploy(artifact("test/prover/adapters/EraTimelock"), era.address, executor.address);
    await era.write("setValidator", [timelock.address]);
    const batches = [era.seal(1, 0, 1), era.seal(2, 1, 5)];
    await era.commitAndProve(batches);
    const heldUntil = Number((await node.client.getBlock()).timestamp) + 10_800;
    await timelock.write("hold", [2, heldUntil]);

    const service = await runner({ ETH_RPC_URL: node.url, PRIORITY_TREE_PRIVATE_KEY: executor.key }).serve(
      ...["--db", ":memory:", "--address", era.address, "--from-block", era.fromBlock],
      ...["--adapter", "era", "--execute-via", timelock.address],
    );
    running.push({ stop: () => service.stop("SIGTERM") });
    const client = service.prover;
    await put(client, batches);
    await until(async () => (await client.batch(CHAIN, 1)).status === "executed");
    await waitsFor(client, 2, "verifier", `holds it until ${new Date(heldUntil * 1000).toISOString().slice(0, 19)}`);

    await timelock.write("hold", [2, 0]);
    const blockNumber = await until(async () => (await client.batch(CHAIN, 2)).blockNumber);
    await node.reorg((await node.head()) - blockNumber + 1);
    await until(async () => (await client.batch(CHAIN, 2)).blockNumber > blockNumber);
    const { transactionHash } = await client.batch(CHAIN, 2);
    expect((await node.client.getTransaction({ hash: transactionHash })).to).to.equal(timelock.address);
    expect(await era.read("getFirstUnprocessedPriorityTx")).to.equal(1005n);
  });

  it("waits for a payload, refuses another batch's, and takes a new one for one that the diamond refuses", async () => {
    const era = await deployEra(2);
    const prover = await era.run();
    const batch = era.seal(1, 0, 2);
    await era.commitAndProve([batch]);
    await prover.statusBecomes({ confirmedOperations: 1002 });
    await prover.client.putBatch(CHAIN, 1, batch.input);
    await waitsFor(prover.client, 1, "verifier", "payload");

    const error = await putPayload(prover.client, { ...batch, payload: era.seal(1, 0, 1).payload }).catch((it) => it);
    expect(error).to.include({ code: "bad_request" });
    expect(error.message).to.include("numberOfLayer1Txs 1");
    await putPayload(prover.client, { ...batch, payload: encodeEraPayload({ ...batch.stored, timestamp: 2n }) });
    await waitsFor(prover.client, 1, "revert", "Batch hash mismatch");
    expect(await prover.client.payload(CHAIN, 1)).to.include({ refused: true, adapter: "era" });
    await putPayload(prover.client, batch);
    await prover.batchBecomes(1, { status: "executed" });
  });

  it("names another protocol version, a stay on Era's Gateway and a timelock without its role, and blames no payload", async () => {
    const era = await deployEra(2);
    const timelock = await node.deploy(artifact("test/prover/adapters/EraTimelock"), era.address, executor.address);
    const adapter = executingEraAdapter({ timelock: timelock.address });
    const { client } = await era.run({ adapter });
    const batch = era.seal(1, 0, 2);
    await era.commitAndProve([batch]);
    await put(client, [batch]);
    await waitsFor(client, 1, "revert", "Unauthorized");
    expect((await client.batch(CHAIN, 1)).payload.refused).to.equal(false);

    await era.write("upgradeTo", [31]);
    await waitsFor(client, 1, "revert", "protocol v31");
    expect((await era.run({ adapter }).catch((error) => error)).message).to.include("protocol v31");
    await era.write("settleOn", [admin.address]);
    await waitsFor(client, 1, "revert", "settles on another layer");

    await era.write("upgradeTo", [29]);
    await era.write("setValidator", [timelock.address]);
    await era.write("settleOn", [zeroAddress]);
    await until(async () => (await client.batch(CHAIN, 1)).status === "executed");
  });

  it("takes over a read-only database, and tells what Era's own sender executes", async () => {
    const era = await deployEra(9);
    const db = join(tempFolder(), "era.db");
    const reader = await era.run({ adapter: eraAdapter, db });
    await node.send(await era.ownExecution(reader.client, [era.seal(1, 0, 1)]));
    await reader.statusBecomes({ lastBatch: 1 });
    await reader.stop();

    const prover = await era.run({ db });
    await prover.client.putBatch(CHAIN, 2, era.seal(2, 1, 3).input);
    await node.send(await era.ownExecution(prover.client, [era.seal(2, 1, 4, { commitment: hash("other") })]));
    const { executedInstead } = await prover.batchBecomes(2, { status: "invalid" });
    expect(executedInstead).to.include({ from: 1001, to: 1004, commitment: hash("other") });

    // Nothing tells where the first of these two ends.
    await prover.client.putBatch(CHAIN, 3, era.seal(3, 4, 5).input);
    const two = [era.seal(3, 4, 6, { commitment: hash("another") }), era.seal(4, 6, 7)];
    await node.send(await era.ownExecution(prover.client, two));
    expect((await prover.batchBecomes(3, { status: "invalid" })).reason).to.include(hash("another"));
    expect((await prover.batch(4).catch((error) => error)).message).to.include("no log says which operations");

    const last = era.seal(5, 7, 9);
    await era.commitAndProve([last]);
    await put(prover.client, [last]);
    await prover.batchBecomes(5, { status: "executed", from: 1007 });
  });

  it("keeps an execution when only later blocks of its step are reorged", async () => {
    const era = await deployEra(2);
    const db = join(tempFolder(), "era.db");
    const first = await era.run({ db });
    const transaction = await era.ownExecution(first.client, [era.seal(1, 0, 2)]);
    await first.stop();
    const { transactionHash } = await node.send(transaction);
    for (const _ of [1, 2]) await era.write("request", [1, "0x"]);

    const prover = await era.run({ db });
    await prover.statusBecomes({ lastBatch: 1, totalOperations: 1004 });
    await node.reorg(1);
    await prover.statusBecomes({ lastBatch: 1, totalOperations: 1003 });
    expect(await prover.batch(1)).to.include({ status: "executed", transactionHash });
  });

  it("finds its batches in a catch-up of several steps, and calls no later one final", async () => {
    const era = await deployEra(4);
    const db = join(tempFolder(), "era.db");
    const first = await era.run({ db });
    const batches = [era.seal(1, 0, 1), era.seal(2, 1, 3)];
    for (const { number, input } of batches) await first.client.putBatch(CHAIN, number, input);
    const final = await era.ownExecution(first.client, batches);
    const recent = await era.ownExecution(first.client, [era.seal(3, 3, 4)]);
    await first.stop();
    const { transactionHash, blockNumber } = await node.send(final);
    await node.mine(100);
    await node.send(recent);

    const lacking = onLogQuery(({ last }) =>
      last > Number(blockNumber) + 20 ? refuse("pruned history unavailable", 4444) : undefined,
    );
    const proxy = await startProxy(node, anyOf(rangeLimit(16), lacking));
    const prover = await era.run({ db, rpcUrls: [proxy.url], ready: false });
    await prover.statusBecomes({ lastBatch: 2, finalizedBatch: 2 });
    proxy.fault = undefined;
    await prover.statusBecomes({ lastBatch: 3, finalizedBatch: 2 });
    expect(await prover.batch(2)).to.include({ status: "finalized", from: 1001, transactionHash });
    expect(await prover.batch(3)).to.include({ status: "executed", from: 1003, to: 1004 });
  });

  it("reads again if the node leaves out an execution's log", async () => {
    const era = await deployEra(2);
    let isDropped = false;
    const dropOnce = (logs) => {
      if (isDropped || !logs.some(({ topics }) => topics.length === 4)) return logs;
      isDropped = true;
      return [];
    };
    const proxy = await startProxy(node, editLogs(dropOnce));
    const prover = await era.run({ rpcUrls: [proxy.url] });
    const { transactionHash } = await node.send(await era.ownExecution(prover.client, [era.seal(1, 0, 2)]));
    await prover.statusBecomes({ lastBatch: 1 });
    expect(isDropped).to.equal(true);
    expect(await prover.batch(1)).to.include({ transactionHash, to: 1002 });
  });

  it("has doctor ask the timelock for the key's role", async () => {
    const era = await deployEra(1);
    const timelock = await node.deploy(artifact("test/prover/adapters/EraTimelock"), era.address, executor.address);
    const adapter = executingEraAdapter({ timelock: timelock.address });
    const chains = [{ address: era.address, adapter, signer: executor, fromBlock: era.fromBlock }];
    const checks = await diagnose({ rpcUrls: [node.url], chains, db: ":memory:" });
    expect(checks.filter(({ status }) => status === "failed")).to.eql([]);
    expect(checks.find(({ name }) => name === "role").message).to.include(
      `has the executor role on ${timelock.address}`,
    );
  });

  it("does not start with a timelock that is not there, or that does not know the key", async () => {
    const era = await deployEra(1);
    const strangers = await node.deploy(artifact("test/prover/adapters/EraTimelock"), era.address, admin.address);
    for (const [timelock, words] of [
      [admin.address, `no contract at ${admin.address.toLowerCase()}`],
      [strangers.address, `lacks the executor role on ${strangers.address}`],
    ]) {
      const error = await era.run({ adapter: executingEraAdapter({ timelock }) }).catch((thrown) => thrown);
      expect(error.message).to.include(words).and.not.include("admin grant");
    }
  });

  // It moves the node's clock, so it comes last.
  it("calls a chain stalled only once the timelock's delay is over", async () => {
    const era = await deployEra(1);
    const timelock = await node.deploy(artifact("test/prover/adapters/EraTimelock"), era.address, executor.address);
    const adapters = [executingEraAdapter({ timelock: timelock.address }), eraAdapter, executingEraAdapter()];
    const provers = await Promise.all(adapters.map((adapter) => era.run({ adapter })));
    async function stalledAfter(hours) {
      await passTime(node, hours * 3600);
      const number = await node.head();
      const isStalled = async (prover) => {
        await until(async () => (await prover.status()).networks[0].head.number >= number);
        return (await prover.status()).verdict.reasons.some(({ code }) => code === "no_progress");
      };
      return Promise.all(provers.map(isStalled));
    }
    expect(await stalledAfter(3.5)).to.eql([false, false, true]);
    expect(await stalledAfter(1)).to.eql([true, true, true]);
  });
});
