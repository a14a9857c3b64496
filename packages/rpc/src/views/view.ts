import type { Address, Hex } from "viem";
import type { Rpc } from "../nodes/rpc.ts";
import { unlessUnsupported } from "../nodes/rpc-error.ts";
import { type Block, getBlock } from "./blocks.ts";
import type { Read } from "./contract-reader.ts";
import { ContractReader } from "./contract-reader.ts";
import type { Depths } from "./depths.ts";
import { SharedLogs } from "./shared-logs.ts";

/** Creation code that returns `block.number`. */
const RETURN_BLOCK_NUMBER = "0x4360005260206000f3";

/** A network as seen at one head. All chains read through the same view, and so share its calls. */
export class View implements Depths {
  readonly head: Block;
  readonly finalized: Block | undefined;
  readonly confirmedBlock: number;
  readonly carriedBlock: number;
  readonly finalityStalled: boolean;
  /** Two views with one key show the same. */
  readonly key: string;
  readonly logs: SharedLogs;
  readonly #rpc: Rpc;
  readonly #blocks = new Map<number, Promise<Block>>();
  readonly #readers = new Map<string, ContractReader>();
  #blockNumber: Promise<Hex | undefined> | undefined;

  constructor(rpc: Rpc, depths: Depths) {
    this.#rpc = rpc;
    this.head = depths.head;
    this.finalized = depths.finalized;
    this.confirmedBlock = depths.confirmedBlock;
    this.carriedBlock = depths.carriedBlock;
    this.finalityStalled = depths.finalityStalled;
    this.key = `${depths.head.hash} ${depths.finalized?.hash} ${depths.confirmedBlock}`;
    this.logs = new SharedLogs(rpc, depths.head.number);
  }

  read(address: Address, block: Block = this.head): Read {
    const reader = this.#readers.get(block.hash) ?? new ContractReader(this.#rpc, block);
    this.#readers.set(block.hash, reader);
    return reader.at(address);
  }

  /** Only calls in flight are shared: an answer that was kept could be a bad node's, and outlive it. */
  block(number: number): Promise<Block> {
    if (number === this.head.number) return Promise.resolve(this.head);
    const block = this.#blocks.get(number) ?? getBlock(this.#rpc, number).finally(() => this.#blocks.delete(number));
    this.#blocks.set(number, block);
    return block;
  }

  /**
   * Whether a `block.number` that a contract recorded names a block of this chain. On Arbitrum and the chains built
   * like it, that is the parent chain's number, and only logs say where things happened.
   */
  async isOwnNumber(recorded: number): Promise<boolean> {
    if (recorded > this.head.number) return false;
    this.#blockNumber ??= unlessUnsupported(
      this.#rpc.requestAt<Hex>("eth_call", [{ data: RETURN_BLOCK_NUMBER }], this.head),
    ).finally(() => {
      this.#blockNumber = undefined;
    });
    // A node may run a call as if in the next block. One that cannot run this one leaves the number standing.
    return !(Math.abs(Number(await this.#blockNumber) - this.head.number) > 1);
  }

  async isCanonical(number: number, hash: string): Promise<boolean> {
    return hash === (number === this.head.number - 1 ? this.head.parentHash : (await this.block(number)).hash);
  }
}
