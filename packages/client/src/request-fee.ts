import { formatEther } from "viem";

/** 0.01 ETH. An inbox's admin, or a flood of requests, can raise the fee far above that without notice. */
export const DEFAULT_MAX_FEE = 10n ** 16n;

/**
 * What a request sends for its fee if its caller names no limit: the quote and a quarter, since other requests can
 * raise it first, and the inbox refunds what is left. Undefined if the quote is too high to pay unasked.
 */
export function usualOffer(quote: bigint): bigint | undefined {
  if (quote > DEFAULT_MAX_FEE) return undefined;
  const offer = quote + quote / 4n;
  return offer < DEFAULT_MAX_FEE ? offer : DEFAULT_MAX_FEE;
}

/** What an action sends for the fee. It throws a RangeError where it would have to ask. */
export function offerFor(quote: bigint, maxFee: bigint | undefined): bigint {
  const offer = maxFee ?? usualOffer(quote);
  if (offer !== undefined) return offer;
  const [fee, usual] = [quote, DEFAULT_MAX_FEE].map((wei) => formatEther(wei));
  throw new RangeError(`The fee is ${fee} ETH. To pay more than ${usual} ETH, give maxFee.`);
}
