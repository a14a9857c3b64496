import type { BatchRecord, ChainStatus } from "@priority-tree/client";
import { hasExecuted, isSameBatch } from "./batch.ts";
import { ChainMoved, historyGone, SequencerError } from "./errors.ts";
import type { Ledger } from "./ledger.ts";
import type { SequencerSettings } from "./options.ts";
import { demandUnmoved, executedBatch, findBatch } from "./reads.ts";

/** A long stretch becomes final bit by bit, so that no round takes long. */
const FINALIZED_PER_ROUND = 100;

/** Holds what L2 ran against what the chain executed, and lets go of what is final. */
export class Audit {
  readonly #settings: SequencerSettings;
  readonly #ledger: Ledger;
  /** The newest execution that matched. While it stands where it stood, earlier ones are read again only once final. */
  #witness: BatchRecord | undefined;

  constructor(settings: SequencerSettings, ledger: Ledger) {
    this.#settings = settings;
    this.#ledger = ledger;
  }

  /** The first of L2's batches that the chain executed otherwise, if any. */
  async firstOverruled(status: ChainStatus): Promise<number | undefined> {
    const { final, last } = this.#ledger.position;
    const shared = Math.min(last, status.lastBatch);
    if (shared < final) return undefined;
    const trusted = await this.#standingWitness(shared);
    this.#witness = undefined;
    const recent = await this.#compare(Math.max(final, (trusted?.number ?? 0) + 1), shared);
    if (recent.overruled) return recent.overruled;
    await this.#demandSameEnd(status, shared, trusted !== undefined);

    const settled = Math.min(status.finalizedBatch, this.#ledger.position.delivered, final + FINALIZED_PER_ROUND);
    const { overruled, unseen } = await this.#compare(final + 1, settled);
    if (overruled) return overruled;
    const reached = Math.min(settled, this.#ledger.position.delivered);
    if (reached > final) await this.#ledger.finalize(reached);
    if (unseen)
      this.#settings.log(`The prover has no record of batch ${unseen} or before: only the queue's head was compared`);
    this.#witness = recent.newest ?? trusted;
    return undefined;
  }

  async #standingWitness(shared: number): Promise<BatchRecord | undefined> {
    const before = this.#witness;
    const now = before && before.number <= shared ? await findBatch(this.#settings, before.number) : undefined;
    if (!before || !now || !hasExecuted(now) || !isSameBatch(now, before)) return undefined;
    return now.transactionHash === before.transactionHash && now.blockNumber === before.blockNumber ? now : undefined;
  }

  async #compare(first: number, last: number): Promise<{ overruled?: number; newest?: BatchRecord; unseen?: number }> {
    const ledger = this.#ledger;
    const { final } = ledger.position;
    let newest: BatchRecord | undefined;
    let unseen: number | undefined;
    for (let number = first; number <= last; number++) {
      const ours = number > final ? await ledger.batch(number) : await ledger.find(number);
      if (!ours) continue;
      newest = await executedBatch(this.#settings, number);
      if (!newest) unseen = number;
      else if (!isSameBatch(ours, newest)) {
        if (number > final) return { overruled: number };
        throw diverged(`The chain executed another batch ${number} than L2 ran, although that was final.`);
      } else if (newest.putAt === undefined && number > final) {
        // The prover knows it only from the chain, as after a restore from a backup, and so lacks its results.
        await ledger.update({ delivered: Math.min(ledger.position.delivered, number - 1) });
      }
    }
    return { newest, unseen };
  }

  /** This is all that can be compared of batches that the prover has no record of. */
  async #demandSameEnd(status: ChainStatus, number: number, skippedSome: boolean): Promise<void> {
    const { last, nextOperation } = this.#ledger.position;
    const ours = number === last ? nextOperation : (await this.#ledger.batch(number + 1)).from;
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
}

function diverged(finding: string): SequencerError {
  const cure =
    "If the chain was reset, reset L2 and delete the journal. After a forced resume, start a new journal with firstBatch.";
  return new SequencerError("diverged", `${finding} ${cure}`);
}
