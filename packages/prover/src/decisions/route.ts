// Where the next execution goes, and how many of the waiting batches it takes.

import {
  MAX_BATCH_OPERATIONS,
  MAX_TRANSACTION_BYTES,
  payloadRoom,
  TRANSACTION_PARTS,
  type WaitingFor,
} from "@priority-tree/client";
import { LAYERS, type LayerName } from "@priority-tree/rpc";
import type { Address } from "viem";
import { quotaOf, timeInWords } from "./hatch.ts";
import type { HatchRecord } from "./records.ts";

const { other: OTHER_BYTES, batch: BATCH_BYTES, operation: OPERATION_BYTES } = TRANSACTION_PARTS;
const WORD = 32;
/** One more than a transaction has room for, on either layer. */
export const TOO_MANY_BATCHES = Math.floor((MAX_TRANSACTION_BYTES.l1 - OTHER_BYTES) / BATCH_BYTES) + 1;

export interface Situation {
  layer: LayerName;
  inbox: Address;
  /** The inbox's verifier, if that is a hatch. */
  hatch: Pick<HatchRecord, "address" | "due" | "quota" | "currentQuota"> | undefined;
  /** The key has no role, so it can send only through an open hatch. */
  permissionless: boolean;
  /** The waiting batches, from the next one on. */
  waiting: { number: number; from: number; to: number }[];
  /** How many of them take only operations that this layer knows. */
  known: number;
  /** How many of those a transaction usually takes, if they fit. */
  usual: number;
}

export interface Wait {
  waitingFor: WaitingFor;
  reason: string;
}

/** Any count of the leading batches from `least` to `most` may go to `to`. */
export type Route = { to: Address; least: number; most: number } | Wait;

/** The largest payload that a transaction holds beside these batches. */
export function roomForPayload(layer: LayerName, batches: Situation["waiting"]): number {
  return payloadRoom(layer, batches.length, (batches.at(-1)?.to ?? 0) - (batches[0]?.from ?? 0));
}

export function fits(layer: LayerName, batches: Situation["waiting"], payloads: { size: number }[]): boolean {
  return payloads.reduce((sum, { size }) => sum + Math.ceil(size / WORD) * WORD, 0) <= roomForPayload(layer, batches);
}

export function routeOf({ layer, inbox, hatch, permissionless, waiting, known, usual }: Situation): Route {
  const [first] = waiting;
  const head = first?.from ?? 0;
  const room = MAX_TRANSACTION_BYTES[layer] - OTHER_BYTES;
  const fitting = waiting.filter(({ to }, at) => (at + 1) * BATCH_BYTES + (to - head) * OPERATION_BYTES <= room).length;
  const most = Math.min(usual, fitting);
  // It was put before a move. Signing it would cost a cancellation.
  if (first && fitting === 0) {
    const finding = `Its ${first.to - head} operations do not fit a transaction on ${LAYERS[layer].name}.`;
    return {
      waitingFor: "revert",
      reason: `${finding} Withdraw it, and seal batches of at most ${MAX_BATCH_OPERATIONS[layer]}.`,
    };
  }
  if (!hatch || head >= hatch.due) {
    if (!permissionless) return { to: inbox, least: 1, most };
    const cause = hatch ? `The escape hatch is closed: "priority-tree escape" opens it.` : "There is no escape hatch.";
    return { waitingFor: "hatch", reason: `${cause} This prover sends only through an open one.` };
  }

  const { operations: quota, halvesAt } = quotaOf(hatch, head);
  const required = Math.min(quota, hatch.due - head);
  const halving = halvesAt && `The quota halves at ${timeInWords(halvesAt)} if nothing executes.`;
  const rule = `While the escape hatch is open, a transaction must take operations [${head}, ${head + required})`;
  if (BATCH_BYTES + required * OPERATION_BYTES > room) {
    const remedy = halving || `Replace the hatch with one whose quota is at most ${MAX_BATCH_OPERATIONS[layer]}.`;
    return { waitingFor: "quota", reason: `${rule}, which do not fit one on ${LAYERS[layer].name}. ${remedy}` };
  }
  const enough = waiting.findIndex(({ to }) => to - head >= required);
  const least = enough < 0 ? waiting.length : enough + 1;
  const { number = 0, to: end = head } = waiting[least - 1] ?? {};
  if (least > fitting) {
    const reason = `${rule}, and the batches up to ${number} do not fit one. Withdraw them, and seal those operations in fewer.`;
    return { waitingFor: "quota", reason: halving ? `${reason} ${halving}` : reason };
  }
  if (enough < 0) return { waitingFor: "quota", reason: `${rule}, and they are sealed only up to ${end}.` };
  if (least > known) {
    return { waitingFor: "checkpoint", reason: `${rule}, and batch ${number} ends past those on the Gateway.` };
  }
  return { to: hatch.address, least, most: Math.max(least, most) };
}
