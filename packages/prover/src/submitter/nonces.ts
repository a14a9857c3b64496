import type { View } from "@priority-tree/rpc";
import { readNextNonce, readOpenAttempts } from "../store/attempts.ts";
import { type Duty, dutyKey, guard, type Intent, type Slot } from "./duty.ts";
import { delayOf, InFlight, toSlots } from "./in-flight.ts";
import type { Purse, Wallet } from "./wallet.ts";

/** On a shared database, a nonce that nobody has signed for in this many resend periods has lost its prover. */
const ORPHANED_AFTER_PERIODS = 10;

export interface NonceReport {
  /** Slots whose outcome is not recorded yet. */
  open: Slot[];
  /** The first that is overdue. */
  stuck: Slot | undefined;
  /** Duties whose transaction was just mined, with its block. */
  settled: Map<Duty, number>;
}

/** Our own record of one key's nonces, reconciled with the chain's count. */
export class Nonces {
  readonly #wallet: Wallet;
  readonly #inFlight: InFlight;
  #counted: { view: View; next: number } | undefined;

  constructor(wallet: Wallet) {
    this.#wallet = wallet;
    this.#inFlight = new InFlight(wallet);
  }

  async tend(duties: Map<string, Duty>, view: View, purse: () => Promise<Purse>): Promise<NonceReport> {
    const { account } = this.#wallet;
    const report: NonceReport = { open: [], stuck: undefined, settled: new Map() };
    const [anyDuty] = duties.values();
    if (!anyDuty || (await this.#readNext()) === 0) return report;
    const next = await this.#count(view);
    this.#inFlight.forgetBelow(next);

    const janitor = janitorOf(anyDuty);
    for (const slot of toSlots(await this.#wallet.store.read((db) => readOpenAttempts(db, account, next)))) {
      const own = duties.get(dutyKey(slot.last.chain, slot.last.duty));
      const duty = own ?? (this.#isOrphan(slot) ? janitor : undefined);
      if (slot.nonce < next) {
        const block = duty && (await guard(duty, () => this.#inFlight.settle(duty, slot, view)));
        if (own && block !== undefined) report.settled.set(own, block);
        else if (own) report.open.push(slot);
        continue;
      }
      report.open.push(slot);
      if (!report.stuck && (await this.#isStuck(slot, view))) report.stuck = slot;
      const turn = { view, purse, stuck: report.stuck, orphan: !own };
      // Another prover's bytes are committed, so anyone may send them; only their owner signs again.
      if (duty && (own || report.stuck === slot || slot.last.duty === "clear"))
        await guard(duty, () => this.#inFlight.push(duty, slot, turn));
      else await this.#inFlight.send(slot);
    }

    // A nonce below ours that we have no record of, such as a lost database's, could hold everything up for good.
    if (report.stuck && !report.open.some(({ nonce }) => nonce === next)) {
      await this.#start(janitor, this.#wallet.cancellation(), next, await purse());
    }
    return report;
  }

  /** Gives each intent the next nonce, and stops rather than queue one behind a nonce that the pool lacks. */
  async send(intents: Map<Duty, Intent>, purse: Purse): Promise<void> {
    // The pool's count includes what another program sent with this key.
    const next = await this.#readNext();
    const inPool = await this.#wallet.readNonce("pending");
    if (inPool < next) return this.#inFlight.noteDropped(inPool);
    // A reorg during the round may have reopened a nonce that has to be cancelled before these are sent.
    const { view = purse.view } = this.#wallet.network;
    if (next > 0 && (await this.#count(purse.view)) > (await this.#count(view))) return;
    for (const [duty, intent] of intents)
      if (await this.#start(duty, intent, Math.max(inPool, await this.#readNext()), purse)) return;
  }

  async #count(view: View): Promise<number> {
    if (this.#counted?.view !== view) this.#counted = { view, next: await this.#wallet.readNonce(view) };
    return this.#counted.next;
  }

  #readNext(): Promise<number> {
    return this.#wallet.store.read((db) => readNextNonce(db, this.#wallet.account));
  }

  /** True if the node refuses the transaction. */
  async #start(duty: Duty, intent: Intent, nonce: number, purse: Purse): Promise<boolean> {
    const { attempt: last, hold } = (await guard(duty, () => this.#wallet.sign(duty, intent, nonce, purse))) ?? {};
    const slot = last && { nonce, attempts: [last], last };
    const rejection = slot && (await this.#inFlight.send(slot));
    const why = slot && rejection?.refusal !== "too-large" ? delayOf(slot, rejection) : hold;
    if (why) await guard(duty, () => duty.hold(why.waitingFor, why.reason));
    return rejection !== undefined;
  }

  /** Its time is up, and either blocks have passed it over or the pool cannot mine it. Nothing new is queued behind it. */
  async #isStuck({ nonce, attempts: [first] }: Slot, view: View): Promise<boolean> {
    if (!first || Date.now() - first.signedAt < this.#wallet.network.resendAfter) return false;
    return view.head.number !== first.signedBlock || (await this.#wallet.readNonce("pending")) <= nonce;
  }

  #isOrphan({ last }: Slot): boolean {
    const abandoned = Date.now() - last.signedAt > ORPHANED_AFTER_PERIODS * this.#wallet.network.resendAfter;
    return last.duty === "clear" || !this.#wallet.store.shared || abandoned;
  }
}

/** Borrows a duty's lease, to clear nonces that belong to no duty. */
function janitorOf({ lease, layer }: Duty): Duty {
  const hold = async (_waitingFor: string, reason: string): Promise<void> => lease.chain.log("debug", reason);
  return { lease, layer, kind: "clear", plan: async () => "idle", hold };
}
