/** The sequencer cannot go on as things are. The message names the cause and the cure. */
export class SequencerError extends Error {
  override readonly name = "SequencerError";
  readonly code:
    | "bad_options"
    | "bad_outcome"
    | "journal_unusable"
    | "history_gone"
    | "diverged"
    | "prover_behind"
    | "prover_inconsistent"
    | "foreign_batch"
    | "no_room"
    | "l2_failed"
    | "proof_failed"
    | "proof_refused"
    | "other_commitment";

  constructor(code: SequencerError["code"], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** The rollup's code may throw anything. */
export const messageOf = (thrown: unknown): string => (thrown instanceof Error ? thrown.message : String(thrown));

/** Two replies of the prover tell of different moments. The next round reads both again. */
export class ChainMoved extends Error {
  override readonly name = "ChainMoved";
}

export function neverAddsUp({ message }: ChainMoved): SequencerError {
  const cure = "Check that its address leads to one prover of this release, and that no proxy caches or hides a route.";
  const last = message && ` The last was: ${message}`;
  return new SequencerError(
    "prover_inconsistent",
    `The prover's replies keep contradicting each other. ${cure}${last}`,
  );
}

export function historyGone(finding: string): SequencerError {
  const cure =
    "Give the prover a new database, and have it read the full history and not prune. Or, if you know up to which batch L2 equals the chain, start a new journal with firstBatch at the one after. firstBatch counts only if L2's head has reached the batch before it.";
  return new SequencerError("history_gone", `${finding} ${cure}`);
}

export function diverged(finding: string): SequencerError {
  const cure =
    "If the chain was reset, reset L2 and delete the journal. After a forced resume, start a new journal with firstBatch.";
  return new SequencerError("diverged", `${finding} ${cure}`);
}
