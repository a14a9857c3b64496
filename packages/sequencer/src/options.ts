import {
  type BatchRecord,
  MAX_BATCH_OPERATIONS,
  type OperationRecord,
  type OperationResult,
  type ProverApiError,
  type ProverClient,
} from "@priority-tree/client";
import type { Hex } from "@priority-tree/tree";
import { SequencerError } from "./errors.ts";

type Awaitable<T> = T | Promise<T>;

/**
 * Texts by key, for one sequencer at a time. Each change must be whole and durable once it resolves; none need share a
 * transaction. A `Map` is a journal that lasts as long as the process.
 */
export interface Journal {
  get(key: string): Awaitable<string | null | undefined>;
  set(key: string, value: string): unknown;
  delete(key: string): unknown;
  /** Called when `runSequencer` ends. */
  close?(): unknown;
}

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
  /** Runs a batch on L2, durably. If it throws, so does `runSequencer`, and the next start rolls the batch back. */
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
  /** Ends the run at once, or once a batch that has begun is in the journal. */
  signal?: AbortSignal;
  /**
   * Read only while the journal is new, and `head` does not settle it: L2 has run all batches before this one, as the
   * prover shows them. `"next"` is the prover's `nextBatch`. By default an L2 starts at 1.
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

export type SequencerSettings = Required<Omit<SequencerOptions, "signal" | "firstBatch">> &
  Pick<SequencerOptions, "signal" | "firstBatch">;

export function withDefaults(options: SequencerOptions): SequencerSettings {
  const hasL2 = options.execute || options.rollback;
  const { chain, journal, firstBatch = hasL2 ? undefined : "next" } = options;
  const { batchSize = 100, interval = 250, emptyBatchAfter = Infinity } = options;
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
  return {
    ...options,
    firstBatch,
    batchSize,
    interval,
    emptyBatchAfter,
    execute: (batch) => options.execute?.(batch),
    rollback: (number) => options.rollback?.(number),
    head: () => options.head?.(),
    log: options.log ?? (() => {}),
    onProblem: options.onProblem ?? (({ message }) => console.warn(message)),
  };
}
