/** The life of the program that runs a local stack. All that the stack starts ends with it. */
export interface Lifetime {
  /** Aborts once the program starts to end. */
  signal: AbortSignal;
  /** Cleanups run newest first. */
  onEnd(cleanup: () => unknown): void;
  /** Ends the program, because a part of the stack has failed. */
  fail(error: unknown): Promise<void>;
}

/** Runs `work` with a life of its own, so that what it starts ends with it, or else with `outer`. */
export async function within<T>(outer: Lifetime, work: (life: Lifetime) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const cleanups: (() => unknown)[] = [];
  let ending: Promise<void> | undefined;
  const cleanUp = async (): Promise<void> => {
    controller.abort();
    for (let cleanup = cleanups.pop(); cleanup; cleanup = cleanups.pop()) await cleanup();
  };
  const end = (): Promise<void> => (ending ??= cleanUp());
  outer.onEnd(end);
  const result = await work({
    signal: AbortSignal.any([outer.signal, controller.signal]),
    onEnd: (cleanup) => void cleanups.push(cleanup),
    // A part that is being stopped has not failed.
    fail: async (error) => (controller.signal.aborted ? undefined : outer.fail(error)),
  });
  await end();
  return result;
}
