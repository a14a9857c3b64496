import { escapeHatchAbi as abi } from "@priority-tree/client";
import type { Network } from "@priority-tree/rpc";
import type { Address } from "viem";
import { ifAnswered, readLatest } from "../contracts/open.ts";

export async function readNamedInboxes(network: Network, address: Address): Promise<Address[]> {
  const inbox = await ifAnswered(readLatest({ network, address })({ abi, functionName: "inbox" }));
  return inbox ? [inbox] : [];
}
