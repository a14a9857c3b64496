// Where the window is scrolled to and what has the focus, as the reader goes from view to view.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Visit } from "./use-visit.ts";

interface Position {
  scrollY: number;
  /** The link by which the reader left, and its height in the window. */
  exit?: { href: string; top: number };
}

/** A view fills in as its answers come. After this long, what has not come back will not. */
const RESTORE_MS = 5000;

history.scrollRestoration = "manual";

const linksIn = (main: HTMLElement, selector: string): HTMLAnchorElement[] => [
  ...main.querySelectorAll<HTMLAnchorElement>(selector),
];

/** Says whether it succeeded. The link counts for more than the distance, since rows may have arrived above it. */
function returnTo(main: HTMLElement, { scrollY: wanted, exit }: Position): boolean {
  scrollTo(0, wanted);
  if (!exit) return Math.abs(scrollY - wanted) < 1;
  const offsetOf = (link: Element): number => link.getBoundingClientRect().top - exit.top;
  const [link] = linksIn(main, "a[href]")
    .filter(({ hash }) => hash === exit.href)
    .sort((a, b) => Math.abs(offsetOf(a)) - Math.abs(offsetOf(b)));
  if (!link) return false;
  scrollBy(0, offsetOf(link));
  link.focus({ preventScroll: true });
  return Math.abs(offsetOf(link)) < 1;
}

/** Tries again as the view fills in, until the reader takes over. */
function keepTrying(main: HTMLElement, position: Position, left: AbortSignal): void {
  if (returnTo(main, position)) return;
  const observer = new MutationObserver(() => returnTo(main, position) && stop());
  const stop = (): void => observer.disconnect();
  observer.observe(main, { childList: true, subtree: true });
  setTimeout(stop, RESTORE_MS);
  left.addEventListener("abort", stop);
  for (const input of ["wheel", "keydown", "pointerdown"]) addEventListener(input, stop, { signal: left });
}

/** A new view starts at its top, a new filter stays where it is, and Back returns to where the reader was. */
export function usePosition({ fragment, place }: Visit, element: RefObject<HTMLElement | null>): void {
  const last = useRef<{ path?: string; step?: string }>({}).current;
  useLayoutEffect(() => {
    const main = element.current as HTMLElement;
    const left = new AbortController();
    const earlier = place.position as Position | undefined;
    const [path] = fragment.split("?");
    if (!earlier && path !== last.path) scrollTo(0, 0);
    if (document.activeElement === document.body) {
      // Who pressed "Next" can press it again.
      const step = linksIn(main, "nav a[href]").find(({ text }) => text === last.step);
      (step ?? main).focus({ preventScroll: true });
    }
    if (earlier) keepTrying(main, earlier, left.signal);
    Object.assign(last, { path, step: undefined });

    const position: Position = { scrollY: earlier?.scrollY ?? scrollY };
    place.position = position;
    const noteExit = ({ target }: Event): void => {
      const link = (target as Element).closest<HTMLAnchorElement>("a[href]");
      position.exit = link ? { href: link.hash, top: link.getBoundingClientRect().top } : undefined;
      position.scrollY = scrollY;
      last.step = link?.text;
    };
    // A link that has moved since its click no longer says where the reader is.
    const noteScroll = (): void => {
      if (scrollY !== position.scrollY) Object.assign(position, { scrollY, exit: undefined });
    };
    addEventListener("scroll", noteScroll, { signal: left.signal });
    main.addEventListener("click", noteExit, { signal: left.signal });
    return () => left.abort();
  }, [place]);
}
