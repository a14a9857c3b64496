import type { Hex } from "viem";
import type { Shared } from "../chain/chain.ts";
import type { View } from "../rpc/view.ts";
import { type AttemptSummary, setMinedBlock } from "../store/attempts.ts";
import type { Duty, Intent, Slot } from "./duty.ts";
import type { Purse, Wallet } from "./wallet.ts";

export function toSlots(attempts: AttemptSummary[]): Slot[] {
  const slots = new Map<number, Slot>();
  for (const last of attempts)
    slots.set(last.nonce, { nonce: last.nonce, attempts: [...(slots.get(last.nonce)?.attempts ?? []), last], last });
  return [...slots.values()];
}

/** Sees each signed nonce through: sends it, sends it again, replaces or cancels it, and records how it was used. */
export class InFlight {
  readonly #wallet: Wallet;
  readonly #shared: Shared;
  /** What this process last broadcast under each nonce. It starts empty, so a restart sends everything again. */
  readonly #sent = new Map<number, { hash: Hex; at: number }>();

  constructor(wallet: Wallet, shared: Shared) {
    this.#wallet = wallet;
    this.#shared = shared;
  }

  /** Not mined although its time is up and blocks have passed. Nothing new is queued behind it. */
  isStuck({ attempts: [first] }: Slot, view: View): boolean {
    return first !== undefined && this.#isOverdue(first, view);
  }

  /** Records a nonce that the chain has used. Returns its block, or undefined while that is unclear. */
  async settle(duty: Duty, slot: Slot, view: View): Promise<number | undefined> {
    const { lease } = duty;
    const mined = await this.#wallet.findMined(slot);
    // With no receipt, either a stranger used the nonce or the node lags. Once the logs are read, it makes no difference.
    if (!mined && lease.readThrough[duty.layer] < view.head.number) return undefined;
    const block = mined?.block ?? view.head.number;
    await lease.write(async (change) => {
      await setMinedBlock(change.db, slot.last, block);
      await duty.settled?.(change, slot, mined);
    });
    this.#sent.delete(slot.nonce);

    const outcome = !mined
      ? "superseded"
      : mined.attempt.cancels
        ? "cancelled"
        : mined.succeeded
          ? "mined"
          : "reverted";
    const { metrics } = this.#shared;
    metrics.transactions.inc({ chain: lease.chain.id, outcome });
    metrics.feesPaid.inc({ chain: lease.chain.id, layer: duty.layer }, Number(mined?.fee ?? 0));
    lease.chain.log(
      outcome === "mined" ? "debug" : "info",
      `The ${slot.last.duty} transaction with nonce ${slot.nonce} is ${outcome}.`,
      { transactionHash: mined?.attempt.hash },
    );
    return block;
  }

  /** With `orphan`, the slot's own chain has no prover, and `duty` only lends its lease to clear the nonce. */
  async push(duty: Duty, slot: Slot, view: View, purse: () => Promise<Purse>, orphan = false): Promise<void> {
    const { last, nonce } = slot;
    if (last.minedBlock !== null) {
      await duty.lease.write((change) => setMinedBlock(change.db, last, null));
      duty.lease.chain.log("info", `The transaction with nonce ${nonce} is no longer mined, and is sent again.`);
    }
    const intent = orphan && !last.cancels ? this.#wallet.cancellation() : await this.#replacement(duty, slot, view);
    const attempt = (intent && (await this.#wallet.sign(duty, intent, nonce, await purse(), last))) ?? last;
    if (attempt !== last && this.isStuck(slot, view) && !attempt.cancels) {
      await duty.hold("stuck_transaction", `Nonce ${nonce} is not mined yet, and was sent again with a higher fee.`);
    }
    await this.send(duty, { ...slot, last: attempt });
  }

  /** Broadcasts the slot's last attempt, unless that was done a moment ago. */
  async send(duty: Duty | undefined, slot: Slot): Promise<void> {
    const { last, nonce } = slot;
    const sent = this.#sent.get(nonce);
    if (sent?.hash === last.hash && Date.now() - sent.at < this.#wallet.network.resendAfter) return;
    const failure = await this.#wallet.broadcast(last);
    this.#sent.set(nonce, { hash: last.hash, at: Date.now() });
    if (!failure || !duty) return;
    const tooLarge = failure.refusal === "oversized" || failure.refusal === "gas-cap";
    if (tooLarge && duty.shrink?.(slot)) return;
    await duty.hold(
      failure.refusal === "insufficient-funds" ? "funds" : "stuck_transaction",
      `The node refuses nonce ${nonce}: ${failure.details}`,
    );
  }

  /** Nonces below the chain's count need no more sending. */
  forgetBelow(nonce: number): void {
    for (const known of this.#sent.keys()) if (known < nonce) this.#sent.delete(known);
  }

  async #replacement(duty: Duty, slot: Slot, view: View): Promise<Intent | undefined> {
    const { last } = slot;
    const { lease, layer } = duty;
    // If the logs are ahead of this view, the batches may have been executed by this very transaction.
    const comparable = lease.record[layer]?.state === "live" && lease.readThrough[layer] === view.head.number;
    const verdict = comparable && !last.cancels ? await duty.review?.(slot) : undefined;
    if (verdict === "obsolete") return this.#wallet.cancellation();
    const fresh = verdict === "outdated" ? await duty.plan() : undefined;
    if (typeof fresh === "object" && fresh.covers?.fromBatch === last.fromBatch) return fresh;
    // The same bytes at a higher fee could win against a cancellation, so only a reviewed transaction is raised.
    const mayRaise = verdict !== undefined || last.cancels || !duty.review || lease.record[layer]?.state === "halted";
    const hadItsChance = this.#sent.get(slot.nonce)?.hash === last.hash && this.#isOverdue(last, view);
    return mayRaise && hadItsChance ? (await this.#wallet.readBack(last)).intent : undefined;
  }

  #isOverdue({ signedAt, signedBlock }: AttemptSummary, view: View): boolean {
    return Date.now() - signedAt >= this.#wallet.network.resendAfter && view.head.number !== signedBlock;
  }
}
