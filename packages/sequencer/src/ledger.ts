import { isDeepStrictEqual } from "node:util";
import type { OperationResult } from "@priority-tree/client";
import { endOf, isSameBatch, type SealedBatch } from "./batch.ts";
import type { KeptProof } from "./decisions/proofs.ts";
import { SequencerError } from "./errors.ts";
import type { Journal } from "./journal.ts";
import type { BatchProof } from "./options.ts";
import type { LedgerPosition } from "./position.ts";

/** Rises with each change to the keys or their values. A batch of format 1 always has a commitment, and no peaks or proof. */
export const JOURNAL_FORMAT = 2;

/**
 * The sequencer's records in a journal. Only the position makes a batch count, so it is written after a batch is
 * stored and before one is deleted. A crash between any two writes then leaves a true account.
 */
export class Ledger {
  readonly #journal: Journal;
  readonly #batches = new Map<number, SealedBatch>();
  /** Undefined for a batch that has no proof. Their data is too large to keep in memory. */
  readonly #proofs = new Map<number, KeptProof | undefined>();
  #position: LedgerPosition;

  private constructor(journal: Journal, position: LedgerPosition) {
    this.#journal = journal;
    this.#position = position;
  }

  /** Undefined if the journal is new. */
  static async open(journal: Journal): Promise<Ledger | undefined> {
    const stored = await read<LedgerPosition & { format: number }>(journal, "position");
    if (!stored) return undefined;
    const { format, ...position } = stored;
    if (!(format <= JOURNAL_FORMAT)) {
      const message = `The journal has format ${format}, and this release reads up to ${JOURNAL_FORMAT}. Upgrade priority-tree.`;
      throw new SequencerError("journal_unusable", message);
    }
    return new Ledger(journal, position);
  }

  static async create(journal: Journal, position: LedgerPosition, batches: SealedBatch[]): Promise<Ledger> {
    const ledger = new Ledger(journal, position);
    for (const batch of batches) await ledger.#store(batch, []);
    await ledger.#save(position);
    return ledger;
  }

  /** Takes these batches in place of its own. Of one that it has already, it keeps the results and the proof. */
  async restart(position: LedgerPosition, batches: SealedBatch[]): Promise<void> {
    const { final, last } = this.#position;
    for (const batch of batches) {
      const own = batch.number <= last ? await this.find(batch.number) : undefined;
      if (!own || !isSameBatch(own, batch)) await this.#store(batch, []);
      else await this.#storeBatch({ ...own, l2Commitment: undefined });
    }
    await this.#save(position);
    const kept = new Set(batches.map(({ number }) => number));
    for (let number = final; number <= last; number++) if (!kept.has(number)) await this.#delete(number);
  }

  get position(): Readonly<LedgerPosition> {
    return this.#position;
  }

  async update(change: Partial<LedgerPosition>): Promise<void> {
    const position = { ...this.#position, ...change };
    if (!isDeepStrictEqual(position, this.#position)) await this.#save(position);
  }

  /** One of `(final, last]`. */
  async batch(number: number): Promise<SealedBatch> {
    const batch = await this.find(number);
    if (batch) return batch;
    throw new SequencerError("journal_unusable", `The journal has lost batch ${number}. Start a new one.`);
  }

  /** The last final batch is kept too, unless the prover had no record of it. */
  async find(number: number): Promise<SealedBatch | undefined> {
    const batch = this.#batches.get(number) ?? (await read<SealedBatch>(this.#journal, `batch/${number}`));
    if (batch) this.#batches.set(number, batch);
    return batch;
  }

  /** The first operation after one of `[final, last]`. */
  async endOf(number: number): Promise<number> {
    return number === this.#position.last ? this.#position.nextOperation : (await this.batch(number + 1)).from;
  }

  async results(number: number): Promise<OperationResult[]> {
    return (await read(this.#journal, `results/${number}`)) ?? [];
  }

  proof(number: number): Promise<Required<BatchProof> | undefined> {
    return read(this.#journal, `proof/${number}`);
  }

  async keptProof(number: number): Promise<KeptProof | undefined> {
    if (!this.#proofs.has(number)) this.#noteProof(number, await this.proof(number));
    return this.#proofs.get(number);
  }

  #noteProof(number: number, proof: Required<BatchProof> | undefined): void {
    this.#proofs.set(number, proof && { number, firstBatch: proof.firstBatch, size: proof.data.length / 2 - 1 });
  }

  async keepProof(number: number, proof: Required<BatchProof>): Promise<void> {
    await this.#journal.set(`proof/${number}`, JSON.stringify(proof));
    this.#noteProof(number, proof);
  }

  async dropProof(number: number): Promise<void> {
    await this.#journal.delete(`proof/${number}`);
    this.#noteProof(number, undefined);
  }

  async append(batch: SealedBatch, results: OperationResult[]): Promise<void> {
    await this.#store(batch, results);
    await this.update({ last: batch.number, nextOperation: endOf(batch), needsRollback: false });
  }

  /** Gives up the batches from `number` on, and notes that L2 has yet to undo them. */
  async dropFrom(number: number): Promise<void> {
    const { last, delivered } = this.#position;
    const { from: nextOperation } = await this.batch(number);
    await this.update({
      last: number - 1,
      nextOperation,
      delivered: Math.min(delivered, number - 1),
      needsRollback: true,
    });
    for (let dropped = last; dropped >= number; dropped--) await this.#delete(dropped);
  }

  async finalize(final: number): Promise<void> {
    let oldest = this.#position.final;
    await this.update({ final });
    // A crash may have cut the last deletion short.
    while (await this.find(oldest - 1)) oldest--;
    for (; oldest < final; oldest++) await this.#delete(oldest);
  }

  async #store(batch: SealedBatch, results: OperationResult[]): Promise<void> {
    // A crash may have left the proof of an earlier batch of this number.
    await this.dropProof(batch.number);
    await this.#journal.set(`results/${batch.number}`, JSON.stringify(results));
    await this.#storeBatch(batch);
  }

  async #storeBatch(batch: SealedBatch): Promise<void> {
    await this.#journal.set(`batch/${batch.number}`, JSON.stringify(batch));
    this.#batches.set(batch.number, batch);
  }

  async #delete(number: number): Promise<void> {
    await this.dropProof(number);
    await this.#journal.delete(`results/${number}`);
    await this.#journal.delete(`batch/${number}`);
    this.#batches.delete(number);
    this.#proofs.delete(number);
  }

  async #save(position: LedgerPosition): Promise<void> {
    await this.#journal.set("position", JSON.stringify({ format: JOURNAL_FORMAT, ...position }));
    this.#position = position;
  }
}

async function read<T>(journal: Journal, key: string): Promise<T | undefined> {
  const text = await journal.get(key);
  try {
    return text ? (JSON.parse(text) as T) : undefined;
  } catch (cause) {
    const message = `The journal's entry "${key}" is damaged. Start a new journal.`;
    throw new SequencerError("journal_unusable", message, { cause });
  }
}
