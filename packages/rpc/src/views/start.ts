// Finds a node to start from.
import type { Address, Hex } from "viem";
import { ProverError } from "../errors.ts";
import type { Caller } from "../nodes/chain-node.ts";
import { getBlock } from "./blocks.ts";
import type { Network } from "./network.ts";
import { isSyncing } from "./syncing.ts";

/** Moves on to a node that has the contract, if the one in use lacks it. It throws if waiting may help. */
export async function hasContract(network: Network, address: Address): Promise<boolean> {
  const { rpc } = network;
  const hasCode = async (node: Caller): Promise<boolean> =>
    (await node.request<Hex>("eth_getCode", [address, "latest"])) !== "0x";
  if (await hasCode(rpc)) return true;
  if (await rpc.nodePool.pick(hasCode, `It has no contract at ${address}.`)) {
    await network.poll();
    return true;
  }
  const { number } = await getBlock(rpc, "latest");
  if (!(await isSyncing(rpc, network.development))) return false;
  throw new ProverError(
    `There is no contract at ${address} yet on the node at ${rpc.label}, which is at block ${number} and may still be syncing. Wait for it, or add a node that is in sync.`,
    { temporary: true },
  );
}
