import type { ChainStatus } from "@priority-tree/client";
import { commitmentOf, proofFrom } from "./batch.ts";
import {
  coverBatches,
  isProofDue,
  type KeptProof,
  type ProofAttempts,
  type UnprovenBatch,
} from "./decisions/proofs.ts";
import { batchesBeside, type Layer, nextLayerOf, operationsBeside } from "./decisions/room.ts";
import { ChainMoved, messageOf, SequencerError } from "./errors.ts";
import type { Ledger } from "./ledger.ts";
import type { BatchProof, BatchToProve, SequencerSettings } from "./options.ts";
import { ProofDelivery } from "./proof-delivery.ts";
import { operationsOf } from "./reads.ts";

interface RunningProof {
  controller: AbortController;
  startedAt: number;
}

/**
 * Calls `prove` for the waiting batches, oldest first, and waits for none of the calls. A proof goes into the journal
 * as soon as it is made, also while L2 is busy or the prover is away, and a later round hands it to the prover.
 */
export class Proving {
  readonly #settings: SequencerSettings;
  readonly #ledger: Ledger;
  readonly #delivery: ProofDelivery;
  readonly #running = new Map<number, RunningProof>();
  readonly #attempts = new Map<number, ProofAttempts>();
  /** The reason for which each batch's last proof was refused. */
  readonly #refusals = new Map<number, string>();
  #lastFailure: string | undefined;
  /** The bytes of the last proof, which is the best guess at those of the next. */
  #lastSize = 1;
  /** The bytes of the largest proof for which a batch had to be sealed again. */
  #reserved = 0;
  /** A journal that fails ends the run, and only a round can do that. */
  #journalFailure: { error: unknown } | undefined;

  constructor(settings: SequencerSettings, ledger: Ledger) {
    this.#settings = settings;
    this.#ledger = ledger;
    this.#delivery = new ProofDelivery(settings, ledger);
  }

