import {
  type Account,
  type Address,
  BaseError,
  type Client,
  type Hash,
  isHash,
  TransactionNotFoundError,
  type TransactionReceipt,
  TransactionReceiptNotFoundError,
  withTimeout,
} from "viem";
import { getTransaction, getTransactionReceipt } from "viem/actions";
import { accountCalls } from "./account-calls.ts";
import { CallSearch } from "./call-search.ts";
import type { Waiting } from "./poll.ts";
import { findByNonce, isSameCall, type SentTransaction } from "./replacement.ts";
import { OperationWaitError } from "./wait-error.ts";

/** How long a hash may stay unknown. One that was known gets longer, since a wallet sends it again after a reorg. */
export const PATIENCE_MS = { neverSeen: 30_000, seen: 300_000 };
/** A wallet's calls have no time limit of their own. */
const LOOK_MS = 60_000;

function unlessMissing(error: unknown): undefined {
  if (error instanceof TransactionNotFoundError || error instanceof TransactionReceiptNotFoundError) return undefined;
  throw error;
}

/** Follows the hash that a wallet gave to a receipt. Each look asks anew, since a reorg can undo any earlier answer. */
export class TransactionTracker {
  /** Both are in lower case. */
  readonly hash: Hash;
  readonly account: Address | undefined;
  readonly #client: Client;
  readonly #patience: number | undefined;
  readonly #search: CallSearch;
  #sent: SentTransaction | undefined;
  /** The transaction that was last found in the place of `hash`. */
  #substitute: Hash | undefined;
  #wasSeen = false;

  constructor(client: Client, given: { hash: Hash; account?: Account | Address; patience?: number }) {
    const { hash, account = client.account, patience } = given;
    this.hash = String(hash).trim().toLowerCase() as Hash;
    if (!isHash(this.hash)) throw new TypeError("hash must be 0x and 64 hex digits, as the wallet gave it.");
    this.account = (typeof account === "string" ? account : account?.address)?.trim().toLowerCase() as Address;
    this.#client = client;
    this.#patience = patience;
    this.#search = new CallSearch(client, this.hash, this.account);
  }

  /** @throws OperationWaitError if the call has failed, or another has taken its nonce. */
  async look(): Promise<{ value: TransactionReceipt } | Waiting> {
    let found: TransactionReceipt | "pending" | undefined;
    try {
      const errorInstance = new BaseError("It does not answer.");
      found = await withTimeout(() => this.#find(), { timeout: LOOK_MS, errorInstance });
    } catch (error) {
      if (error instanceof OperationWaitError) throw error;
      // The whole message would quote the node's URL, which may hold a key.
      const words = error instanceof BaseError ? error.shortMessage : "Its reply cannot be read.";
      return this.#outOfSight("node_failed", `The node fails. ${words}`);
    }
    if (!found) return this.#outOfSight("unknown_transaction", this.#whyUnknown());
    this.#wasSeen = true;
    if (found === "pending") return { reason: `Transaction ${this.hash} is not mined.` };
    const call = accountCalls(found.logs, this.account).find(({ hash }) => hash === this.hash);
    if (found.status === "success" && call?.succeeded !== false) return { value: found };
    throw new OperationWaitError("not_requested", `Transaction ${this.hash} reverted.`);
  }

  async #find(): Promise<TransactionReceipt | "pending" | undefined> {
    const mined = await this.#receiptOf(this.#substitute ?? this.hash);
    if (mined) {
      // After a reorg the wallet may replace it, and by then the node may have forgotten its nonce.
      if (!this.#sent && !this.#substitute) await this.#isKnown().catch(() => {});
      return mined;
    }
    const isKnown = await this.#isKnown();
    this.#substitute = this.#sent ? await this.#minedAs(this.#sent) : await this.#search.look();
    if (this.#substitute) return (await this.#receiptOf(this.#substitute)) ?? "pending";
    return isKnown ? "pending" : undefined;
  }

  async #receiptOf(hash: Hash): Promise<TransactionReceipt | undefined> {
    return getTransactionReceipt(this.#client, { hash }).catch(unlessMissing);
  }

  async #isKnown(): Promise<boolean> {
    const sent = await getTransaction(this.#client, { hash: this.hash }).catch(unlessMissing);
    this.#sent ??= sent;
    return sent !== undefined;
  }

  async #minedAs(sent: SentTransaction): Promise<Hash | undefined> {
    const mined = await findByNonce(this.#client, sent);
    if (!mined || isSameCall(mined, sent)) return mined?.hash;
    const fate = mined.input === "0x" && mined.value === 0n ? "cancelled by" : "replaced by another,";
    throw new OperationWaitError("not_requested", `Transaction ${this.hash} was ${fate} ${mined.hash}.`);
  }

  #whyUnknown(): string {
    if (this.#wasSeen)
      return `The node no longer knows transaction ${this.hash}. It was dropped or a reorg removed it, and it may still be mined: look in the wallet before you send another.`;
    const safe = this.account ? "" : " For a Safe's own hash, give the Safe as account.";
    return `The node knows no transaction ${this.hash}. It may wait for signatures or in a private pool, have been replaced, or be of another chain: look in the wallet before you send another.${safe}`;
  }

  #outOfSight(code: OperationWaitError["code"], reason: string): Waiting {
    const milliseconds = this.#patience ?? PATIENCE_MS[this.#wasSeen ? "seen" : "neverSeen"];
    return { reason, limit: { code, milliseconds } };
  }
}
