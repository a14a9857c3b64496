import type { Rejection, Signer, View } from "@priority-tree/rpc";
import {
  broadcast,
  chooseFees,
  describe,
  type Fees,
  type Market,
  type Network,
  readBalance,
  readMarket,
  readNonce,
  readReceipt,
  signCall,
  whyNoFees,
} from "@priority-tree/rpc";
import { type Address, formatEther, type Hex, keccak256, parseTransaction } from "viem";
import type { Metrics } from "../metrics.ts";
import { type Account, type AttemptSummary, insertAttempt, readRaw } from "../store/attempts.ts";
import type { Store } from "../store/store.ts";
import type { Duty, Hold, Intent, Mined, Slot } from "./duty.ts";

/** What one round of sending knows of the chain. `balance` falls with each transaction signed. */
export interface Purse extends Market {
  view: View;
  balance: bigint;
}

interface WalletParts {
  network: Network;
  signer: Signer;
  store: Store;
  metrics: Metrics;
  /** The most that a transaction may offer, in wei per gas. */
  ceiling: bigint;
}

/** One key on one network: signs, stores, and only then broadcasts. */
export class Wallet {
  readonly address: Address;
  readonly network: Network;
  readonly store: Store;
  readonly metrics: Metrics;
  readonly #signer: Signer;
  readonly #ceiling: bigint;

  constructor({ network, signer, store, metrics, ceiling }: WalletParts) {
    this.address = signer.address.toLowerCase() as Address;
    this.network = network;
    this.store = store;
    this.metrics = metrics;
    this.#signer = signer;
    this.#ceiling = ceiling;
  }

  get account(): Account {
    return { network: `${this.network.layer}:${this.network.chainId}`, signer: this.address };
  }

  get #labels(): { network: number; signer: string } {
    return { network: this.network.chainId, signer: this.address };
  }

  readNonce(view: View | "pending"): Promise<number> {
    return readNonce(this.network.rpc, this.address, view === "pending" ? view : view.head);
  }

  async readBalance(): Promise<bigint> {
    const balance = await readBalance(this.network.rpc, this.address);
    this.metrics.balance.set(this.#labels, Number(balance));
    return balance;
  }

  async readPurse(view: View): Promise<Purse> {
    const [market, balance] = await Promise.all([readMarket(this.network.rpc, view.head), this.readBalance()]);
    return { ...market, view, balance };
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
  async readBack(attempt: AttemptSummary): Promise<{ intent: Intent; fees: Fees }> {
    const signed = parseTransaction(await this.store.read((db) => readRaw(db, attempt)));
    const {
      to,
      data = "0x",
      value = 0n,
      gas = 0n,
      gasPrice = 0n,
      maxFeePerGas = gasPrice,
      maxPriorityFeePerGas = gasPrice,
    } = signed;
    return { intent: { to: to as Address, data, value, gas }, fees: { maxFeePerGas, maxPriorityFeePerGas } };
  }

  cancellation(): Intent {
    // A plain transfer costs 21,000 on L1, but a Gateway may meter it otherwise.
    return { to: this.address, data: "0x", value: 0n, gas: this.network.layer === "l1" ? 21_000n : 1_000_000n };
  }

  /**
   * Signs the intent under `nonce`, and stores it in one transaction that checks the lease's fence and locks the
   * signer's row. With no `attempt` it cannot be sent now: then the bytes are dropped, and nobody has seen them.
   */
  async sign(
    duty: Duty,
    intent: Intent,
    nonce: number,
    purse: Purse,
    replaced?: AttemptSummary,
  ): Promise<{ attempt?: AttemptSummary; hold?: Hold }> {
    const { to, value, gas } = intent;
    const ceiling = this.#ceiling;
    const fees = chooseFees(purse, gas, ceiling, replaced && (await this.readBack(replaced)).fees);
    if (!fees)
      return { hold: { waitingFor: "stuck_transaction", reason: whyNoFees(purse, gas, ceiling, replaced?.nonce) } };
    const cost = fees.maxFeePerGas * gas + value;
    if (cost > purse.balance) {
      const reason = `${this.address} has ${formatEther(purse.balance)} ETH, too little for the transaction. Send it more.`;
      return { hold: { waitingFor: "funds", reason } };
    }

    let raw: Hex;
    try {
      raw = await signCall(this.#signer, intent, { chainId: this.network.chainId, nonce, market: purse, fees });
    } catch (error) {
      return { hold: { waitingFor: "signer", reason: `The signer fails: ${describe(error)}` } };
    }
    const { fromBatch = 0, toBatch = 0, treeSize = 0 } = intent.covers ?? replaced ?? {};
    const attempt: AttemptSummary = {
      ...this.account,
      nonce,
      attempt: (replaced?.attempt ?? -1) + 1,
      chain: duty.lease.chain.id,
      duty: duty.kind,
      cancels: to === this.address ? 1 : 0,
      hash: keccak256(raw),
      fromBatch,
      toBatch,
      treeSize,
      signedAt: Date.now(),
      signedBlock: purse.view.head.number,
      minedBlock: null,
    };
    const stored = await duty.lease.write(async (change) => {
      if ((await intent.claim?.(change)) === false || !(await insertAttempt(change.db, { ...attempt, raw })))
        return false;
      await duty.signed?.(change, attempt);
      return true;
    });
    if (!stored) return {};
    purse.balance -= cost;
    this.metrics.feePerGas.set(this.#labels, Number(fees.maxFeePerGas));
    return { attempt };
  }

  /** Sends what the store holds. Undefined if the node has it now; an outage throws. */
  async broadcast(attempt: AttemptSummary): Promise<Rejection | undefined> {
    return broadcast(this.network.rpc, await this.store.read((db) => readRaw(db, attempt)));
  }
}
