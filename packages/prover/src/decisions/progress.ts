// What follows from a chain's record, whichever layer settles.

import type { ChainStatus, DeliveryStatus, Position } from "@priority-tree/client";
import { positionOf } from "@priority-tree/client";
import type { LayerName } from "@priority-tree/rpc";
import { optionName } from "@priority-tree/rpc";
import { problemOfDoubt, vouchedIn } from "./gateway-check.ts";
import type { ChainRecord, Doubt, LayerRecord, Problem } from "./records.ts";

export interface Progress extends Pick<ChainStatus, "firstUnexecuted" | "lastBatch" | "awaiting"> {
  settlement: LayerName | "moving";
}

export function isAway(record: ChainRecord): boolean {
  return record.l1.move?.settling === false;
}

export const gatewayUnread = (): Problem => ({
  code: "gateway_unreachable",
  message: `The chain has left L1, and its Gateway is not being read. Check ${optionName("gatewayRpcUrls")}.`,
});

/** What was read of the Gateway that L1 names now. The record may still hold an earlier one. */
export function linkedGateway({ l1, gateway }: ChainRecord): LayerRecord | undefined {
  const link = l1.move?.link;
  return gateway?.address === link?.inbox && gateway?.chainId === link?.chainId ? gateway : undefined;
}

/** The Gateway, if the chain is away and its entry has arrived there. */
export function hostingGateway(record: ChainRecord): LayerRecord | undefined {
  const gateway = linkedGateway(record);
  return isAway(record) && gateway?.move?.epoch === record.l1.move?.epoch ? gateway : undefined;
}

/** The smallest size that has arrived on the Gateway and covers the range's end. */
export function arrivedSize(record: ChainRecord, to: number): number | undefined {
  const { startIndex } = record.origin;
  return hostingGateway(record)?.arrivals?.find(
    (size) => startIndex + size >= to && startIndex + size <= record.checkedOperations,
  );
}

/** What L1 does not confirm, of the Gateway that it names. */
export function doubtOf(record: ChainRecord): Doubt | undefined {
  return linkedGateway(record) && record.gatewayCheck?.doubt;
}

export function progressOf(record: ChainRecord): Progress {
  const { l1, gatewayCheck } = record;
  const gateway = hostingGateway(record);
  const there = gateway && (gatewayCheck ? vouchedIn(gatewayCheck, stayOf(record), l1.cursor) : gateway.cursor);
  const { firstUnexecuted, lastBatch } = there && there.lastBatch >= l1.cursor.lastBatch ? there : l1.cursor;
  const unlinked: Position = { settlement: l1.settlesElsewhere ? "gateway" : "l1" };
  const { settlement, awaiting } = l1.move ? positionOf(l1.move, linkedGateway(record)?.move) : unlinked;
  // Until the Gateway has been read, nothing may be sent to either layer, as during a move.
  if (settlement === "away") return { firstUnexecuted, lastBatch, settlement: "moving" };
  return { firstUnexecuted, lastBatch, settlement, awaiting };
}

/** The chain has left L1, and nothing is known of it since. */
export function isUnlocated(record: ChainRecord): boolean {
  const { move } = record.l1;
  return move !== undefined && positionOf(move, linkedGateway(record)?.move).settlement === "away";
}

/** Why the batch that has to be put next was refused, if it was. */
export function refusalAt(
  { refusedBatch }: ChainRecord,
  { nextBatch, nextOperation }: Pick<ChainStatus, "nextBatch" | "nextOperation">,
): string | undefined {
  return refusedBatch?.number === nextBatch && refusedBatch.from === nextOperation ? refusedBatch.message : undefined;
}

/** For pending operations that the store lacks. One that has a log was dropped as final. */
function whyMissing({ l1, firstStoredOperation, origin }: ChainRecord, firstUnexecuted: number): string {
  const operations = `Operations ${firstUnexecuted} to ${firstStoredOperation - 1}`;
  return firstUnexecuted < origin.startIndex + origin.treeSize
    ? `${operations} are pending, but were imported and have no logs here. Export a snapshot from the old inbox's prover, and bring it in with "priority-tree snapshot import FILE --address ${l1.address}".`
    : `${operations} are pending again after a forced resume, and this database lacks them. Give the prover a new database, and it reads them from L1.`;
}

/** L1's health, or the Gateway's while the chain depends on it and it is the worse. */
export function healthOf(record: ChainRecord): { state: ChainStatus["state"]; problem?: Problem } {
  const { l1, firstStoredOperation, origin } = record;
  const doubt = doubtOf(record);
  // A node that fails must not hide a forgery.
  if (doubt?.kind === "forged" && isAway(record)) return { state: "halted", problem: problemOfDoubt(doubt) };
  if (l1.state !== "live") return { state: l1.state, problem: l1.problem };
  if (isAway(record)) {
    const { state, problem } = linkedGateway(record) ?? { state: "syncing", problem: gatewayUnread() };
    if (state !== "live") return { state, problem };
    if (doubt) return { state: doubt.lasts ? "halted" : "syncing", problem: problemOfDoubt(doubt) };
  }
  const { firstUnexecuted, settlement } = progressOf(record);
  if (settlement !== "moving" && firstUnexecuted < firstStoredOperation && firstStoredOperation > origin.startIndex) {
    return { state: "halted", problem: { code: "needs_snapshot", message: whyMissing(record, firstUnexecuted) } };
  }
  // While L1 settles, a spoilt Gateway stops nothing, but must not be entered.
  const spoilt = doubt?.kind === "forged" || doubt?.lasts ? problemOfDoubt(doubt) : undefined;
  const problem = l1.problem ?? (isAway(record) ? linkedGateway(record)?.problem : spoilt);
  return problem ? { state: "live", problem } : { state: "live" };
}

/** What holds up the message that is on its way, once the prover has looked at it. */
export function deliveryOf(record: ChainRecord): DeliveryStatus | undefined {
  const { delivery, l1 } = record;
  const isCurrent = delivery?.epoch === l1.move?.epoch && delivery?.awaiting === progressOf(record).awaiting;
  return isCurrent && isAway(record) ? delivery?.status : undefined;
}

export function settlesOn(record: ChainRecord, layer: LayerName): boolean {
  return progressOf(record).settlement === layer;
}

/** The stay on the Gateway that L1 is in, or else the one that it would begin next. */
export function stayOf({ l1: { move } }: ChainRecord): number {
  return move ? move.epoch + Number(move.settling) : 0;
}

/** The first leaf that the tree in memory keeps. */
export function trimPoint(record: ChainRecord): number {
  const wanted = Math.max(record.finalizedOperations, record.firstStoredOperation, record.origin.startIndex);
  return Math.min(wanted, record.l1.cursor.totalOperations);
}
