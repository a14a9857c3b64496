// Recovering a key takes longer than most transactions do, and Amsterdam needs the sender each time that one is read.
// So the key behind each of the wallet's own signatures is kept.
import { bytesToBigInt, ecrecover, privateToPublic } from "@ethereumjs/util";
import { toHex } from "viem";
import { sign } from "viem/accounts";

interface Signature {
  yParity: bigint;
  r: bigint;
  s: bigint;
}

const publicKeys = new Map<Uint8Array, Uint8Array>();
const signers = new Map<string, Uint8Array>();

const idOf = (hash: Uint8Array, { yParity, r, s }: Signature): string => `${toHex(hash)} ${yParity} ${r} ${s}`;

export async function signHash(hash: Uint8Array, key: Uint8Array): Promise<Signature> {
  const { yParity, r, s } = await sign({ hash: toHex(hash), privateKey: toHex(key) });
  const signature = { yParity: BigInt(yParity as number), r: BigInt(r), s: BigInt(s) };
  const publicKey = publicKeys.get(key) ?? privateToPublic(key);
  publicKeys.set(key, publicKey);
  signers.set(idOf(hash, signature), publicKey);
  return signature;
}

export const recoverKey: typeof ecrecover = (hash, v, r, s, chainId) =>
  signers.get(idOf(hash, { yParity: v, r: bytesToBigInt(r), s: bytesToBigInt(s) })) ??
  ecrecover(hash, v, r, s, chainId);
