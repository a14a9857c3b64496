import { type Address, type Client, type Hash, numberToHex } from "viem";
import { getBlockNumber } from "viem/actions";
import { callEndedBy, ENTRY_POINTS, SAFE_EVENTS, USER_OPERATION_EVENT } from "./account-calls.ts";

/** Nodes word their limits in many ways, so after any failure the next of these is tried. */
const PAGE_BLOCKS = [5000, 1000, 100, 5];
/** A week of Ethereum's. */
const SEARCHED_BLOCKS = 50_400;

/** Searches the logs for the transaction that ran a smart account's call. */
export class CallSearch {
  readonly #client: Client;
  readonly #hash: Hash;
  readonly #account: Address | undefined;
  #failures = 0;
  /** The older blocks are read from here down, and then again, which covers reorgs and a node that lagged. */
  #next = -1;

  constructor(client: Client, hash: Hash, account: Address | undefined) {
    this.#client = client;
    this.#hash = hash;
    this.#account = account;
  }

  /** Reads the newest page, and one older. A node that serves no logs has nothing to find. */
  async look(): Promise<Hash | undefined> {
    const head = Number(await getBlockNumber(this.#client, { cacheTime: 0 }));
    for (const _ of PAGE_BLOCKS) {
      const blocks = PAGE_BLOCKS[this.#failures % PAGE_BLOCKS.length] as number;
      if (this.#next < Math.max(0, head - SEARCHED_BLOCKS) || this.#next > head) this.#next = head - blocks;
      try {
        const found = (await this.#read(head, blocks)) ?? (await this.#read(this.#next, blocks));
        this.#next -= blocks;
        return found;
      } catch {
        this.#failures++;
      }
    }
    return undefined;
  }

  async #read(last: number, blocks: number): Promise<Hash | undefined> {
    if (last < 0) return undefined;
    const range = { fromBlock: numberToHex(Math.max(0, last - blocks + 1)), toBlock: numberToHex(last) };
    const filters = [
      { address: ENTRY_POINTS, topics: [USER_OPERATION_EVENT, this.#hash] },
      ...(this.#account ? [{ address: this.#account, topics: [SAFE_EVENTS] }] : []),
    ];
    const pages = await Promise.all(
      filters.map((filter) => this.#client.request({ method: "eth_getLogs", params: [{ ...filter, ...range }] })),
    );
    const found = pages.flat().find((log) => !log.removed && callEndedBy(log, this.#account)?.hash === this.#hash);
    return found?.transactionHash ?? undefined;
  }
}
