import type { Controls, Outlook, Terms } from "@priority-tree/rpc";
import { cancellation, describe, estimate, Pilot, periodsOf } from "@priority-tree/rpc";
import type { AttemptSummary } from "../store/attempts.ts";
import { behind, type Duty, type Hold, type Intent, type Slot } from "./duty.ts";
import type { Round, Signing, Wallet } from "./wallet.ts";

/** In resend periods: a transaction that stays too large this long is cancelled, to free its nonce for other chains. */
const GIVE_UP_AFTER = 2;

/** What a round knows when it turns to a slot. */
export interface Turn extends Round {
  /** The key's first overdue slot, if that is this one or an earlier one. */
  stuck?: Slot | undefined;
  /** The key's count of mined transactions. */
  mined: number;
  /** Even a first broadcast goes to every node. */
  everywhere: boolean;
  /** The gas limit for the slot's duty, given the usual one. */
  gasFor(gas: bigint): bigint;
}

/** One unmined nonce, as this process knows it. A restart begins anew, and so sends everything again. */
export class InFlight {
  /** When this process first saw the nonce, and its last attempt, in resend periods. */
  readonly since: number;
  signedAt: number;
  readonly #wallet: Wallet;
  readonly #pilot: Pilot;
  #last: AttemptSummary;
  /** Why the last replacement could not be signed. */
  #hold: Hold | undefined;

  constructor(wallet: Wallet, last: AttemptSummary, terms: Terms) {
    this.#wallet = wallet;
    this.#pilot = new Pilot(wallet.network, wallet.limits, last.nonce, terms);
    this.#last = last;
    this.since = this.signedAt = periodsOf(wallet.network);
  }

  get isRefused(): boolean {
    return this.#pilot.rejection !== undefined;
  }

