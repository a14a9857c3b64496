import type { Network } from "@priority-tree/rpc";
import { ProverError } from "@priority-tree/rpc";
import { type Address, isAddressEqual } from "viem";
import type { InboxConfig } from "./deploy.ts";
import { type LastCommitment, readLastCommitment, stateCommitment } from "./last-commitment.ts";
import { openInbox } from "./open.ts";
import type { Sender } from "./sender.ts";
import type { Say } from "./submission.ts";

type Handover = Required<Pick<InboxConfig, "commitment" | "lastBatch">> & { lastBatchCommitment: LastCommitment };

/** Where an inbox's queue stands, for a new inbox to go on from. */
export async function readHandover(network: Network, address: Address, l2ChainId: number): Promise<Handover> {
  const inbox = await openInbox(network, address);
  const { read } = inbox;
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
    lastBatchCommitment: await readLastCommitment(inbox, at),
    commitment: {
      startIndex: Number(startIndex),
      treeSize: Number(treeSize),
      firstUnexecuted: Number(status.firstUnexecuted),
      peaks: [...(await read.peaksAt([treeSize], at))],
    },
  };
}

/** A constructor takes no batch's commitment, so the new inbox's admin states it: `sender`, or whoever is told to. */
export async function carryCommitment(
  network: Network,
  address: Address,
  { lastBatch, lastBatchCommitment }: Handover,
  sender: Sender,
  say: Say,
): Promise<void> {
  const command = `"priority-tree admin set-commitment --address ${address} --batch ${lastBatch} --commitment ${lastBatchCommitment ?? "…"}"`;
  if (!lastBatchCommitment) {
    return say(`The old inbox does not know the commitment of its last batch. If a verifier needs it, run ${command}.`);
  }
  // Said first, so that the new inbox and the step that is left are known if the call fails.
  say(`The new inbox needs the commitment of the last batch from its admin: ${command}.`);
  const inbox = await openInbox(network, address);
  if (!isAddressEqual(await inbox.read.defaultAdmin(), sender.address)) return;
  await sender.send(await stateCommitment(inbox, lastBatch, lastBatchCommitment));
  say("That is done, since the deployer is the admin.");
}
