import type { Block, FeeLimits, Outlook, Purse, Quote, Signer, Terms } from "@priority-tree/rpc";
import {
  cancellation,
  chooseFees,
  estimate,
  getBlock,
  getTransactionHashes,
  isOutage,
  LAYERS,
  marketOf,
  Pilot,
  ProverError,
  periodsOf,
  poll,
  readNonce,
  readPurse,
  readReceipt,
  signCall,
  signerOn,
  WIDEST_GAP,
  whyNoFees,
} from "@priority-tree/rpc";
import { type Address, formatEther, type Hex, keccak256, type TransactionReceipt } from "viem";
import type { BoundCall } from "./calls.ts";
import { cannot } from "./simulate.ts";

const MINING_TIMEOUT_MS = 1_800_000;
/** In resend periods: how long higher fees are tried on nodes that call each one too low. */
const UNDERPRICED_FOR = 2;

/** Tells the user how the work is going. */
export type Say = (line: string) => void;

interface Payer {
  address: Address;
  purse: Purse;
  limits: FeeLimits;
}

/** The market's fees for the call. It throws if they pass the ceiling or the balance. */
export function affordableTerms(call: BoundCall, gas: bigint, { address, purse, limits }: Payer, bound: string): Terms {
  const market = marketOf(purse.quote, limits.leastTip);
  const fees = chooseFees(market, gas, limits.ceiling);
  if (!fees) throw cannot(call, whyNoFees(market, gas, limits.ceiling));
  const cost = call.value + gas * fees.maxFeePerGas;
  if (purse.balance >= cost) return { gas, fees };
  const has = `${address} has ${formatEther(purse.balance)} ETH on ${LAYERS[call.network.layer].name}`;
  throw new ProverError(`${has}, and needs ${bound} ${formatEther(cost)} to ${call.purpose}. Send it funds.`);
}

export interface SubmissionParts {
  call: BoundCall;
  terms: Terms;
  nonce: number;
  /** The newest block before anything was signed. */
  head: Block;
  quote: Quote;
  signer: Signer;
  say: Say;
  limits: FeeLimits;
}

/** One call under one nonce, from its first signature until the nonce is used. */
export class Submission {
  readonly #parts: SubmissionParts;
  readonly #pilot: Pilot;
  readonly #startedAt: number;
  /** The attempts, newest first. */
  readonly #hashes: Hex[] = [];
  #raw: Hex = "0x";
  /** A pool has taken an attempt, or a reply was lost, so the call may be mined whatever nodes say later. */
  #isOut = false;
  #told = "";
  #head: Block;
  /** When the node first showed the block of the receipt, in resend periods. */
  #minedAt: number | undefined;

  constructor(parts: SubmissionParts) {
    this.#parts = parts;
    this.#head = parts.head;
    this.#pilot = new Pilot(parts.call.network, parts.limits, parts.nonce, parts.terms);
    this.#startedAt = periodsOf(parts.call.network);
  }

