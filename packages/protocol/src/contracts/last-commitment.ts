// The commitment of an inbox's last batch.
import { priorityInboxAbi as abi } from "@priority-tree/client";
import { logsBackwards, optionName, ProverError } from "@priority-tree/rpc";
import { type Address, type Hex, type Log, parseEventLogs, zeroHash } from "viem";
import { type BoundCall, callTo } from "./calls.ts";
import { type GatewayInbox, type Inbox, unlessMissing } from "./open.ts";
import { topicOf } from "./status.ts";

/** Null if the inbox does not know it. Undefined if it keeps none, as release 1's does not. */
export type LastCommitment = Hex | null | undefined;

/** For the contracts' views that give `(known, commitment)`. */
export async function commitmentIn(read: Promise<readonly [boolean, Hex]>): Promise<LastCommitment> {
  const answer = await unlessMissing(read);
  return answer && (answer[0] ? answer[1] : null);
}

export function readLastCommitment(inbox: Inbox | GatewayInbox, at?: { blockNumber: bigint }): Promise<LastCommitment> {
  const { read } = inbox as Inbox;
  // In this order, so that a batch which executes in between cannot make zero pass for a known commitment.
  return commitmentIn(
    read.hasLastBatchCommitment(at).then(async (known) => [known, await read.lastBatchCommitment(at)]),
  );
}

/** The commitment with which this inbox executed that batch. Null if it did not, or the node has no log of it. */
export async function findLoggedCommitment(inbox: Inbox | GatewayInbox, batch: number): Promise<Hex | null> {
  const { network, address } = inbox;
  const filter = { address: [address.toLowerCase() as Address], topics: [topicOf(abi, "BatchExecuted")] };
  const head = Number(await network.client.getBlockNumber({ cacheTime: 0 }));
  // A Gateway's contracts may count another chain's blocks, as Arbitrum's do.
  const first = network.layer === "l1" ? Number(await inbox.read.deploymentBlock()) : 0;
  for await (const log of logsBackwards(network.rpc, filter, first, head)) {
    const [event] = parseEventLogs({ abi, eventName: "BatchExecuted", logs: [log as unknown as Log] });
    if (event && event.args.number <= batch) return Number(event.args.number) === batch ? event.args.commitment : null;
  }
  return null;
}

/** The admin's call that states an unknown commitment, if the inbox would take it and its own log has no other. */
export async function stateCommitment(inbox: Inbox | GatewayInbox, batch: number, commitment: Hex): Promise<BoundCall> {
  const [{ settling, lastBatch }, kept] = await Promise.all([inbox.read.status(), readLastCommitment(inbox)]);
  if (kept === undefined) {
    throw new ProverError(`The inbox ${inbox.address} is of release 1, and keeps no commitment.`, {
      cure: "Upgrade or replace it first.",
    });
  }
  if (!settling) {
    throw new ProverError(`The inbox ${inbox.address} executes no batches now.`, {
      cure: `Choose the ${optionName("layer")} that settles, or wait for the move to end.`,
    });
  }
  if (kept !== null) {
    throw new ProverError(`The inbox knows the commitment of batch ${lastBatch}, ${kept}, so nobody can state it.`);
  }
  if (lastBatch !== BigInt(batch)) {
    throw new ProverError(`The last batch is ${lastBatch}, not ${batch}.`, {
      cure: "Give that batch and its commitment.",
    });
  }
  // Zero in a log means that the sequencer gave none.
  const logged = (inbox.network.layer === "l1" && (await findLoggedCommitment(inbox, batch))) || zeroHash;
  if (logged !== zeroHash && logged !== commitment.toLowerCase()) {
    throw new ProverError(`Batch ${batch} executed here with the commitment ${logged}.`, { cure: "State that one." });
  }
  return callTo(inbox as Inbox, "setLastBatchCommitment", [lastBatch, commitment]);
}
