import type { ChainStatus } from "@priority-tree/client";
import { hasExecuted, isSameBatch, type SealedBatch } from "./batch.ts";
import { recordsBefore } from "./begin.ts";
import { Comparison } from "./comparison.ts";
import { judgeRefusal } from "./decisions/agreement.ts";
import { type Placement, placeL2 } from "./decisions/head.ts";
import { ChainMoved, SequencerError } from "./errors.ts";
import { Executor } from "./executor.ts";
import { readHead, undo } from "./l2.ts";
import type { Ledger } from "./ledger.ts";
import type { L2Head, SequencerSettings } from "./options.ts";
import { Proving } from "./proving.ts";
import { demandHistory, findBatch, isRefusal, liveStatus } from "./reads.ts";

/**
 * Keeps L2, the journal and the prover in step. Each round first compares the three, which changes none of them, and
 * then takes one step. L2 undoes nothing unless the prover has all that L2 would then have to run.
 */
export class Sequencer {
  readonly #settings: SequencerSettings;
  readonly #ledger: Ledger;
  readonly #comparison: Comparison;
  readonly #executor: Executor;
  readonly #proving: Proving;

  constructor(settings: SequencerSettings, ledger: Ledger) {
    this.#settings = settings;
    this.#ledger = ledger;
    this.#comparison = new Comparison(settings, ledger);
    this.#executor = new Executor(settings, ledger);
    this.#proving = new Proving(settings, ledger);
  }

  stop(): void {
    this.#proving.abortFrom(0);
  }

