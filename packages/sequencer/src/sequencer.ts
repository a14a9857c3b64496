import type { ChainStatus } from "@priority-tree/client";
import { Audit } from "./audit.ts";
import { endOf, hasExecuted, isSameBatch, judgeRefusal, seal } from "./batch.ts";
import { ChainMoved, SequencerError } from "./errors.ts";
import type { Ledger } from "./ledger.ts";
import type { BatchToRun, SequencerSettings } from "./options.ts";
import { roomUnderHatch } from "./quota.ts";
import { confirmedOperations, executedBatch, findBatch, isRefusal, liveStatus, operationsOf } from "./reads.ts";

/** Keeps L2, the journal and the prover in step. It holds one batch at a time, and fetches the next only after that. */
export class Sequencer {
  readonly #settings: SequencerSettings;
  readonly #ledger: Ledger;
  readonly #audit: Audit;
  #lastRunAt = performance.now();

  constructor(settings: SequencerSettings, ledger: Ledger) {
    this.#settings = settings;
    this.#ledger = ledger;
    this.#audit = new Audit(settings, ledger);
  }

  /** Takes the one step that is due. True if another may be due at once. */
  async round(): Promise<boolean> {
    const status = await liveStatus(this.#settings);
    this.#demandSameChain(status);
    await this.#finishRollback();
    await this.#noteWhatProverLacks(status);
    const overruled = await this.#audit.firstOverruled(status);
    if (overruled) return this.#rollBack(overruled, status, "was executed with other contents");

    const { delivered, last } = this.#ledger.position;
    if (delivered < last) return this.#deliver(delivered + 1, status);
    if (last < status.lastBatch) return this.#follow(last + 1);
    if (last + 1 < status.nextBatch) throw foreignBatch(last + 1);
    return this.#sealNext(status);
  }

  #demandSameChain({ l1ChainId, l2ChainId }: ChainStatus): void {
    const kept = this.#ledger.position;
    if (kept.l1ChainId === l1ChainId && kept.l2ChainId === l2ChainId) return;
    const message = `The journal is of chain ${kept.l2ChainId} on L1 ${kept.l1ChainId}, not of ${l2ChainId} on ${l1ChainId}. Give each chain its own.`;
    throw new SequencerError("journal_unusable", message);
  }

