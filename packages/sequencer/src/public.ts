export { SequencerError } from "./errors.ts";
export type { BatchToCommit, Commit } from "./escape.ts";
export { fileJournal } from "./file-journal.ts";
export type { BatchOutcome, BatchToRun, Journal, L2Head, SequencerOptions } from "./options.ts";
export { runSequencer } from "./run.ts";
