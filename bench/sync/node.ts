// A JSON-RPC server for the made-up history, run as a process of its own. The URL's path picks a chain:
// /BLOCKS/executed has that many blocks of requests, all executed; /BLOCKS/pending has them all pending.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { priorityInboxAbi as abi } from "@priority-tree/client";
import { PriorityTree } from "@priority-tree/tree";
import { decodeFunctionData, encodeFunctionResult, type Hex, numberToHex, zeroAddress } from "viem";
import { blockHashOf, computeLeaves, EXPIRY_PERIOD, L2_CHAIN_ID, LogWriter, PER_BLOCK, timeOf } from "./history.ts";

/** Blocks from a request to its execution, and from the head back to the finalized block. */
const EXECUTION_DELAY = 100;
const FINALITY = 64;
/** As common providers do. */
const MAX_LOGS = 10_000;

interface Scenario {
  blocks: number;
  executes: boolean;
}

const leaves = computeLeaves(Number(process.argv[2]) * PER_BLOCK);
const tree = new PriorityTree();
tree.appendMany(leaves);

const headOf = ({ blocks }: Scenario): number => blocks + EXECUTION_DELAY + FINALITY;

function block(scenario: Scenario, tag: string): object {
  const number = tag === "latest" ? headOf(scenario) : tag === "finalized" ? headOf(scenario) - FINALITY : Number(tag);
  const hashes = { hash: blockHashOf(number), parentHash: blockHashOf(number - 1) };
  return { number: numberToHex(number), ...hashes, timestamp: numberToHex(timeOf(number)), gasLimit: "0x3938700" };
}

function logs({ blocks, executes }: Scenario, first: number, last: number): string {
  if ((Math.min(last, blocks) - first + 1) * PER_BLOCK > MAX_LOGS)
    throw new Error(`query returned more than ${MAX_LOGS} results`);
  const found = new LogWriter(leaves);
  for (let at = Math.max(1, first); at <= last; at++) {
    for (let index = (at - 1) * PER_BLOCK; at <= blocks && index < at * PER_BLOCK; index++) found.addOperation(index);
    const batch = at - EXECUTION_DELAY;
    if (executes && batch >= 1 && batch <= blocks) found.addExecution(batch, at);
  }
  return found.toString();
}

/** Like a node without an archive, it has the newest state only, and nothing changes in its last blocks. */
function call({ blocks, executes }: Scenario, data: Hex): Hex {
  const { functionName, args } = decodeFunctionData({ abi, data });
  const totalOperations = blocks * PER_BLOCK;
  const results: Record<string, () => unknown> = {
    rootAt: () => tree.rootAt(Number(args?.[0])),
    origin: () => ({
      l2ChainId: L2_CHAIN_ID,
      deploymentBlock: 1,
      expiryPeriod: EXPIRY_PERIOD,
      lastBatch: 0,
      commitment: { startIndex: 0, treeSize: 0, firstUnexecuted: 0, peaks: [] },
    }),
    status: () => ({
      totalOperations,
      firstUnexecuted: executes ? totalOperations : 0,
      lastBatch: executes ? blocks : 0,
      root: tree.rootAt(totalOperations),
      epoch: 0,
      settling: true,
      returned: false,
      sentSize: 0,
      lastSentBlock: 0,
      link: { chainId: 0, inbox: zeroAddress, messenger: zeroAddress },
    }),
  };
  return encodeFunctionResult({ abi, functionName, result: results[functionName]?.() } as never);
}

/** The result, as JSON. */
function answer(scenario: Scenario, method: string, [first]: unknown[]): string {
  const fields = first as { fromBlock: Hex; toBlock: Hex; to?: Hex; data: Hex };
  if (method === "eth_getLogs") return logs(scenario, Number(fields.fromBlock), Number(fields.toBlock));
  if (method === "eth_getBlockByNumber") return JSON.stringify(block(scenario, first as string));
  if (method === "eth_call" && fields.to) return `"${call(scenario, fields.data)}"`;
  if (method === "eth_chainId") return '"0x1"';
  throw new Error("not supported");
}

const server = createServer(async (request, response) => {
  const [, blocks, kind] = (request.url as string).split("/");
  const { id, method, params = [] } = (await json(request)) as { id: number; method: string; params?: unknown[] };
  let reply: string;
  try {
    reply = `"result":${answer({ blocks: Number(blocks), executes: kind === "executed" }, method, params)}`;
  } catch (error) {
    reply = `"error":${JSON.stringify({ code: -32005, message: (error as Error).message })}`;
  }
  response.setHeader("content-type", "application/json").end(`{"jsonrpc":"2.0","id":${id},${reply}}`, "latin1");
});
server.listen(0, "127.0.0.1", () => process.send?.(`http://127.0.0.1:${(server.address() as AddressInfo).port}`));
process.once("disconnect", () => process.exit());
