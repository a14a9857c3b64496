import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { positionAfter, sliceRing } from "../model/row-ring.ts";
import { useSize } from "./use-page.ts";
import {
  type HeldRows,
  isFollowing,
  type Listing,
  MARGIN_ROWS,
  type Rows,
  useRows,
  type Viewport,
} from "./use-rows.ts";
import { useVisit } from "./use-visit.ts";

export const ROW_HEIGHT = 36;

export interface ScrolledRows extends Pick<Rows, "ring" | "error">, Pick<Viewport, "first" | "end"> {
  onScroll(): void;
  toNewest(): void;
}

/** The rows around the screen, and how far they were scrolled. */
interface ListPlace {
  ring: HeldRows;
  top: number;
}

/** A row that scrolls away leaves the DOM, and would take the keyboard's focus with it. */
function useFocusKept(scroller: RefObject<HTMLElement | null>, firstOnScreen: number | undefined): void {
  const focused = scroller.current?.querySelector(":focus");
  const byKeyboard = focused?.matches(":focus-visible");
  useLayoutEffect(() => {
    if (!focused || focused.isConnected) return;
    const link = scroller.current?.querySelector<HTMLElement>(`[data-index="${firstOnScreen}"] a`);
    ((byKeyboard && link) || scroller.current)?.focus({ preventScroll: true });
  });

  // The list is all that scrolls on its page, so the keys that scroll are meant for it.
  useEffect(() => {
    const claim = ({ key, target }: KeyboardEvent): void => {
      const isIdle = (target as Element).matches("body, main, main > nav a");
      if (isIdle && /^(Page(Up|Down)|Arrow(Up|Down)|Home|End)$/.test(key)) scroller.current?.focus();
    };
    addEventListener("keydown", claim);
    return () => removeEventListener("keydown", claim);
  }, [scroller]);
}

/** Ties a ring of rows to the element that scrolls them. As rows come and go above the screen, the screen stands still. */
export function useScrolledRows(listing: Listing, scroller: RefObject<HTMLElement | null>): ScrolledRows {
  const { place } = useVisit();
  const [earlier] = useState(place.list as ListPlace | undefined);
  const [, setScrolls] = useState(0);
  const height = useSize(scroller).height || innerHeight;
  const viewportAt = (top: number): Viewport => {
    const first = Math.max(0, Math.floor(top / ROW_HEIGHT));
    const atTop = first === 0 && !scroller.current?.querySelector("a:focus-visible");
    return { first, end: first + Math.ceil(height / ROW_HEIGHT), atTop };
  };
  const readTop = (): number => scroller.current?.scrollTop ?? earlier?.top ?? 0;
  const { ring, error, ask, restart } = useRows(listing, () => viewportAt(readTop()), earlier?.ring);

  // The position is worked out before the DOM changes, since a shorter list would clip it.
  const drawn = useRef(ring);
  let top = ring ? readTop() : 0;
  if (ring && drawn.current && ring !== drawn.current && !isFollowing(drawn.current, viewportAt(top))) {
    const lowest = Math.max(0, (ring.rows.length + 1) * ROW_HEIGHT - height);
    top = Math.min(lowest, positionAfter(drawn.current, ring, top / ROW_HEIGHT) * ROW_HEIGHT);
  }
  useLayoutEffect(() => {
    drawn.current = ring;
    // To set it at all would end a smooth scroll.
    if (scroller.current && Math.abs(scroller.current.scrollTop - top) >= 1) scroller.current.scrollTop = top;
  }, [ring]);

  const { first, end } = viewportAt(top);
  const keptFrom = Math.max(0, first - MARGIN_ROWS);
  place.list = ring && {
    ring: { ...ring, ...sliceRing(ring, keptFrom, end + MARGIN_ROWS) },
    top: top - keptFrom * ROW_HEIGHT,
  };
  useFocusKept(scroller, ring?.rows[Math.ceil(top / ROW_HEIGHT)]?.index);

  const onScroll = (): void => {
    setScrolls((count) => count + 1);
    ask();
  };
  const toNewest = (): void => {
    if (ring?.newer !== undefined) restart();
    scroller.current?.focus({ preventScroll: true });
    scroller.current?.scrollTo(0, 0);
    onScroll();
  };
  return { ring, error, first, end, onScroll, toNewest };
}
