// Which of the journal's proofs the prover should hold, and which batches `prove` is asked about.
import { waitAfter } from "./retries.ts";

/** On a quiet chain no later batch comes to cover the newest, so `prove` gets another chance this often. */
const NEWEST_AGAIN_MS = 30_000;

/** The batches from `firstBatch` to `number`, both included. */
export interface ProofRange {
  firstBatch: number;
  number: number;
}

/** A proof of the journal, without its data. */
export interface KeptProof extends ProofRange {
  /** In bytes. */
  size: number;
}

export interface UnprovenBatch {
  number: number;
  /** Where the unbroken run of unproven batches begins that this one is in. */
  firstUnproven: number;
  /** What follows it: another of that run, a proof that leaves it out, or no batch. */
  next: "unproven" | "proof" | "none";
}

/** What has come of the calls of `prove` for one batch. */
export interface ProofAttempts {
  count: number;
  endedAt: number;
  /** The last one left the batch to a later batch's proof. */
  isDeferred: boolean;
}

/**
 * Covers the waiting batches with proofs that do not overlap, from the first on, and takes the longest where several
 * start together. A proof that starts inside another, or at a batch that has executed, is of no use.
 */
export function coverBatches<Proof extends ProofRange>(
  waiting: { first: number; last: number },
  proofs: Proof[],
): { chosen: Proof[]; unproven: UnprovenBatch[] } {
  const longest = new Map(proofs.toSorted((a, b) => a.number - b.number).map((proof) => [proof.firstBatch, proof]));
  const chosen: Proof[] = [];
  const unproven: UnprovenBatch[] = [];
  for (let number = waiting.first; number <= waiting.last; number++) {
    const proof = longest.get(number);
    if (proof) {
      chosen.push(proof);
      number = proof.number;
    } else {
      const firstUnproven = (chosen.at(-1)?.number ?? waiting.first - 1) + 1;
      const next = number === waiting.last ? "none" : longest.has(number + 1) ? "proof" : "unproven";
      unproven.push({ number, firstUnproven, next });
    }
  }
  return { chosen, unproven };
}

/** Whether to call `prove` for a batch that no call is running for. */
export function isProofDue(
  { next }: Pick<UnprovenBatch, "next">,
  attempts: ProofAttempts | undefined,
  now: number,
  interval: number,
): boolean {
  if (!attempts) return true;
  const waited = now - attempts.endedAt;
  if (!attempts.isDeferred || next === "proof") return waited >= waitAfter(attempts.count, interval);
  return next === "none" && waited >= NEWEST_AGAIN_MS;
}
