// Who holds power over a contract, read from the chain alone.
import { priorityInboxAbi as abi } from "@priority-tree/client";
import type { Network } from "@priority-tree/rpc";
import { type Address, getAddress, type Hex, parseAbi, slice, zeroAddress } from "viem";
import { findTimelock, isContract } from "../admin/timelock.ts";
import { ifAnswered, readLatest } from "../contracts/open.ts";
import { readScheduledCalls, type ScheduledCall } from "./scheduled-calls.ts";

export interface Holder {
  address: Address;
  /** Seconds, if it answers as OpenZeppelin's timelock does. That is its own word. */
  timelock?: number;
  /** The calls that wait in that timelock. */
  scheduled?: ScheduledCall[];
  isContract: boolean;
}

export interface Administration {
  /** Absent if the role was renounced. */
  admin?: Holder;
  /** A handover that was begun. Its address is zero if the admin is renouncing. */
  handover?: { to: Address; from: number };
}

/** An ERC-1967 proxy. Without `owner`, the implementation's own code decides who upgrades. */
export interface Upgrading {
  implementation?: Address;
  beacon?: Address;
  /** What takes the call that upgrades, if the proxy does not: its beacon or its `ProxyAdmin`. */
  keeper?: Address;
  owner?: Holder;
}

const OWNABLE = parseAbi(["function owner() view returns (address)"]);
/** ERC-1967's, as are the slots of the beacon and the admin below. */
export const IMPLEMENTATION_SLOT = "0x360894a13ba1a3210667c828492db98dca3e2076cc3735a920a3ca505d382bbc";
const PROXY_SLOTS = [
  IMPLEMENTATION_SLOT,
  "0xa3f0ad74e5423aebfd80d3ef4346578335a9a72aeaee59ff6cb3582b35133d50",
  "0xb53127684a568b3173ae13b9f8a6016e243e63b6e8ee1178d6a717850b5d6103",
] as const;

async function readHolder(network: Network, address: Address): Promise<Holder> {
  const timelock = await findTimelock(network, address);
  if (!timelock) return { address, isContract: await isContract(network, address) };
  const scheduled = await readScheduledCalls(timelock);
  return { address, isContract: true, timelock: timelock.delay || undefined, scheduled };
}

export async function readAdministration(network: Network, address: Address): Promise<Administration> {
  const read = readLatest({ network, address });
  const [admin, [to, from]] = await Promise.all([
    read({ abi, functionName: "defaultAdmin" }),
    read({ abi, functionName: "pendingDefaultAdmin" }),
  ]);
  return {
    admin: admin === zeroAddress ? undefined : await readHolder(network, admin),
    handover: from === 0 ? undefined : { to, from },
  };
}

export async function readUpgrading(network: Network, address: Address): Promise<Upgrading | undefined> {
  const addressAt = async (slot: Hex): Promise<Address | undefined> => {
    const word = await network.client.getStorageAt({ address, slot });
    return BigInt(word ?? 0) === 0n ? undefined : getAddress(slice(word as Hex, -20));
  };
  const [implementation, beacon, proxyAdmin] = await Promise.all(PROXY_SLOTS.map(addressAt));
  if (!implementation && !beacon) return undefined;
  const keeper = beacon ?? proxyAdmin;
  if (!keeper) return { implementation };
  const owner = await ifAnswered(readLatest({ network, address: keeper })({ abi: OWNABLE, functionName: "owner" }));
  return { implementation, beacon, keeper, owner: await readHolder(network, owner ?? keeper) };
}
