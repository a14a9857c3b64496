import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useTick } from "./use-page.ts";

/** The time of L1's newest block, on the pages of a chain. */
export const L1Time = createContext(0);

/** The browser's time in seconds, counting. */
export function useWallTime(): number {
  useTick(1000);
  return Date.now() / 1000;
}

/** The same by L1's clock, if that is ahead. */
export const useNow = (): number => Math.max(useWallTime(), useContext(L1Time));
