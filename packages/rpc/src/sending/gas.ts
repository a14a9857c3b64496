import type { Address, Hex } from "viem";
import { max, min } from "./market.ts";

/** A transaction before it has a sender, a nonce or a fee. Without `to`, it deploys. */
export interface Call {
  to?: Address;
  data: Hex;
  value: bigint;
  /** Added to the gas limit, for a call whose cost others can raise before it is mined. */
  spareGas?: bigint;
  /** The call is known to need this much, whatever a node estimates. */
  leastGas?: bigint;
}

/** The least that any transaction needs. Arbitrum and others charge more, even for a transfer. */
export const TRANSFER_GAS = 21_000n;

/** EIP-7825. */
const MOST_GAS = 2n ** 24n;

/** The most gas that one transaction may have. */
export function mostGas(blockLimit = MOST_GAS): bigint {
  return min(blockLimit, MOST_GAS);
}

/** The state may shift before the transaction is mined, so the limit is a fifth above the estimate. */
export function gasLimit(estimate: bigint, { spareGas = 0n, leastGas = TRANSFER_GAS }: Call, most: bigint): bigint {
  const needed = max(estimate, leastGas);
  return min(needed + needed / 5n + spareGas, most);
}
