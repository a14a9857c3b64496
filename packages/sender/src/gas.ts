// The gas limit of a transaction, under Osaka, under Amsterdam, and across the fork between them.
import { type Address, type Hex, size } from "viem";
import { max, min } from "./market.ts";

/** A transaction before it has a sender, a nonce or a fee. Without `to`, it deploys. */
export interface Call {
  to?: Address;
  data: Hex;
  value: bigint;
  /** Added to the gas limit, for a call whose cost others can raise before it is mined. */
  spareGas?: bigint;
  /** The call is known to need this much under either fork, whatever a node estimates. */
  leastGas?: bigint;
}

/** What a gas limit depends on, besides the call. */
export interface GasRules {
  blockLimit: bigint;
  /** The chain may change to Amsterdam's prices before the transaction is mined. */
  awaitsAmsterdam: boolean;
}

/** A transfer under either fork, and the least limit that we sign. Arbitrum and others charge more. */
export const TRANSFER_GAS = 21_000n;

/** EIP-7825. Under Amsterdam, state gas comes on top of it. Arbitrum has a higher cap, and L1's data on top. */
const OSAKA_CAP = 2n ** 24n;

/** Amsterdam's calldata floor (EIP-7976). */
const FLOOR_PER_BYTE = 64n;
/** A new slot rises the most, to five times its price. None of our calls fills ten. */
const RISE = { factor: 4n, most: 880_000n };

/**
 * The highest limit for a call that needs `gas`. No margin passes Osaka's cap, which the chain may have. An estimate
 * passes it only where the chain allows that, and then the block alone bounds the limit.
 */
export function mostGas(gas: bigint, blockLimit: bigint): bigint {
  return gas > OSAKA_CAP ? blockLimit : min(blockLimit, OSAKA_CAP);
}

/** The state may shift before the transaction is mined, so the limit is at least a fifth above the estimate. */
export function gasLimit(estimate: bigint, call: Call, { blockLimit, awaitsAmsterdam }: GasRules): bigint {
  const needed = max(estimate, call.leastGas ?? TRANSFER_GAS);
  const repriced = awaitsAmsterdam && call.leastGas === undefined ? underAmsterdam(needed, call) : needed;
  return min(max(needed + needed / 5n, repriced) + (call.spareGas ?? 0n), mostGas(estimate, blockLimit));
}

/** The most that a call of ours needs under Amsterdam, if it needs `gas` under Osaka. It does not cover a deployment. */
function underAmsterdam(gas: bigint, { data }: Call): bigint {
  const executed = gas + min(RISE.factor * (gas - TRANSFER_GAS), RISE.most);
  return max(executed, TRANSFER_GAS + FLOOR_PER_BYTE * BigInt(size(data)));
}

/**
 * Whether a failed transaction lacked gas. An inner call keeps a little back, and Amsterdam returns all that is over
 * the cap and what new state took, so it need not have used its `limit`. `limitNow` is by a new estimate.
 */
export function lackedGas(gasUsed: bigint, limit: bigint, limitNow: bigint): boolean {
  return gasUsed * 10n >= min(limit, OSAKA_CAP) * 9n || limitNow > limit;
}
