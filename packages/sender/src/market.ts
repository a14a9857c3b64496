// What tip to offer. A node has two things to say about it, its suggestion and what recent blocks paid, and each is a
// check on the other: if one of them is wrong, we still pay at most twice the market.

/** What a node says about fees. A chain without EIP-1559 has no base fee, and its gas price is the suggestion. */
export interface Quote {
  baseFee: bigint | undefined;
  suggested: bigint;
  /** The tip of the cheaper transactions in recent blocks. Undefined if they were empty, or the node does not say. */
  paid?: bigint | undefined;
}

/** What the chain is believed to ask now. */
export interface Market {
  baseFee: bigint | undefined;
  tip: bigint;
}

const GWEI = 10n ** 9n;
/** Builders may want a tip that nodes do not suggest. This one is enough for all that we know of. */
const USUAL_TIP = GWEI / 10n;

export const min = (a: bigint, b: bigint): bigint => (a < b ? a : b);
export const max = (a: bigint, b: bigint): bigint => (a > b ? a : b);

export function marketOf({ baseFee, suggested, paid }: Quote, leastTip = 0n): Market {
  if (baseFee === undefined) return { baseFee, tip: max(suggested, leastTip) };
  const credible = paid === undefined ? max(baseFee, GWEI) : baseFee + 2n * paid;
  return { baseFee, tip: max(min(suggested, credible), leastTip) };
}

/** The tip that makes the whole price two fifths higher. A tenth more of a tiny tip would get nowhere. */
export function steepTip(tip: bigint, { baseFee = 0n }: Quote): bigint {
  return tip + max(1n, ((baseFee + tip) * 2n) / 5n);
}

/** The tip to aim for when `tip` was not enough. */
export function nextTip(tip: bigint, quote: Quote): bigint {
  return min(steepTip(tip, quote), max(quote.paid ?? quote.suggested, USUAL_TIP));
}

/** The tip at which the whole price is twice the market's. If that is not mined, price is not the reason. */
export function highestUsefulTip({ baseFee = 0n, suggested, paid }: Quote, leastTip = 0n): bigint {
  return baseFee + 2n * max(paid ?? max(suggested, USUAL_TIP), leastTip);
}

/** The middle one of the blocks' tips. A zero stands for an empty block, or for transactions that pay in other ways. */
export function typicalTip(tips: bigint[]): bigint | undefined {
  const paying = tips.filter((tip) => tip > 0n).sort((a, b) => (a < b ? -1 : 1));
  return paying[(paying.length - 1) >> 1];
}
