import type { WaitingFor } from "@priority-tree/client";
import type { Call, LayerName } from "@priority-tree/rpc";
import { describe, rpcErrorIn, traceOf } from "@priority-tree/rpc";
import type { Change, Reading } from "../chain/chain.ts";
import type { Lease } from "../chain/lease.ts";
import type { AttemptSummary } from "../store/attempts.ts";
import type { DutyKind } from "../store/tables.ts";

/** A transaction that has passed simulation. */
export interface Intent extends Call {
  gas: bigint;
  /** For an execution: the batches `[fromBatch, toBatch)`, proven against `treeSize`. */
  covers?: Pick<AttemptSummary, "fromBatch" | "toBatch" | "treeSize">;
  /** Runs in the transaction that stores the signed bytes. False if the intent no longer holds. */
  claim?(change: Change): Promise<boolean>;
}

/** All attempts at one nonce, oldest first. Any of them may be the one that is mined. */
export interface Slot {
  nonce: number;
  attempts: AttemptSummary[];
  last: AttemptSummary;
}

/** The attempt that used the nonce. There is none if a transaction of someone else did. */
export interface Mined {
  attempt: AttemptSummary;
  succeeded: boolean;
  gasUsed: number;
}

/** Why nothing moves, for the operator. */
export interface Hold {
  waitingFor: WaitingFor;
  reason: string;
}

/** One reason for a chain to send transactions on one layer. It has one in flight at a time. */
export interface Duty {
  readonly lease: Lease;
  readonly kind: DutyKind;
  readonly layer: LayerName;
  /** What to send now. `idle` sleeps until the chain changes; `later` is asked again at the next block. */
  plan(): Promise<Intent | "idle" | "later">;
  /** Whether a transaction in flight is still right. An `outdated` one is planned anew, an `obsolete` one cancelled. */
  review?(slot: Slot, readCall: () => Promise<Call>): Promise<"wanted" | "outdated" | "obsolete">;
  /** Whether what the slot was signed for is still to be done under its nonce. */
  stands?(reading: Reading, slot: Slot): Promise<boolean>;
  /** Runs in the transaction that stores an attempt. */
  signed?(change: Change, attempt: AttemptSummary): Promise<void>;
  /** Runs in the transaction that records the nonce as used. */
  settled?(change: Change, slot: Slot, mined: Mined | undefined): Promise<void>;
  /** Tells the operator why nothing moves. */
  hold(waitingFor: WaitingFor, reason: string): Promise<void>;
  /** The node refused the transaction's size or gas. True if a smaller one can be planned. */
  shrink?(slot: Slot): boolean;
  /** The node goes on refusing what cannot shrink, so the slot is cancelled. */
  giveUp?(slot: Slot, refusal: string): Promise<void>;
}

/** Why a duty waits when another's nonce under the same key is overdue. */
export function behind({ nonce, last }: Slot): Hold {
  const reason = `It shares the key ${last.signer} with chain ${last.chain}, whose nonce ${nonce} is stuck.`;
  return { waitingFor: "stuck_transaction", reason };
}

export function dutyKey(chain: number, kind: DutyKind): string {
  return `${chain} ${kind}`;
}

/** Runs part of a duty so that its chain's trouble cannot hold up the others. */
export async function guard<T>(duty: Duty, work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    const failure = rpcErrorIn(error);
    if (!duty.lease.signal.aborted) {
      const message = `The ${duty.kind} transaction is held up: ${describe(error)}`;
      duty.lease.chain.log(failure ? "debug" : "warn", message, traceOf(error));
    }
    return undefined;
  }
}
