import { type Address, formatEther, formatGwei, type Hex, keccak256, parseTransaction } from "viem";
import type { Shared } from "../chain/chain.ts";
import { describe } from "../errors.ts";
import type { Signer } from "../options.ts";
import { type Network, unlessUnsupported } from "../rpc/network.ts";
import type { Refusal } from "../rpc/refusal.ts";
import { isOutage, rpcErrorIn } from "../rpc/rpc-error.ts";
import type { View } from "../rpc/view.ts";
import { type Account, type AttemptSummary, insertAttempt, readRaw } from "../store/attempts.ts";
import type { LayerName } from "../store/tables.ts";
import type { Duty, Intent, Mined, Slot } from "./duty.ts";
import { chooseFees, type Fees, type Market } from "./fees.ts";

const FALLBACK_TIP = 10n ** 9n;

/** What one round of sending knows of the chain. `balance` falls with each transaction signed. */
export interface Purse extends Market {
  view: View;
  balance: bigint;
}

/** One key on one network: signs, stores, and only then broadcasts. */
export class Wallet {
  readonly address: Address;
  readonly network: Network;
  readonly #layer: LayerName;
  readonly #signer: Signer;
  readonly #shared: Shared;

  constructor(layer: LayerName, network: Network, signer: Signer, shared: Shared) {
    this.address = signer.address.toLowerCase() as Address;
    this.network = network;
    this.#layer = layer;
    this.#signer = signer;
    this.#shared = shared;
  }

  get account(): Account {
    return { network: `${this.#layer}:${this.network.chainId}`, signer: this.address };
  }

  get #labels(): { network: number; signer: string } {
    return { network: this.network.chainId, signer: this.address };
  }

  async readNonce(view: View | "pending"): Promise<number> {
    const block = view === "pending" ? view : { blockHash: view.head.hash };
    return Number(await this.network.rpc.request<Hex>("eth_getTransactionCount", [this.address, block]));
  }

  async readBalance(): Promise<bigint> {
    const balance = BigInt(await this.network.rpc.request<Hex>("eth_getBalance", [this.address, "latest"]));
    this.#shared.metrics.balance.set(this.#labels, Number(balance));
    return balance;
  }

  async readPurse(view: View): Promise<Purse> {
    const { baseFee } = view.head;
    const asked = this.network.rpc.request<Hex>(baseFee === undefined ? "eth_gasPrice" : "eth_maxPriorityFeePerGas");
    const [tip, balance] = await Promise.all([unlessUnsupported(asked), this.readBalance()]);
    return { view, baseFee, tip: tip ? BigInt(tip) : FALLBACK_TIP, balance };
  }

  /** Which attempt was mined, by receipts: a reorg can move a transaction into a block that was already seen. */
  async findMined({ attempts }: Slot): Promise<(Mined & { block: number; fee: bigint }) | undefined> {
    type Receipt = Record<"status" | "gasUsed" | "blockNumber", Hex> & { effectiveGasPrice?: Hex };
    for (const attempt of attempts.toReversed()) {
      const receipt = await this.network.rpc.request<Receipt | null>("eth_getTransactionReceipt", [attempt.hash]);
      if (!receipt?.blockNumber) continue;
      const fee = BigInt(receipt.gasUsed) * BigInt(receipt.effectiveGasPrice ?? 0);
      return {
        attempt,
        succeeded: Number(receipt.status) === 1,
        gasUsed: Number(receipt.gasUsed),
        block: Number(receipt.blockNumber),
        fee,
      };
    }
    return undefined;
  }

  /** A stored attempt, as something to sign again. */
  async readBack(attempt: AttemptSummary): Promise<{ intent: Intent; fees: Fees }> {
    const signed = parseTransaction(await this.#shared.store.read((db) => readRaw(db, attempt)));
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
    return { to: this.address, data: "0x", value: 0n, gas: this.#layer === "l1" ? 21_000n : 1_000_000n };
  }

  /**
   * Signs the intent under `nonce`, and stores it in one transaction that checks the lease's fence and locks the
   * signer's row. Undefined if it cannot be sent now: then the bytes are dropped, and nobody has seen them.
   */
  async sign(
    duty: Duty,
    intent: Intent,
    nonce: number,
    purse: Purse,
    replaced?: AttemptSummary,
  ): Promise<AttemptSummary | undefined> {
    const { to, data, value, gas } = intent;
    const ceiling = this.#shared.settings.maxFeePerGas;
    const fees = chooseFees(purse, gas, ceiling, replaced && (await this.readBack(replaced)).fees);
    if (!fees) {
      await duty.hold(
        "stuck_transaction",
        `Nonce ${nonce} cannot be replaced below the ceiling of ${formatGwei(ceiling)} gwei. Raise --max-fee-per-gas, or wait.`,
      );
      return undefined;
    }
    const cost = fees.maxFeePerGas * gas + value;
    if (cost > purse.balance) {
      await duty.hold(
        "funds",
        `${this.address} has ${formatEther(purse.balance)} ETH, too little for the transaction. Send it more.`,
      );
      return undefined;
    }

    const base = { chainId: this.network.chainId, nonce, to, data, value, gas };
    const raw = await this.#signer
      .signTransaction(
        purse.baseFee === undefined
          ? { ...base, type: "legacy", gasPrice: fees.maxFeePerGas }
          : { ...base, type: "eip1559", ...fees },
      )
      .catch(async (error) => {
        await duty.hold("signer", `The signer fails: ${describe(error)}`);
        throw error;
      });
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
    if (!stored) return undefined;
    purse.balance -= cost;
    this.#shared.metrics.feePerGas.set(this.#labels, Number(fees.maxFeePerGas));
    return attempt;
  }

  /** Sends what the store holds. Undefined if the node has it now; an outage throws. */
  async broadcast(attempt: AttemptSummary): Promise<{ refusal: Refusal; details: string } | undefined> {
    const raw = await this.#shared.store.read((db) => readRaw(db, attempt));
    try {
      await this.network.rpc.request("eth_sendRawTransaction", [raw]);
      return undefined;
    } catch (error) {
      const failure = rpcErrorIn(error);
      if (!failure || isOutage(error)) throw error;
      // A nonce that is too low is used, by this transaction or another, and the next count will show it.
      return failure.refusal === "already-known" || failure.refusal === "nonce-too-low" ? undefined : failure;
    }
  }
}
