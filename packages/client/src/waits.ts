// What an operation, a batch or a move can wait for, in the words that the prover, the command and the explorer share.
import type { ChainStatus, WaitingFor } from "./types.ts";

/** Each completes "It waits for …". */
export const WAITS: Record<WaitingFor, string> = {
  confirmations: "its L1 block to be confirmed",
  sequencer: "the sequencer to seal it into a batch",
  earlier_batch: "an earlier batch to execute",
  verifier: "the verifier to call the batch proven",
  checkpoint: "a checkpoint to reach the Gateway",
  move: "the chain to finish its move between L1 and the Gateway",
  signer: "a signature from the executor's key",
  funds: "the executor to be funded",
  revert: "the contract to accept the batch",
  submission: "the prover to send it",
  inclusion: "its transaction to be mined",
  stuck_transaction: "a stuck transaction",
  cancellation: "an earlier transaction to be cancelled",
  finality: "that block to be finalized",
  halt: "the halted chain to be cured",
  quota: "enough operations to be sealed for the open escape hatch",
  hatch: "the escape hatch to open",
  pause: "the operator to resume sending",
};

/** The same for the steps of a move. */
export const MOVE_WAITS: Record<NonNullable<ChainStatus["awaiting"]>, string> = {
  entry: "the entry to reach the Gateway",
  checkpoint: WAITS.checkpoint,
  record: "the Gateway's record to reach L1",
  resume: `the admin to resume on L1 ("priority-tree gateway leave" does that)`,
};

/** The waits that need an operator, each with the code under which the verdict lists it. */
export const OPERATOR_WAITS: Partial<Record<WaitingFor, "batch_blocked" | "transaction_stuck" | "halted" | "paused">> =
  {
    signer: "batch_blocked",
    funds: "batch_blocked",
    revert: "batch_blocked",
    quota: "batch_blocked",
    stuck_transaction: "transaction_stuck",
    cancellation: "transaction_stuck",
    halt: "halted",
    pause: "paused",
  };
