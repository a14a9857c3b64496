import type { GatewayInbox, Inbox } from "../chain/contracts.ts";
import { type Position, positionOf } from "./position.ts";

/** What the contracts say. The counters are those of the layer that executed last. */
export interface MoveState extends Position {
  epoch: number;
  firstUnexecuted: number;
  lastBatch: number;
  totalOperations: number;
  root: `0x${string}`;
}

export async function readState(inbox: Inbox, gateway?: GatewayInbox): Promise<MoveState> {
  const l1 = await inbox.read.status();
  const there =
    gateway && !l1.settling
      ? { ...(await gateway.read.status()), closed: (await gateway.read.recordOf([l1.epoch])).closed }
      : undefined;
  const counters = there?.epoch === l1.epoch ? there : l1;
  return {
    ...positionOf(l1, there),
    epoch: Number(l1.epoch),
    firstUnexecuted: Number(counters.firstUnexecuted),
    lastBatch: Number(counters.lastBatch),
    totalOperations: Number(l1.totalOperations),
    root: l1.root,
  };
}