  /** Catches up with the store, in which another prover may have signed. */
  async follow({ last }: Slot): Promise<void> {
    if (last.attempt !== this.#last.attempt || last.hash !== this.#last.hash)
      this.#pilot.signed((await this.#wallet.readBack(last)).terms);
    if (last.hash !== this.#last.hash) this.signedAt = periodsOf(this.#wallet.network);
    this.#last = last;
  }

  dropped(): void {
    this.#pilot.dropped();
  }

  /** Broadcasts the last attempt if that is due, and signs nothing. */
  send(turn: Turn): Promise<void> {
    return this.#pilot.advance(this.#controls(turn));
  }

  /** Does what the slot needs now, and tells its duty the one thing that holds it up, if any. */
  async push(duty: Duty, slot: Slot, turn: Turn, unwanted: boolean): Promise<void> {
    const { last, nonce } = slot;
    if (last.minedBlock !== null) {
      await duty.lease.write((change) => this.#wallet.book.setMined(change, last, null));
      duty.lease.chain.log("info", `The transaction with nonce ${nonce} is no longer mined, and is sent again.`);
    }
    const intent = last.cancels ? undefined : await this.#replacement(duty, slot, turn, unwanted);
    if (intent) {
      const place = { nonce, replaces: last };
      const signing = await this.#wallet.signAtMarket(duty, intent, place, turn, this.#pilot.feesToOutbid);
      if (this.#keep(signing) && signing.attempt) this.#pilot.signed(signing.terms);
    }
    const signer = { look: () => this.#look(turn), sign: (terms: Terms) => this.#signAgain(duty, slot, terms, turn) };
    // What is to be replaced is worth no higher fee.
    await this.#pilot.advance({ ...this.#controls(turn), signer: intent ? undefined : signer });

    if (this.#pilot.rejection?.refusal === "too-large" && duty.shrink?.({ ...slot, last: this.#last })) return;
    await this.explain(duty, turn.stuck);
  }

  /** Tells the duty why its transaction waits, unless that is only for the next block. */
  async explain(duty: Duty, stuck?: Slot): Promise<void> {
    const why = this.#hold ?? this.#delay(stuck);
    if (why) await duty.hold(why.waitingFor, why.reason);
  }

  /** Another call for the nonce, if the one that was signed is no longer right. */
  async #replacement(duty: Duty, slot: Slot, turn: Turn, unwanted: boolean): Promise<Intent | undefined> {
    const { network, address } = this.#wallet;
    const readCall = async () => (await this.#wallet.readBack(slot.last)).call;
    const verdict = unwanted ? "obsolete" : await duty.review?.(slot, readCall);
    if (verdict === "obsolete") return cancellation(network, address);
    const fresh = verdict === "outdated" ? await duty.plan() : undefined;
    if (typeof fresh === "object" && fresh.covers?.fromBatch === slot.last.fromBatch)
      return { ...fresh, gas: turn.gasFor(fresh.gas) };
    const { rejection, waited } = this.#pilot;
    if (rejection?.refusal !== "too-large" || waited < GIVE_UP_AFTER) return undefined;
    await duty.giveUp?.(slot, rejection.details);
    return cancellation(network, address);
  }

  #controls({ view, everywhere }: Turn): Controls {
    return { raw: () => this.#wallet.book.raw(this.#last), block: view.head.number, everywhere };
  }

  async #look({ view, purse, mined, gasFor }: Turn): Promise<Outlook> {
    const { network, address } = this.#wallet;
    const { call } = await this.#wallet.readBack(this.#last);
    const [{ quote }, outcome] = await Promise.all([purse(), estimate(network, address, call)]).catch((error) => {
      const reason = `Nonce ${this.#last.nonce} is not mined yet, and its fee cannot be reviewed: ${describe(error)}`;
      this.#hold = { waitingFor: "stuck_transaction", reason };
      throw error;
    });
    this.#hold = undefined;
    return {
      block: view.head.number,
      quote,
      gas: outcome.failure === undefined ? gasFor(outcome.gas) : undefined,
      queued: this.#last.nonce > mined,
    };
  }

  async #signAgain(duty: Duty, slot: Slot, { gas, fees }: Terms, turn: Turn): Promise<boolean> {
    const last = this.#last;
    const { call } = await this.#wallet.readBack(last);
    const now = { ...slot, last, attempts: [...slot.attempts, last] };
    // A batch can become invalid between the review and the signature.
    const claim: Intent["claim"] = async (change) => last.cancels === 1 || ((await duty.stands?.(change, now)) ?? true);
    const place = { nonce: last.nonce, replaces: last };
    return this.#keep(await this.#wallet.sign(duty, { ...call, gas, claim }, fees, place, turn));
  }

  #keep({ attempt, hold }: Signing): boolean {
    this.#hold = hold;
    if (!attempt) return false;
    this.#last = attempt;
    this.signedAt = periodsOf(this.#wallet.network);
    return true;
  }

  #delay(stuck: Slot | undefined): Hold | undefined {
    const { nonce, signer, cancels, attempt } = this.#last;
    const { hold, rejection, waited } = this.#pilot;
    const stuckFor = (reason: string): Hold => ({ waitingFor: "stuck_transaction", reason });
    const refusal = rejection && `The node refuses nonce ${nonce} of ${signer}: ${rejection.details}`;
    if (hold) return stuckFor(refusal ? `${hold} ${refusal}` : hold);
    if (rejection?.refusal === "insufficient-funds") return { waitingFor: "funds", reason: refusal as string };
    // A nonce that is too low is used, by this transaction or another, and the next count should show it.
    const isPassing = rejection?.refusal === "nonce-too-low" || rejection?.refusal === "too-large";
    if (refusal && (!isPassing || waited >= 1)) return stuckFor(refusal);
    if (cancels) return { waitingFor: "cancellation", reason: `Nonce ${nonce} must be cancelled first.` };
    if (stuck && stuck.nonce < nonce) return behind(stuck);
    return stuck && attempt > 0 ? stuckFor(`Nonce ${nonce} is not mined yet, and its fee is being raised.`) : undefined;
  }
}
