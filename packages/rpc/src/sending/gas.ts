import type { Address, Hex } from "viem";

/** A transaction before it has a sender, a nonce or a fee. Without `to`, it deploys. */
export interface Call {
  to?: Address;
  data: Hex;
  value: bigint;
  /** Added to the gas limit, for a call whose cost others can raise before it is mined. */
  spareGas?: bigint;
}

/** EIP-7825. */
const MOST_GAS = 2n ** 24n;

/** The most gas that one transaction may have. */
export function mostGas(blockLimit = MOST_GAS): bigint {
  return blockLimit < MOST_GAS ? blockLimit : MOST_GAS;
}

/** The state may shift before the transaction is mined, so the limit is a fifth above the estimate. */
export function gasLimit(estimate: bigint, { spareGas = 0n }: Call, most: bigint): bigint {
  const gas = estimate + estimate / 5n + spareGas;
  return gas < most ? gas : most;
}
