import { type Clock, getBlock, ProverError, realClock } from "@priority-tree/rpc";
import type { FeeLimits, Pricing, Signer } from "@priority-tree/sender";
import {
  chooseFees,
  DEFAULT_FEE_CEILING,
  lackedGas,
  marketOf,
  readPricing,
  TRANSFER_GAS,
  whyNoFees,
} from "@priority-tree/sender";
import { type Address, formatEther, type TransactionReceipt } from "viem";
import type { BoundCall } from "./calls.ts";
import { cannot, demandPassing } from "./simulate.ts";
import { type Say, Submission, type SubmissionParts } from "./submission.ts";

const MOST_NONCES = 20;
const MOST_FAILURES = 3;

/** Sends one transaction at a time. A running prover may use the same key, so a nonce can be lost to it. */
export class Sender {
  readonly address: Address;
  readonly #parts: SubmissionParts;

  constructor(signer: Signer, say: Say, limits: Partial<FeeLimits> = {}, clock: Clock = realClock) {
    const { ceiling = DEFAULT_FEE_CEILING, leastTip } = limits;
    this.address = signer.address;
    this.#parts = { signer, say, limits: { ceiling, leastTip }, clock };
  }

  /** Resolves once the call has succeeded, in a block that the node shows. */
  async send(call: BoundCall): Promise<TransactionReceipt> {
    let { leastGas } = call;
    for (let failures = 1; ; failures++) {
      const { receipt, gas } = await this.#mine({ ...call, leastGas });
      const { status, gasUsed, transactionHash: hash } = receipt;
      if (status === "success") return receipt;
      if (!lackedGas(gasUsed, gas, await demandPassing(call, this.address)))
        throw new ProverError(`Transaction ${hash} reverted, but would pass now. Run the command again.`);
      if (failures === MOST_FAILURES) {
        const finding = `it ran out of gas ${failures} times, last in ${hash} with a limit of ${gas}`;
        throw cannot(call, `${finding}. The node's estimates are too low: use another`);
      }
      this.#parts.say(`${hash} ran out of gas. Sending it with a higher limit`);
      // With the usual margin, the limit is half as high again.
      leastGas = (gas * 5n) / 4n;
    }
  }

  /** The receipt of the call, and the gas limit that it was first signed with. */
  async #mine(call: BoundCall): Promise<{ receipt: TransactionReceipt; gas: bigint }> {
    for (let attempt = 0; attempt < MOST_NONCES; attempt++) {
      const submission = new Submission(call, this.#parts);
      const gas = await call.network.rpc.patiently(() => this.#start(call, submission));
      const receipt = await submission.outcome();
      if (receipt) return { receipt, gas };
      await this.#parts.clock.sleep(Math.random() * 100 * (attempt + 1));
    }
    const message = `Other transactions of ${this.address} took the nonce ${MOST_NONCES} times. Try again, or use another key.`;
    throw new ProverError(message, { temporary: true });
  }

  async #start(call: BoundCall, submission: Submission): Promise<bigint> {
    const { rpc } = call.network;
    const head = await getBlock(rpc, "latest");
    const pricing = await readPricing(rpc, this.address, head);
    // Some nodes fail an estimate for lack of funds, each in its own words.
    this.#demandAffordable(call, TRANSFER_GAS, pricing, "more than");
    const gas = await demandPassing(call, this.address);
    this.#demandAffordable(call, gas, pricing, "up to");
    await submission.start(gas, head);
    return gas;
  }

  #demandAffordable(call: BoundCall, gas: bigint, { balance, quote }: Pricing, bound: string): void {
    const { ceiling, leastTip } = this.#parts.limits;
    const market = marketOf(quote, leastTip);
    const fees = chooseFees(market, gas, ceiling);
    if (!fees) throw cannot(call, whyNoFees(market, gas, ceiling));
    const cost = call.value + gas * fees.maxFeePerGas;
    if (balance >= cost) return;
    const has = `${this.address} has ${formatEther(balance)} ETH on ${call.network.name}`;
    throw new ProverError(`${has}, and needs ${bound} ${formatEther(cost)} to ${call.purpose}. Send it funds.`);
  }
}
