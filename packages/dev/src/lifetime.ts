/** The life of the program that runs a local stack. All that the stack starts ends with it. */
export interface Lifetime {
  /** Aborts once the program starts to end. */
  signal: AbortSignal;
  /** Cleanups run newest first. */
  onEnd(cleanup: () => unknown): void;
  /** Ends the program, because a part of the stack has failed. */
  fail(error: unknown): Promise<void>;
}
