import { optionName } from "@priority-tree/rpc";
import { formatGwei } from "viem";
import { type Market, max, min } from "./market.ts";

export interface Fees {
  maxFeePerGas: bigint;
  maxPriorityFeePerGas: bigint;
}

/** The operator's bounds, in wei per gas. */
export interface FeeLimits {
  ceiling: bigint;
  leastTip?: bigint | undefined;
}

export const DEFAULT_FEE_CEILING = 500_000_000_000n;

/** Geth refuses a transaction that could cost more. */
const MOST_WEI_PER_TRANSACTION = 10n ** 18n;

/** Nodes take a replacement only if both fees are strictly higher, and by 10% at least. */
export function bump(fee: bigint): bigint {
  return max(fee + 1n, (fee * 11n + 9n) / 10n);
}

export function paysMarket(fees: Fees, { baseFee = 0n, tip }: Market): boolean {
  return fees.maxPriorityFeePerGas >= tip && fees.maxFeePerGas >= baseFee + tip;
}

/** The most that a transaction of this gas limit may offer for each unit. */
function feeLimit(gas: bigint, ceiling: bigint): bigint {
  return min(ceiling, MOST_WEI_PER_TRANSACTION / gas);
}

/** Fees for a first attempt, or to replace `previous`. Undefined if no fees within the ceiling could get it mined. */
export function chooseFees(market: Market, gas: bigint, ceiling: bigint, previous?: Fees): Fees | undefined {
  const limit = feeLimit(gas, ceiling);
  const least = previous
    ? { fee: bump(previous.maxFeePerGas), tip: bump(previous.maxPriorityFeePerGas) }
    : { fee: 0n, tip: 0n };
  if (max(least.fee, market.baseFee ?? 0n) > limit) return undefined;
  const tip = max(market.tip, least.tip);
  // Twice the base fee outlasts six full blocks.
  const maxFeePerGas = min(limit, max(2n * (market.baseFee ?? 0n) + tip, least.fee));
  return { maxFeePerGas, maxPriorityFeePerGas: min(tip, maxFeePerGas) };
}

/** Why `chooseFees` found none. `nonce` is that of the transaction to be replaced. */
export function whyNoFees({ baseFee = 0n }: Market, gas: bigint, ceiling: bigint, nonce?: number): string {
  const limit = feeLimit(gas, ceiling);
  const what = nonce !== undefined && baseFee <= limit ? `Replacing nonce ${nonce} needs a fee` : "The base fee is";
  return limit === ceiling
    ? `${what} above the ceiling of ${formatGwei(ceiling)} gwei. Raise ${optionName("maxFeePerGas")}, or wait.`
    : `${what} so high that the transaction could cost over 1 ETH, which nodes refuse. Wait for fees to fall.`;
}
