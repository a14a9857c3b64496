import { useEffect } from "preact/hooks";
import { type Job, useJob } from "./use-job.ts";

/** A block of Ethereum. */
export const POLL_MS = 12_000;

/** Reads at once, when one of `causes` changes, and once a block. */
export function useReading<T>(work: () => Promise<T>, causes: unknown[]): Job<T> & { read: () => void } {
  const job = useJob<T>();
  const read = (): void => job.run(work);
  useEffect(read, causes);
  useEffect(() => {
    if (job.isBusy) return;
    const timer = setTimeout(read, POLL_MS);
    return () => clearTimeout(timer);
  }, [job.isBusy]);
  return { ...job, read };
}
