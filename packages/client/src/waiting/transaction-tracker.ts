import {
  type Account,
  type Address,
  BaseError,
  type Client,
  type Hash,
  isAddress,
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

/**
 * How long a hash may stay unknown. A private pool shows it only in Ethereum's next block, up to 12 seconds on. One that
 * was known gets longer, since a wallet sends it again after a reorg.
 */
export const PATIENCE_MS = { neverSeen: 15_000, seen: 300_000 };
/** A wallet's calls have no time limit of their own. */
const LOOK_MS = 60_000;

/** A speed-up counts as the transaction itself. `replaced` is by another call under the same nonce. */
export type TransactionFate =
  | { state: "unknown" }
  | { state: "pending" }
  | { state: "reverted" }
  | { state: "replaced"; by: SentTransaction }
  | { state: "success"; receipt: TransactionReceipt };

const wordsFor = ({ hash, input, value }: SentTransaction): string =>
  input === "0x" && value === 0n ? `was cancelled by ${hash}` : `was replaced by another, ${hash}`;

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

  constructor(
    client: Client,
    given: { hash: Hash; account?: Account | Address; patience?: number; sent?: SentTransaction },
  ) {
    const { hash, account = client.account, patience } = given;
    this.hash = String(hash).trim().toLowerCase() as Hash;
    if (!isHash(this.hash)) throw new TypeError("hash must be 0x and 64 hex digits, as the wallet gave it.");
    this.account = (typeof account === "string" ? account : account?.address)?.trim().toLowerCase() as Address;
    if (account && !isAddress(this.account ?? ""))
      throw new TypeError("account must be one of viem's, or 0x and 40 hex digits.");
    this.#client = client;
    this.#patience = patience;
    this.#sent = given.sent;
    this.#search = new CallSearch(client, this.hash, this.account);
  }

  /** The transaction as the node first showed it. With it, another tracker can tell what has taken its nonce. */
  get sent(): SentTransaction | undefined {
    return this.#sent;
  }

  /** What has become of it by now. It throws the node's errors. */
  async fate(): Promise<TransactionFate> {
    const mined = await this.#receiptOf(this.#substitute ?? this.hash);
    if (mined) {
      // After a reorg the wallet may replace it, and by then the node may have forgotten its nonce.
      if (!this.#sent && !this.#substitute) await this.#isKnown().catch(() => {});
      return this.#fateOf(mined);
    }
    const isKnown = await this.#isKnown();
    const rival = this.#sent && (await findByNonce(this.#client, this.#sent));
    if (this.#sent && rival && !isSameCall(rival, this.#sent)) return { state: "replaced", by: rival };
    this.#substitute = this.#sent ? rival?.hash : await this.#search.look();
    if (!this.#substitute) return { state: isKnown ? "pending" : "unknown" };
    const receipt = await this.#receiptOf(this.#substitute);
    return receipt ? this.#fateOf(receipt) : { state: "pending" };
  }

  /** One look of a `poll` for the receipt. It throws `not_requested` if the call has reverted or was replaced. */
  async look(): Promise<{ value: TransactionReceipt } | Waiting> {
    let fate: TransactionFate;
    try {
      const errorInstance = new BaseError("It does not answer.");
      fate = await withTimeout(() => this.fate(), { timeout: LOOK_MS, errorInstance });
    } catch (error) {
      // The whole message would quote the node's URL, which may hold a key.
      const words = error instanceof BaseError ? error.shortMessage : "Its reply cannot be read.";
      return this.#outOfSight("node_failed", `The node fails. ${words}`);
    }
    if (fate.state === "unknown") return this.#outOfSight("unknown_transaction", this.#whyUnknown());
    this.#wasSeen = true;
    if (fate.state === "pending") return { reason: `Transaction ${this.hash} is not mined.` };
    if (fate.state === "success") return { value: fate.receipt };
    const what = fate.state === "replaced" ? wordsFor(fate.by) : "reverted";
    throw new OperationWaitError("not_requested", `Transaction ${this.hash} ${what}.`);
  }

  /** A smart account's call can fail in a transaction that succeeds. */
  #fateOf(receipt: TransactionReceipt): TransactionFate {
    const call = accountCalls(receipt.logs, this.account).find(({ hash }) => hash === this.hash);
    return receipt.status === "success" && call?.succeeded !== false
      ? { state: "success", receipt }
      : { state: "reverted" };
  }

  async #receiptOf(hash: Hash): Promise<TransactionReceipt | undefined> {
    return getTransactionReceipt(this.#client, { hash }).catch(unlessMissing);
  }

  async #isKnown(): Promise<boolean> {
    const sent = await getTransaction(this.#client, { hash: this.hash }).catch(unlessMissing);
    this.#sent ??= sent;
    return sent !== undefined;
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
