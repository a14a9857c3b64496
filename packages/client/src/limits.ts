// Limits that several packages keep to. No node or prover can be asked for them, so they are fixed.

/** The most items on one page of the API. */
export const MAX_PAGE = 1000;

/** A timer that is set for longer fires at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/**
 * The bytes of a signed transaction. Ethereum's and the OP Stack's nodes pass on 131,072, and Arbitrum's sequencer
 * takes 95,000. A Gateway gets the smaller figure, which holds on both stacks.
 */
export const MAX_TRANSACTION_BYTES = { l1: 131_072, gateway: 95_000 } as const;

/** This many hashes fit those bytes even with the longest paths. */
export const MAX_BATCH_OPERATIONS = { l1: 3500, gateway: 2800 } as const;

/** The bytes that the parts of an execution take. */
export const TRANSACTION_PARTS = {
  /** The longest paths and the rest of a transaction take less than this. */
  other: 5000,
  batch: 128,
  operation: 32,
  /** With payloads, each batch has an entry, which takes an offset and a length even if it is empty. */
  entry: 64,
} as const;

/** The largest payload that a transaction holds beside so many batches and operations, in whole words. */
export function payloadRoom(layer: keyof typeof MAX_TRANSACTION_BYTES, batches: number, operations: number): number {
  const { other, batch, entry, operation } = TRANSACTION_PARTS;
  const left = MAX_TRANSACTION_BYTES[layer] - other - batches * (batch + entry) - operations * operation;
  return Math.max(0, left - (left % 32));
}
