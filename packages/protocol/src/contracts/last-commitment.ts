// The commitment of an inbox's last batch.
import { ProverError } from "@priority-tree/rpc";
import type { Hex } from "viem";
import { type BoundCall, callTo } from "./calls.ts";
import { type GatewayInbox, type Inbox, unlessMissing } from "./open.ts";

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

/** The admin's call that states an unknown commitment, after a check that the inbox would take it. */
export async function stateCommitment(inbox: Inbox | GatewayInbox, batch: number, commitment: Hex): Promise<BoundCall> {
  const [{ settling, lastBatch }, kept] = await Promise.all([inbox.read.status(), readLastCommitment(inbox)]);
  if (kept === undefined) {
    throw new ProverError(`The inbox ${inbox.address} is of release 1, and keeps no commitment.`, {
      cure: "Upgrade or replace it first.",
    });
  }
  if (!settling) {
    throw new ProverError(`The inbox ${inbox.address} executes no batches now.`, {
      cure: "Choose the --layer that settles, or wait for the move to end.",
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
  return callTo(inbox as Inbox, "setLastBatchCommitment", [lastBatch, commitment]);
}
