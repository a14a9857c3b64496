import type { OperationPage, OperationRecord } from "@priority-tree/client";

/** Without `data`, every row is small, so a limit on rows is a limit on memory. */
export type Row = Omit<OperationRecord, "data">;

/** An unbroken run of the operations that match a filter, newest first, and at most `RING_ROWS` long. */
export interface RowRing {
  rows: Row[];
  /** More may match below this index. */
  older?: number;
  /** Rows from this index upward were let go. */
  newer?: number;
}

export const RING_ROWS = 1000;

const rowsOf = (page: OperationPage): Row[] => page.operations.map(({ data: _data, ...row }) => row);

function keepNewest(ring: RowRing): RowRing {
  if (ring.rows.length <= RING_ROWS) return ring;
  const rows = ring.rows.slice(0, RING_ROWS);
  return { ...ring, rows, older: rows.at(-1)?.index };
}

export const startRing = (page: OperationPage): RowRing => ({ rows: rowsOf(page), older: page.next });

/** Takes the descending page below `older`. */
export function addOlder(ring: RowRing, page: OperationPage): RowRing {
  const rows = [...ring.rows, ...rowsOf(page)];
  const dropped = rows.splice(0, Math.max(0, rows.length - RING_ROWS));
  return { rows, older: page.next, newer: dropped.at(-1)?.index ?? ring.newer };
}

/** Takes the ascending page from `newer`. */
export function addNewer(ring: RowRing, page: OperationPage): RowRing {
  return keepNewest({ rows: [...rowsOf(page).reverse(), ...ring.rows], older: ring.older, newer: page.next });
}

/**
 * Takes a fresh descending page of `[from, to)` in place of the rows there. That one step brings arrivals,
 * new statuses and reorgs alike.
 */
export function refreshRange(ring: RowRing, range: { from?: number; to?: number }, page: OperationPage): RowRing {
  const { from = 0, to = Infinity } = range;
  const above = ring.rows.filter((row) => row.index >= to);
  const rows = [...above, ...rowsOf(page)];
  // Unless the page ends at the old row `from`, more than a page has arrived, or that row has stopped matching.
  // Either way the rows below cannot be joined on, and are read again when needed.
  if (rows.at(-1)?.index !== range.from || range.from === undefined) {
    return keepNewest({ rows, older: page.next ?? range.from, newer: ring.newer });
  }
  return keepNewest({ ...ring, rows: [...rows, ...ring.rows.filter((row) => row.index < from)] });
}

/** Keeps the rows at the positions `[first, end)`. */
export function sliceRing({ rows, older, newer }: RowRing, first: number, end: number): RowRing {
  return {
    rows: rows.slice(first, end),
    older: end < rows.length ? rows[end - 1]?.index : older,
    newer: rows[Math.min(first, rows.length) - 1]?.index ?? newer,
  };
}

/** Where the row at `position` of `before` is in `after`, or else the next older one. A fraction of a row stays. */
export function positionAfter(before: RowRing, after: RowRing, position: number): number {
  const anchor = before.rows[Math.floor(position)];
  if (!anchor) return 0;
  const found = after.rows.findIndex(({ index }) => index <= anchor.index);
  return found < 0 ? after.rows.length : found + (position % 1);
}