  /** Takes the one step that is due. True if another may be due at once. */
  async round(): Promise<boolean> {
    const status = await liveStatus(this.#settings);
    this.#demandSameChain(status);
    const head = await readHead(this.#settings);
    const place = head && (await this.#place(head, status));
    if (head && place?.kind === "known_to_prover") return this.#restartAfter(head, status);

    const { overruled, delivered, final } = await this.#comparison.run(status);
    if (place?.kind === "unknown") return this.#undoUnknown(place, status);
    await this.#ledger.update({ storeId: status.storeId, delivered });
    if (head && place?.kind === "behind" && head.number < (overruled ?? Infinity))
      return this.#rollBack(head.number + 1, status, "is missing on L2");
    if (overruled) return this.#rollBack(overruled, status, "was executed with other contents");
    if (final > this.#ledger.position.final) await this.#ledger.finalize(final);
    const oversized = await this.#firstOversized(status);
    if (oversized) return this.#rollBack(oversized, status, `has more than ${status.maxBatchOperations} operations`);

    const tooFull = await this.#proving.step(status);
    if (tooFull) return this.#rollBack(tooFull, status, "leaves no room for its proof in a transaction");
    const { last } = this.#ledger.position;
    if (delivered < last) return this.#deliver(delivered + 1, status, head !== undefined);
    if (last < status.lastBatch) return this.#executor.follow(status);
    if (last + 1 === status.nextBatch) return this.#executor.sealNext(status, this.#proving.mostOperations(status));
    const message = `The prover holds a batch ${last + 1} that is not in the journal. L2 follows it once it executes; if it never will, withdraw it.`;
    throw new SequencerError("foreign_batch", message);
  }

  #demandSameChain({ l1ChainId, l2ChainId, nextBatch }: ChainStatus): void {
    const kept = this.#ledger.position;
    if (kept.l1ChainId !== l1ChainId || kept.l2ChainId !== l2ChainId) {
      const message = `The journal is of chain ${kept.l2ChainId} on L1 ${kept.l1ChainId}, not of ${l2ChainId} on ${l1ChainId}. Give each chain its own.`;
      throw new SequencerError("journal_unusable", message);
    }
    if (nextBatch > kept.final) return;
    const message = `The journal has batch ${kept.final} as final, and the prover's next batch is ${nextBatch}. Its node may be catching up. If the chain was reset, reset L2 and delete the journal.`;
    throw new SequencerError("prover_behind", message);
  }

  async #place(head: L2Head, status: ChainStatus): Promise<Placement> {
    const { position } = this.#ledger;
    const isKept = head.number >= position.final && head.number <= position.last;
    const ours = isKept ? await this.#ledger.find(head.number) : undefined;
    // The prover's record matters only if the journal's does not settle it.
    const isSettled = head.commitment === ours?.l2Commitment;
    const shown = isSettled ? undefined : await findBatch(this.#settings, head.number);
    return placeL2(head, { ours, shown }, position, status);
  }

  async #restartAfter({ number, commitment }: L2Head, status: ChainStatus): Promise<boolean> {
    const { position, batches } = await recordsBefore(this.#settings, number + 1, status);
    if (batches.at(-1)?.commitment !== commitment) throw new ChainMoved();
    await this.#withdrawOwn(number + 1, status);
    this.#proving.abortFrom(0);
    await this.#ledger.restart(position, batches);
    this.#executor.doubtL2();
    this.#settings.log(`L2 is at batch ${number} as the prover has it, and the journal goes on from there`);
    return true;
  }

  async #undoUnknown(place: { undo: number; floor: number }, status: ChainStatus): Promise<boolean> {
    await demandHistory(this.#settings, place.floor, status);
    this.#settings.log(`L2's last batch is neither the journal's nor the prover's: rolling back from ${place.undo}`);
    this.#proving.abortFrom(place.undo);
    await undo(this.#settings, place.undo);
    return true;
  }

  /** A move lowers the limit, and a reorg can leave another executor's batch, which is not held to it, for us to send. */
  async #firstOversized({ lastBatch, maxBatchOperations }: ChainStatus): Promise<number | undefined> {
    const { final, last } = this.#ledger.position;
    for (let number = Math.max(final, lastBatch) + 1; number <= last; number++)
      if ((await this.#ledger.batch(number)).operationCount > maxBatchOperations) return number;
    return undefined;
  }

  async #deliver(number: number, status: ChainStatus, isHeadKnown: boolean): Promise<boolean> {
    const { prover, chain, signal } = this.#settings;
    const batch = await this.#ledger.batch(number);
    const results = await this.#ledger.results(number);
    try {
      await prover.putBatch(chain, number, batch, { signal });
      await prover.putResults(chain, number, results, { signal });
    } catch (error) {
      if (isRefusal(error, "batch_gap", "not_found", "batch_too_large")) throw new ChainMoved(error.message);
      if (isRefusal(error, "bad_request") && batch.commitment === undefined) {
        await this.#rollBack(number, status, "has no commitment");
        const message = `For batch ${number}, execute returned no commitment, and the prover refuses that. ${error.message}`;
        throw new SequencerError("bad_outcome", message, { cause: error });
      }
      if (isRefusal(error, "batch_conflict", "hash_mismatch", "not_confirmed")) {
        const fate = judgeRefusal(batch, error.code, await findBatch(this.#settings, number), status);
        if (fate === "dead") return this.#rollBack(number, status, "no longer fits the chain");
        if (fate === "taken") return this.#displace(batch, isHeadKnown || this.#executor.hasRun(number));
        throw error;
      }
      // A batch that is gone has executed, before the prover's first record.
      if (!isRefusal(error, "gone")) throw error;
    }
    await this.#ledger.update({ delivered: number });
    return true;
  }

  /**
   * Another batch waits in the place of ours. Either the database or the journal may be a restored one, so unless ours
   * is known to be on L2, both go and the batch is sealed again.
   */
  async #displace({ number }: SealedBatch, isOnL2: boolean): Promise<boolean> {
    if (!isOnL2) await this.#dropFrom(number);
    await this.#withdraw(number);
    const message = `The prover held another batch ${number} than the journal, and it is withdrawn. Unless one of them was restored, look for a second sequencer.`;
    this.#settings.onProblem(new SequencerError("foreign_batch", message));
    // Two sequencers must not take turns at full speed.
    return false;
  }

  async #rollBack(number: number, status: ChainStatus, reason: string): Promise<boolean> {
    await demandHistory(this.#settings, number, status);
    await this.#withdrawOwn(number, status);
    await this.#dropFrom(number);
    this.#settings.log(`Batch ${number} ${reason}: rolling back, and sealing again from there`);
    await this.#executor.trimL2(status);
    return true;
  }

  /** The proofs are aborted first, so that none of them reaches the journal after its batch has left it. */
  #dropFrom(number: number): Promise<void> {
    this.#proving.abortFrom(number);
    return this.#ledger.dropFrom(number);
  }

  /**
   * Withdraws the journal's unexecuted batches from `first` on. One that was put just after its parent was overruled
   * looks valid to the prover. An invalid one is the chain's trouble, and there may be nothing to seal in its place.
   */
  async #withdrawOwn(first: number, { lastBatch }: ChainStatus): Promise<void> {
    const { final, last } = this.#ledger.position;
    const number = Math.max(first, lastBatch + 1, final + 1);
    const shown = number <= last ? await findBatch(this.#settings, number) : undefined;
    if (!shown) return;
    if (hasExecuted(shown)) throw new ChainMoved();
    if (!isSameBatch(shown, await this.#ledger.batch(number))) return;
    await this.#withdraw(number).catch((error) => {
      const wasOvertaken = shown.status === "invalid" && isRefusal(error, "batch_signed");
      throw wasOvertaken ? new ChainMoved() : error;
    });
  }

  async #withdraw(number: number): Promise<void> {
    const { prover, chain, signal } = this.#settings;
    await prover.withdrawBatch(chain, number, { signal }).catch((error) => {
      throw isRefusal(error, "not_found") ? new ChainMoved() : error;
    });
  }
}