  async #noteWhatProverLacks({ storeId, nextBatch }: ChainStatus): Promise<void> {
    const { final, delivered, storeId: before } = this.#ledger.position;
    const held = storeId === before ? Math.min(delivered, nextBatch - 1) : final;
    await this.#ledger.update({ storeId, delivered: Math.max(final, held) });
    if (nextBatch > final) return;
    const message = `The journal has batch ${final} as final, and the prover's next batch is ${nextBatch}. Its node may be catching up. If the chain was reset, reset L2 and delete the journal.`;
    throw new SequencerError("prover_behind", message);
  }

  async #deliver(number: number, status: ChainStatus): Promise<boolean> {
    const { prover, chain } = this.#settings;
    const batch = await this.#ledger.batch(number);
    const results = await this.#ledger.results(number);
    try {
      await prover.putBatch(chain, number, batch);
      await prover.putResults(chain, number, results);
    } catch (error) {
      if (isRefusal(error, "batch_gap", "not_found")) throw new ChainMoved(error.message);
      if (isRefusal(error, "batch_conflict", "hash_mismatch", "not_confirmed")) {
        const verdict = judgeRefusal(batch, error.code, await findBatch(this.#settings, number), status);
        if (verdict === "dead") return this.#rollBack(number, status, "no longer fits the chain");
        throw verdict === "taken" ? foreignBatch(number) : error;
      }
      // A batch that is gone has executed, before the prover's first record.
      if (!isRefusal(error, "gone")) throw error;
    }
    await this.#ledger.update({ delivered: number });
    return true;
  }

  async #follow(number: number): Promise<boolean> {
    const executed = await executedBatch(this.#settings, number);
    if (executed?.from !== this.#ledger.position.nextOperation) throw new ChainMoved();
    await this.#run({ number, operations: await operationsOf(this.#settings, executed), executed });
    return true;
  }

  async #sealNext(status: ChainStatus): Promise<boolean> {
    const { batchSize, emptyBatchAfter } = this.#settings;
    const { last, nextOperation } = this.#ledger.position;
    const room = roomUnderHatch(status, nextOperation);
    const operations =
      nextOperation < status.confirmedOperations
        ? await confirmedOperations(this.#settings, nextOperation, Math.min(batchSize, room ?? batchSize))
        : [];
    // An empty batch counts nothing towards the quota, and takes room in the transaction that must meet it.
    const mayBeEmpty = room === undefined && performance.now() - this.#lastRunAt >= emptyBatchAfter;
    if (operations.length === 0 && !mayBeEmpty) return false;
    await this.#run({ number: last + 1, operations });
    // Empty batches come no faster than the interval.
    return this.#ledger.position.nextOperation > nextOperation;
  }

  async #run(toRun: BatchToRun): Promise<void> {
    const { execute, log, onProblem, signal } = this.#settings;
    if (signal?.aborted) return;
    const { number, executed } = toRun;
    const parentCommitment = (await this.#ledger.find(number - 1))?.commitment;
    await this.#ledger.update({ needsRollback: true });
    // L2 gets a list of its own, which it may use up.
    const outcome = await execute({ ...toRun, parentCommitment, operations: [...toRun.operations] });
    const { batch, results } = seal(this.#ledger.position.nextOperation, toRun, outcome ?? {});
    await this.#ledger.append({ ...batch, commitment: executed?.commitment ?? batch.commitment }, results);
    this.#lastRunAt = performance.now();
    log(
      `Batch ${number} takes operations [${batch.from}, ${endOf(batch)})${executed ? ", as the chain executed it" : ""}`,
    );
    if (!executed || executed.commitment === batch.commitment) return;
    const message = `The chain executed batch ${number} with the commitment ${executed.commitment}, and L2 made ${batch.commitment}. The chain's stands; find out why they differ.`;
    onProblem(new SequencerError("other_commitment", message));
  }

  async #rollBack(number: number, { lastBatch }: ChainStatus, reason: string): Promise<boolean> {
    await this.#withdrawFrom(Math.max(number, lastBatch + 1));
    await this.#ledger.dropFrom(number);
    this.#settings.log(`Batch ${number} ${reason}: rolling back, and sealing again from there`);
    await this.#finishRollback();
    return true;
  }

  /**
   * A batch that was put just after its parent was overruled looks valid to the prover, and must not wait there for ever.
   * An invalid one is withdrawn too: it is the chain's trouble until then, and there may be nothing to seal in its place.
   */
  async #withdrawFrom(number: number): Promise<void> {
    const { prover, chain } = this.#settings;
    const shown = number <= this.#ledger.position.last ? await findBatch(this.#settings, number) : undefined;
    if (!shown || shown.executedInstead) return;
    if (hasExecuted(shown)) throw new ChainMoved();
    if (!isSameBatch(shown, await this.#ledger.batch(number))) return;
    await prover.withdrawBatch(chain, number).catch((error) => {
      const wasOvertaken = shown.status === "invalid" && isRefusal(error, "batch_signed");
      throw wasOvertaken || isRefusal(error, "not_found") ? new ChainMoved() : error;
    });
  }

  async #finishRollback(): Promise<void> {
    const { needsRollback, last } = this.#ledger.position;
    if (!needsRollback) return;
    await this.#settings.rollback(last + 1);
    await this.#ledger.update({ needsRollback: false });
  }
}

function foreignBatch(number: number): SequencerError {
  const message = `The prover holds a batch ${number} that this sequencer did not seal. L2 follows it once it executes; if it never will, withdraw it.`;
  return new SequencerError("foreign_batch", message);
}
