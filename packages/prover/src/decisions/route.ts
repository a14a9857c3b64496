// Where the next execution goes, and how many of the waiting batches it takes.

import type { WaitingFor } from "@priority-tree/client";
import type { Address } from "viem";
import type { HatchRecord } from "./records.ts";

/** Nodes pass on 131,072 bytes, of which the longest paths and the rest of a transaction take under 5,000. */
const ROOM = 126_000;
const BATCH_BYTES = 128;
const OPERATION_BYTES = 32;
/** One more than a transaction has room for. */
export const TOO_MANY_BATCHES = Math.floor(ROOM / BATCH_BYTES) + 1;

export interface Situation {
  inbox: Address;
  /** The inbox's verifier, if that is a hatch. */
  hatch: Pick<HatchRecord, "address" | "due" | "quota"> | undefined;
  /** The key has no role, so it can send only through an open hatch. */
  permissionless: boolean;
  /** The waiting batches, from the next one on. */
  waiting: { number: number; from: number; to: number }[];
  /** How many of them take only operations that this layer knows. */
  known: number;
  /** How many of those a transaction usually holds. */
  usual: number;
}

/** Any count of the leading batches from `least` to `most` may go to `to`. */
export type Route = { to: Address; least: number; most: number } | { waitingFor: WaitingFor; reason: string };

export function routeOf({ inbox, hatch, permissionless, waiting, known, usual }: Situation): Route {
  const head = waiting[0]?.from ?? 0;
  if (!hatch || head >= hatch.due) {
    if (!permissionless) return { to: inbox, least: 1, most: usual };
    const cause = hatch ? `The escape hatch is closed: "priority-tree escape" opens it.` : "There is no escape hatch.";
    return { waitingFor: "hatch", reason: `${cause} This prover sends only through an open one.` };
  }

  const required = Math.min(hatch.quota, hatch.due - head);
  const rule = `While the escape hatch is open, a transaction must take operations [${head}, ${head + required})`;
  const enough = waiting.findIndex(({ to }) => to - head >= required);
  const least = enough < 0 ? waiting.length : enough + 1;
  const { number = 0, to: end = head } = waiting[least - 1] ?? {};
  if (least * BATCH_BYTES + (end - head) * OPERATION_BYTES > ROOM) {
    const reason = `${rule}, and the batches up to ${number} do not fit one. Withdraw them, and seal those operations in fewer.`;
    return { waitingFor: "quota", reason };
  }
  if (enough < 0) return { waitingFor: "quota", reason: `${rule}, and they are sealed only up to ${end}.` };
  if (least > known) {
    return { waitingFor: "checkpoint", reason: `${rule}, and batch ${number} ends past those on the Gateway.` };
  }
  return { to: hatch.address, least, most: Math.max(least, usual) };
}
