import type { PendingTransaction, Receipt, Request } from "./state.ts";
import type { Attempt, JobId } from "./store.ts";

/** One reason to send, as the driver needs it. What takes a `Scope` runs in the transaction that stores the change. */
export interface Job<Scope> {
  readonly id: JobId;
  /** Opens a transaction of the store. */
  write<T>(work: (scope: Scope) => Promise<T>): Promise<T>;
  /**
   * A used nonce has no receipt: either a stranger used it, or the node lags. True once that makes no difference, or
   * is known, as of this block.
   */
  maySettleUnseen(block: number, transaction: PendingTransaction): Promise<boolean>;
  /** Whether a transaction in flight is still right, or else what is to take its place. */
  review?(transaction: PendingTransaction, isTooLarge: boolean): Promise<"wanted" | "obsolete" | Request>;
  /** Whether the job still wants what it last requested, or else what this transaction does. */
  wants?(scope: Scope, transaction?: PendingTransaction): Promise<boolean>;
  signed?(scope: Scope, attempt: Attempt): Promise<void>;
  /** The nonce is used or given up. There is no receipt unless one of our attempts used it. */
  settled?(scope: Scope, transaction: PendingTransaction, receipt: Receipt | undefined): Promise<void>;
  /** The nodes go on refusing the transaction's size or gas, so it is cancelled. */
  giveUp?(transaction: PendingTransaction, refusal: string): Promise<void>;
}
