/** What is known of a key's nonces. Each is a count, and so the first nonce that it leaves free. */
export interface NonceCounts {
  /** In blocks. */
  mined: number;
  /** In blocks or in the node's pool, as the node says. */
  pending: number;
  /** Signed by us. */
  signed: number;
}

/**
 * The widest gap that is ever left below a nonce of ours, for what other programs have in a pool. If the node was wrong
 * about them, each nonce in the gap costs a cancellation. Geth promises an account this many places in its pool.
 */
export const WIDEST_GAP = 16;

/** The nonce for a new transaction. `wary` gives the pool's count no credit. Nothing is queued behind a `dropped` nonce. */
export function nextNonce(
  { mined, pending, signed }: NonceCounts,
  wary = false,
): { nonce: number; dropped?: undefined } | { dropped: number } {
  const pooled = Math.max(mined, pending);
  if (pooled < signed) return { dropped: pooled };
  const known = Math.max(mined, signed);
  return { nonce: wary || pooled - known > WIDEST_GAP ? known : pooled };
}
