import { setTimeout as sleep } from "node:timers/promises";
import type { FeeLimits, Signer } from "@priority-tree/rpc";
import {
  DEFAULT_FEE_CEILING,
  getBlock,
  nextNonce,
  ProverError,
  readNonce,
  readPurse,
  TRANSFER_GAS,
} from "@priority-tree/rpc";
import type { Address, TransactionReceipt } from "viem";
import type { BoundCall } from "./calls.ts";
import { demandPassing } from "./simulate.ts";
import { affordableTerms, type Say, Submission } from "./submission.ts";

const MOST_NONCES = 20;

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
    for (let attempt = 0; attempt < MOST_NONCES; attempt++) {
      const receipt = await (await this.#prepare(call)).outcome();
      if (receipt?.status === "success") return receipt;
      if (receipt) {
        await demandPassing(call, this.address);
        const hash = receipt.transactionHash;
        throw new ProverError(`Transaction ${hash} reverted, but would pass now. Run the command again.`);
      }
      await sleep(Math.random() * 100 * (attempt + 1));
    }
    const message = `Other transactions of ${this.address} took the nonce ${MOST_NONCES} times. Try again, or use another key.`;
    throw new ProverError(message, { temporary: true });
  }

  async #prepare(call: BoundCall): Promise<Submission> {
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
      const next = nextNonce({ mined, pending: await readNonce(rpc, address, "pending", mined), signed: 0 });
      const nonce = next.dropped ?? next.nonce;
      return new Submission({ call, terms, nonce, head, quote: purse.quote, signer, say, limits });
    });
  }
}
