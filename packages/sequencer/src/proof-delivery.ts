import { ProverApiError } from "@priority-tree/client";
import { commitmentOf } from "./batch.ts";
import type { ProofRange } from "./decisions/proofs.ts";
import { ChainMoved } from "./errors.ts";
import type { Ledger } from "./ledger.ts";
import type { SequencerSettings } from "./options.ts";
import { findBatch, isRefusal, refusalOf } from "./reads.ts";

/** A longer queue is gone through in several rounds, so that no round takes long. */
const BATCHES_PER_ROUND = 100;

/** The statuses for a payload that is malformed or too large. */
const UNFIT = [400, 413, 422];

/** Sees to it that the prover holds the journal's proofs, and finds those that are refused. */
export class ProofDelivery {
  readonly #settings: SequencerSettings;
  readonly #ledger: Ledger;
  /** The batches whose proof was put in this run. The prover may have lost it since. */
  #put = new Set<number>();
  #resumeAt = 0;

  constructor(settings: SequencerSettings, ledger: Ledger) {
    this.#settings = settings;
    this.#ledger = ledger;
  }

  noteNew(number: number): void {
    this.#put.delete(number);
  }

  /** Takes the proofs in order, and gives those that are refused. */
  async step(proofs: ProofRange[]): Promise<{ number: number; reason: string }[]> {
    const { prover, chain, signal } = this.#settings;
    this.#put = new Set(proofs.map(({ number }) => number).filter((number) => this.#put.has(number)));
    const first = proofs.find(({ firstBatch }) => firstBatch >= this.#resumeAt) ?? proofs[0];
    if (!first) return [];
    this.#resumeAt = first.firstBatch + BATCHES_PER_ROUND;
    const query = { to: this.#resumeAt, limit: BATCHES_PER_ROUND };
    const { batches } = await prover.batches(chain, query, { signal });
    const shown = new Map(batches.map((batch) => [batch.number, batch]));

    const refused: { number: number; reason: string }[] = [];
    for (const { firstBatch, number } of proofs) {
      const { status, payload } = shown.get(firstBatch) ?? {};
      if (status !== "queued" || (this.#put.has(number) && payload && !payload.refused)) continue;
      const reason = await this.#deliver(number, payload?.refused === true);
      if (reason) refused.push({ number, reason });
    }
    return refused;
  }

  /**
   * Puts a proof, and gives the reason if it is refused. A batch shows a refused payload only while it has no better
   * one. So if it still does after this put, ours is refused too, whichever is shown.
   */
  async #deliver(number: number, isInDoubt: boolean): Promise<string | undefined> {
    const { prover, chain, signal } = this.#settings;
    const [batch, proof] = [await this.#ledger.batch(number), await this.#ledger.proof(number)];
    if (!proof) return undefined;
    try {
      await prover.putPayload(chain, number, { ...proof, commitment: commitmentOf(batch) }, { signal });
    } catch (error) {
      if (error instanceof ProverApiError && UNFIT.includes(error.status)) return error.message;
      // The batches have changed since they were shown, and the next round will see how.
      if (isRefusal(error, "batch_conflict", "gone")) return undefined;
      throw isRefusal(error, "not_found") ? new ChainMoved(error.message) : error;
    }
    this.#put.add(number);
    return isInDoubt ? refusalOf(await findBatch(this.#settings, proof.firstBatch)) : undefined;
  }
}
