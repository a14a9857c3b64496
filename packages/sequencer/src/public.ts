export { SequencerError } from "./errors.ts";
export { fileJournal } from "./file-journal.ts";
export type { BatchOutcome, BatchToRun, Journal, SequencerOptions } from "./options.ts";
export { runSequencer } from "./run.ts";
