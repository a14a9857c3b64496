export { SequencerError } from "./errors.ts";
export type { BatchToCommit, Commit, Committed } from "./escape.ts";
export { fileJournal } from "./file-journal.ts";
export type { Journal } from "./journal.ts";
export type { BatchOutcome, BatchProof, BatchToProve, BatchToRun, L2Head, SequencerOptions } from "./options.ts";
export { runSequencer } from "./run.ts";
