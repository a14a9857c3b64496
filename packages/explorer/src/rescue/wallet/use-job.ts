import { useRef, useState } from "preact/hooks";
import { type Problem, problemOf } from "../model/problems.ts";

export interface Job<T> {
  /** Of the newest run that has ended. One that fails leaves no value, since an older one may be out of date. */
  value?: T;
  problem?: Problem;
  isBusy: boolean;
  /** Replaces a run that has not ended. */
  run: (work: () => Promise<T>) => void;
  clear: () => void;
}

/** The state of something that the page asks of the wallet. */
export function useJob<T>(): Job<T> {
  const [state, setState] = useState<Pick<Job<T>, "value" | "problem" | "isBusy">>({ isBusy: false });
  const newest = useRef(0);

  async function run(work: () => Promise<T>): Promise<void> {
    const number = ++newest.current;
    setState((before) => ({ ...before, isBusy: true }));
    const outcome = await work().then(
      (value) => ({ value }),
      (error) => ({ problem: problemOf(error) }),
    );
    if (number === newest.current) setState({ ...outcome, isBusy: false });
  }
  function clear(): void {
    newest.current++;
    setState({ isBusy: false });
  }
  return { ...state, run, clear };
}
