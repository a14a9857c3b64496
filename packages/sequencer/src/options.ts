import {
  type BatchRecord,
  MAX_BATCH_OPERATIONS,
  type OperationRecord,
  type OperationResult,
  type ProverApiError,
  type ProverClient,
} from "@priority-tree/client";
import type { Hex } from "@priority-tree/tree";
import { messageOf, SequencerError } from "./errors.ts";
import { type Journal, serialJournal } from "./journal.ts";

type Awaitable<T> = T | Promise<T>;

export interface BatchToRun {
  /** Always the one after L2's last. */
  number: number;
  /** In order. There may be none. */
  operations: OperationRecord[];
  /** The commitment of the batch before, as the chain has or will have it. Missing if that one has no record. */
  parentCommitment?: Hex;
  /** Set if the chain has executed this batch already. L2 must then run all its operations, and take its commitment. */
  executed?: BatchRecord;
}

export interface BatchOutcome {
  /** The rollup's own 32 bytes for the batch, which its verifier is asked about. Needed unless the last was zero. */
  commitment?: Hex;
  /** What L2 made of the operations. Any may be left out. */
  results?: OperationResult[];
  /** Set it if L2 had room only for so many of the first operations. The rest come again in the next batch. */
  operationCount?: number;
}

/** A batch that L2 has run and the prover has taken, and that has not executed. */
export interface BatchToProve {
  number: number;
  /** The index of its first operation. */
  from: number;
  operationCount: number;
  priorityOperationsHash: Hex;
  commitment: Hex;
  /** The commitment of the batch before. Missing if that one has no record. */
  parentCommitment?: Hex;
  operations: OperationRecord[];
  /** A proof of several should start no earlier: those before it have executed, have a proof, or would not fit its transaction. */
  firstUnproven: number;
  /** Set if the proof of the next batches starts after this one, so that no later proof will cover it. */
  leftOut?: true;
  /** Set if the last proof that was given for it was refused. Make a new one, and take none from a cache. */
  refused?: true;
}

export interface BatchProof {
  /** The batch's payload: for our inbox, the validity proof. */
  data: Hex;
  /** It covers the batches from this one on. By default it covers only its own. */
  firstBatch?: number;
}

/** L2's last whole batch. */
export interface L2Head {
  /** 0 if it has run none. */
  number: number;
  /** That batch's commitment, or else any 32 bytes that differ whenever L2's state does. Not read for 0. */
  commitment?: Hex;
}

export interface SequencerOptions {
  prover: ProverClient;
  /** The L2 chain id. */
  chain: number;
  journal: Journal;
  /** Runs a batch on L2, durably. If it throws, the batch is rolled back before it is run again. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a function that returns nothing must fit.
  execute?(batch: BatchToRun): Awaitable<BatchOutcome | void>;
  /**
   * Undoes L2's batches from `number` on, of which there may be none, or half of one. Each run calls it before its
   * first `execute`. Needed if `execute` keeps state.
   */
  rollback?(number: number): unknown;
  /**
   * Says where L2 stands, and changes nothing. It is asked in each round. Without an answer, L2 is taken to have all
   * the journal's batches.
   */
  head?(): Awaitable<L2Head | undefined>;
  /**
   * Says whether L2 has transactions of its own that no batch holds. If so, one is sealed even with no operations,
   * unless an escape hatch waits for those.
   */
  hasWork?(): Awaitable<boolean>;
  /**
   * Proves a batch, while later ones are sealed. It gives nothing if a later batch's proof will cover this one. It is
   * called again if it throws, or if the proof is refused. The signal aborts once the proof is no longer wanted.
   */
  // biome-ignore lint/suspicious/noConfusingVoidType: a function that returns nothing must fit.
  prove?(batch: BatchToProve, context: { signal: AbortSignal }): Awaitable<BatchProof | void>;
  /** Calls of `prove` at once, at most. 4 by default. */
  proofConcurrency?: number;
  /** Aborts a call of `prove` after this many milliseconds, and makes another. Never by default. */
  proofTimeout?: number;
  /** Reports an error or a bad answer of any callback but `prove` and tries again, instead of ending the run. */
  retryL2?: boolean;
  /** Ends the run at once, or once a batch that has begun is in the journal. */
  signal?: AbortSignal;
  /**
   * Read only while the journal is new, and `head` does not settle it: L2 has run all batches before this one, as the
   * prover shows them. `"next"` is the prover's `nextBatch`. It is ignored if `head` shows that L2 lacks an earlier
   * batch. By default an L2 starts at 1.
   */
  firstBatch?: number | "next";
  /** Operations in one batch, at most: 100 by default. The chain's `maxBatchOperations` holds too. */
  batchSize?: number;
  /** Milliseconds between rounds while there is nothing to do. 250 by default. */
  interval?: number;
  /** Seals a batch with no operations after this many milliseconds without one. Never by default, nor while an escape hatch waits for operations. */
  emptyBatchAfter?: number;
  /** Told of each batch and each rollback. */
  log?(line: string): void;
  /** Told once of each cause to wait, and of a commitment that is not the chain's. By default it goes to stderr. */
  onProblem?(problem: ProverApiError | SequencerError): void;
}

