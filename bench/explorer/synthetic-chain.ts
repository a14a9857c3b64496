import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { Adapter } from "@priority-tree/prover";
import { PriorityTree, rollingHash } from "@priority-tree/tree";
import { type Hex, numberToHex, parseAbi, zeroHash } from "viem";
import {
  account,
  CHAIN,
  EXECUTION_LAG,
  hashesOfBlock,
  hashOf,
  PER_BLOCK,
  partiesOf,
  timeOf,
  transactionOf,
} from "./traffic.ts";

const word = (value: number): Hex => numberToHex(value, { size: 32 });
const [OPERATION, EXECUTION] = [word(1), word(2)];
const abi = parseAbi(["function blockNumber() view returns (uint32)"]);
const FINALITY_BLOCKS = 2;

/**
 * A JSON-RPC node and the adapter that reads it. A real node would take hours over a million requests.
 * A log carries only an index, and a block's hash is its number; all the rest follows from those.
 */
export class SyntheticChain {
  readonly address = account("inbox");
  head = 0;
  readonly #tree = new PriorityTree();
  readonly #server = createServer(async (request, response) => {
    const { id, method, params } = await json(request);
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ jsonrpc: "2.0", id, result: this.#answer(method, params) }));
  });

  readonly adapter: Adapter = {
    name: "synthetic",
    topics: [OPERATION, EXECUTION],
    readOrigin: async () => ({ l2ChainId: CHAIN, deploymentBlock: 1 }),
    readRootAt: async (_read, treeSize) => this.#tree.rootAt(treeSize),
    // Its presence tells the prover that executions are logged. With no key, it is never called.
    encodeExecution: () => "0x",
    readState: async (read) => {
      const block = await read({ abi, functionName: "blockNumber" });
      const lastBatch = Math.max(0, block - EXECUTION_LAG);
      const totalOperations = block * PER_BLOCK;
      return {
        totalOperations,
        lastBatch,
        firstUnexecuted: lastBatch * PER_BLOCK,
        root: this.#tree.rootAt(totalOperations),
      };
    },
    decodeLog: ({ topics, data }) => {
      const number = Number(data);
      if (topics[0] === OPERATION) {
        const fields = { gasLimit: 200_000n, layer2Tip: 0n, data: hashOf(number) };
        const timestamp = timeOf(Math.floor(number / PER_BLOCK) + 1);
        return { type: "operation", index: number, hash: hashOf(number), timestamp, ...partiesOf(number), ...fields };
      }
      const range = { from: (number - 1) * PER_BLOCK, to: number * PER_BLOCK };
      const priorityOperationsHash = rollingHash(hashesOfBlock(number));
      return { type: "execution", number, ...range, priorityOperationsHash, commitment: zeroHash };
    },
  };

  /** Returns the node's URL. */
  async listen(): Promise<string> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  mine(blocks: number): void {
    for (let left = blocks; left > 0; left--) for (const hash of hashesOfBlock(++this.head)) this.#tree.append(hash);
  }

  #answer(method: string, [first, second] = []): unknown {
    if (method === "eth_chainId") return "0x1";
    if (method === "web3_clientVersion") return "synthetic";
    if (method === "eth_getCode") return "0x00";
    if (method === "eth_call") return second?.blockHash ?? word(this.head);
    if (method === "eth_getLogs") return this.#logs(Number(first.fromBlock), Number(first.toBlock));
    if (method !== "eth_getBlockByNumber") throw new Error(`The synthetic node lacks ${method}.`);
    const number = { latest: this.head, finalized: this.head - FINALITY_BLOCKS }[first] ?? Number(first);
    const links = { hash: word(number), parentHash: word(Math.max(0, number - 1)) };
    return { number: numberToHex(number), timestamp: numberToHex(timeOf(number)), gasLimit: "0x2000000", ...links };
  }

  #logs(first: number, last: number): object[] {
    const logs = [];
    for (let block = Math.max(1, first); block <= last; block++) {
      const place = {
        blockNumber: numberToHex(block),
        blockHash: word(block),
        blockTimestamp: numberToHex(timeOf(block)),
      };
      const add = (topic: Hex, number: number, position: number, transactionHash: Hex): void => {
        const logIndex = numberToHex(position);
        logs.push({ address: this.address, topics: [topic], data: word(number), logIndex, transactionHash, ...place });
      };
      for (let offset = 0; offset < PER_BLOCK; offset++) {
        const index = (block - 1) * PER_BLOCK + offset;
        add(OPERATION, index, offset, transactionOf(index));
      }
      if (block > EXECUTION_LAG) add(EXECUTION, block - EXECUTION_LAG, PER_BLOCK, word(block));
    }
    return logs;
  }
}
