// A chain with one pool, as one key sees it.

import { keccak256, parseTransaction, toHex } from "viem";
import { max, min } from "../../packages/sender/src/market.ts";
import { CALL_GAS, decode, run } from "./contracts.ts";

export const GWEI = 10n ** 9n;

export function transactionOf(raw) {
  const { nonce = 0, maxFeePerGas: cap = 0n, maxPriorityFeePerGas: tip = 0n, ...call } = parseTransaction(raw);
  return { hash: keccak256(raw), nonce, cap, tip, gas: call.gas, call: decode(call) };
}

export class Chain {
  /** Each block has the key's count and the contracts' state after it. */
  blocks = [];
  /** By nonce. */
  pool = new Map();
  #made = 0;

  /** `requested()` is the size of the tree that a checkpoint would send now. */
  constructor(dice, { id, state, requested, onMined }) {
    Object.assign(this, { dice, id, requested, onMined });
    this.isAmsterdam = dice.oneIn(2);
    /** Arbitrum charges a transfer more than Ethereum does. */
    this.transferGas = dice.pick([21_000n, 21_000n, 60_000n]);
    this.leastTip = dice.pick([GWEI / 10n, GWEI, 2n * GWEI]);
    const baseFee = dice.pick([7n, GWEI / 20n, GWEI, 20n * GWEI]);
    this.#append({ baseFee, count: dice.pick([0, 0, 7, 500]), state, receipts: [] });
    for (let block = 0; block < 10; block++) this.mine();
  }

  get head() {
    return this.blocks.at(-1);
  }

  get pending() {
    let nonce = this.head.count;
    while (this.pool.has(nonce)) nonce++;
    return nonce;
  }

  /** The least that gets a transaction into the newest block. */
  get price() {
    return this.head.baseFee + this.leastTip;
  }

  gasOf({ type }) {
    return type === "cancellation" ? this.transferGas : CALL_GAS;
  }

  /** Geth's words if the pool refuses the transaction. */
  offer(transaction) {
    const { nonce, cap, tip, gas, hash, call } = transaction;
    const old = this.pool.get(nonce);
    const outbids = (fee, before) => fee > before && fee * 10n >= before * 11n;
    if (nonce < this.head.count) return "nonce too low";
    if (old?.hash === hash) return "already known";
    if (gas < (call.type === "cancellation" ? this.transferGas : 30_000n)) return "intrinsic gas too low";
    if (old && !(outbids(cap, old.cap) && outbids(tip, old.tip))) return "replacement transaction underpriced";
    this.pool.set(nonce, transaction);
  }

  /** `before` is what other people's transactions do to the state first. */
  mine(before = (state) => state) {
    const { dice, head } = this;
    const baseFee = max(7n, min(100n * GWEI, (head.baseFee * BigInt(88 + dice.below(25))) / 100n));
    this.leastTip = max(GWEI / 10n, (this.leastTip * BigInt(98 + dice.below(4))) / 100n);
    const receipts = [];
    let [count, state] = [head.count, before(head.state)];
    for (let next = this.pool.get(count); next; next = this.pool.get(++count)) {
      const price = min(next.cap, baseFee + next.tip);
      if (price < baseFee + this.leastTip) break;
      this.pool.delete(count);
      const { call, gas, hash } = next;
      const context = { hash, block: this.blocks.length, requested: this.requested() };
      const outcome = gas >= this.gasOf(call) ? run(state, call, context) : undefined;
      const { logs = [], achieves } = outcome ?? {};
      const gasUsed = min(gas, this.gasOf(call));
      receipts.push({ ...next, price, gasUsed, logs, achieves, succeeded: outcome !== undefined, before: state });
      state = outcome?.state ?? state;
    }
    this.#append({ baseFee, count, state, receipts });
    for (const receipt of receipts) this.onMined(receipt, this);
  }

  /** Takes blocks back. Pools get some of their transactions again, and lose the others. */
  undo(depth) {
    for (const { receipts } of this.blocks.splice(-depth))
      for (const transaction of receipts) if (this.dice.oneIn(2)) this.pool.set(transaction.nonce, transaction);
  }

  #append(block) {
    const hash = toHex(++this.#made, { size: 32 });
    const paid = (this.leastTip * BigInt(100 + this.dice.below(10))) / 100n;
    this.blocks.push({ ...block, paid, hash, number: this.blocks.length, parentHash: this.head?.hash ?? hash });
  }
}
