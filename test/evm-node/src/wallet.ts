// The unlocked accounts: those of anvil and Hardhat.

import { pbkdf2Sync } from "node:crypto";
import { createFeeMarket1559Tx } from "@ethereumjs/tx";
import { type Hex, toHex } from "viem";
import { HDKey, privateKeyToAddress } from "viem/accounts";
import { type CallRequest, estimateGas } from "./calls.ts";
import type { Chain } from "./chain.ts";
import { RpcError } from "./errors.ts";
import type { Pool } from "./pool.ts";
import { transactionOptions } from "./rules.ts";
import { signHash } from "./signatures.ts";

/** The tip that the node suggests, and pays for its own accounts. */
export const TIP = 10n ** 9n;

const seed = pbkdf2Sync("test test test test test test test test test test test junk", "mnemonic", 2048, 64, "sha512");
const parent = HDKey.fromMasterSeed(seed).derive("m/44'/60'/0'/0");

export const KEYS = new Map(
  Array.from({ length: 10 }, (_, index) => {
    const key = parent.deriveChild(index).privateKey as Uint8Array;
    return [privateKeyToAddress(toHex(key)).toLowerCase() as Hex, key];
  }),
);

/** Signs the request, and hands it to the pool. */
export async function send(chain: Chain, pool: Pool, request: CallRequest): Promise<Hex> {
  return pool.add(await sign(chain, pool, request));
}

/** Fills in what the request leaves out, and signs it. */
export async function sign(chain: Chain, pool: Pool, request: CallRequest): Promise<Uint8Array> {
  const from = request.from?.toLowerCase() as Hex;
  const key = KEYS.get(from);
  if (!key) throw new RpcError("unknown account");
  const { to, value, input, data = input, gasPrice } = request;
  const maxPriorityFeePerGas = BigInt(request.maxPriorityFeePerGas ?? gasPrice ?? TIP);
  const fields = {
    to: to ?? undefined,
    value,
    data,
    nonce: request.nonce ?? (await pool.nextNonce(from)),
    gasLimit: request.gas ?? (await estimateGas(chain, { request, at: "pending" })),
    maxPriorityFeePerGas,
    maxFeePerGas: request.maxFeePerGas ?? gasPrice ?? 2n * chain.nextHeader().baseFeePerGas + maxPriorityFeePerGas,
  };
  const tx = createFeeMarket1559Tx(fields, transactionOptions(chain.head.block.common, false));
  const { yParity, r, s } = await signHash(tx.getHashedMessageToSign(), key);
  return tx.addSignature(yParity, r, s).serialize();
}
