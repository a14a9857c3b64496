import { useEffect, useRef, useState } from "preact/hooks";
import { hasCode } from "./prover.ts";

/** However fast events come, a task runs about this often at most. */
const REST_MS = 250;
export const RETRY_MS = 1000;

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Returns a function that asks for `task` to run. Runs never overlap, so replies cannot overtake each other,
 * and all asks during a run make one more.
 */
export function useTask(task: () => Promise<void>, rest = REST_MS): () => void {
  const state = useRef({ task, asked: false, running: false, mounted: true }).current;
  state.task = task;
  useEffect(
    () => () => {
      state.mounted = false;
    },
    [state],
  );
  return useState(() => async () => {
    state.asked = true;
    if (state.running) return;
    state.running = true;
    while (state.asked && state.mounted) {
      state.asked = false;
      await state.task();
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

/** Loads again whenever `revision` changes. A component that should load something else gets a new `key`. */
export function useLoad<T>(load: () => Promise<T>, revision?: unknown, rest?: number): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  const ask = useTask(async () => {
    try {
      setLoaded({ value: await load() });
    } catch (error) {
      const passing = hasCode(error, "unavailable");
      setLoaded(({ value }) => ({ value: passing ? value : undefined, error: error as Error }));
      if (passing) setTimeout(ask, RETRY_MS);
    }
  }, rest);
  useEffect(() => void ask(), [ask, revision]);
  return loaded;
}
