// What the browser knows: visibility, time and sizes.
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

function useBrowserValue<T>(target: EventTarget, event: string, read: () => T): T {
  const [value, setValue] = useState(read);
  useLayoutEffect(() => {
    const update = (): void => setValue(read());
    target.addEventListener(event, update);
    return () => target.removeEventListener(event, update);
  }, []);
  return value;
}

const darkScheme = matchMedia("(prefers-color-scheme: dark)");

export const useVisible = (): boolean => useBrowserValue(document, "visibilitychange", () => !document.hidden);

export const useDark = (): boolean => useBrowserValue(darkScheme, "change", () => darkScheme.matches);

/** Counts up every `ms`, while the tab is visible, and as it comes back. */
export function useTick(ms: number): number {
  const [tick, setTick] = useState(0);
  useEffect(() => {
    const advance = (): unknown => document.hidden || setTick((count) => count + 1);
    const timer = setInterval(advance, ms);
    document.addEventListener("visibilitychange", advance);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", advance);
    };
  }, [ms]);
  return tick;
}

export function useSize(element: RefObject<HTMLElement | null>): { width: number; height: number } {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const target = element.current as HTMLElement;
    const observer = new ResizeObserver(() => setSize({ width: target.clientWidth, height: target.clientHeight }));
    observer.observe(target);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Priority Tree`;
  }, [title]);
}
