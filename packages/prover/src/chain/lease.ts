import { setMaxListeners } from "node:events";
import type { LayerName } from "@priority-tree/rpc";
import type { ChainRecord } from "../decisions/records.ts";
import { type Chain, type Change, LeaseLostError } from "./chain.ts";

/** This process's turn as a chain's one writer. Its watchers and jobs end with it. */
export class Lease {
  readonly chain: Chain;
  readonly fence: number;
  /** As last committed. Only the holder changes the record, `refusedBatch` and `pause` aside, so this is current. */
  record: ChainRecord;
  /** The last block of each layer whose logs are in the store. */
  readonly readThrough = { l1: -1, gateway: -1 };
  /** When each layer was last known to be read up to its head, by `performance.now()`. */
  readonly readAt: Partial<Record<LayerName, number>> = {};
  readonly #ending = new AbortController();
  readonly #listeners = new Set<() => void>();

  constructor(chain: Chain, fence: number, record: ChainRecord) {
    this.chain = chain;
    this.fence = fence;
    this.record = record;
    setMaxListeners(0, this.signal);
    chain.onEvents(() => this.wake(), this.signal);
  }

  get signal(): AbortSignal {
    return this.#ending.signal;
  }

  /** Whole seconds since the layer was last read up to its head. Undefined until it is. */
  unreadFor(layer: LayerName): number | undefined {
    const readAt = this.readAt[layer];
    return readAt === undefined ? undefined : Math.floor((performance.now() - readAt) / 1000);
  }

  /** Asks the store, since any prover may have paused or resumed the chain. */
  isPaused(): Promise<boolean> {
    return this.chain.peek(async ({ record }) => record.pause !== undefined);
  }

  async write<T>(work: (change: Change) => Promise<T>): Promise<T> {
    if (this.signal.aborted) throw new LeaseLostError();
    try {
      const { result, record } = await this.chain.write(work, this.fence);
      this.record = record;
      return result;
    } catch (error) {
      if (error instanceof LeaseLostError) this.end();
      throw error;
    }
  }

  /** Calls `listener` whenever there may be something new to send. */
  onWake(listener: () => void): void {
    this.#listeners.add(listener);
  }

  wake(): void {
    if (!this.signal.aborted) for (const listener of this.#listeners) listener();
  }

  end(): void {
    this.#ending.abort();
  }
}
