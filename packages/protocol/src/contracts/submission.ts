// The command's policy for sending, which is stricter than the prover's: no call may ever run twice.
import type { Block, Clock } from "@priority-tree/rpc";
import { getBlock, getTransactionHashes, isOutage, optionName, ProverError, poll } from "@priority-tree/rpc";
import type { Event, FeeLimits, Job, PendingTransaction, Signer, TrackedTransaction } from "@priority-tree/sender";
import { broadcast, Driver, findReceipt, memoryStore, readNonce } from "@priority-tree/sender";
import type { TransactionReceipt } from "viem";
import type { BoundCall } from "./calls.ts";
import { cannot } from "./simulate.ts";

/**
 * A rival under the same nonce may be a prover's transaction, and signing below a true count would replace one. The
 * call is never cancelled, so any receipt under its nonce is the call's own.
 */
const POLICY = { outbidsOthers: false, givesUp: false, longestQueue: 512 };
const MINING_TIMEOUT_MS = 1_800_000;
/** In resend periods: how long higher fees are tried on nodes that call each one too low. */
const UNDERPRICED_FOR = 2;

/** Tells the user how the work is going. */
export type Say = (line: string) => void;

export interface SubmissionParts {
  signer: Signer;
  say: Say;
  limits: FeeLimits;
  clock: Clock;
}

/** One call under one nonce, from its first signature until the nonce is used. */
export class Submission implements Job<unknown> {
  readonly id = "call";
  readonly #call: BoundCall;
  readonly #parts: SubmissionParts;
  readonly #driver: Driver<unknown>;
  readonly #told = new Set<string>();
  /** As last signed. */
  #transaction!: PendingTransaction;
  #fate: "lost" | "abandoned" | undefined;
  #error: unknown;
  /** When the node first showed the block of the receipt. */
  #minedAt: number | undefined;

