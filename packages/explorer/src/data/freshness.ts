// Every read of the prover is noted here, so that one place knows how old the page is.
import { useLayoutEffect, useState } from "preact/hooks";
import { type Freshness, freshnessOf, type Source } from "../model/freshness.ts";
import { hasCode } from "./prover.ts";

const CHECK_MS = 250;

const sources = new Set<Source>();

function useNewSource(): Source {
  const [source] = useState<Source>({});
  useLayoutEffect(() => {
    sources.add(source);
    return () => void sources.delete(source);
  }, [source]);
  return source;
}

/** Adds to the page's age the seconds for which the prover has not read the chain. */
export function useLag(seconds = 0): void {
  useNewSource().lag = seconds;
}

export type Track = <T>(read: () => Promise<T>) => Promise<T>;

/**
 * Gives a function to run each read through. A polled fact ages from the start of the read that brought it.
 * Any other is read when a polled one says that it has changed, and ages only while that read is outstanding.
 */
export function useSource(polled = false): Track {
  const source = useNewSource();
  return async (read) => {
    const started = Date.now();
    if (!polled) source.asOf ??= started;
    try {
      const value = await read();
      source.failed = false;
      return value;
    } catch (error) {
      // A refusal is an answer too.
      source.failed = hasCode(error, "unavailable");
      throw error;
    } finally {
      if (!source.failed) source.asOf = polled ? started : undefined;
    }
  };
}

/** Renders again only when what `pick` gives has changed. */
export function useFreshness<T>(pick: (freshness: Freshness) => T): T {
  const read = (): T => pick(freshnessOf([...sources], Date.now()));
  const [value, setValue] = useState(read);
  useLayoutEffect(() => {
    const update = (): void => setValue(read());
    const timer = setInterval(update, CHECK_MS);
    // A hidden tab's timers are slowed down, and its first frame must not be green with old facts.
    document.addEventListener("visibilitychange", update);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", update);
    };
  }, []);
  return value;
}

/** While this holds, no view may say that all is well. */
export const useStale = (): boolean => useFreshness(({ stale }) => stale);
