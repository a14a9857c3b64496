import { PriorityTree, rollingHash } from "@priority-tree/tree";
import { expect } from "chai";
import { parseEventLogs, toHex, zeroHash } from "viem";
import { startProxy } from "../../support/fault-proxy.ts";
import { deployRollup, executor, runProver } from "../../support/rollup.ts";
import { borrowNode } from "../../support/shared-node.ts";
import { until } from "../../support/until.ts";

/** A node with an inbox, and a proxy before it. `watch` starts a prover without a key that reads through the proxy. */
export async function setUp(nodeOptions = {}) {
  const node = await borrowNode(nodeOptions);
  const [rollup, proxy] = await Promise.all([deployRollup(node), startProxy(node)]);
  const watch = (options = {}) => runProver(rollup, { rpcUrls: [proxy.url], chain: { signer: undefined }, ...options });
  return { node, rollup, proxy, watch };
}

export const refuse = (message, code = -32000) => ({ error: { code, message } });

export function rangeOf({ params: [{ fromBlock, toBlock }] }) {
  return { first: Number(fromBlock), last: Number(toBlock), width: toBlock - fromBlock + 1 };
}

export const logQueries = (proxy) => proxy.calls.filter(({ method }) => method === "eth_getLogs").map(rangeOf);

/** A fault that only log queries meet. It gets their range. */
export const onLogQuery = (fault) => (call, forward) =>
  call.method === "eth_getLogs" ? fault(rangeOf(call), () => forward(call)) : undefined;

/** A fault that edits the list of logs, and reports success. */
export const editLogs = (edit) =>
  onLogQuery(async (range, forward) => {
    const reply = await forward();
    return reply.result ? { result: await edit(reply.result, range) } : reply;
  });

/** The first of the faults that has a reply. */
export const anyOf =
  (...faults) =>
  async (call, forward) => {
    for (const fault of faults) {
      const reply = await fault(call, forward);
      if (reply) return reply;
    }
  };

export const rangeLimit = (blocks) =>
  onLogQuery(({ width }) => (width > blocks ? refuse(`exceed maximum block range ${blocks}`) : undefined));

export const noReceipts = ({ method }) =>
  method === "eth_getBlockReceipts" ? refuse("the method does not exist", -32601) : undefined;

/** The node answers a block tag with that block. */
export const tagAt = (tag, block) => (call, forward) =>
  call.method === "eth_getBlockByNumber" && call.params[0] === tag
    ? forward({ ...call, params: [toHex(block), false] })
    : undefined;

/** The node got as far as this block. */
export const frozenAt = (block) =>
  anyOf(tagAt("latest", block), ({ method }) => (method === "eth_blockNumber" ? { result: toHex(block) } : undefined));

/** The node has no logs before this block, and says so. */
export const prunedBefore = (block) => (call) =>
  (call.method === "eth_getLogs" && rangeOf(call).first < block) ||
  (call.method === "eth_getBlockReceipts" && Number(call.params[0]) < block)
    ? refuse("pruned history unavailable", 4444)
    : undefined;

/** Runs `change` while the prover's polls wait, so that it sees all of it in one step. */
export async function atOnce(proxy, change) {
  const { fault } = proxy;
  const done = Promise.withResolvers();
  let waiting = false;
  proxy.fault = async (call, forward) => {
    if (call.method === "eth_getBlockByNumber" && call.params[0] === "latest") {
      waiting = true;
      await done.promise;
    }
    return fault?.(call, forward);
  };
  await until(() => waiting, { interval: 2 });
  const result = await change();
  proxy.fault = fault;
  done.resolve();
  return result;
}

/** The contract's logs of one event, straight from the node. */
export async function eventsOf({ node, abi, address }, eventName) {
  return parseEventLogs({ abi, eventName, logs: await node.client.getLogs({ address, fromBlock: 0n }) });
}

/** Executes the next batches without a prover, each of so many operations. */
export async function execute(rollup, counts, hashes = undefined) {
  const tree = new PriorityTree();
  const leaves = hashes ?? (await eventsOf(rollup, "NewPriorityOperation")).map(({ args }) => args.hash);
  for (const leaf of leaves) tree.append(leaf);
  const { firstUnexecuted, lastBatch } = await rollup.read("status");
  const from = Number(firstUnexecuted);
  let to = from;
  const batches = counts.map((operationCount, at) => {
    to += operationCount;
    const priorityOperationsHash = rollingHash(leaves.slice(to - operationCount, to));
    return { number: Number(lastBatch) + 1 + at, operationCount, priorityOperationsHash, commitment: zeroHash };
  });
  const proof = to > from ? tree.prove(from, to) : { treeSize: 0, leftPath: [], rightPath: [], itemHashes: [] };
  return rollup.write("executeBatches", [batches, proof], { from: executor.address, gas: 10_000_000 });
}

/** Waits until the prover holds just the chain's operations and last batch, each in its block. */
export async function expectSameAsChain(prover, rollup) {
  const requested = await eventsOf(rollup, "NewPriorityOperation");
  const executed = (await eventsOf(rollup, "BatchExecuted")).at(-1);
  const expected = requested.map(({ args, blockNumber }) => [args.hash, Number(blockNumber)]);
  await until(async () => {
    const { firstStoredOperation, totalOperations, firstUnexecuted } = await prover.inStep();
    const operations = [];
    for (let from = firstStoredOperation; from < totalOperations; from += 1000) {
      const query = { from, limit: 1000, unconfirmed: true };
      operations.push(...(await prover.client.operations(rollup.l2ChainId, query)).operations);
    }
    const held = operations.map(({ hash, blockNumber }) => [hash, blockNumber]);
    expect(held).to.deep.equal(expected.slice(firstStoredOperation));
    return expect(firstUnexecuted).to.equal(Number(executed?.args.to ?? 0));
  });
}

/** The sum of a metric's samples whose labels include `label`. */
export async function metric(prover, name, label = "") {
  const samples = (await prover.metrics()).split("\n").filter((line) => line.startsWith(`priority_tree_${name}`));
  return samples.filter((line) => line.includes(label)).reduce((sum, line) => sum + Number(line.split(" ").at(-1)), 0);
}

/** Tests that mostly wait for retries. All start together, so the suite must clean up in `after`. */
export function sideBySide(tests) {
  const runs = {};
  before(() => {
    for (const [title, test] of Object.entries(tests)) {
      runs[title] = test();
      runs[title].catch(() => {});
    }
  });
  for (const title of Object.keys(tests)) it(title, () => runs[title]);
}