type WithoutDefault = "signal" | "firstBatch" | "prove";

export type SequencerSettings = Required<Omit<SequencerOptions, WithoutDefault>> &
  Pick<SequencerOptions, WithoutDefault>;

export const sequencerDefaults = {
  batchSize: 100,
  interval: 250,
  emptyBatchAfter: Infinity,
  proofConcurrency: 4,
  proofTimeout: Infinity,
  retryL2: false,
};

export function withDefaults(options: SequencerOptions): SequencerSettings {
  const hasL2 = options.execute || options.rollback;
  const { chain, journal, firstBatch = hasL2 ? undefined : "next" } = options;
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  const values = { ...sequencerDefaults, ...given };
  const { batchSize, interval, emptyBatchAfter, proofConcurrency, proofTimeout, retryL2 } = values;
  const demand = (holds: boolean, message: string): void => {
    if (!holds) throw new SequencerError("bad_options", message);
  };
  const isWhole = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 1;
  demand(isWhole(chain), `chain must be the L2 chain id, as a number, and is ${chain}.`);
  demand(typeof journal?.get === "function", 'journal is missing. Pass fileJournal("batches.db"), or one of your own.');
  const most = MAX_BATCH_OPERATIONS.l1;
  demand(isWhole(batchSize) && batchSize <= most, `batchSize must be 1 to ${most}, and is ${batchSize}.`);
  demand(interval >= 0 && emptyBatchAfter >= 0, "interval and emptyBatchAfter must be milliseconds, 0 or more.");
  demand(
    firstBatch === undefined || firstBatch === "next" || isWhole(firstBatch),
    `firstBatch must be a batch's number or "next", and is ${firstBatch}.`,
  );
  demand(isWhole(proofConcurrency), `proofConcurrency must be a whole number, 1 or more, and is ${proofConcurrency}.`);
  demand(proofTimeout > 0, `proofTimeout must be milliseconds, more than 0, and is ${proofTimeout}.`);
  async function askL2<T>(name: string, call: () => Awaitable<T>): Promise<T> {
    try {
      return await call();
    } catch (cause) {
      throw retryL2
        ? new SequencerError("l2_failed", `Waiting for L2's ${name}. ${messageOf(cause)}`, { cause })
        : cause;
    }
  }
  return {
    ...options,
    ...values,
    journal: serialJournal(journal),
    firstBatch,
    execute: (batch) => askL2("execute", () => options.execute?.(batch)),
    rollback: (number) => askL2("rollback", () => options.rollback?.(number)),
    head: () => askL2("head", () => options.head?.()),
    hasWork: () => askL2("hasWork", () => options.hasWork?.() ?? false),
    prove: options.prove?.bind(options),
    log: options.log ?? (() => {}),
    onProblem: options.onProblem ?? (({ message }) => console.warn(message)),
  };
}
