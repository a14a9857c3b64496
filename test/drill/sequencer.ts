import { ProverApiError } from "@priority-tree/client";
import { toHex } from "viem";
import { batchOf } from "../support/rollup.ts";

const MOST_WAITING = 8;
const MOST_OPERATIONS = 150;

/** Answers to a batch put again that mean it can never execute. `gone` says that its number has executed for good. */
const REFUSALS = ["batch_conflict", "batch_gap", "hash_mismatch", "gone"];

/** Seals batches, and keeps a ledger of all that the prover said about each. A batch's commitment is its place in it. */
export class Sequencer {
  /** `{ number, input, storeId, verdict }`. `storeId` is the store that acknowledged it last. */
  ledger = [];
  halts = new Set();
  /** Off, it seals no more empty batches and takes all that it can. */
  playful = true;
  #chain;
  #dice;

  constructor(chain, dice) {
    this.#chain = chain;
    this.#dice = dice;
  }

  get undecided() {
    return this.ledger.filter(({ verdict }) => !verdict);
  }

  /** Talks to one process. Returns the chain's status, unless the prover dies or is not ready. */
  async turn(prover) {
    try {
      const status = await prover.chain(this.#chain);
      if (status.state === "halted") this.halts.add(status.problem.message);
      if (status.state !== "live") return undefined;
      await this.#readVerdicts(prover, status);
      if (await this.#putAgain(prover, status)) return undefined;
      await this.#seal(prover, status);
      return status;
    } catch (error) {
      if (error instanceof ProverApiError && ["unavailable", "not_confirmed"].includes(error.code)) return undefined;
      throw error;
    }
  }

  async #readVerdicts(prover, { storeId }) {
    const held = this.undecided.filter((batch) => batch.storeId === storeId);
    if (held.length === 0) return;
    const [first, last] = [held[0].number, held.at(-1).number];
    const { batches } = await prover.batches(this.#chain, { to: last + 1, limit: last + 1 - first });
    for (const batch of held) {
      const shown =
        batches.find(({ number }) => number === batch.number) ?? (await prover.batch(this.#chain, batch.number));
      if (shown.commitment !== batch.input.commitment) throw new Error(`The store has lost batch ${batch.number}.`);
      if (shown.status === "invalid" || shown.status === "finalized") batch.verdict = shown.status;
    }
  }

  /** What a deleted database held, and what got no answer. True if there was any. */
  async #putAgain(prover, { storeId }) {
    const missing = this.undecided.filter((batch) => batch.storeId !== storeId);
    for (const batch of missing) await this.#put(prover, batch, storeId);
    return missing.length > 0;
  }

  async #seal(prover, { storeId, lastBatch, nextBatch: number, nextOperation: from }) {
    if (number - lastBatch > MOST_WAITING || this.undecided.at(-1)?.number >= number) return;
    const limit = this.playful && !this.#dice.oneIn(3) ? 1 + this.#dice.below(5) : MOST_OPERATIONS;
    const { operations } = await prover.operations(this.#chain, { from, limit });
    if (operations.length === 0 && !(this.playful && this.#dice.oneIn(6))) return;
    const commitment = toHex(this.ledger.length, { size: 32 });
    const batch = { number, input: batchOf(operations, { from, commitment }) };
    this.ledger.push(batch);
    await this.#put(prover, batch, storeId);
  }

  async #put(prover, batch, storeId) {
    try {
      await prover.putBatch(this.#chain, batch.number, batch.input);
      batch.storeId = storeId;
    } catch (error) {
      if (!REFUSALS.includes(error.code)) throw error;
      batch.verdict = error.code === "gone" ? "gone" : "refused";
    }
  }
}
