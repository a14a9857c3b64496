// What messages have brought to a Gateway's inbox. It is read from the inbox itself, so the messenger does not matter.
import { gatewayInboxAbi as abi } from "@priority-tree/client";
import { unlessMissing } from "@priority-tree/protocol";
import { corroborated, type View } from "@priority-tree/rpc";
import { zeroHash } from "viem";
import type { HeldCheckpoint } from "../../decisions/records.ts";
import type { Source } from "../source.ts";

export type Arrival = Pick<HeldCheckpoint, "treeSize" | "blockNumber">;

/**
 * The root of each size, with the first block that brought it. A Gateway never changes a peak, so the head's state
 * serves for all. A size that the inbox does not know came from a wrong log, and is left out.
 */
export async function readCheckpoints(
  { network, address }: Source,
  view: View,
  arrivals: Arrival[],
): Promise<HeldCheckpoint[]> {
  if (arrivals.length === 0) return [];
  const latestFirst = arrivals.toSorted((a, b) => b.blockNumber - a.blockNumber);
  const blocks = [...new Map(latestFirst.map(({ treeSize, blockNumber }) => [treeSize, blockNumber]))];
  const read = view.read(address);
  // No L1 has a size that a number cannot hold, so its root does not matter.
  const rootAt = async (size: number) =>
    Number.isSafeInteger(size) ? unlessMissing(read({ abi, functionName: "rootAt", args: [BigInt(size)] })) : zeroHash;
  const [startIndex, roots] = await corroborated(network.rpc, () =>
    Promise.all([read({ abi, functionName: "startIndex" }), Promise.all(blocks.map(([size]) => rootAt(size)))]),
  );
  return blocks.flatMap(([treeSize, blockNumber], at) => {
    const root = roots[at];
    return root ? [{ startIndex: Number(startIndex), treeSize, root, blockNumber }] : [];
  });
}
