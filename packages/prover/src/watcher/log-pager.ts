import type { Rpc } from "@priority-tree/rpc";
import {
  describe,
  getLogs,
  getLogsByTransaction,
  getLogsFromReceipts,
  isOutage,
  type LogFilter,
  type RawLog,
  rpcErrorIn,
  statedRangeLimit,
} from "@priority-tree/rpc";
import { logsMissing, logsTooLarge } from "./faults.ts";

/** The logs of blocks `first` to `last`, both included. */
export interface LogPage {
  first: number;
  last: number;
  logs: RawLog[];
}

const FIRST_SPAN = 256;
const WIDEST_SPAN = 2 ** 20;
/** Enough to hide a call's latency, and few enough to keep a reply small. */
const LOGS_PER_PAGE = 1000;
/** Full pages between tries of a width that was refused. */
const PAGES_PER_PROBE = 8;

/** Reads logs in pages as wide as the node allows, whatever words it refuses with. */
export class LogPager {
  readonly #rpc: Rpc;
  /** Follows the density of the logs. */
  #span = FIRST_SPAN;
  /** Follows what the node refused, and grows back as pages arrive. */
  #allowed = WIDEST_SPAN;
  #pagesToProbe = 0;
  /** Follows what the node cut in silence, and grows back with each `trust`. */
  #ceiling = WIDEST_SPAN;
  #widestRead = 1;
  #useReceipts = false;

  constructor(rpc: Rpc) {
    this.#rpc = rpc;
  }

  get width(): number {
    return Math.min(this.#span, this.#allowed, this.#ceiling);
  }

  /** The first page of the blocks, or with `backwards` the last. */
  read(filter: LogFilter, first: number, last: number, backwards = false): Promise<LogPage> {
    return this.#rpc.patiently(() => this.#readNarrowing(filter, first, last, backwards));
  }

  async #readNarrowing(filter: LogFilter, first: number, last: number, backwards: boolean): Promise<LogPage> {
    for (;;) {
      const width = Math.min(this.width, last - first + 1);
      const range = backwards ? { first: last - width + 1, last } : { first, last: first + width - 1 };
      try {
        const logs = await (width === 1
          ? this.#readBlock(filter, range.first)
          : getLogs(this.#rpc, filter, range.first, range.last));
        this.noteRead(width, logs.length);
        return { ...range, logs };
      } catch (error) {
        const { refusal, details = "" } = rpcErrorIn(error) ?? {};
        // A node that falls silent may be choking on the range.
        if (refusal === "unreachable") this.#allow(Math.ceil(width / 2));
        if (isOutage(error) || !refusal) throw error;
        // Going forwards, a narrower page still starts in the pruned part.
        if (refusal === "pruned" && !backwards) {
          throw logsMissing(first, await this.#lastPruned(filter, first, last), describe(error));
        }
        if (width === 1) throw logsMissing(refusal === "pruned" ? first : range.first, range.last, describe(error));
        const stated = refusal === "range-too-wide" ? statedRangeLimit(details) : undefined;
        this.#allow(stated && stated < width ? stated : Math.floor(width / 2));
      }
    }
  }

  noteRead(width: number, logs: number): void {
    this.#widestRead = Math.max(this.#widestRead, width);
    // Once a probe has passed, each page doubles the next.
    if (width >= this.#allowed && --this.#pagesToProbe <= 0) this.#allowed = Math.min(WIDEST_SPAN, width * 2);
    if (width < this.#span && logs <= LOGS_PER_PAGE) return;
    this.#span = Math.max(1, Math.min(WIDEST_SPAN, width * 4, Math.floor((width * LOGS_PER_PAGE) / Math.max(1, logs))));
  }

  /** What was read turned out short. True if there is a more careful way left to try. */
  distrust(): boolean {
    const exhausted = this.#ceiling === 1;
    // Receipts and logs take turns: a node may be wrong in either.
    this.#useReceipts = exhausted && !this.#useReceipts;
    this.#ceiling = Math.max(1, Math.floor(Math.min(this.#widestRead, this.#ceiling) / 2));
    this.#widestRead = 1;
    return !exhausted;
  }

  /** What was read turned out whole. */
  trust(): void {
    this.#ceiling = Math.min(WIDEST_SPAN, this.#ceiling * 2);
    this.#widestRead = 1;
    this.#useReceipts = false;
  }

  #allow(width: number): void {
    this.#allowed = width;
    this.#pagesToProbe = PAGES_PER_PROBE;
  }

  /** Finds where the node's history begins, by bisection. Block `first` lies before that. */
  async #lastPruned(filter: LogFilter, first: number, last: number): Promise<number> {
    let [pruned, kept] = [first, last + 1];
    while (kept - pruned > 1) {
      const block = Math.floor((pruned + kept) / 2);
      const error = await getLogs(this.#rpc, filter, block, block).then(() => undefined, rpcErrorIn);
      if (error?.refusal === "pruned") pruned = block;
      else kept = block;
    }
    return pruned;
  }

  async #readBlock(filter: LogFilter, block: number): Promise<RawLog[]> {
    const ways = [
      () => getLogs(this.#rpc, filter, block, block),
      () => getLogsFromReceipts(this.#rpc, filter, block),
    ] as const;
    const [preferred, other] = this.#useReceipts ? [ways[1], ways[0]] : ways;
    try {
      return await preferred().catch((error) =>
        isOutage(error) ? Promise.reject(error) : other().catch(() => Promise.reject(error)),
      );
    } catch (error) {
      if (!isTooLarge(error)) throw error;
      return getLogsByTransaction(this.#rpc, filter, block).catch((again) =>
        Promise.reject(isTooLarge(again) ? logsTooLarge(block, describe(again)) : again),
      );
    }
  }

  /** The node is known to cut replies, so a query shared with other chains would be cut too. */
  get careful(): boolean {
    return this.#useReceipts;
  }
}

function isTooLarge(error: unknown): boolean {
  return rpcErrorIn(error)?.refusal === "too-many-results";
}
