import { setTimeout as sleep } from "node:timers/promises";
import type { FeeLimits, Signer } from "@priority-tree/rpc";
import {
  DEFAULT_FEE_CEILING,
  getBlock,
  lackedGas,
  ProverError,
  readNonce,
  readPurse,
  TRANSFER_GAS,
} from "@priority-tree/rpc";
import type { Address, TransactionReceipt } from "viem";
import type { BoundCall } from "./calls.ts";
import { cannot, demandPassing } from "./simulate.ts";
import { affordableTerms, type Say, Submission, type SubmissionParts } from "./submission.ts";

const MOST_NONCES = 20;
const MOST_FAILURES = 3;
/** A count of more pooled transactions than this is taken for wrong. Signing below a true one would replace one of them. */
const LONGEST_QUEUE = 512;

/** Sends one transaction at a time. A running prover may use the same key, so a nonce can be lost to it. */
export class Sender {
  readonly address: Address;
  readonly #signer: Signer;
  readonly #say: Say;
  readonly #limits: FeeLimits;

  constructor(signer: Signer, say: Say, { ceiling = DEFAULT_FEE_CEILING, leastTip }: Partial<FeeLimits> = {}) {
    this.address = signer.address;
    this.#signer = signer;
    this.#say = say;
    this.#limits = { ceiling, leastTip };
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
      this.#say(`${hash} ran out of gas. Sending it with a higher limit`);
      // With the usual margin, the limit is half as high again.
      leastGas = (gas * 5n) / 4n;
    }
  }

  /** The receipt of the call, and the gas limit that it was first signed with. */
  async #mine(call: BoundCall): Promise<{ receipt: TransactionReceipt; gas: bigint }> {
    for (let attempt = 0; attempt < MOST_NONCES; attempt++) {
      const parts = await this.#prepare(call);
      const receipt = await new Submission(parts).outcome();
      if (receipt) return { receipt, gas: parts.terms.gas };
      await sleep(Math.random() * 100 * (attempt + 1));
    }
    const message = `Other transactions of ${this.address} took the nonce ${MOST_NONCES} times. Try again, or use another key.`;
    throw new ProverError(message, { temporary: true });
  }

  async #prepare(call: BoundCall): Promise<SubmissionParts> {
    const { rpc } = call.network;
    const { address } = this;
    const [signer, say, limits] = [this.#signer, this.#say, this.#limits];
    return rpc.patiently(async () => {
      const head = await getBlock(rpc, "latest");
      const purse = await readPurse(rpc, address, head);
      // Some nodes fail an estimate for lack of funds, each in its own words.
      affordableTerms(call, TRANSFER_GAS, { address, purse, limits }, "more than");
      const terms = affordableTerms(call, await demandPassing(call, address), { address, purse, limits }, "up to");
      const mined = await readNonce(rpc, address, head);
      const pending = await readNonce(rpc, address, "pending", mined);
      const nonce = pending - mined > LONGEST_QUEUE ? mined : Math.max(mined, pending);
      return { call, terms, nonce, head, quote: purse.quote, signer, say, limits };
    });
  }
}
