import { cancellation, mostGas, nextNonce, periodsOf, readNonce, type View } from "@priority-tree/rpc";
import { type OpenNonce, planNonces } from "../decisions/nonces.ts";
import { afterUse, NO_SETBACKS, raisedGas, type Setbacks, waitFor } from "../decisions/setbacks.ts";
import type { AttemptSummary } from "../store/attempts.ts";
import { type Duty, dutyKey, guard, type Intent, type Mined, type Slot } from "./duty.ts";
import { InFlight, type Turn } from "./in-flight.ts";
import { Streaks } from "./streaks.ts";
import type { Round, Wallet } from "./wallet.ts";

/** In resend periods: how long a node is not trusted with what it has just failed at. */
const DISTRUST_FOR = 100;

export interface NonceReport {
  /** Slots whose outcome is not recorded yet. */
  open: Slot[];
  /** The first that is overdue. */
  stuck: Slot | undefined;
  /** Duties whose nonce has just come free, with the block that they must have read before they plan again. */
  settled: Map<Duty, number>;
}

/** Our own record of one key's nonces, reconciled with the chain's count. */
export class Nonces {
  readonly #wallet: Wallet;
  readonly #inFlight = new Map<number, InFlight>();
  readonly #setbacks = new WeakMap<Duty, Setbacks>();
  readonly #tending = new Streaks();
  #counted: { view: View; mined: number } | undefined;
  /** Until these times, the pool's count gets no credit, and each transaction goes to every node. */
  #waryUntil = 0;
  #everywhereUntil = 0;

  constructor(wallet: Wallet) {
    this.#wallet = wallet;
  }

  get #now(): number {
    return periodsOf(this.#wallet.network);
  }

  async tend(duties: Map<string, Duty>, round: Round): Promise<NonceReport> {
    const { book, network, address } = this.#wallet;
    const report: NonceReport = { open: [], stuck: undefined, settled: new Map() };
    const [anyDuty] = duties.values();
    if (!anyDuty || (await book.nextNonce()) === 0) return report;
    const mined = await this.#count(round.view);
    const slots = toSlots(await book.open(mined));
    const dutyOf = ({ last }: Slot): Duty | undefined => duties.get(dutyKey(last.chain, last.duty));
    const open = await this.#track(slots, round.view, dutyOf);
    const isOld = open.some(({ nonce, age }) => nonce >= mined && age >= 1);
    const pending = isOld ? await readNonce(network.rpc, address, "pending", await book.nextNonce()) : undefined;
    const { actions, stuck, gap } = planNonces(open, { mined, pending, shared: book.shared });
    if (stuck !== undefined) this.#everywhereUntil = this.#now + DISTRUST_FOR;

    const janitor = janitorOf(anyDuty);
    for (const [position, slot] of slots.entries()) {
      const [action, own] = [actions[position], dutyOf(slot)];
      const duty = own ?? janitor;
      if (action === "leave") continue;
      if (action === "settle" || action === "abandon") {
        const block = await this.#tending.guard(duty, () =>
          action === "settle" ? this.#settle(duty, slot, round.view) : this.#abandon(duty, slot, round.view),
        );
        if (own && block !== undefined) report.settled.set(own, block);
        else if (own) report.open.push(slot);
        continue;
      }
      report.open.push(slot);
      if (slot.nonce === stuck) report.stuck = slot;
      const [flight, turn] = [this.#inFlight.get(slot.nonce) as InFlight, this.#turn(duty, round, report.stuck)];
      if (action === "pass-on") await flight.send(turn);
      else await this.#tending.guard(duty, () => flight.push(duty, slot, turn, action === "clear"));
    }
    if (gap !== undefined) {
      this.#waryUntil = this.#now + DISTRUST_FOR;
      await this.#start(janitor, await cancellation(network, address), gap, round);
    }
    return report;
  }

