import type { Network } from "@priority-tree/rpc";
import { ProverError } from "@priority-tree/rpc";
import type { Address } from "viem";
import type { InboxConfig } from "./deploy.ts";
import { openInbox } from "./open.ts";

/** Where an inbox's queue stands, for a new inbox to go on from. */
export async function readHandover(
  network: Network,
  address: Address,
  l2ChainId: number,
): Promise<Pick<InboxConfig, "commitment" | "lastBatch">> {
  const { read } = await openInbox(network, address);
  const at = { blockNumber: await network.client.getBlockNumber() };
  const [id, startIndex, status] = await Promise.all([read.l2ChainId(at), read.startIndex(at), read.status(at)]);
  if (Number(id) !== l2ChainId) {
    throw new ProverError(`The inbox ${address} is of L2 chain ${id}, not ${l2ChainId}. Check --l2-chain-id.`);
  }
  if (!status.settling) {
    throw new ProverError(`The chain has left L1, so ${address} has old counters. Run "priority-tree gateway leave".`);
  }
  if (status.firstUnexecuted < startIndex) {
    throw new ProverError(`The inbox ${address} still has a legacy queue. Execute up to ${startIndex} first.`);
  }
  const treeSize = status.totalOperations - startIndex;
  return {
    lastBatch: Number(status.lastBatch),
    commitment: {
      startIndex: Number(startIndex),
      treeSize: Number(treeSize),
      firstUnexecuted: Number(status.firstUnexecuted),
      peaks: [...(await read.peaksAt([treeSize], at))],
    },
  };
}
