// Who holds power over a contract, read from the chain alone.
import { priorityInboxAbi as abi } from "@priority-tree/client";
import type { Network } from "@priority-tree/rpc";
import { type Address, parseAbi, zeroAddress } from "viem";
import { findTimelock, isContract } from "../admin/timelock.ts";
import { ifAnswered, readLatest } from "../contracts/open.ts";
import { readProxySlots } from "../proxy/slots.ts";
import { readBuild } from "../proxy/stock-build.ts";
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

/** An ERC-1967 proxy. Without `owner`, an heir's own code decides who upgrades, and nobody upgrades a stock build. */
export interface Upgrading {
  implementation?: Address;
  /** The implementation is one that we shipped, so it has no hooks. */
  isStock?: boolean;
  beacon?: Address;
  /** What takes the call that upgrades, if the proxy does not: its beacon or its `ProxyAdmin`. */
  keeper?: Address;
  owner?: Holder;
}

const OWNABLE = parseAbi(["function owner() view returns (address)"]);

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

export async function readUpgrading(
  network: Network,
  address: Address,
  admin?: Holder,
): Promise<Upgrading | undefined> {
  const { implementation, beacon, proxyAdmin } = await readProxySlots(network, address);
  if (!implementation && !beacon) return undefined;
  const isStock = implementation && (await readBuild(network, implementation)) !== "heir";
  const keeper = beacon ?? proxyAdmin;
  if (!keeper) return { implementation, isStock, owner: isStock ? admin : undefined };
  const owner = await ifAnswered(readLatest({ network, address: keeper })({ abi: OWNABLE, functionName: "owner" }));
  return { implementation, isStock, beacon, keeper, owner: await readHolder(network, owner ?? keeper) };
}
