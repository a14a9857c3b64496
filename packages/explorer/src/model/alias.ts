// An L1 contract's operations have its alias as their sender: its address plus a constant.
import { aliasAddress } from "@priority-tree/client";

type Address = `0x${string}`;

export const aliasOf = (contract: Address): Address => aliasAddress(contract).toLowerCase() as Address;

/** The contract whose alias this is, if it is one. Nothing in an operation tells an alias from an account. */
export function contractBehind(alias: Address): Address {
  const offset = BigInt(aliasOf(alias)) - BigInt(alias);
  return `0x${BigInt.asUintN(160, BigInt(alias) - offset)
    .toString(16)
    .padStart(40, "0")}`;
}
