// When to ask for the head next. Times are milliseconds on a monotonic clock. They are compared with block timestamps
// only through an offset that is learnt, so neither a wrong clock here nor one on the chain matters.

export interface SeenHead {
  number: number;
  /** The block's, in seconds. */
  timestamp: number;
  /** The node announced a head, and this poll followed from that. */
  pushed?: boolean;
}

export interface BlockTiming {
  polledAt: number;
  head?: SeenHead & { seenAt: number };
  /** Seconds between the last blocks, while each came alone and about when its timestamp says. */
  gaps: number[];
  /** A block is first asked for at its timestamp plus this. */
  offset: number;
  /** How many blocks in a row were there at the first try, which means that it could have been earlier. */
  hits: number;
}

export const NO_TIMING: BlockTiming = { polledAt: 0, gaps: [], offset: 0, hits: 0 };

const GAPS_KEPT = 8;
/** With shorter slots there is little to save, and with longer ones a wrong guess costs too much. */
const SLOT_SECONDS = { least: 3, most: 60 };
const EARLIER_BY_MS = 150;
/** A block that is not there yet is asked for this often, and half as often once its slot is likely to be missed. */
const RETRY_MS = 1000;
const LIKELY_MISSED_MS = 4000;
/** After this many slots without a block, the chain has stopped, and may start again at any time. */
const MISSED_SLOTS = 3;
/** A subscription can die in silence. */
const DESPITE_PUSHES_MS = 15_000;

/** The seconds of a slot, if the last blocks all fell on slots. */
export function slotOf({ gaps }: BlockTiming): number | undefined {
  const slot = gaps.toSorted((a, b) => a - b)[(gaps.length - 1) >> 1] ?? 0;
  if (gaps.length < 2 || slot < SLOT_SECONDS.least || slot > SLOT_SECONDS.most) return undefined;
  // A node that mines by a timer rounds its timestamps either way.
  const slack = slot >= 10 ? 1 : 0;
  return gaps.every((gap) => Math.abs(gap - slot * Math.max(1, Math.round(gap / slot))) <= slack) ? slot : undefined;
}

export function afterPoll(timing: BlockTiming, seen: SeenHead, now: number): BlockTiming {
  const { head, gaps, offset, hits, polledAt } = timing;
  if (seen.number === head?.number) {
    // A push that brought no block may have come before the node would serve it.
    return { ...timing, polledAt: now, head: { ...head, pushed: head.pushed && !seen.pushed } };
  }
  const { number, timestamp, pushed } = seen;
  const lateness = now - timestamp * 1000;
  const next = { polledAt: now, head: { number, timestamp, pushed, seenAt: now }, gaps: [], offset: lateness, hits: 0 };
  if (!head || number !== head.number + 1) return next;
  const gap = timestamp - head.timestamp;
  // The block before the first gap may have been there long before it was seen.
  if (gaps.length > 0 && Math.abs(now - head.seenAt - gap * 1000) > gap * 500) return next;

  const steady = { ...next, gaps: [...gaps, gap].slice(-GAPS_KEPT) };
  if (!slotOf(timing) || pushed) return steady;
  const wasThere = polledAt < timestamp * 1000 + offset;
  if (!wasThere) return { ...steady, offset: offset + (lateness - offset) / 3 };
  return { ...steady, offset: offset - Math.min(EARLIER_BY_MS * 2 ** hits, 2 * RETRY_MS), hits: hits + 1 };
}

/** `interval` is the wait while the chain shows no timing. `subscribed` says that the node would push a new head. */
export function nextPollAt(timing: BlockTiming, interval: number, subscribed: boolean): number {
  const { head, offset, polledAt } = timing;
  if (subscribed && head?.pushed) return polledAt + DESPITE_PUSHES_MS;
  const slot = (slotOf(timing) ?? 0) * 1000;
  if (!head || !slot) return polledAt + interval;
  const due = head.timestamp * 1000 + offset + slot;
  if (polledAt < due) return due;
  const late = polledAt - due;
  if (late >= MISSED_SLOTS * slot) return polledAt + interval;
  const intoSlot = late % slot;
  return polledAt + Math.min(intoSlot < LIKELY_MISSED_MS ? RETRY_MS : 2 * RETRY_MS, slot - intoSlot);
}
