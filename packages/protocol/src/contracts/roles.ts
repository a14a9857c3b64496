import { priorityInboxAbi as abi, EXECUTOR_ROLE } from "@priority-tree/client";
import { logsBackwards, type Network } from "@priority-tree/rpc";
import { type Address, getAddress, type Hex, keccak256, slice, toHex } from "viem";
import { findCreation } from "../audit/creation.ts";
import { type GatewayInbox, type Inbox, readLatest } from "./open.ts";
import { topicOf } from "./status.ts";

/** The ids of our contracts' roles, by the names of their constants. */
export const ROLES = {
  EXECUTOR_ROLE,
  RELAYER_ROLE: keccak256(toHex("RELAYER_ROLE")),
};

export function isExecutor(inbox: Inbox | GatewayInbox, account: Address): Promise<boolean> {
  return inbox.read.hasRole([ROLES.EXECUTOR_ROLE, account]);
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
