// What must hold of all that the key signs and pays for.

import { formatGwei } from "viem";
import { max } from "../../packages/sender/src/market.ts";
import { GWEI } from "./chain.ts";
import { describeCall, endOf, leastTaken } from "./contracts.ts";
import { FINALITY_DEPTH } from "./node.ts";

export class Promises {
  /** The first promise that was broken. */
  broken;
  tally = { batches: 0, byHatch: 0, messages: 0, payments: 0, proofs: 0, wasted: 0, faults: 0, blocks: 0, stalls: 0 };
  /** The paid transactions that may still achieve nothing, by what has happened so far. */
  allowance = 0;
  /** A node has gone on giving a wrong count, or a wrong status in receipts. */
  miscounted = false;
  misreported = false;
  /** The last fee history came through. */
  historySeen = true;
  /** For each chain and nonce, the highest price that a block has asked since it was first signed for. */
  #needed = new Map();

  constructor(note) {
    this.note = note;
  }

  break(promise) {
    this.broken ??= promise;
  }

  noteBlock({ id, price }) {
    for (const [key, needed] of this.#needed)
      if (key.startsWith(`${id} `) && price > needed) this.#needed.set(key, price);
  }

  checkSigned({ nonce, call }, chain, l1) {
    const key = `${chain.id} ${nonce}`;
    // With no history to compare it with, a suggestion of up to 1 gwei is believed.
    this.#needed.set(key, [this.#needed.get(key) ?? 0n, chain.price, this.historySeen ? 0n : GWEI].reduce(max));
    const final = l1.blocks.at(-1 - FINALITY_DEPTH);
    if (call.type === "relay" && call.size > final.state.sent.size)
      this.break("a message is relayed before it is final");
  }

  checkMined({ nonce, call, price, succeeded, achieves, before, foreign }, chain) {
    if (foreign) return;
    this.note(
      `nonce ${nonce} is mined as ${succeeded ? describeCall(call) : "a failure"}, at ${formatGwei(price)} gwei`,
      chain,
    );
    const needed = max(chain.price, this.#needed.get(`${chain.id} ${nonce}`));
    if (price > 3n * needed) this.break(`${formatGwei(price)} gwei is paid where ${formatGwei(needed)} would do`);
    // The contract refuses a batch's number the second time. We must not lean on that while any count is right.
    const executedBy = before.rollups[call.rollup]?.executedBy[call.from - 1];
    if (executedBy && executedBy !== "rival" && !this.miscounted)
      this.break(`batch ${call.from} of rollup ${call.rollup} is sent to be executed twice`);
    if (succeeded && before.payments.includes(call.id) && !this.miscounted && !this.misreported)
      this.break(`the command makes payment ${call.id} twice`);

    const { tally } = this;
    if (!achieves) tally.wasted++;
    else if (call.type === "execution") tally[call.viaHatch ? "byHatch" : "batches"] += call.to - call.from;
    else tally[call.type === "payment" ? "payments" : "messages"]++;
    if (tally.wasted > this.allowance)
      this.break(`${tally.wasted} transactions achieve nothing, and the faults explain only ${this.allowance}`);
  }
}

/** No call that the key may make would execute any of the sealed batches. */
export function isDone(rollup, sealed) {
  const executed = rollup.executedBy.length;
  return executed >= sealed || endOf(sealed) - endOf(executed) < (leastTaken(rollup) ?? Infinity);
}
