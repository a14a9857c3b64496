import { isDeepStrictEqual } from "node:util";
import { Backoff, describe, rpcErrorIn, traceOf, type View } from "@priority-tree/rpc";
import { inboxAdapter } from "../adapters/inbox.ts";
import type { Lease } from "../chain/lease.ts";
import { hatchOn, mayBeReported } from "../decisions/hatch.ts";
import { standingOpenings } from "../decisions/openings.ts";
import { progressOf } from "../decisions/progress.ts";
import type { HatchRecord } from "../decisions/records.ts";
import { readPlace } from "../store/operations.ts";
import { putReports } from "../store/reports.ts";
import { type HatchReading, type HatchTerms, readHatchRecord, readHatchTerms } from "./hatch-reader.ts";
import { OpeningReader } from "./opening-reader.ts";
import type { Source } from "./source.ts";

/** A node can drop the log that tells of a change, so the verifier is also read this often. */
const RECHECK_MS = 300_000;
const FAILURES_TO_SHOW = 3;
const REPORTS_PER_CALL = 256;

const countOf = (hatch?: HatchRecord): number => (hatch ? hatch.reports.length + hatch.unkept : 0);

/**
 * Keeps the record of one inbox's escape hatch. It reads the contract's state and no logs, so a reorg or a new database
 * needs nothing more than the next reading. While no operation is late, it makes no call for a block. It runs beside
 * the follower, which a flood of reports therefore cannot hold up.
 */
export class HatchWatcher {
  readonly #lease: Lease;
  readonly #source: Source;
  readonly #backoff: Backoff;
  /** The hatch that the inbox had in this period of rechecks. */
  #found: { period: number; terms: HatchTerms | undefined } | undefined;
  #doubts = 0;
  /** All that the last reading rested on. */
  #seen = "";
  #restUntil = 0;
  #running = false;

  constructor(lease: Lease, source: Source) {
    this.#lease = lease;
    this.#source = source;
    this.#backoff = new Backoff(source.network.pollInterval);
  }

  start(signal: AbortSignal): void {
    if (this.#source.adapter.name !== inboxAdapter.name) return;
    this.#source.network.onPoll(() => void this.#run(signal), signal);
    new OpeningReader(this.#lease, this.#source.network).start(signal);
  }

  /** The inbox logged a new verifier or a change of roles, or a reorg may have undone one. */
  doubtVerifier(): void {
    this.#doubts++;
  }

  async #run(signal: AbortSignal): Promise<void> {
    const { view, failure, layer } = this.#source.network;
    const { record, readThrough } = this.#lease;
    if (this.#running || !view || failure || !this.#backoff.due || performance.now() < this.#restUntil) return;
    if (record.phase !== "synced" || readThrough[layer] < 0) return;
    // All chains' periods end together, so that they share the call.
    const period = Math.floor(performance.now() / RECHECK_MS) + this.#doubts;
    const seen = [period, view.key, progressOf(record).firstUnexecuted, record.checkedOperations].join();
    if (seen === this.#seen) return;

    this.#running = true;
    try {
      const reading = await this.#read(view, period);
      if (!signal.aborted) await this.#keep(reading);
      this.#seen = seen;
      this.#backoff.reset();
    } catch (error) {
      if (!signal.aborted) await this.#fail(error);
    } finally {
      this.#running = false;
    }
  }

  async #read(view: View, period: number): Promise<Partial<HatchReading>> {
    const { address, network } = this.#source;
    const known = this.#lease.record.hatches?.[network.layer];
    const isDoubtful = this.#found?.period !== period;
    // The stored terms may lack what an earlier release did not read, so each process reads its own.
    const terms = isDoubtful ? await readHatchTerms(view, address, this.#found?.terms) : this.#found?.terms;
    this.#found = { period, terms };
    if (!terms) return { deciding: [] };
    const isQuiet = !isDoubtful && this.#backoff.failures === 0 && known?.reports.length === 0;
    if (isQuiet && !(await this.#mayBeReported(view))) return { hatch: known };

    const reading = await readHatchRecord(view, terms);
    // However many reports there are, they cost about one call for each poll.
    this.#restUntil = performance.now() + Math.floor(countOf(reading.hatch) / REPORTS_PER_CALL) * network.pollInterval;
    return reading;
  }

  #mayBeReported({ head }: View): Promise<boolean> {
    return this.#lease.chain.peek(async (reading) => {
      const place = await readPlace(reading, progressOf(reading.record).firstUnexecuted);
      return mayBeReported(reading.record, place?.expirationTimestamp ?? undefined, head.timestamp);
    });
  }

  /** Without `deciding`, the stored reports stay. */
  async #keep({ hatch, deciding }: Partial<HatchReading>): Promise<void> {
    const { layer } = this.#source.network;
    const before = this.#lease.record.hatches?.[layer];
    if (isDeepStrictEqual(hatch, before) && !deciding?.length) return;
    await this.#lease.write(async (change) => {
      change.record.hatches = { ...change.record.hatches, [layer]: hatch };
      change.record.openings &&= standingOpenings(change.record, layer);
      if (deciding) await putReports(change, layer, deciding);
    });
    for (const [level, line] of newsOf(before, hatch)) this.#lease.chain.log(level, line, { layer });
    this.#lease.wake();
  }

  async #fail(error: unknown): Promise<void> {
    const { layer } = this.#source.network;
    const known = hatchOn(this.#lease.record, layer);
    this.#backoff.fail();
    const problem = `The escape hatch cannot be read, so reports may be missing. ${describe(error)}`;
    const level = this.#backoff.failures === FAILURES_TO_SHOW && (known || !rpcErrorIn(error)) ? "warn" : "debug";
    this.#lease.chain.log(level, problem, { layer, ...traceOf(error) });
    // If it is the store that fails, the follower says so.
    if (known && this.#backoff.failures >= FAILURES_TO_SHOW)
      await this.#keep({ hatch: { ...known, problem } }).catch(() => {});
  }
}

function newsOf(before: HatchRecord | undefined, after: HatchRecord | undefined): ["info" | "warn", string][] {
  if (!after) return [["warn", `The escape hatch ${before?.address} is no longer the inbox's verifier.`]];
  const same = before?.address === after.address ? before : undefined;
  const news: ["info" | "warn", string][] = same ? [] : [["info", `The inbox has the escape hatch ${after.address}.`]];
  if (countOf(after) > countOf(same))
    news.push(["warn", `Operations reported late: ${countOf(after)}. "priority-tree status" shows the deadlines.`]);
  if (after.due > (same?.due ?? 0) && countOf(after) > 0)
    news.push(["warn", `The escape hatch is open until operation ${after.due - 1} has executed.`]);
  return news;
}
