// What an idle prover asks a node for the head, and how soon it sees a block, beside viem's block watcher.
// Arguments: how many blocks to measure, and the seconds between them.
import { setTimeout as sleep } from "node:timers/promises";
import { createPublicClient, http } from "viem";
import { mainnet } from "viem/chains";
import { startProxy } from "../../test/support/fault-proxy.ts";
import { cleanUp, defer, deployRollup, runProver, startNode } from "../../test/support/rollup.ts";
import { atMost, formatNumber, printMachine, printTable, reportRegressions } from "../support/report.ts";

const [BLOCKS = 25, SECONDS = 12] = process.argv.slice(2).map(Number);
/** The prover learns the rhythm from these, and they are not counted. */
const WARM_UP_BLOCKS = 3;
/** A fixed interval keeps its phase against the blocks, so several watchers start at even steps through it. */
const PHASES = 4;

const node = await startNode();
const rollup = await deployRollup(node);

/** A way to the node that notes when each block was first given out as the head. It passes for a public node. */
async function meter() {
  const seenAt = new Map();
  const proxy = await startProxy(node, async (call, forward) => {
    if (call.method === "web3_clientVersion") return { result: "Geth" };
    const reply = await forward(call);
    const number = Number(reply.result?.number);
    if (call.params[0] === "latest" && !seenAt.has(number)) seenAt.set(number, performance.now());
    return reply;
  });
  return Object.assign(proxy, { seenAt });
}

async function prover(pollInterval) {
  const way = await meter();
  await runProver(rollup, { rpcUrls: [way.url], pollInterval });
  return [way];
}

async function viem(pollingInterval) {
  const ways = [];
  while (ways.length < PHASES) {
    const way = await meter();
    const client = createPublicClient({ chain: mainnet, transport: http(way.url), pollingInterval });
    defer(client.watchBlocks({ onBlock() {} }));
    ways.push(way);
    await sleep(client.pollingInterval / PHASES);
  }
  return ways;
}

printMachine();
const contenders = {
  "priority-tree": await prover(undefined),
  "priority-tree, --poll-interval 1000": await prover(1000),
  "viem's watchBlocks": await viem(undefined),
  "viem's watchBlocks, every 1000 ms": await viem(1000),
};

const minedAt = new Map();
const [began, { number: first, timestamp }] = [performance.now(), await node.client.getBlock()];
for (let block = 1; block <= WARM_UP_BLOCKS + BLOCKS; block++) {
  if (block === WARM_UP_BLOCKS + 1) for (const way of Object.values(contenders).flat()) way.calls = [];
  if (block > WARM_UP_BLOCKS) minedAt.set(Number(first) + block, performance.now());
  await node.rpc("evm_mine", Number(timestamp) + (block + 10) * SECONDS);
  await sleep(began + block * SECONDS * 1000 - performance.now());
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const results = Object.entries(contenders).map(([name, ways]) => {
  // A block that was passed over is seen with the next.
  const waitFor = ({ seenAt }, [block, at]) =>
    (Math.min(performance.now(), ...[...seenAt].filter(([seen]) => seen >= block).map(([, time]) => time)) - at) / 1000;
  const waits = ways.flatMap((way) => [...minedAt].map((block) => waitFor(way, block)));
  const perBlock = (count) => mean(ways.map(count)) / BLOCKS;
  return {
    name,
    head: perBlock((way) => way.count("eth_getBlockByNumber") + way.count("eth_blockNumber")),
    all: perBlock((way) => way.calls.length),
    wait: mean(waits),
    longest: Math.max(...waits),
  };
});
await cleanUp();

printTable(
  `${BLOCKS} empty blocks, ${SECONDS} s apart, over HTTP`,
  ["", "Calls a block for the head and its tags", "All calls a block", "Mean wait, s", "Longest wait, s"],
  results.map(({ name, ...figures }) => [name, ...Object.values(figures).map((value) => formatNumber(value, 2))]),
);
const [ours] = results;
reportRegressions([
  atMost("Calls a block for the head", ours.head, 4, ""),
  atMost("Mean wait for a block", ours.wait, 1, " s"),
]);
