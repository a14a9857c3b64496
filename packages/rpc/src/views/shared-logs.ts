import type { Address, Hex } from "viem";
import type { Rpc } from "../nodes/rpc.ts";
import { getLogs, type RawLog } from "./logs.ts";

/** Geth takes 1,000 addresses in a filter. */
const ADDRESSES_PER_QUERY = 500;

interface Waiting {
  address: Address;
  topics: Hex[];
  first: number;
  resolve: (logs: RawLog[]) => void;
  reject: (error: unknown) => void;
}

/** Logs up to one block. Contracts asked for in the same turn of the event loop share a query. */
export class SharedLogs {
  readonly #rpc: Rpc;
  readonly #last: number;
  readonly #waiting: Waiting[] = [];

  constructor(rpc: Rpc, last: number) {
    this.#rpc = rpc;
    this.#last = last;
  }

  since(first: number, address: Address, topics: Hex[]): Promise<RawLog[]> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ address, topics, first, resolve, reject }) > 1) return;
      setImmediate(() => {
        while (this.#waiting.length > 0) void this.#send(this.#waiting.splice(0, ADDRESSES_PER_QUERY));
      });
    });
  }

  async #send(waiting: Waiting[]): Promise<void> {
    try {
      const address = waiting.map((one) => one.address);
      const topics = [[...new Set(waiting.flatMap((one) => one.topics))]];
      const logs = await getLogs(
        this.#rpc,
        { address, topics },
        Math.min(...waiting.map((one) => one.first)),
        this.#last,
      );
      const byAddress = new Map(address.map((one): [string, RawLog[]] => [one, []]));
      for (const log of logs) byAddress.get(log.address.toLowerCase())?.push(log);
      for (const one of waiting) {
        one.resolve((byAddress.get(one.address) ?? []).filter((log) => Number(log.blockNumber) >= one.first));
      }
    } catch (error) {
      for (const { reject } of waiting) reject(error);
    }
  }
}
