import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSource } from "./freshness.ts";
import { hasCode } from "./prover.ts";
import { useTick } from "./use-page.ts";

/** However often it is asked for, a task runs about this often at most. */
const REST_MS = 250;
export const RETRY_MS = 1000;
export const POLL_MS = 2000;

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Returns a function that asks for `task` to run. Runs never overlap, so replies cannot overtake each other,
 * and all asks during a run make one more. The signal aborts when the component goes.
 */
export function useTask(task: (signal: AbortSignal) => Promise<void>, rest = REST_MS): () => void {
  const state = useRef({ task, asked: false, running: false }).current;
  const [life] = useState(() => new AbortController());
  state.task = task;
  useLayoutEffect(() => () => life.abort(), [life]);
  return useState(() => async () => {
    state.asked = true;
    if (state.running) return;
    state.running = true;
    while (state.asked && !life.signal.aborted) {
      state.asked = false;
      await state.task(life.signal);
      await sleep(rest);
    }
    state.running = false;
  })[0];
}

export interface Loaded<T> {
  /** The last answer. It outlasts a lost connection, so the page does not go blank. */
  value?: T;
  error?: Error;
}

type Load<T> = (signal: AbortSignal) => Promise<T>;

function useAnswer<T>(load: Load<T>, revision: unknown, polled: boolean, rest?: number): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  const track = useSource(polled);
  const ask = useTask(async (signal) => {
    try {
      setLoaded({ value: await track(() => load(signal)) });
    } catch (error) {
      const passing = hasCode(error, "unavailable");
      setLoaded(({ value }) => ({ value: passing ? value : undefined, error: error as Error }));
      if (passing) setTimeout(ask, RETRY_MS);
    }
  }, rest);
  useEffect(() => void ask(), [ask, revision]);
  return loaded;
}

/** Loads again whenever `revision` changes. A component that should load something else gets a new `key`. */
export function useLoad<T>(load: Load<T>, revision?: unknown, rest?: number): Loaded<T> {
  return useAnswer(load, revision, false, rest);
}

/** Like `useLoad`, and every `ms` as well. Each page needs one, since it is what tells the page's age. */
export function usePoll<T>(load: Load<T>, revision = "", ms = POLL_MS): Loaded<T> {
  return useAnswer(load, `${useTick(ms)} ${revision}`, true);
}
