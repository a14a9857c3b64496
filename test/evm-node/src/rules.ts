import { type Common, createCustomCommon, Mainnet } from "@ethereumjs/common";
import { paramsTx, type TxOptions } from "@ethereumjs/tx";
import { createKeccak } from "hash-wasm";

export type Hardfork = "osaka" | "amsterdam";

/** Osaka's cap on a transaction's gas. Under Amsterdam it bounds execution gas only. */
export const TRANSACTION_GAS_CAP = 2 ** 24;

const hasher = await createKeccak(256);
const keccak256 = (bytes: Uint8Array): Uint8Array => hasher.init().update(bytes).digest("binary");

export const rulesOf = (hardfork: Hardfork, chainId: number): Common =>
  createCustomCommon({ chainId }, Mainnet, { hardfork, customCrypto: { keccak256 } });

const UNCAPPED = { ...paramsTx, 7825: { maxTransactionGasLimit: Number.MAX_SAFE_INTEGER } };

export const transactionOptions = (common: Common, capped: boolean): TxOptions => ({
  common,
  params: capped ? paramsTx : UNCAPPED,
});
