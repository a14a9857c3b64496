import type { Rejection, View } from "@priority-tree/rpc";
import { paysMarket } from "@priority-tree/rpc";
import type { Hex } from "viem";
import { type AttemptSummary, setMinedBlock } from "../store/attempts.ts";
import type { Duty, Hold, Intent, Mined, Slot } from "./duty.ts";
import type { Purse, Wallet } from "./wallet.ts";

/** In resend periods: a fee that the node calls too low is raised this soon, with or without a new block. */
const RAISE_UNDERPRICED_AFTER = 1 / 6;
/** In resend periods: a transaction that stays too large this long is cancelled, to free its nonce for other chains. */
const GIVE_UP_AFTER = 2;

/** An attempt that this process has broadcast, first at `since` and last at `at`. */
interface Broadcast {
  hash: Hex;
  since: number;
  at: number;
  rejection: Rejection | undefined;
}

/** What a round knows when it turns to a slot. */
export interface Turn {
  view: View;
  purse(): Promise<Purse>;
  /** The key's first overdue slot, if that is this one or an earlier one. */
  stuck?: Slot | undefined;
  /** The slot's own chain has no prover, and the duty only lends its lease to clear the nonce. */
  orphan?: boolean;
}

export function toSlots(attempts: AttemptSummary[]): Slot[] {
  const slots = new Map<number, Slot>();
  for (const last of attempts)
    slots.set(last.nonce, { nonce: last.nonce, attempts: [...(slots.get(last.nonce)?.attempts ?? []), last], last });
  return [...slots.values()];
}

export function behind({ nonce, last }: Slot): Hold {
  const reason = `It shares the key ${last.signer} with chain ${last.chain}, whose nonce ${nonce} is stuck.`;
  return { waitingFor: "stuck_transaction", reason };
}

/** Sees each signed nonce through: sends it, sends it again, replaces or cancels it, and records how it was used. */
export class InFlight {
  readonly #wallet: Wallet;
  /** By nonce. It starts empty, so a restart sends everything again. */
  readonly #sent = new Map<number, Broadcast>();

  constructor(wallet: Wallet) {
    this.#wallet = wallet;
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

    const outcome = outcomeOf(mined);
    const { metrics } = this.#wallet;
    metrics.transactions.inc({ chain: lease.chain.id, outcome });
    metrics.feesPaid.inc({ chain: lease.chain.id, layer: duty.layer }, Number(mined?.fee ?? 0));
    lease.chain.log(
      outcome === "mined" ? "debug" : "info",
      `The ${slot.last.duty} transaction with nonce ${slot.nonce} is ${outcome}.`,
      { transactionHash: mined?.attempt.hash },
    );
    return block;
  }

  /** Does what an unmined slot needs now, and tells its duty the one thing that holds it up, if any. */
  async push(duty: Duty, slot: Slot, turn: Turn): Promise<void> {
    const { last, nonce } = slot;
    if (last.minedBlock !== null) {
      await duty.lease.write((change) => setMinedBlock(change.db, last, null));
      duty.lease.chain.log("info", `The transaction with nonce ${nonce} is no longer mined, and is sent again.`);
    }
    const intent = await this.#replacement(duty, slot, turn);
    const { attempt = last, hold } = intent
      ? await this.#wallet.sign(duty, intent, nonce, await turn.purse(), last)
      : {};
    const now = { ...slot, last: attempt };
    const rejection = await this.send(now);
    if (rejection?.refusal === "too-large" && duty.shrink?.(now)) return;
    const why = hold ?? delayOf(now, rejection, turn.stuck);
    if (why) await duty.hold(why.waitingFor, why.reason);
  }

