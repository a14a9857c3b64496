// Resumes on L1 without the Gateway's record. L1 takes the admin's word, so the checks that it cannot make are here.
import { ProverError } from "@priority-tree/rpc";
import type { Hex } from "viem";
import { type BridgeChoices, requireTrueReturn } from "../bridge/guards.ts";
import { type BoundCall, callTo } from "../contracts/calls.ts";
import { findLoggedCommitment, readLastCommitment } from "../contracts/last-commitment.ts";
import type { GatewayInbox, Inbox } from "../contracts/open.ts";
import type { ReadTruth, StayCounters } from "../moves/gateway-truth.ts";
import { StepRefusedError } from "./refusal.ts";

/** The Gateway, if it can be read. Otherwise the admin's word that it will never execute again. */
export type GatewayWitness = { gateway: GatewayInbox; readTruth: ReadTruth } | "gone";

export interface ForcedResume extends StayCounters {
  call: BoundCall;
  /** That of `lastBatch`, for the admin to state after the call. Null if it is unknown, undefined if L1 needs none. */
  commitment?: Hex | null;
}

const inWords = ({ firstUnexecuted, lastBatch }: { firstUnexecuted: number | bigint; lastBatch: number | bigint }) =>
  `head ${firstUnexecuted} and last batch ${lastBatch}`;

export async function requireAway(inbox: Inbox): Promise<void> {
  if ((await inbox.read.status()).settling) throw new ProverError("The chain settles on L1: there is nothing to do.");
}

/** Until the stay is closed, an executor or an open hatch can execute there, and a late entry can open it. */
async function requireStayClosed(inbox: Inbox, witness: GatewayWitness): Promise<void> {
  await requireAway(inbox);
  if (witness === "gone") return;
  const { read } = witness.gateway;
  const ours = await inbox.read.status();
  const [{ closed }, theirs] = await Promise.all([read.recordOf([ours.epoch]), read.status()]);
  if (closed) return;
  const state =
    theirs.epoch === ours.epoch
      ? `The Gateway still settles, at ${inWords(theirs)}`
      : `The entry, of ${inWords(ours)}, can still reach the Gateway`;
  throw new StepRefusedError("stay_open", `${state}, so operations could run on both layers.`);
}

export async function announceForcedResumeCall(inbox: Inbox, witness: GatewayWitness): Promise<BoundCall> {
  await requireStayClosed(inbox, witness);
  return callTo(inbox, "announceForcedResume", []);
}

export async function cancelForcedResumeCall(inbox: Inbox): Promise<BoundCall> {
  await readAnnouncement(inbox);
  return callTo(inbox, "cancelForcedResume", []);
}

/** With a Gateway that can be read, the counters are its true ones, and `stated` may only confirm them. */
export async function planForcedResume(
  inbox: Inbox,
  witness: GatewayWitness,
  stated?: StayCounters,
  bridges: BridgeChoices = {},
): Promise<ForcedResume> {
  const readyAt = await readAnnouncement(inbox);
  await requireStayClosed(inbox, witness);
  const { firstUnexecuted, lastBatch } = await chooseCounters(inbox, witness, stated);
  if ((await inbox.network.client.getBlock()).timestamp < readyAt) {
    const time = new Date(Number(readyAt) * 1000).toISOString().replace(".000", "");
    throw new ProverError(`The delay lasts until ${time}.`, { cure: "Run this again then." });
  }
  const call = callTo(inbox, "forceResume", [BigInt(firstUnexecuted), BigInt(lastBatch)]);
  // L1 keeps its own commitment if no batch executed while the chain was away. Release 1's keeps none.
  const forgets =
    BigInt(lastBatch) !== (await inbox.read.lastBatch()) && (await readLastCommitment(inbox)) !== undefined;
  if (!forgets) return { call, firstUnexecuted, lastBatch };
  // It comes from the batch's log, since a false Gateway's record is of a later batch, and release 1's has none.
  const commitment = witness === "gone" ? null : await findLoggedCommitment(witness.gateway, lastBatch);
  if (witness !== "gone") await requireTrueReturn(inbox, witness.gateway, commitment, bridges);
  return { call, firstUnexecuted, lastBatch, commitment };
}

async function readAnnouncement(inbox: Inbox): Promise<bigint> {
  await requireAway(inbox);
  const readyAt = await inbox.read.forcedResumeAt();
  if (readyAt === 0n) throw new StepRefusedError("not_announced", "No forced resume is announced.");
  return readyAt;
}

async function chooseCounters(inbox: Inbox, witness: GatewayWitness, stated?: StayCounters): Promise<StayCounters> {
  if (witness === "gone") {
    if (!stated)
      throw new StepRefusedError("counters_unknown", "Without the Gateway, nothing here tells where it stopped.");
    const record = await inbox.read.returnedRecord();
    if (record.epoch === 0n || inWords(record) === inWords(stated)) return stated;
    const finding = `The Gateway's record has reached L1, with ${inWords(record)}, and not ${inWords(stated)}.`;
    throw new StepRefusedError("record_differs", finding);
  }
  const { problem, vouched } = await witness.readTruth(inbox, witness.gateway);
  if (problem && !vouched) throw new ProverError(problem.message);
  // Nothing is vouched for if no entry has ever arrived.
  const { firstUnexecuted, lastBatch } = vouched ?? (await inbox.read.status());
  const found = { firstUnexecuted: Number(firstUnexecuted), lastBatch: Number(lastBatch) };
  if (!stated || inWords(stated) === inWords(found)) return found;
  const finding = `The Gateway's true work ends at ${inWords(found)}. With ${inWords(stated)}, L1 would repeat or skip some.`;
  throw new StepRefusedError("counters_differ", finding);
}
