/** Rejects with the signal's reason at once. The work is left to itself, since a wallet's call cannot be taken back. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

/** Ends early, and without an error, if the signal aborts. */
export async function sleep(milliseconds: number, signal: AbortSignal | undefined): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const passing = new Promise((wake) => {
    timer = setTimeout(wake, milliseconds);
  });
  await unlessAborted(passing, signal).catch(() => clearTimeout(timer));
}