  /** Broadcasts the slot's last attempt, unless that was done a moment ago. Returns the node's last refusal of it. */
  async send({ last, nonce }: Slot): Promise<Rejection | undefined> {
    const sent = this.#broadcastOf(last);
    if (sent && this.#periodsSince(sent.at) < 1) return sent.rejection;
    const rejection = await this.#wallet.broadcast(last);
    this.#sent.set(nonce, { hash: last.hash, since: sent?.since ?? Date.now(), at: Date.now(), rejection });
    return rejection;
  }

  /** The pool has lost a transaction that it took, so the next round sends it again. */
  noteDropped(nonce: number): void {
    const sent = this.#sent.get(nonce);
    if (sent && !sent.rejection) sent.at = 0;
  }

  /** Nonces below the chain's count need no more sending. */
  forgetBelow(nonce: number): void {
    for (const known of this.#sent.keys()) if (known < nonce) this.#sent.delete(known);
  }

  async #replacement(duty: Duty, slot: Slot, turn: Turn): Promise<Intent | undefined> {
    const { last } = slot;
    const sent = this.#broadcastOf(last);
    if (last.cancels) return this.#raised(slot, turn);

    const verdict = turn.orphan ? "obsolete" : await duty.review?.(slot);
    if (verdict === "obsolete") return this.#wallet.cancellation();
    const fresh = verdict === "outdated" ? await duty.plan() : undefined;
    if (typeof fresh === "object" && fresh.covers?.fromBatch === last.fromBatch) return fresh;
    if (sent?.rejection?.refusal === "too-large" && this.#periodsSince(sent.since) >= GIVE_UP_AFTER) {
      await duty.giveUp?.(slot, sent.rejection.details);
      return this.#wallet.cancellation();
    }
    const raised = await this.#raised(slot, turn);
    // A batch can become invalid between the review and the signature.
    return raised && { ...raised, claim: async (change) => (await duty.stands?.(change, slot)) ?? true };
  }

  /** The same transaction, if a higher fee could help it. */
  async #raised({ last, nonce }: Slot, { view, purse, stuck }: Turn): Promise<Intent | undefined> {
    const sent = this.#broadcastOf(last);
    const refusal = sent?.rejection?.refusal;
    if (!sent || refusal === "insufficient-funds" || refusal === "too-large") return undefined;
    const waited = this.#periodsSince(sent.since);
    const underpriced = refusal === "underpriced" && waited >= RAISE_UNDERPRICED_AFTER;
    const passedOver = waited >= 1 && view.head.number !== last.signedBlock;
    if (!underpriced && !passedOver) return undefined;
    const { intent, fees } = await this.#wallet.readBack(last);
    // Behind a stuck nonce, no fee gets a transaction mined.
    const onlyQueued = !underpriced && stuck && stuck.nonce < nonce && paysMarket(fees, await purse());
    return onlyQueued ? undefined : intent;
  }

  #broadcastOf({ nonce, hash }: AttemptSummary): Broadcast | undefined {
    const sent = this.#sent.get(nonce);
    return sent?.hash === hash ? sent : undefined;
  }

  #periodsSince(time: number): number {
    return (Date.now() - time) / this.#wallet.network.resendAfter;
  }
}

function outcomeOf(mined: Mined | undefined): string {
  if (!mined) return "superseded";
  if (mined.attempt.cancels) return "cancelled";
  return mined.succeeded ? "mined" : "reverted";
}

export function delayOf({ nonce, last }: Slot, rejection?: Rejection, stuck?: Slot): Hold | undefined {
  if (rejection) {
    const waitingFor = rejection.refusal === "insufficient-funds" ? "funds" : "stuck_transaction";
    return { waitingFor, reason: `The node refuses nonce ${nonce} of ${last.signer}: ${rejection.details}` };
  }
  if (last.cancels) return { waitingFor: "cancellation", reason: `Nonce ${nonce} must be cancelled first.` };
  if (stuck && stuck.nonce < nonce) return behind(stuck);
  // A slot that a reorg has just reopened is old, and not stuck.
  if (!stuck || last.attempt === 0) return undefined;
  return { waitingFor: "stuck_transaction", reason: `Nonce ${nonce} is not mined yet, and its fee is being raised.` };
}
