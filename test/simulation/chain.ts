// A chain with one pool, as one key sees it. Several rollups on it take numbered batches.
import { max, min } from "@priority-tree/rpc/sending/market";
import { keccak256, parseTransaction, toHex } from "viem";

export const GWEI = 10n ** 9n;
export const BATCH_GAS = 100_000n;
export const KEY = `0x${"11".repeat(20)}`;

/** A rollup's address is its number, and a call's data is the number of the batch. */
export const callOf = (rollup, batch) => ({
  to: toHex(rollup + 1, { size: 20 }),
  data: toHex(batch, { size: 4 }),
  value: 0n,
});
export const batchOf = ({ to, data }) => (to === KEY ? undefined : { rollup: Number(to) - 1, number: Number(data) });

export function transactionOf(raw) {
  const { nonce = 0, maxFeePerGas: cap = 0n, maxPriorityFeePerGas: tip = 0n, ...call } = parseTransaction(raw);
  return { hash: keccak256(raw), nonce, cap, tip, gas: call.gas, batch: batchOf(call) };
}

export class Chain {
  /** Each block has the state after it: the key's count, and each rollup's executions. */
  blocks = [];
  /** By nonce. */
  pool = new Map();
  #made = 0;

  constructor(dice, { rollups, onMined }) {
    this.dice = dice;
    this.onMined = onMined;
    /** Arbitrum charges a transfer more than Ethereum does. */
    this.transferGas = dice.pick([21_000n, 21_000n, 60_000n]);
    this.leastTip = dice.pick([GWEI / 10n, GWEI, 2n * GWEI]);
    const baseFee = dice.pick([7n, GWEI / 20n, GWEI, 20n * GWEI]);
    const executions = Array.from({ length: rollups }, () => []);
    this.#append({ baseFee, count: dice.pick([0, 0, 7, 500]), executions, receipts: [] });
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

  /** Geth's words if the pool refuses the transaction. */
  offer(transaction) {
    const { nonce, cap, tip, gas, hash, batch } = transaction;
    const old = this.pool.get(nonce);
    const outbids = (fee, before) => fee > before && fee * 10n >= before * 11n;
    if (nonce < this.head.count) return "nonce too low";
    if (old?.hash === hash) return "already known";
    if (gas < (batch ? 30_000n : this.transferGas)) return "intrinsic gas too low";
    if (old && !(outbids(cap, old.cap) && outbids(tip, old.tip))) return "replacement transaction underpriced";
    this.pool.set(nonce, transaction);
  }

  /** `rival` is a rollup whose next batch someone else executes first. */
  mine(rival) {
    const { dice, head } = this;
    const baseFee = max(7n, min(100n * GWEI, (head.baseFee * BigInt(88 + dice.below(25))) / 100n));
    this.leastTip = max(GWEI / 10n, (this.leastTip * BigInt(98 + dice.below(4))) / 100n);
    const executions = head.executions.map((list, rollup) => (rollup === rival ? [...list, "rival"] : list));
    const receipts = [];
    let { count } = head;
    for (let next = this.pool.get(count); next; next = this.pool.get(++count)) {
      const price = min(next.cap, baseFee + next.tip);
      if (price < baseFee + this.leastTip) break;
      this.pool.delete(count);
      const { batch, gas, hash } = next;
      const before = batch && executions[batch.rollup];
      const succeeded = !batch || (gas >= BATCH_GAS && before.length + 1 === batch.number);
      if (batch && succeeded) executions[batch.rollup] = [...before, hash];
      const gasUsed = min(gas, batch ? BATCH_GAS : this.transferGas);
      receipts.push({ ...next, price, succeeded, gasUsed, executedBy: before?.[batch.number - 1] });
    }
    this.#append({ baseFee, count, executions, receipts });
    for (const receipt of receipts) this.onMined(receipt);
  }

  /** Takes blocks back. Pools get some of their transactions again, and lose the others. */
  undo(depth) {
    for (const { receipts } of this.blocks.splice(-depth))
      for (const transaction of receipts) if (this.dice.oneIn(2)) this.pool.set(transaction.nonce, transaction);
  }

  #append(state) {
    const hash = toHex(++this.#made, { size: 32 });
    const paid = (this.leastTip * BigInt(100 + this.dice.below(10))) / 100n;
    this.blocks.push({ ...state, paid, hash, number: this.blocks.length, parentHash: this.head?.hash ?? hash });
  }
}
