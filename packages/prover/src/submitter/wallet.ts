import type { Call, FeeLimits, Fees, Network, Purse, Signer, Terms, View } from "@priority-tree/rpc";
import {
  chooseFees,
  describe,
  marketOf,
  readBalance,
  readPurse,
  readReceipt,
  signCall,
  whyNoFees,
} from "@priority-tree/rpc";
import { type Address, formatEther, type Hex, keccak256, parseTransaction } from "viem";
import { type Funds, fundsOf } from "../decisions/funds.ts";
import type { Metrics } from "../metrics.ts";
import type { AttemptBook, AttemptSummary } from "../store/attempts.ts";
import type { Duty, Hold, Intent, Mined, Slot } from "./duty.ts";

/** What one round of sending knows of the chain. The purse is read once, and its balance falls with each signature. */
export interface Round {
  view: View;
  purse(): Promise<Purse>;
}

/** With no `attempt`, nothing can be sent now. If bytes were signed, they are dropped, and nobody has seen them. */
export type Signing =
  { attempt: AttemptSummary; terms: Terms; hold?: undefined } | { attempt?: undefined; hold?: Hold };

interface WalletParts {
  network: Network;
  signer: Signer;
  book: AttemptBook;
  metrics: Metrics;
  limits: FeeLimits;
}

/** One key on one network. It stores what it signs before anyone can broadcast it. */
export class Wallet {
  readonly address: Address;
  readonly network: Network;
  readonly book: AttemptBook;
  readonly metrics: Metrics;
  readonly limits: FeeLimits;
  /** As last read. */
  funds: Funds | undefined;
  readonly #signer: Signer;

  constructor({ network, signer, book, metrics, limits }: WalletParts) {
    this.address = signer.address.toLowerCase() as Address;
    this.network = network;
    this.book = book;
    this.metrics = metrics;
    this.limits = limits;
    this.#signer = signer;
  }

  get #labels(): { network: number; signer: string } {
    return { network: this.network.chainId, signer: this.address };
  }

  startRound(view: View): Round {
    let purse: Promise<Purse> | undefined;
    return { view, purse: () => (purse ??= readPurse(this.network.rpc, this.address, view.head)) };
  }

  async reportBalance({ head }: View): Promise<void> {
    const { rpc } = this.network;
    const balance = await readBalance(rpc, this.address);
    this.metrics.balance.set(this.#labels, Number(balance));
    // Providers bill each call, and the base fee is known already.
    this.funds = fundsOf(balance, head.baseFee || BigInt(await rpc.request<Hex>("eth_gasPrice")));
  }

  /** Which attempt was mined, by receipts: a reorg can move a transaction into a block that was already seen. */
  async findMined({ attempts }: Slot): Promise<(Mined & { block: number; fee: bigint }) | undefined> {
    for (const attempt of attempts.toReversed()) {
      const receipt = await readReceipt(this.network.rpc, attempt.hash);
      if (!receipt) continue;
      const { status, gasUsed, blockNumber, effectiveGasPrice } = receipt;
      const fee = gasUsed * (effectiveGasPrice ?? 0n);
      return { attempt, succeeded: status === "success", gasUsed: Number(gasUsed), block: Number(blockNumber), fee };
    }
    return undefined;
  }

  /** A stored attempt, as something to sign again. */
  async readBack(attempt: AttemptSummary): Promise<{ call: Call; terms: Terms }> {
    const signed = parseTransaction(await this.book.raw(attempt));
    const { to, data = "0x", value = 0n, gas = 0n, gasPrice = 0n } = signed;
    const { maxFeePerGas = gasPrice, maxPriorityFeePerGas = gasPrice } = signed;
    return { call: { to: to as Address, data, value }, terms: { gas, fees: { maxFeePerGas, maxPriorityFeePerGas } } };
  }

  /** Signs at the market's fees, or at enough to outbid a transaction that a pool holds under the nonce. */
  async signAtMarket(duty: Duty, intent: Intent, place: Place, round: Round, pooled?: Fees): Promise<Signing> {
    const { ceiling, leastTip } = this.limits;
    const market = marketOf((await round.purse()).quote, leastTip);
    const fees = chooseFees(market, intent.gas, ceiling, pooled);
    if (fees) return this.sign(duty, intent, fees, place, round);
    const reason = whyNoFees(market, intent.gas, ceiling, pooled && place.nonce);
    return { hold: { waitingFor: "stuck_transaction", reason } };
  }

  /** Stores the signed bytes in one transaction that checks the lease's fence and locks the signer's row. */
  async sign(duty: Duty, intent: Intent, fees: Fees, { nonce, replaces }: Place, round: Round): Promise<Signing> {
    const purse = await round.purse();
    const terms = { gas: intent.gas, fees };
    const cost = fees.maxFeePerGas * intent.gas + intent.value;
    if (cost > purse.balance) {
      this.metrics.balance.set(this.#labels, Number(purse.balance));
      const reason = `${this.address} has ${formatEther(purse.balance)} ETH, too little for the transaction. Send it more.`;
      return { hold: { waitingFor: "funds", reason } };
    }

    let raw: Hex;
    try {
      raw = await signCall(this.#signer, intent, terms, { chainId: this.network.chainId, nonce, quote: purse.quote });
    } catch (error) {
      return { hold: { waitingFor: "signer", reason: `The signer fails: ${describe(error)}` } };
    }
    const { fromBatch = 0, toBatch = 0, treeSize = 0 } = intent.covers ?? replaces ?? {};
    const attempt: AttemptSummary = {
      ...this.book.account(),
      nonce,
      attempt: (replaces?.attempt ?? -1) + 1,
      chain: duty.lease.chain.id,
      duty: duty.kind,
      cancels: intent.to === this.address ? 1 : 0,
      hash: keccak256(raw),
      fromBatch,
      toBatch,
      treeSize,
      signedAt: Date.now(),
      signedBlock: round.view.head.number,
      minedBlock: null,
    };
    const stored = await duty.lease.write(async (change) => {
      if ((await intent.claim?.(change)) === false || !(await this.book.insert(change, { ...attempt, raw })))
        return false;
      await duty.signed?.(change, attempt);
      return true;
    });
    if (!stored) return {};
    // Of the attempts under one nonce, only one is paid for.
    if (!replaces) purse.balance -= cost;
    this.metrics.feePerGas.set(this.#labels, Number(fees.maxFeePerGas));
    return { attempt, terms };
  }
}

/** A nonce, and the attempt that was signed last under it, if any. */
interface Place {
  nonce: number;
  replaces?: AttemptSummary;
}
