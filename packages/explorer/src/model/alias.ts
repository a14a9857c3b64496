// An L1 contract's operations have its alias as their sender: its address plus a constant.
import { aliasAddress } from "@priority-tree/client";

type Address = `0x${string}`;

export const aliasOf = (contract: Address): Address => aliasAddress(contract).toLowerCase() as Address;
