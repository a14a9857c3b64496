// Each entry of the browser's history has a place, where views note what they need to look the same on a return.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";

type Place = Record<string, unknown>;

export interface Visit {
  id: string;
  fragment: string;
  place: Place;
}

const KEPT_VISITS = 30;
/** The script's address changes with each build, so no page reads what another version of it wrote. */
const STORAGE_KEY = import.meta.url;

/** A browser may be set to refuse storage. Places then last until a reload. */
function withStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}

const places = new Map<string, Place>(withStorage((storage) => JSON.parse(storage.getItem(STORAGE_KEY) ?? "[]")));
addEventListener("pagehide", () => withStorage((storage) => storage.setItem(STORAGE_KEY, JSON.stringify([...places]))));

function readVisit(last?: Visit): Visit {
  const fragment = location.hash;
  // A link to the open view clears the entry's state, and yet is the same visit.
  const id: string = history.state?.visit ?? (last?.fragment === fragment ? last.id : `${Math.random()}`);
  if (!history.state) history.replaceState({ visit: id }, "");
  if (id === last?.id) return last;
  const place = places.get(id) ?? {};
  places.delete(id);
  places.set(id, place);
  for (const old of [...places.keys()].slice(0, -KEPT_VISITS)) places.delete(old);
  return { id, fragment, place };
}

/** For the shell, which hands the visit down through `VisitContext`. */
export function useCurrentVisit(): Visit {
  const [visit, setVisit] = useState(() => readVisit());
  useLayoutEffect(() => {
    const update = (): void => setVisit(readVisit);
    addEventListener("popstate", update);
    // The first view may have redirected already.
    update();
    return () => removeEventListener("popstate", update);
  }, []);
  return visit;
}

export const VisitContext = createContext<Visit>({ id: "", fragment: "", place: {} });

export const useVisit = (): Visit => useContext(VisitContext);

/** Like `useState`, for JSON values that Back and a reload bring back. A view that stays open takes its value along. */
export function useKept<T>(name: string, initial: T): [T, (value: T) => void] {
  const { place } = useVisit();
  const [, render] = useState({});
  const last = useRef(initial);
  if (!(name in place)) place[name] = last.current;
  last.current = place[name] as T;
  const keep = (value: T): void => {
    place[name] = value;
    render({});
  };
  return [last.current, keep];
}

/** Goes to `href` in place of this visit, so that Back does not land here and get sent forward again. */
export function useRedirect(href: string | undefined): void {
  const { fragment } = useVisit();
  useLayoutEffect(() => {
    // The reader may have left while the answer was on its way.
    if (href && location.hash === fragment) location.replace(href);
  }, [href, fragment]);
}