  constructor(call: BoundCall, parts: SubmissionParts) {
    this.#call = call;
    this.#parts = parts;
    const [{ network }, policy] = [call, { ...parts.limits, ...POLICY }];
    this.#driver = new Driver({
      ...parts,
      network,
      policy,
      store: memoryStore(),
      onEvent: (event) => this.#note(event),
    });
  }

  /** Signs and broadcasts. If it throws, nothing was signed. */
  async start(gas: bigint, head: Block): Promise<void> {
    await this.#driver.tend([this], head);
    await this.#driver.send([[this, { call: this.#call, gas }]], head);
    if (this.#transaction) return;
    throw this.#error ?? cannot(this.#call, this.#driver.account.round.waits.get(this.id)?.reason ?? "");
  }

  /** The receipt, or undefined if another transaction of the key got the nonce. */
  async outcome(): Promise<TransactionReceipt | undefined> {
    const outcome = await poll(() => this.#step(), MINING_TIMEOUT_MS, this.#parts.clock).catch((cause) => {
      if (!isOutage(cause)) throw cause;
      const message = `The node failed while ${this.#hash} was on its way. See whether it is mined before you send again.`;
      throw new ProverError(message, { cause });
    });
    if (outcome) return outcome === "lost" ? undefined : outcome;
    throw new ProverError(`${this.#hash} is not mined after 30 minutes. It may still be: check before you send again.`);
  }

  write<T>(work: (scope: unknown) => Promise<T>): Promise<T> {
    return work(undefined);
  }

  /**
   * Signing again under another nonce would run the call twice if ours was mined after all. So a count and a missing
   * receipt are not enough: the nodes must refuse the bytes too, and no block since we signed may list them.
   */
  async maySettleUnseen(head: number, { raw, attempts }: PendingTransaction): Promise<boolean> {
    const { rpc } = this.#call.network;
    if (!(await broadcast(rpc, raw, true))) return false;
    // The count and the refusal may be of a block that came after `head`.
    const newest = Math.max(head, (await getBlock(rpc, "latest")).number);
    for (let number = newest; number > (attempts[0]?.signedBlock ?? 0); number--) {
      const mined = await getTransactionHashes(rpc, number);
      if (attempts.some(({ hash }) => mined.includes(hash))) return false;
    }
    return true;
  }

  get #hash(): string {
    return this.#transaction.last.hash;
  }

  async #step(): Promise<TransactionReceipt | "lost" | undefined> {
    const { rpc } = this.#call.network;
    const { nonce, attempts } = this.#transaction;
    const receipt = (await findReceipt(rpc, attempts))?.receipt;
    const head = await getBlock(rpc, "latest");
    if (receipt) return (await this.#isShown(receipt, head)) ? receipt : undefined;

    this.#error = undefined;
    await this.#driver.tend([this], head);
    const { address, open, round } = this.#driver.account;
    if (this.#fate === "lost") return "lost";
    if (this.#fate === "abandoned") {
      const cure =
        "It stays valid, and would be mined if the key got that far. Check the count at another node before you send again.";
      const finding = `${this.#hash} has nonce ${nonce}, but the node counts ${round.mined} transactions of ${address}.`;
      throw new ProverError(finding, { cure });
    }
    if (isOutage(this.#error)) throw this.#error;
    const tracked = open.get(nonce);
    if (tracked?.feeHeld) this.#tell(tracked.feeHeld);
    return tracked && !tracked.mayBePooled && nonce >= round.mined ? this.#judgeRefusal(tracked) : undefined;
  }

  /**
   * Base gives a receipt before its block is the latest, and the next step must see what this one did. The state can
   * lag behind the header too. A node whose count stays wrong holds a mined call up for one resend period only.
   */
  async #isShown({ blockNumber, contractAddress, status }: TransactionReceipt, head: Block): Promise<boolean> {
    const [{ rpc, resendAfter }, { signer, clock }] = [this.#call.network, this.#parts];
    if (blockNumber > head.number) return false;
    this.#minedAt ??= clock.now();
    if (clock.now() - this.#minedAt > resendAfter) return true;
    if (contractAddress && status === "success")
      return (await rpc.request("eth_getCode", [contractAddress, "latest"])) !== "0x";
    return Number(await rpc.request("eth_getTransactionCount", [signer.address, "latest"])) > this.#transaction.nonce;
  }

  /** No node has admitted to taking the call. It is given up only if no pool has its nonce, so nothing is left behind. */
  async #judgeRefusal({ nonce, sent, since, feeHeld }: TrackedTransaction): Promise<"lost" | undefined> {
    const { rpc, resendAfter } = this.#call.network;
    if (!sent?.rejection) return undefined;
    const { refusal, details } = sent.rejection;
    if ((await readNonce(rpc, this.#parts.signer.address, "pending", nonce)) > nonce) {
      if (refusal === "underpriced") return "lost";
      // The transaction under the nonce may be ours, from a node that took it and then failed. A block will tell.
      return void this.#tell(`The node has a transaction with the nonce of ${this.#hash}, and says: ${details}`);
    }
    // A nonce can be too low because our head is older than the block that used it.
    const mayPass = (refusal === "underpriced" && !feeHeld) || refusal === "nonce-too-low";
    if (mayPass && this.#parts.clock.now() / resendAfter - since < UNDERPRICED_FOR) return undefined;
    const advice = refusal === "underpriced" ? `. Give a higher ${optionName("minPriorityFee")}` : "";
    throw cannot(this.#call, details + advice);
  }

  #note(event: Event): void {
    const { open } = this.#driver.account;
    if (event.type === "signed" && event.draft.job) this.#transaction = event.transaction;
    if (event.type === "settled" && event.job && !event.receipt) this.#fate = "lost";
    if (event.type === "abandoned") this.#fate = "abandoned";
    if (event.type === "failed" || event.type === "unsigned") this.#error = event.cause;
    if (event.type === "unsigned" && event.wait && this.#transaction) this.#tell(event.wait.reason);
    if (event.type === "failed" && event.action.type === "broadcast")
      this.#tell(`The node fails while taking ${this.#hash}, which may be mined all the same. Trying again`);
    if (event.type !== "sent") return;
    const {
      broadcast: { job, nonce },
      rejection,
    } = event;
    const { last, mayBePooled } = open.get(nonce) as TrackedTransaction;
    const purpose = job ? this.#call.purpose : `use up nonce ${nonce}, which holds up ours,`;
    if (!rejection) this.#tell(`Sent ${last.hash} to ${purpose} on ${this.#call.network.name}`);
    if (!rejection || rejection.refusal === "nonce-too-low") return;
    if (mayBePooled) this.#tell(`The node says: ${rejection.details}`);
    else if (!job) this.#tell(`Cannot ${purpose} yet: ${rejection.details}`);
  }

  #tell(line: string): void {
    if (!this.#told.has(line)) this.#parts.say(line);
    this.#told.add(line);
  }
}
