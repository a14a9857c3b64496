import { useEffect, useState } from "preact/hooks";

function load<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** State that outlives a reload and is shared with other tabs, where the browser lets the page store it. */
export function useStored<T>(name: string): [T | undefined, (value: T | undefined) => void] {
  const key = `priority-tree:${name}`;
  const [value, setValue] = useState(() => load<T>(key));
  useEffect(() => {
    const follow = (event: StorageEvent): unknown => event.key === key && setValue(load<T>(key));
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [key]);

  function store(next: T | undefined): void {
    setValue(next);
    try {
      if (next === undefined) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(next));
    } catch {
      // It then lasts as long as the page.
    }
  }
  return [value, store];
}
