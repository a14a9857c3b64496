import { type Position, positionOf } from "@priority-tree/client";
import type { GatewayInbox, Inbox } from "../contracts/open.ts";
import { readLatest } from "../contracts/open.ts";
import type { ContractState } from "../contracts/status.ts";
import { readGatewayStatus, readStatus } from "../contracts/status.ts";

/** What the contracts say. The counters are those of the layer that executed last. */
export interface Standing extends Position, ContractState {
  epoch: number;
}

export async function readStanding(inbox: Inbox, gateway?: GatewayInbox): Promise<Standing> {
  const l1 = await readStatus(readLatest(inbox));
  const { epoch, settling } = l1.move;
  const there = gateway && !settling ? await readGatewayStatus(readLatest(gateway), epoch) : undefined;
  const { firstUnexecuted, lastBatch } = there?.move.epoch === epoch ? there : l1;
  const { totalOperations, root } = l1;
  return { ...positionOf(l1.move, there?.move), epoch, firstUnexecuted, lastBatch, totalOperations, root };
}
