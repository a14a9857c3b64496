import type { Network } from "@priority-tree/rpc";
import { type Address, type Hex, parseTransaction, type TransactionSerializable } from "viem";
import type { Call } from "./gas.ts";
import type { Quote } from "./market.ts";
import type { Terms } from "./transaction.ts";

/** Signs without sending. A viem local account is one. */
export interface Signer {
  address: Address;
  signTransaction(transaction: TransactionSerializable): Promise<Hex>;
  /** Signs for the same account on the Gateway, if this one signs only for L1. */
  gateway?: Pick<Signer, "signTransaction">;
}

export async function signCall(
  signer: Signer,
  { to, data, value }: Call,
  { gas, fees }: Terms,
  { network: { chainId, layer }, nonce, quote }: { network: Network; nonce: number; quote: Quote },
): Promise<Hex> {
  const base = { chainId, nonce, to, data, value, gas };
  return ((layer === "gateway" && signer.gateway) || signer).signTransaction(
    quote.baseFee === undefined
      ? { ...base, type: "legacy", gasPrice: fees.maxFeePerGas }
      : { ...base, type: "eip1559", ...fees },
  );
}

/** Signed bytes, as something to sign again. */
export function parseCall(raw: Hex): { call: Call; terms: Terms } {
  const { to, data = "0x", value = 0n, gas = 0n, gasPrice = 0n, ...signed } = parseTransaction(raw);
  const { maxFeePerGas = gasPrice, maxPriorityFeePerGas = gasPrice } = signed;
  return { call: { to: to ?? undefined, data, value }, terms: { gas, fees: { maxFeePerGas, maxPriorityFeePerGas } } };
}
