import type { ChainStatus } from "../types.ts";

/** Where a chain settles. `away` is all that L1 alone can tell of a chain that has left it. */
export interface Position {
  settlement: ChainStatus["settlement"] | "away";
  awaiting?: ChainStatus["awaiting"];
}

/** What an inbox's `status()` says of moves. `closed` is the epoch that a Gateway was asked about, if that is closed. */
export interface Side {
  epoch: number;
  settling: boolean;
  returned: boolean;
  sentSize: number;
  closed?: { epoch: number };
}

/** `gateway` is the state of the inbox that L1 links to, as read for L1's epoch. */
export function positionOf(l1: Side, gateway: Side | undefined): Position {
  if (l1.settling) return { settlement: "l1" };
  if (l1.returned) return { settlement: "moving", awaiting: "resume" };
  if (!gateway) return { settlement: "away" };
  const arrived = gateway.epoch === l1.epoch;
  if (arrived ? !gateway.settling : gateway.closed?.epoch === l1.epoch)
    return { settlement: "moving", awaiting: "record" };
  if (!arrived) return { settlement: "moving", awaiting: "entry" };
  return gateway.sentSize < l1.sentSize ? { settlement: "gateway", awaiting: "checkpoint" } : { settlement: "gateway" };
}
