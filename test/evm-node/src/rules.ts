import { paramsBlock } from "@ethereumjs/block";
import { type Common, createCustomCommon, Mainnet } from "@ethereumjs/common";
import { paramsTx, type TxOptions } from "@ethereumjs/tx";
import { createKeccak } from "hash-wasm";
import { recoverKey } from "./signatures.ts";

export type Hardfork = "osaka" | "amsterdam";

/** Osaka's cap on a transaction's gas. Under Amsterdam it bounds execution gas only. */
export const TRANSACTION_GAS_CAP = 2 ** 24;

const hasher = await createKeccak(256);
const keccak256 = (bytes: Uint8Array): Uint8Array => hasher.init().update(bytes).digest("binary");

export const rulesOf = (hardfork: Hardfork, chainId: number): Common =>
  createCustomCommon({ chainId }, Mainnet, { hardfork, customCrypto: { keccak256, ecrecover: recoverKey } });

// A block hands its parameters on to its transactions, so these hold those of both, by EIP.
const UNCAPPED = {
  ...paramsBlock,
  ...Object.fromEntries(Object.entries(paramsTx).map(([eip, params]) => [eip, { ...paramsBlock[eip], ...params }])),
  7825: { maxTransactionGasLimit: Number.MAX_SAFE_INTEGER },
};

export const transactionOptions = (common: Common, capped: boolean): TxOptions => ({
  common,
  params: capped ? undefined : UNCAPPED,
});
