// Where ERC-1967 keeps what a proxy points to.
import type { Network } from "@priority-tree/rpc";
import { type Address, getAddress, type Hex, slice } from "viem";

export const IMPLEMENTATION_SLOT = "0x360894a13ba1a3210667c828492db98dca3e2076cc3735a920a3ca505d382bbc";
const BEACON_SLOT = "0xa3f0ad74e5423aebfd80d3ef4346578335a9a72aeaee59ff6cb3582b35133d50";
const ADMIN_SLOT = "0xb53127684a568b3173ae13b9f8a6016e243e63b6e8ee1178d6a717850b5d6103";

/** A contract that is no proxy has none of them. Only a transparent proxy has a `proxyAdmin`. */
export type ProxySlots = Partial<Record<"implementation" | "beacon" | "proxyAdmin", Address>>;

export async function readProxySlots({ client }: Network, address: Address): Promise<ProxySlots> {
  const addressAt = async (slot: Hex): Promise<Address | undefined> => {
    const word = await client.getStorageAt({ address, slot });
    return BigInt(word ?? 0) === 0n ? undefined : getAddress(slice(word as Hex, -20));
  };
  const slots = [IMPLEMENTATION_SLOT, BEACON_SLOT, ADMIN_SLOT] as const;
  const [implementation, beacon, proxyAdmin] = await Promise.all(slots.map(addressAt));
  return { implementation, beacon, proxyAdmin };
}