  /** The most operations that leave a new batch room for its proof. */
  mostOperations(status: ChainStatus): number {
    return Math.max(1, operationsBeside(nextLayerOf(status), this.#reserved));
  }

  /** Gives the first batch that must be sealed again, with fewer operations, for its proof to fit. */
  async step(status: ChainStatus): Promise<number | undefined> {
    const { prove, proofConcurrency, interval } = this.#settings;
    if (!prove) return undefined;
    if (this.#journalFailure) throw this.#journalFailure.error;
    const { final, delivered } = this.#ledger.position;
    const layer = nextLayerOf(status);
    const waiting = { first: Math.max(final, status.lastBatch) + 1, last: delivered };
    this.#forget((number) => number < waiting.first);
    this.#endOverdue();

    // A call that ends while the journal is read must not count as one that gave no proof.
    const busy = new Set(this.#running.keys());
    const proofs: KeptProof[] = [];
    for (let number = waiting.first; number <= waiting.last; number++) {
      const proof = await this.#ledger.keptProof(number);
      if (proof) proofs.push(proof);
    }
    const { chosen, unproven } = coverBatches(waiting, proofs);
    // The prover checks the size only when a proof is put, and a move can lower the limit after that.
    for (const proof of chosen)
      if ((await this.#firstThatFits(layer, proof)) > proof.firstBatch) return this.#makeRoom(layer, proof);
    const now = performance.now();
    for (const batch of unproven) {
      if (this.#running.size >= proofConcurrency) break;
      if (!busy.has(batch.number) && isProofDue(batch, this.#attempts.get(batch.number), now, interval))
        await this.#start(layer, batch);
    }
    for (const { number, reason } of await this.#delivery.step(chosen)) await this.#discard(number, reason);
    return undefined;
  }

  /** The earliest batch from which a proof of this size fits a transaction. Past `number` if there is none. */
  async #firstThatFits(layer: Layer, { firstBatch, number, size }: KeptProof): Promise<number> {
    const counts: number[] = [];
    for (let at = firstBatch; at <= number; at++) counts.push((await this.#ledger.batch(at)).operationCount);
    return number + 1 - batchesBeside(layer, size, counts);
  }

  /** Another proof of the same batch would be as large, so that is sealed again if a smaller one would do. */
  async #makeRoom(layer: Layer, { firstBatch, number, size }: KeptProof): Promise<number | undefined> {
    this.#lastSize = size;
    if (firstBatch === number && operationsBeside(layer, size) >= 1) {
      this.#reserved = Math.max(this.#reserved, size);
      return number;
    }
    const batches = firstBatch < number ? `batches ${firstBatch} to ${number}` : "even one operation";
    await this.#discard(number, `Its ${size} bytes do not fit a transaction with ${batches}.`);
    return undefined;
  }

  /** The batches from `first` on are about to be undone. */
  abortFrom(first: number): void {
    this.#forget((number) => number >= first);
  }

  #forget(isGone: (number: number) => boolean): void {
    for (const [number, { controller }] of this.#running) if (isGone(number)) controller.abort();
    for (const byNumber of [this.#running, this.#attempts, this.#refusals])
      for (const number of byNumber.keys()) if (isGone(number)) byNumber.delete(number);
  }

  #endOverdue(): void {
    const { proofTimeout } = this.#settings;
    for (const [number, { controller, startedAt }] of this.#running) {
      if (performance.now() - startedAt < proofTimeout) continue;
      controller.abort();
      this.#fail(number, `No proof came within the proofTimeout of ${proofTimeout} ms.`);
    }
  }

  async #start(layer: Layer, { number, firstUnproven, next }: UnprovenBatch): Promise<void> {
    const useless = (await this.#ledger.keptProof(number))?.firstBatch;
    if (useless) {
      await this.#ledger.dropProof(number);
      this.#settings.log(`Batch ${number} needs another proof: batch ${useless} has executed or has another`);
    }
    const [batch, parent] = [await this.#ledger.batch(number), await this.#ledger.find(number - 1)];
    const { from, operationCount, priorityOperationsHash } = batch;
    const fitting = await this.#firstThatFits(layer, { firstBatch: firstUnproven, number, size: this.#lastSize });
    const toProve = {
      number,
      from,
      operationCount,
      priorityOperationsHash,
      commitment: commitmentOf(batch),
      parentCommitment: parent && commitmentOf(parent),
      firstUnproven: Math.min(fitting, number),
      ...(next === "proof" && { leftOut: true as const }),
      ...(this.#refusals.has(number) && { refused: true as const }),
    };
    const controller = new AbortController();
    this.#running.set(number, { controller, startedAt: performance.now() });
    this.#run(toProve, controller.signal).catch((error) => {
      this.#journalFailure = { error };
    });
  }

  /** Whoever aborts the signal has dealt with the call, so nothing is done after that. */
  async #run(batch: Omit<BatchToProve, "operations">, signal: AbortSignal): Promise<void> {
    const { number } = batch;
    let proof: Required<BatchProof> | undefined;
    try {
      const operations = await operationsOf({ ...this.#settings, signal }, batch);
      signal.throwIfAborted();
      const answer = await this.#settings.prove?.({ ...batch, operations }, { signal });
      proof = answer === undefined || answer === null ? undefined : proofFrom(number, answer);
    } catch (error) {
      if (signal.aborted) return;
      return error instanceof ChainMoved ? this.#end(number) : this.#fail(number, messageOf(error));
    }
    if (signal.aborted) return;
    if (!proof) return this.#end(number, { isDeferred: true });
    await this.#ledger.keepProof(number, proof);
    this.#delivery.noteNew(number);
    this.#lastSize = (await this.#ledger.keptProof(number))?.size ?? this.#lastSize;
    if (signal.aborted) return;
    this.#end(number);
    this.#lastFailure = undefined;
    const { firstBatch } = proof;
    this.#settings.log(
      firstBatch < number ? `Batches ${firstBatch} to ${number} are proven` : `Batch ${number} is proven`,
    );
  }

  #end(number: number, { isDeferred = false } = {}): void {
    this.#running.delete(number);
    const count = (this.#attempts.get(number)?.count ?? 0) + 1;
    this.#attempts.set(number, { count, endedAt: performance.now(), isDeferred });
  }

  /** A proving system that is down fails every batch alike, and is reported once. */
  #fail(number: number, cause: string): void {
    this.#end(number);
    if (cause === this.#lastFailure) return;
    this.#lastFailure = cause;
    this.#settings.onProblem(
      new SequencerError("proof_failed", `Proving batch ${number} failed, and is tried again. ${cause}`),
    );
  }

  async #discard(number: number, reason: string): Promise<void> {
    await this.#ledger.dropProof(number);
    if (this.#refusals.get(number) === reason) return;
    this.#refusals.set(number, reason);
    const message = `The proof of batch ${number} is refused, and another is made. ${reason}`;
    this.#settings.onProblem(new SequencerError("proof_refused", message));
  }
}
