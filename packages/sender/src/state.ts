// What is known of one key's transactions, and the events and actions of `step`. Times are in resend periods.
import type { Address, Hex } from "viem";
import type { Failures } from "./failures.ts";
import type { FeeLimits } from "./fees.ts";
import type { Call } from "./gas.ts";
import type { Quote } from "./market.ts";
import type { Attempt, JobId, Work } from "./store.ts";
import type { Rejection, SendState, Terms } from "./transaction.ts";

export interface Policy extends FeeLimits {
  /** A new nonce steps past at most this many transactions that another program has in the pool. */
  longestQueue: number;
  /** Another program's transaction may be replaced, if it has our nonce or holds it up. */
  outbidsOthers: boolean;
  /** A transaction that the nodes go on calling too large is cancelled. */
  givesUp: boolean;
}

/** A call that has passed simulation. */
export interface Request {
  call: Call;
  gas: bigint;
  work?: Work;
}

/** Why a job's transaction does not go through, for the operator. */
export interface Wait {
  waitingFor: "funds" | "signer" | "stuck_transaction" | "cancellation" | "revert";
  reason: string;
}

/** The attempts under one nonce, oldest first, and what the last of them holds. */
export interface PendingTransaction {
  nonce: number;
  attempts: Attempt[];
  last: Attempt;
  raw: Hex;
  call: Call;
  terms: Terms;
}

export interface TrackedTransaction extends PendingTransaction, SendState {
  /** When this process first saw the nonce, and its last attempt. */
  since: number;
  signedAt: number;
  /** A pool has taken an attempt, or a reply was lost, so it may be mined whatever nodes say later. */
  mayBePooled: boolean;
  /** Why its fee is not raised, and why its last replacement was not signed. */
  feeHeld?: string | undefined;
  unsigned?: Wait | undefined;
}

/** How a nonce was used, if by one of our attempts. */
export interface Receipt {
  attempt: Attempt;
  block: number;
  succeeded: boolean;
  gas: bigint;
  gasUsed: bigint;
  fee: bigint;
}

/** A process that restarts begins with none of this, and so sends everything again. */
export interface Account {
  readonly address: Address;
  readonly policy: Policy;
  /** By nonce: those whose outcome is not recorded yet. */
  open: ReadonlyMap<number, TrackedTransaction>;
  failures: ReadonlyMap<JobId | undefined, Failures>;
  /** Until these times, the pool's count gets no credit, and each transaction goes to every node. */
  waryUntil: number;
  everywhereUntil: number;
  round: Round;
}

/** The key's count of transactions in blocks, and in blocks or the node's pool. */
export interface Counts {
  head: { number: number; gasLimit: bigint };
  mined: number;
  pooled: number;
}

/** What holds from one `counted` to the next. */
export interface Round extends Counts {
  /** The first nonce that is overdue. Nothing new is queued behind it. */
  stuck?: number | undefined;
  /** What the new transactions may cost, which the balance does not show yet. */
  committed: bigint;
  /** The requests that have yet to get a nonce, and why others got none. */
  queue: Draft[];
  waits: ReadonlyMap<JobId | undefined, Wait>;
}

/** What an action is about. */
export interface Subject {
  job: JobId | undefined;
  nonce: number;
}

/** A transaction that is yet to be priced and signed. Without `gas`, it is estimated. */
export interface Draft extends Subject {
  /** `new` takes `nonce` or the first free one above it, `fill` closes a gap, and `raise` keeps the call. */
  purpose: "new" | "fill" | "replace" | "raise";
  call: Call;
  gas?: bigint | undefined;
  work: Work;
  /** The terms to go back to, if no pool takes these at once. */
  fallback?: Terms | undefined;
}

export interface Broadcast extends Subject {
  type: "broadcast";
  everywhere: boolean;
  /** The fee is looked at once the nodes have answered. */
  mayRaise?: boolean;
  fallback?: Terms | undefined;
}

export type Action =
  | ({ type: "settle" | "abandon" | "reopen" | "give-up" | "review" } & Subject)
  | ({ type: "price" } & Draft)
  | ({ type: "sign"; terms: Terms } & Draft)
  | Broadcast;

export type Event =
  | ({ type: "counted"; stored: PendingTransaction[]; jobs: ReadonlySet<JobId>; shared: boolean } & Counts)
  | ({ type: "planned"; requests: [JobId, Request][]; nextNonce: number } & Counts)
  | ({ type: "settled"; block: number; receipt: Receipt | undefined } & Subject)
  | ({ type: "abandoned" | "reopened" } & Subject)
  | ({ type: "reviewed"; review: "wanted" | "obsolete" | Request } & Subject)
  | { type: "priced"; draft: Draft; balance: bigint; quote: Quote; gas: bigint | undefined; nextNonce: number }
  | { type: "signed"; draft: Draft; transaction: PendingTransaction }
  | { type: "unsigned"; draft: Draft; wait?: Wait; cause?: unknown }
  | { type: "sent"; broadcast: Broadcast; rejection: Rejection | undefined; nodes: number }
  | { type: "failed"; action: Action; reason: string; cause: unknown };
