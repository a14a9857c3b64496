import type { ChainStatus } from "@priority-tree/client/types";

/** Where a chain settles. `away` is all that L1 alone can tell of a chain that has left it. */
export interface Position {
  settlement: ChainStatus["settlement"] | "away";
  awaiting?: ChainStatus["awaiting"];
}

interface LayerStatus {
  epoch: bigint;
  settling: boolean;
  returned: boolean;
  sentSize: bigint;
}

/** `closed` is the Gateway's word on L1's epoch. */
export function positionOf(l1: LayerStatus, gateway?: LayerStatus & { closed: boolean }): Position {
  if (l1.settling) return { settlement: "l1" };
  if (l1.returned) return { settlement: "moving", awaiting: "resume" };
  if (!gateway) return { settlement: "away" };
  if (gateway.closed) return { settlement: "moving", awaiting: "record" };
  if (gateway.epoch !== l1.epoch) return { settlement: "moving", awaiting: "entry" };
  return gateway.sentSize < l1.sentSize ? { settlement: "gateway", awaiting: "checkpoint" } : { settlement: "gateway" };
}

const SETTLEMENT = {
  l1: "settles on L1",
  gateway: "settles on the Gateway",
  moving: "is moving",
  away: "is away from L1 (give --gateway-rpc-url to see more)",
};

const AWAITING = {
  entry: "the entry to reach the Gateway",
  checkpoint: "a checkpoint to reach the Gateway",
  record: "the Gateway's record to reach L1",
  resume: `the admin to resume on L1 ("priority-tree gateway leave" does that)`,
};

export function positionInWords({ settlement, awaiting }: Position): string {
  return `The chain ${SETTLEMENT[settlement]}${awaiting ? `, and waits for ${AWAITING[awaiting]}` : ""}.`;
}