  /** The receipt, or undefined if another transaction of the key got the nonce. */
  async outcome(): Promise<TransactionReceipt | undefined> {
    await this.#sign(this.#parts.terms);
    const outcome = await poll(() => this.#step(), MINING_TIMEOUT_MS).catch((cause) => {
      if (!isOutage(cause)) throw cause;
      const message = `The node failed while ${this.#hashes[0]} was on its way. See whether it is mined before you send again.`;
      throw new ProverError(message, { cause });
    });
    if (outcome) return outcome === "lost" ? undefined : outcome;
    throw new ProverError(
      `${this.#hashes[0]} is not mined after 30 minutes. It may still be: check before you send again.`,
    );
  }

  async #step(): Promise<TransactionReceipt | "lost" | undefined> {
    const { call, nonce, signer } = this.#parts;
    const { rpc } = call.network;
    await this.#offer();
    const receipt = await this.#findReceipt();
    const head = await getBlock(rpc, "latest");
    this.#head = head;
    if (receipt) return (await this.#isShown(receipt, head)) ? receipt : undefined;

    const mined = await readNonce(rpc, signer.address, head, nonce);
    if (mined > nonce) return (await this.#isLost(head)) ? "lost" : undefined;
    if (this.#isOut) await this.#fillGap(mined, head);
    return this.#isOut ? undefined : this.#judgeRefusal();
  }

  /**
   * Base gives a receipt before its block is the latest, and the next step must see what this one did. The state can
   * lag behind the header too. A node whose count stays wrong holds a mined call up for one resend period only.
   */
  async #isShown({ blockNumber, contractAddress, status }: TransactionReceipt, head: Block): Promise<boolean> {
    const { call, nonce, signer } = this.#parts;
    const { rpc } = call.network;
    if (blockNumber > head.number) return false;
    this.#minedAt ??= periodsOf(call.network);
    if (periodsOf(call.network) - this.#minedAt > 1) return true;
    if (contractAddress && status === "success")
      return (await rpc.request<Hex>("eth_getCode", [contractAddress, "latest"])) !== "0x";
    return Number(await rpc.request<Hex>("eth_getTransactionCount", [signer.address, "latest"])) > nonce;
  }

  async #offer(): Promise<void> {
    const { call } = this.#parts;
    // What is on its way may still be mined, so a signer that fails now is no reason to stop.
    const sign = (terms: Terms): Promise<boolean> =>
      this.#sign(terms).then(
        () => true,
        (error) => (this.#isOut ? false : Promise.reject(error)),
      );
    const signer = { look: () => this.#look(), sign };
    // A rival under the same nonce may be a prover's transaction, which is not ours to outbid.
    const mayRaise = this.#isOut || !this.#pilot.rejection || !(await this.#hasRival());
    const controls = { raw: async () => this.#raw, block: this.#head.number, signer: mayRaise ? signer : undefined };
    await this.#pilot.advance(controls).catch((error) => {
      if (!isOutage(error)) throw error;
      // The node may have taken it and lost the reply. Sending the same bytes again is harmless.
      this.#isOut = true;
      this.#tell(`The node fails while taking ${this.#hashes[0]}, which may be mined all the same. Trying again`);
      throw error;
    });
    const { rejection, hold } = this.#pilot;
    this.#isOut ||= !rejection;
    if (hold) this.#tell(hold);
    else if (!rejection) this.#tell(`Sent ${this.#hashes[0]} to ${call.purpose} on ${LAYERS[call.network.layer].name}`);
    else if (this.#isOut && rejection.refusal !== "nonce-too-low") this.#tell(`The node says: ${rejection.details}`);
  }

  /** No node has admitted to taking the call. It is given up only if no pool has its nonce, so nothing is left behind. */
  async #judgeRefusal(): Promise<"lost" | undefined> {
    const { call } = this.#parts;
    const { rejection, hold } = this.#pilot;
    if (!rejection) return undefined;
    const isPatient = periodsOf(call.network) - this.#startedAt < UNDERPRICED_FOR;
    if (await this.#hasRival()) {
      if (rejection.refusal === "underpriced") return "lost";
      // The transaction under the nonce may be ours, from a node that took it and then failed. A block will tell.
      this.#tell(`The node has a transaction with the nonce of ${this.#hashes[0]}, and says: ${rejection.details}`);
      return undefined;
    }
    if (rejection.refusal === "underpriced" && isPatient && !hold) return undefined;
    // Our head may be older than the block that used the nonce.
    if (rejection.refusal === "nonce-too-low" && isPatient) return undefined;
    const cure = rejection.refusal === "underpriced" ? ". Give a higher --min-priority-fee" : "";
    throw cannot(call, `${rejection.details}${cure}`);
  }

  async #hasRival(): Promise<boolean> {
    const { call, signer, nonce } = this.#parts;
    return (await readNonce(call.network.rpc, signer.address, "pending", nonce)) > nonce;
  }

  /**
   * Signing again under another nonce would run the call twice if ours was mined after all. So a count and a missing
   * receipt are not enough: the nodes must refuse the bytes too, and no block since we signed may list them.
   */
  async #isLost(head: Block): Promise<boolean> {
    const { rpc } = this.#parts.call.network;
    this.#pilot.dropped();
    await this.#pilot.advance({ raw: async () => this.#raw, block: head.number });
    if (!this.#pilot.rejection) return false;
    for (let number = head.number; number > this.#parts.head.number; number--) {
      const mined = await getTransactionHashes(rpc, number);
      if (this.#hashes.some((hash) => mined.includes(hash))) return false;
    }
    return true;
  }

  /** Our nonce stepped past transactions that the pool has since lost, or never had. */
  async #fillGap(mined: number, head: Block): Promise<void> {
    const { call, nonce, signer, limits } = this.#parts;
    const { network } = call;
    if (mined === nonce || periodsOf(network) - this.#startedAt < 1) return;
    if ((await readNonce(network.rpc, signer.address, "pending")) > nonce) return;
    if (nonce - mined > WIDEST_GAP) {
      throw new ProverError(
        `${this.#hashes[0]} has nonce ${nonce}, but the node counts ${mined} transactions of ${signer.address}. ` +
          "It stays valid, and would be mined if the key got that far. Check the count at another node before you send again.",
      );
    }
    const { gas, ...transfer } = await cancellation(network, signer.address);
    const filler = { ...transfer, network, purpose: `use up nonce ${mined}, which holds up ours,` };
    const purse = await readPurse(network.rpc, signer.address, head);
    const terms = affordableTerms(filler, gas, { address: signer.address, purse, limits }, "up to");
    await new Submission({ ...this.#parts, call: filler, terms, nonce: mined, head }).outcome();
  }

  async #findReceipt(): Promise<TransactionReceipt | undefined> {
    for (const hash of this.#hashes) {
      const receipt = await readReceipt(this.#parts.call.network.rpc, hash);
      if (receipt) return receipt;
    }
    return undefined;
  }

  async #look(): Promise<Outlook> {
    const { call, signer, nonce } = this.#parts;
    const { rpc } = call.network;
    const head = await getBlock(rpc, "latest");
    const [{ quote }, outcome, mined] = await Promise.all([
      readPurse(rpc, signer.address, head),
      estimate(call.network, signer.address, call),
      readNonce(rpc, signer.address, head, nonce),
    ]);
    const gas = outcome.failure === undefined ? outcome.gas : undefined;
    return { block: head.number, quote, gas, queued: mined !== nonce };
  }

  async #sign(terms: Terms): Promise<void> {
    const { call, nonce, quote, signer } = this.#parts;
    this.#raw = await signCall(signerOn(call.network.layer, signer), call, terms, {
      chainId: call.network.chainId,
      nonce,
      quote,
    });
    this.#hashes.unshift(keccak256(this.#raw));
  }

  #tell(line: string): void {
    if (line !== this.#told) this.#parts.say(line);
    this.#told = line;
  }
}
