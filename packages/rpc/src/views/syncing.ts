// A node that is still syncing answers every call, with the state of long ago.
import type { Caller } from "../nodes/chain-node.ts";
import type { Rpc } from "../nodes/rpc.ts";
import { unlessUnsupported } from "../nodes/rpc-error.ts";
import { unixTime } from "../timing.ts";
import { getBlock } from "./blocks.ts";

const OLD_HEAD_SECONDS = 3600;

/** A node without peers does not know that it has blocks to sync, so the age of its head counts too. */
export async function isSyncing(node: Caller, development: boolean): Promise<boolean> {
  if (await unlessUnsupported(node.request("eth_syncing"))) return true;
  if (development) return false;
  const { number, timestamp } = await getBlock(node, "latest");
  return number === 0 || unixTime() - timestamp > OLD_HEAD_SECONDS;
}

export async function passOverSyncing({ nodePool }: Rpc, development: boolean): Promise<void> {
  if (nodePool.nodes.length === 1) return;
  await nodePool.pick(async (node) => !(await isSyncing(node, development)), "It is not in sync.");
}
