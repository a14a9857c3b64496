// What to do with each of a key's open nonces in one round. Times are in resend periods.

/**
 * The widest gap that is ever left below a nonce of ours, for what other programs have in a pool. If the node was wrong
 * about them, each nonce in the gap costs a cancellation. Geth promises an account this many places in its pool.
 */
export const WIDEST_GAP = 16;

/** A nonce that has a signed transaction, and no recorded outcome. */
export interface OpenNonce {
  nonce: number;
  /** `own` is for one of this process's jobs, `other` for a job that it does not have, and `filler` fills a gap. */
  signedFor: "own" | "other" | "filler";
  /** How long this process has known of the nonce, and of its last attempt. */
  age: number;
  idle: number;
  /** A block has come since it was signed. */
  sawBlock: boolean;
}

export interface KeyState {
  mined: number;
  /** The node's count with its pool. */
  pooled: number;
  outbidsOthers: boolean;
  /** Other processes use the same store. */
  shared: boolean;
}

export type NonceAction =
  /** The chain has used the nonce: record how. */
  | "settle"
  /** See it through: send it, and raise, replace or cancel it. */
  | "push"
  /** Nobody is left to want it, so it is cancelled. */
  | "clear"
  /** Another process's bytes are committed, so anyone may send them. Only their owner signs again. */
  | "pass-on"
  /** Only a wrong count can have put it so far from the others. Cancelling all the way up to it would cost too much. */
  | "abandon"
  /** Its own process will record the outcome. */
  | "leave";

export interface NoncePlan {
  actions: NonceAction[];
  /** The first nonce that is overdue. Nothing new is queued behind it. */
  stuck: number | undefined;
  /** A nonce that we have no record of, such as a lost database's, and that could hold up ours for good. */
  gap: number | undefined;
}

/** On a shared store, a nonce that nobody has signed for in this long has lost its process. */
const ORPHANED_AFTER = 10;

/** `open` is in ascending order, and the plan has one action for each. */
export function planNonces(open: OpenNonce[], { mined, pooled, shared, outbidsOthers }: KeyState): NoncePlan {
  let stuck: number | undefined;
  let reachable = Math.max(mined, pooled) + WIDEST_GAP;
  const actions = open.map(({ nonce, signedFor, age, idle, sawBlock }): NonceAction => {
    const isOurs = signedFor !== "other" || !shared || idle > ORPHANED_AFTER;
    if (nonce < mined) return isOurs ? "settle" : "leave";
    const isOverdue = age >= 1 && (sawBlock || pooled <= nonce);
    if (nonce > reachable) return isOurs && isOverdue ? "abandon" : "pass-on";
    reachable = Math.max(reachable, nonce + 1 + WIDEST_GAP);
    if (isOverdue) stuck ??= nonce;
    if (signedFor !== "other") return "push";
    return isOurs && stuck === nonce ? "clear" : "pass-on";
  });
  const lowest = open.find(({ nonce }) => nonce >= mined)?.nonce ?? mined;
  const hasGap =
    stuck !== undefined && lowest > mined && lowest - mined <= WIDEST_GAP && (outbidsOthers || pooled <= lowest);
  return { actions, stuck, gap: hasGap ? mined : undefined };
}

/**
 * The nonce for a new transaction, past at most `longestQueue` that only the pool counts. `signed` is the nonce after
 * our highest. Nothing is queued behind one that the pool has `dropped`.
 */
export function nextNonce(
  counts: { mined: number; pooled: number; signed: number },
  longestQueue: number,
): { nonce: number; dropped?: undefined } | { dropped: number } {
  const pooled = Math.max(counts.mined, counts.pooled);
  if (pooled < counts.signed) return { dropped: pooled };
  const known = Math.max(counts.mined, counts.signed);
  return { nonce: pooled - known > longestQueue ? known : pooled };
}
