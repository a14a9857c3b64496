// Finds a node to start from. One that is still syncing answers every call, with the state of long ago.
import type { Address, Hex } from "viem";
import { ProverError } from "../errors.ts";
import type { Caller } from "../nodes/chain-node.ts";
import { unlessUnsupported } from "../nodes/rpc-error.ts";
import { unixTime } from "../timing.ts";
import { getBlock } from "./blocks.ts";
import type { Network } from "./network.ts";

const OLD_HEAD_SECONDS = 3600;

/** A node without peers does not know that it has blocks to sync, so the age of its head counts too. */
async function isSyncing(node: Caller, development: boolean): Promise<boolean> {
  if (await unlessUnsupported(node.request("eth_syncing"))) return true;
  if (development) return false;
  const { number, timestamp } = await getBlock(node, "latest");
  return number === 0 || unixTime() - timestamp > OLD_HEAD_SECONDS;
}

export async function passOverSyncing({ rpc: { roster }, development }: Network): Promise<void> {
  if (roster.nodes.length === 1) return;
  await roster.pick(async (node) => !(await isSyncing(node, development)), "It is not in sync.");
}

/** Moves on to a node that has the contract, if the one in use lacks it. It throws if waiting may help. */
export async function hasContract(network: Network, address: Address): Promise<boolean> {
  const { rpc } = network;
  const hasCode = async (node: Caller): Promise<boolean> =>
    (await node.request<Hex>("eth_getCode", [address, "latest"])) !== "0x";
  if (await hasCode(rpc)) return true;
  if (await rpc.roster.pick(hasCode, `It has no contract at ${address}.`)) {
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
