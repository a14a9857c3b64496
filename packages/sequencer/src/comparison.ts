import type { BatchRecord, ChainStatus } from "@priority-tree/client";
import { isSameBatch } from "./batch.ts";
import { judgeBatch, stillStands } from "./decisions/agreement.ts";
import { treeOf } from "./decisions/history.ts";
import { ChainMoved, diverged, historyGone } from "./errors.ts";
import type { Ledger } from "./ledger.ts";
import type { SequencerSettings } from "./options.ts";
import { demandHistory, demandUnmoved, executedBatch, findBatch, peaksAt } from "./reads.ts";

/** A long stretch becomes final bit by bit, so that no round takes long. */
const FINALIZED_PER_ROUND = 100;

export interface Findings {
  /** The first of the journal's batches that the chain executed otherwise. */
  overruled?: number;
  /** The prover holds the journal's batches up to this one, or needs them no more. */
  delivered: number;
  /** They are the chain's for good up to this one. */
  final: number;
}

/** The numbers from `first` to `last`. */
const span = (first: number, last: number): number[] =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, at) => first + at);

/** Compares the journal with what the chain executed and the prover holds. It changes nothing, and throws where it cannot tell. */
export class Comparison {
  readonly #settings: SequencerSettings;
  readonly #ledger: Ledger;
  /** The newest batch of each kind that matched. While it stands, earlier ones are read again only once final. */
  #executed: BatchRecord | undefined;
  #waiting: BatchRecord | undefined;

  constructor(settings: SequencerSettings, ledger: Ledger) {
    this.#settings = settings;
    this.#ledger = ledger;
  }

  async run(status: ChainStatus): Promise<Findings> {
    const { final, last, storeId, delivered: put } = this.#ledger.position;
    const held = storeId === status.storeId ? Math.min(put, status.nextBatch - 1) : final;
    const shared = Math.min(last, status.lastBatch);
    const settled = Math.min(status.finalizedBatch, shared, final + FINALIZED_PER_ROUND);
    const { overruled, lacking = Infinity, unrecorded = 0 } = await this.#compareExecuted(status, settled, shared);
    let delivered = Math.max(final, Math.min(Math.max(held, unrecorded), lacking - 1));
    if (!overruled) delivered = await this.#compareWaiting(status, delivered);
    return { overruled, delivered, final: Math.max(final, Math.min(settled, delivered)) };
  }

  async #compareExecuted(
    status: ChainStatus,
    settled: number,
    shared: number,
  ): Promise<{ overruled?: number; lacking?: number; unrecorded?: number }> {
    const { final } = this.#ledger.position;
    if (shared < final) return {};
    const trusted = await this.#standing(this.#executed, shared);
    this.#executed = undefined;
    const unread = Math.max(final, (trusted?.number ?? 0) + 1);
    const found: { overruled?: number; lacking?: number; unrecorded?: number } = {};
    let newest = trusted;
    for (const number of [...span(final + 1, Math.min(settled, unread - 1)), ...span(unread, shared)]) {
      const ours = number > final ? await this.#ledger.batch(number) : await this.#ledger.find(number);
      if (!ours) continue;
      const shown = await executedBatch(this.#settings, number);
      const agreement = judgeBatch(ours, shown, status);
      if (agreement === "overruled") {
        if (number === final)
          throw diverged(`The chain executed another batch ${number} than L2 ran, although that was final.`);
        found.overruled = number;
        break;
      }
      if (number >= unread) newest = shown;
      if (number > final && agreement === "lacking") found.lacking ??= number;
      if (number > final && agreement === "unrecorded") found.unrecorded = number;
    }

    const kept = found.overruled ? found.overruled - 1 : shared;
    await this.#demandSameEnd(status, kept, trusted !== undefined);
    if (found.unrecorded) await this.#demandSameOperations(status, kept);
    if (!found.overruled) this.#executed = newest;
    return found;
  }

  /** How many of the batches up to `delivered` the prover still holds. A restored database may hold others. */
  async #compareWaiting(status: ChainStatus, delivered: number): Promise<number> {
    const done = Math.max(this.#ledger.position.final, status.lastBatch);
    if (delivered <= done) return delivered;
    this.#waiting = await this.#standing(this.#waiting, delivered);
    for (const number of span(Math.max(done, this.#waiting?.number ?? 0) + 1, delivered)) {
      const shown = await findBatch(this.#settings, number);
      if (judgeBatch(await this.#ledger.batch(number), shown, status) !== "same") return number - 1;
      this.#waiting = shown;
    }
    return delivered;
  }

  /** `before` as it is now, if the prover and the journal both still have it. */
  async #standing(before: BatchRecord | undefined, last: number): Promise<BatchRecord | undefined> {
    const ours = before && before.number <= last ? await this.#ledger.find(before.number) : undefined;
    if (!before || !ours || !isSameBatch(ours, before)) return undefined;
    const now = await findBatch(this.#settings, before.number);
    return stillStands(before, now) ? now : undefined;
  }

  async #demandSameEnd(status: ChainStatus, number: number, skippedSome: boolean): Promise<void> {
    const ours = await this.#ledger.endOf(number);
    const theirs =
      number === status.lastBatch ? status.firstUnexecuted : (await executedBatch(this.#settings, number + 1))?.from;
    if (ours === theirs) return;
    if (skippedSome) throw new ChainMoved();
    await demandUnmoved(this.#settings, status);
    if (theirs === undefined) throw historyGone(`L2 must run batch ${number + 1}, of which the prover has no record.`);
    const finding = `After batch ${number}, L2 is at operation ${ours} and the chain at ${theirs}.`;
    throw number > this.#ledger.position.final && !(await findBatch(this.#settings, number))
      ? historyGone(finding)
      : diverged(finding);
  }

  /** Batches that the prover has no record of still left their operations in the tree, whose root tells if L2 ran those. */
  async #demandSameOperations(status: ChainStatus, number: number): Promise<void> {
    const { startIndex, totalOperations } = status;
    const end = await this.#ledger.endOf(number);
    if (end === (await this.#ledger.endOf(this.#ledger.position.final))) return;
    const { peaks } = await this.#ledger.batch(number);
    if (!peaks) throw historyGone(`The prover lacks some of the batches up to ${number}, so L2's cannot be compared.`);
    await demandHistory(this.#settings, number + 1, status);
    const root =
      end === totalOperations
        ? status.root
        : treeOf(await peaksAt(this.#settings, end, status), end, startIndex).root();
    if (root === treeOf(peaks, end, startIndex).root())
      return this.#settings.log(`The prover lacks some batches up to ${number}: only their operations were compared`);
    await demandUnmoved(this.#settings, status);
    throw historyGone(
      `Up to batch ${number}, L2 ran other operations than the chain executed, and the prover no longer has those.`,
    );
  }
}
