import type { ChainStatus } from "@priority-tree/client";
import { commitmentOf, endOf, seal } from "./batch.ts";
import { peaksAfter } from "./decisions/history.ts";
import { waitAfter } from "./decisions/retries.ts";
import { ChainMoved, SequencerError } from "./errors.ts";
import { headAfter, undo } from "./l2.ts";
import type { Ledger } from "./ledger.ts";
import type { BatchToRun, SequencerSettings } from "./options.ts";
import { roomUnderHatch } from "./quota.ts";
import { confirmedOperations, demandHistory, executedBatch, operationsOf, peaksAt } from "./reads.ts";

/** Runs the batch after the journal's last on L2. It holds one at a time, and fetches the next only after that. */
export class Executor {
  readonly #settings: SequencerSettings;
  readonly #ledger: Ledger;
  /** The journal may be older than L2, whatever it says. */
  #mayHoldMore = true;
  #firstRun = Infinity;
  #lastRunAt = performance.now();
  #refused: { index: number; tries: number; retryAt: number } | undefined;

  constructor(settings: SequencerSettings, ledger: Ledger) {
    this.#settings = settings;
    this.#ledger = ledger;
  }

  /** Whether L2 ran the journal's batch of this number during this run. */
  hasRun(number: number): boolean {
    return number >= this.#firstRun;
  }

  /** L2 was not where the journal had it, so it may hold half a batch too. */
  doubtL2(): void {
    this.#mayHoldMore = true;
  }

  /** Undoes whatever L2 may hold after the journal's last batch. */
  async trimL2(status: ChainStatus): Promise<void> {
    const { needsRollback, last } = this.#ledger.position;
    if (!needsRollback && !this.#mayHoldMore) return;
    await demandHistory(this.#settings, last + 1, status);
    await undo(this.#settings, last + 1);
    this.#mayHoldMore = false;
    await this.#ledger.update({ needsRollback: false });
  }

  /** Runs a batch that the chain has executed. */
  async follow(status: ChainStatus): Promise<boolean> {
    const { last, nextOperation } = this.#ledger.position;
    const executed = await executedBatch(this.#settings, last + 1);
    if (executed?.from !== nextOperation) throw new ChainMoved();
    const operations = await operationsOf(this.#settings, executed);
    await this.trimL2(status);
    await this.#run({ number: last + 1, operations, executed }, status, true);
    return true;
  }

  /** Seals a new batch, if one is due. True if it took any operation. */
  async sealNext(status: ChainStatus, besideProof: number): Promise<boolean> {
    await this.trimL2(status);
    const { batchSize, emptyBatchAfter, hasWork } = this.#settings;
    const { last, nextOperation } = this.#ledger.position;
    const room = roomUnderHatch(status, nextOperation);
    // An empty batch counts nothing towards the quota, and takes room in the transaction that must meet it.
    const mayBeEmpty =
      room === undefined && (performance.now() - this.#lastRunAt >= emptyBatchAfter || (await hasWork()));
    if (!mayBeEmpty && this.#refused?.index === nextOperation && performance.now() < this.#refused.retryAt)
      return false;
    const most = Math.min(batchSize, status.maxBatchOperations, besideProof, room ?? Infinity);
    const operations =
      nextOperation < status.confirmedOperations ? await confirmedOperations(this.#settings, nextOperation, most) : [];
    if (operations.length === 0 && !mayBeEmpty) return false;
    await this.#run({ number: last + 1, operations }, status, mayBeEmpty);
    // Empty batches come no faster than the interval.
    return this.#ledger.position.nextOperation > nextOperation;
  }

  async #run({ number, operations, executed }: BatchToRun, status: ChainStatus, mayBeEmpty: boolean): Promise<void> {
    const { execute, log, onProblem, signal } = this.#settings;
    const from = this.#ledger.position.nextOperation;
    const parent = await this.#ledger.find(number - 1);
    const peaks = parent?.peaks ?? (operations.length > 0 ? await peaksAt(this.#settings, from, status) : undefined);
    if (signal?.aborted) return;
    const toRun = { number, operations, executed, parentCommitment: parent && commitmentOf(parent) };
    await this.#ledger.update({ needsRollback: true });
    // L2 gets a list of its own, which it may use up.
    const outcome = (await execute({ ...toRun, operations: [...operations] })) ?? {};
    if (!executed && operations.length > 0 && outcome.operationCount === 0) {
      this.#noteRefusal(from);
      if (!mayBeEmpty) return this.trimL2(status);
    }

    const { batch, results } = seal(from, toRun, outcome);
    const hashes = operations.slice(0, batch.operationCount).map(({ hash }) => hash);
    await this.#ledger.append(
      {
        ...batch,
        commitment: executed?.commitment ?? batch.commitment,
        peaks: peaks && peaksAfter(peaks, from, hashes, status.startIndex),
        l2Commitment: (await headAfter(this.#settings, number))?.commitment,
      },
      results,
    );
    this.#firstRun = Math.min(this.#firstRun, number);
    this.#lastRunAt = performance.now();
    log(`Batch ${number} takes operations [${from}, ${endOf(batch)})${executed ? ", as the chain executed it" : ""}`);
    if (!executed || executed.commitment === batch.commitment) return;
    const message = `The chain executed batch ${number} with the commitment ${executed.commitment}, and L2 made ${batch.commitment}. The chain's stands; find out why they differ.`;
    onProblem(new SequencerError("other_commitment", message));
  }

  #noteRefusal(index: number): void {
    const { interval, onProblem } = this.#settings;
    const before = this.#refused?.index === index ? this.#refused : undefined;
    const tries = (before?.tries ?? 0) + 1;
    this.#refused = { index, tries, retryAt: performance.now() + waitAfter(tries, interval) };
    if (before) return;
    const message = `L2 has no room for operation ${index}: execute returned the operationCount 0. All later ones wait behind it, so make room, or count it as run and failed.`;
    onProblem(new SequencerError("no_room", message));
  }
}
