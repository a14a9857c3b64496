// Who holds power over a contract, read from the chain alone.
import { priorityInboxAbi as abi } from "@priority-tree/client";
import { logsBackwards, type Network } from "@priority-tree/rpc";
import { type Address, getAddress, type Hex, parseAbi, slice, zeroAddress } from "viem";
import { ifAnswered, readLatest } from "../contracts/open.ts";
import { topicOf } from "../contracts/status.ts";
import { findCreation } from "./creation.ts";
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

const GOVERNANCE = parseAbi([
  "function getMinDelay() view returns (uint256)",
  "function owner() view returns (address)",
]);
/** ERC-1967's, as are the slots of the beacon and the admin below. */
export const IMPLEMENTATION_SLOT = "0x360894a13ba1a3210667c828492db98dca3e2076cc3735a920a3ca505d382bbc";
const PROXY_SLOTS = [
  IMPLEMENTATION_SLOT,
  "0xa3f0ad74e5423aebfd80d3ef4346578335a9a72aeaee59ff6cb3582b35133d50",
  "0xb53127684a568b3173ae13b9f8a6016e243e63b6e8ee1178d6a717850b5d6103",
] as const;

async function readHolder(network: Network, address: Address): Promise<Holder> {
  const code = await network.client.getCode({ address });
  // An account that delegates its code (EIP-7702) still obeys its key.
  const isContract = code !== undefined && !code.startsWith("0xef0100");
  if (!isContract) return { address, isContract };
  const delay = await ifAnswered(readLatest({ network, address })({ abi: GOVERNANCE, functionName: "getMinDelay" }));
  if (delay === undefined) return { address, isContract };
  return {
    address,
    isContract,
    timelock: Number(delay) || undefined,
    scheduled: await readScheduledCalls(network, address),
  };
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
  const owner = await ifAnswered(readLatest({ network, address: keeper })({ abi: GOVERNANCE, functionName: "owner" }));
  return { implementation, beacon, keeper, owner: await readHolder(network, owner ?? keeper) };
}

/** Roles cannot be listed, so this goes back through the grants, as far as the transaction that made the contract. */
export async function readRoleHolders(network: Network, address: Address, role: Hex): Promise<Address[]> {
  const granting = topicOf(abi, "RoleGranted");
  const filter = { address: [address.toLowerCase() as Address], topics: [granting, role] };
  const head = Number(await network.client.getBlockNumber({ cacheTime: 0 }));
  const grants: { topics: Hex[] }[] = [];
  for await (const grant of logsBackwards(network.rpc, filter, 0, head)) {
    grants.push(grant);
    const receipt = await findCreation(network, address, grant);
    if (!receipt) continue;
    // An inheritor's constructor may have granted the role several times.
    grants.push(...receipt.logs.filter(({ topics }) => topics[0] === granting && topics[1] === role));
    break;
  }
  const read = readLatest({ network, address });
  const holders: Address[] = [];
  for (const account of new Set(grants.map(({ topics }) => getAddress(slice(topics[2] as Hex, -20))))) {
    if (await read({ abi, functionName: "hasRole", args: [role, account] })) holders.unshift(account);
  }
  return holders;
}
