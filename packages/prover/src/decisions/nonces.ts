// What to do with each of a key's open nonces in one round. Times are in resend periods.
import { WIDEST_GAP } from "@priority-tree/rpc";

/** A nonce that has a signed transaction, and no recorded outcome. */
export interface OpenNonce {
  nonce: number;
  /** `own` is for one of this prover's duties, `other` for a chain that it does not serve, and `filler` fills a gap. */
  signedFor: "own" | "other" | "filler";
  /** How long this prover has known of the nonce, and of its last attempt. */
  age: number;
  idle: number;
  /** A block has come since it was signed. */
  sawBlock: boolean;
}

export interface KeyState {
  mined: number;
  /** The node's count with its pool. It is needed only once a nonce is a period old. */
  pending: number | undefined;
  /** Other provers use the same database. */
  shared: boolean;
}

export type NonceAction =
  /** The chain has used the nonce: record how. */
  | "settle"
  /** See it through: send it, and raise, replace or cancel it. */
  | "push"
  /** Nobody is left to want it, so it is cancelled. */
  | "clear"
  /** Another prover's bytes are committed, so anyone may send them. Only their owner signs again. */
  | "pass-on"
  /** Only a wrong count can have put it so far from the others. Cancelling all the way up to it would cost too much. */
  | "abandon"
  /** Its own prover will record the outcome. */
  | "leave";

export interface NoncePlan {
  actions: NonceAction[];
  /** The first nonce that is overdue. Nothing new is queued behind it. */
  stuck: number | undefined;
  /** A nonce that we have no record of, such as a lost database's, and that could hold up ours for good. */
  gap: number | undefined;
}

/** On a shared database, a nonce that nobody has signed for in this long has lost its prover. */
const ORPHANED_AFTER = 10;

/** `open` is in ascending order, and the plan has one action for each. */
export function planNonces(open: OpenNonce[], { mined, pending = mined, shared }: KeyState): NoncePlan {
  let stuck: number | undefined;
  let reachable = Math.max(mined, pending) + WIDEST_GAP;
  const actions = open.map(({ nonce, signedFor, age, idle, sawBlock }): NonceAction => {
    const isOurs = signedFor !== "other" || !shared || idle > ORPHANED_AFTER;
    if (nonce < mined) return isOurs ? "settle" : "leave";
    const isOverdue = age >= 1 && (sawBlock || pending <= nonce);
    if (nonce > reachable) return isOurs && isOverdue ? "abandon" : "pass-on";
    reachable = Math.max(reachable, nonce + 1 + WIDEST_GAP);
    if (isOverdue) stuck ??= nonce;
    if (signedFor !== "other") return "push";
    return isOurs && stuck === nonce ? "clear" : "pass-on";
  });
  const lowest = open.find(({ nonce }) => nonce >= mined)?.nonce ?? mined;
  const hasGap = stuck !== undefined && lowest > mined && lowest - mined <= WIDEST_GAP;
  return { actions, stuck, gap: hasGap ? mined : undefined };
}
