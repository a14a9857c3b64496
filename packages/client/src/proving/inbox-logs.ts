// Finds operations by index in an inbox's logs, on a node that may limit the blocks of a query.
import { type Address, type Client, encodeEventTopics, formatLog, type Hex, numberToHex } from "viem";
import { getBlockNumber, readContract } from "viem/actions";
import { EscapeError } from "../escape-error.ts";
import { priorityInboxAbi as abi } from "../generated/abis.ts";
import { decodeReceipt, hashOperation, type RequestedOperation } from "../operation.ts";

/** What an inbox started from, and how far it has come at one block. */
export interface InboxFacts {
  address: Address;
  blockNumber: bigint;
  l2ChainId: bigint;
  deploymentBlock: bigint;
  startIndex: number;
  importedSize: number;
  importedPeaks: readonly Hex[];
  totalOperations: number;
}

type Found = Map<number, RequestedOperation & { block: number }>;

const FIRST_PAGE_BLOCKS = 1000;
const PAGE_GROWTH = 4;

export async function readInboxFacts(client: Client, address: Address): Promise<InboxFacts> {
  const blockNumber = await getBlockNumber(client, { cacheTime: 0 });
  const [{ l2ChainId, deploymentBlock, commitment }, total] = await Promise.all([
    readContract(client, { address, abi, functionName: "origin", blockNumber }),
    readContract(client, { address, abi, functionName: "totalOperations", blockNumber }),
  ]);
  return {
    address,
    blockNumber,
    l2ChainId,
    // On Arbitrum a contract's `block.number` is another chain's.
    deploymentBlock: deploymentBlock <= blockNumber ? deploymentBlock : 0n,
    startIndex: Number(commitment.startIndex),
    importedSize: Number(commitment.treeSize),
    importedPeaks: commitment.peaks,
    totalOperations: Number(total),
  };
}

/** Each query names the indices that it wants, so a backlog makes no reply longer. It learns the node's limit once. */
export class InboxLogs {
  readonly client: Client;
  readonly inbox: InboxFacts;
  readonly #first: number;
  readonly #last: number;
  #pageBlocks = FIRST_PAGE_BLOCKS;
  #wasRefused = false;
  #triesAllBlocks = true;
  /** The block of the first operation that was last read. */
  recentBlock: number;

  constructor(client: Client, inbox: InboxFacts) {
    this.client = client;
    this.inbox = inbox;
    this.#first = Number(inbox.deploymentBlock);
    this.#last = Number(inbox.blockNumber);
    this.recentBlock = this.#last;
  }

  /** The operations `[from, to)`, a few hundred at most. The search starts at block `near`, and goes both ways. */
  async read(from: number, to: number, near?: bigint | number): Promise<RequestedOperation[]> {
    if (near !== undefined && !Number.isInteger(Number(near)))
      throw new TypeError(`fromBlock must be a block's number, and is ${near}. Leave it out to search all blocks.`);
    const wanted = Array.from({ length: to - from }, (_, offset) => from + offset);
    const found: Found = new Map();
    if (near === undefined && this.#triesAllBlocks) {
      // A node that is down fails the pages too, and is reported there.
      await this.#query(wanted, this.#first, this.#last, found).catch(() => {});
      this.#triesAllBlocks = found.size === wanted.length;
    }
    if (found.size < wanted.length) await this.#page(wanted, found, Number(near ?? (await this.#locate(from))));
    return wanted.map((index) => {
      const logged = found.get(index);
      if (!logged) throw new EscapeError("logs_missing", `The node has no log of operation ${index}.`);
      const { block, ...requested } = logged;
      if (index === from) this.recentBlock = block;
      return requested;
    });
  }

  /** Bisects the inbox's counter for the operation's block. Where the node has no old state, a guess must do. */
  async #locate(index: number): Promise<number> {
    const counter = { address: this.inbox.address, abi, functionName: "totalOperations" } as const;
    let [low, high] = [this.#first, this.#last];
    while (high - low >= this.#pageBlocks / 2) {
      const middle = Math.floor((low + high) / 2);
      const total = await readContract(this.client, { ...counter, blockNumber: BigInt(middle) }).catch(() => undefined);
      if (total === undefined) return Math.min(high, this.recentBlock);
      [low, high] = total > index ? [low, middle] : [middle + 1, high];
    }
    return high;
  }

  /** Widens the blocks `[low, high)` that were read. Indices rise with blocks, so what is found tells which way. */
  async #page(wanted: number[], found: Found, near: number): Promise<void> {
    let low = Math.max(this.#first, Math.min(near, this.#last));
    let high = low;
    for (let wentBack = true; ; ) {
      const missing = wanted.filter((index) => !found.has(index));
      const [least, most] = [Math.min(...found.keys()), Math.max(...found.keys())];
      const back = low > this.#first && missing.some((index) => index < least);
      const forth = high <= this.#last && missing.some((index) => index > most);
      if (!back && !forth) return;
      const goesBack: boolean = back && !(forth && wentBack);
      const from: number = goesBack ? Math.max(this.#first, low - this.#pageBlocks) : high;
      const to: number = goesBack ? low : Math.min(this.#last + 1, high + this.#pageBlocks);
      try {
        await this.#query(missing, from, to - 1, found);
        [low, high, wentBack] = [Math.min(low, from), Math.max(high, to), goesBack];
        if (!this.#wasRefused) this.#pageBlocks *= PAGE_GROWTH;
      } catch (error) {
        // Nodes word their limits in many ways, and a wallet may pass on none of it. So any failure narrows the page.
        if (to - from === 1) throw error;
        [this.#pageBlocks, this.#wasRefused] = [Math.floor((to - from) / 2), true];
      }
    }
  }

  /** Adds the logs of blocks `first` to `last`, both included, whose hash is that of their operation. */
  async #query(indices: number[], first: number, last: number, found: Found): Promise<void> {
    const { address, l2ChainId } = this.inbox;
    const topics = encodeEventTopics({ abi, eventName: "NewPriorityOperation", args: { index: indices.map(BigInt) } });
    const logs = await this.client.request({
      method: "eth_getLogs",
      params: [{ address, topics, fromBlock: numberToHex(first), toBlock: numberToHex(last) }],
    });
    for (const log of logs) {
      const [logged] = log.removed ? [] : decodeReceipt({ logs: [formatLog(log)] }, address);
      if (!logged || !indices.includes(logged.index)) continue;
      if (hashOperation(l2ChainId, logged.index, logged.operation) !== logged.hash) continue;
      found.set(logged.index, { ...logged, block: Number(log.blockNumber) });
    }
  }
}