  /** Gives each intent the next nonce, and stops rather than queue one behind a nonce that the pool lacks. */
  async send(intents: Map<Duty, Intent>, round: Round): Promise<void> {
    const { book, network, address } = this.#wallet;
    const [signed, mined] = [await book.nextNonce(), await this.#count(round.view)];
    const pending = await readNonce(network.rpc, address, "pending", Math.max(signed, mined));
    const next = nextNonce({ mined, pending, signed }, this.#now < this.#waryUntil);
    if (next.dropped !== undefined) return this.#inFlight.get(next.dropped)?.dropped();
    // A reorg during the round may have reopened a nonce that has to be cancelled before these are sent.
    const { view = round.view } = network;
    if (view !== round.view && mined > (await this.#count(view))) return;
    for (const [duty, intent] of intents) {
      if (await this.#isHeldBack(duty, intent)) continue;
      if (await this.#start(duty, intent, Math.max(next.nonce, await book.nextNonce()), round)) return;
    }
  }

  /** Records a nonce that the chain has used. Returns its block, or undefined while that is unclear. */
  async #settle(duty: Duty, slot: Slot, view: View): Promise<number | undefined> {
    const { lease } = duty;
    const { book, metrics } = this.#wallet;
    const mined = await this.#wallet.findMined(slot);
    // With no receipt, either a stranger used the nonce or the node lags. Once the logs are read, it makes no difference.
    if (!mined && lease.readThrough[duty.layer] < view.head.number) return undefined;
    const block = Math.min(mined?.block ?? Number.POSITIVE_INFINITY, view.head.number);
    await this.#noteUse(duty, slot, mined);
    await lease.write(async (change) => {
      await book.setMined(change, slot.last, block);
      await duty.settled?.(change, slot, mined);
    });
    // If a reorg reopens the nonce, its transaction is due at once.
    this.#inFlight.delete(slot.nonce);

    const outcome = outcomeOf(mined);
    metrics.transactions.inc({ chain: lease.chain.id, outcome });
    metrics.feesPaid.inc({ chain: lease.chain.id, layer: duty.layer }, Number(mined?.fee ?? 0));
    const message = `The ${slot.last.duty} transaction with nonce ${slot.nonce} is ${outcome}.`;
    lease.chain.log(outcome === "mined" ? "debug" : "info", message, { transactionHash: mined?.attempt.hash });
    return block;
  }

  async #abandon(duty: Duty, slot: Slot, view: View): Promise<number> {
    await duty.lease.write(async (change) => {
      await this.#wallet.book.delete(change, slot.last);
      await duty.settled?.(change, slot, undefined);
    });
    this.#inFlight.delete(slot.nonce);
    const message = `Nonce ${slot.nonce} is far from the key's count, so its transaction is given up and signed anew.`;
    duty.lease.chain.log("warn", `${message} Check that the nodes count ${slot.last.signer}'s transactions right.`);
    return view.head.number;
  }

  /** While anything is in flight the count is asked for each time, so that no reply stands until the next block. */
  async #count(view: View): Promise<number> {
    if (this.#counted?.view !== view || this.#inFlight.size > 0) {
      const { network, address } = this.#wallet;
      this.#counted = { view, mined: await readNonce(network.rpc, address, view.head, this.#counted?.mined) };
    }
    return this.#counted.mined;
  }

  async #track(slots: Slot[], view: View, dutyOf: (slot: Slot) => Duty | undefined): Promise<OpenNonce[]> {
    for (const known of this.#inFlight.keys())
      if (!slots.some(({ nonce }) => nonce === known)) this.#inFlight.delete(known);
    const open: OpenNonce[] = [];
    for (const slot of slots) {
      const { nonce, last, attempts } = slot;
      const flight =
        this.#inFlight.get(nonce) ?? new InFlight(this.#wallet, last, (await this.#wallet.readBack(last)).terms);
      this.#inFlight.set(nonce, flight);
      await flight.follow(slot);
      open.push({
        nonce,
        signedFor: dutyOf(slot) ? "own" : last.duty === "clear" ? "filler" : "other",
        age: this.#now - flight.since,
        idle: this.#now - flight.signedAt,
        sawBlock: view.head.number !== attempts[0]?.signedBlock,
      });
    }
    return open;
  }

  #turn(duty: Duty, round: Round, stuck?: Slot): Turn {
    const gasFor = (gas: bigint): bigint =>
      raisedGas(gas, this.#setbacks.get(duty) ?? NO_SETBACKS, mostGas(gas, round.view.head.gasLimit));
    return { ...round, stuck, gasFor, mined: this.#counted?.mined ?? 0, everywhere: this.#now < this.#everywhereUntil };
  }

  /** True if the node refuses the transaction. */
  async #start(duty: Duty, intent: Intent, nonce: number, round: Round): Promise<boolean> {
    const turn = this.#turn(duty, round);
    // A node's trouble with the purse is every duty's, so it is not left to the guard.
    await round.purse();
    const signing = await guard(duty, () =>
      this.#wallet.signAtMarket(duty, { ...intent, gas: turn.gasFor(intent.gas) }, { nonce }, round),
    );
    if (!signing?.attempt) {
      const hold = signing?.hold;
      if (hold) await guard(duty, () => duty.hold(hold.waitingFor, hold.reason));
      return false;
    }
    const flight = new InFlight(this.#wallet, signing.attempt, signing.terms);
    this.#inFlight.set(nonce, flight);
    await flight.send(turn);
    await guard(duty, () => flight.explain(duty));
    return flight.isRefused;
  }

  async #noteUse(duty: Duty, { nonce, last }: Slot, mined: Mined | undefined): Promise<void> {
    if ((mined?.attempt ?? last).cancels) return;
    const receipt = mined && {
      succeeded: mined.succeeded,
      gasUsed: BigInt(mined.gasUsed),
      gas: (await this.#wallet.readBack(mined.attempt)).terms.gas,
    };
    const before = this.#setbacks.get(duty) ?? NO_SETBACKS;
    this.#setbacks.set(duty, afterUse(before, { nonce, work: last.fromBatch, receipt }, this.#now));
  }

  async #isHeldBack(duty: Duty, { covers }: Intent): Promise<boolean> {
    const setbacks = this.#setbacks.get(duty);
    if (!setbacks || waitFor(setbacks, covers?.fromBatch ?? 0, this.#now) === 0) return false;
    const reason =
      `It passes simulation, but ${setbacks.tries} transactions in a row had no effect, the last with nonce ` +
      `${setbacks.lastNonce}. Each try costs gas, so the next one waits. See why they failed; a restart tries at once.`;
    await guard(duty, () => duty.hold("revert", reason));
    return true;
  }
}

function toSlots(attempts: AttemptSummary[]): Slot[] {
  const slots = new Map<number, Slot>();
  for (const last of attempts)
    slots.set(last.nonce, { nonce: last.nonce, attempts: [...(slots.get(last.nonce)?.attempts ?? []), last], last });
  return [...slots.values()];
}

function outcomeOf(mined: Mined | undefined): string {
  if (!mined) return "superseded";
  if (mined.attempt.cancels) return "cancelled";
  return mined.succeeded ? "mined" : "reverted";
}

/** Borrows a duty's lease, to clear nonces that belong to no duty. */
function janitorOf({ lease, layer }: Duty): Duty {
  const hold = async (_waitingFor: string, reason: string): Promise<void> => lease.chain.log("debug", reason);
  return { lease, layer, kind: "clear", plan: async () => "idle", hold };
}
