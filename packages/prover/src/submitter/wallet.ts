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
import type { Duty, Hold, Intent, Mined, Slot } from "./duty.ts";
import { chooseFees, type Fees, feeLimit, type Market } from "./fees.ts";

const FALLBACK_TIP = 10n ** 9n;
/** The last is how an HTTP 413 is classified. */
const TOO_LARGE: Refusal[] = ["oversized", "gas-cap", "too-many-results"];

/** What one round of sending knows of the chain. `balance` falls with each transaction signed. */
export interface Purse extends Market {
  view: View;
  balance: bigint;
}

/** A node's refusal of a transaction. `too-large` is about its bytes or its gas. */
export interface Rejection {
  refusal: Refusal | "too-large";
  details: string;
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
      // While geth indexes, it answers an unknown hash with an error.
      const receipt = await unlessUnsupported(
        this.network.rpc.request<Receipt | null>("eth_getTransactionReceipt", [attempt.hash]),
      );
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
   * signer's row. With no `attempt` it cannot be sent now: then the bytes are dropped, and nobody has seen them.
   */
  async sign(
    duty: Duty,
    intent: Intent,
    nonce: number,
    purse: Purse,
    replaced?: AttemptSummary,
  ): Promise<{ attempt?: AttemptSummary; hold?: Hold }> {
    const { to, data, value, gas } = intent;
    const ceiling = this.#shared.settings.maxFeePerGas;
    const fees = chooseFees(purse, gas, ceiling, replaced && (await this.readBack(replaced)).fees);
    if (!fees) return { hold: atCeiling(feeLimit(gas, ceiling), ceiling, purse, replaced) };
    const cost = fees.maxFeePerGas * gas + value;
    if (cost > purse.balance) {
      const reason = `${this.address} has ${formatEther(purse.balance)} ETH, too little for the transaction. Send it more.`;
      return { hold: { waitingFor: "funds", reason } };
    }

    const base = { chainId: this.network.chainId, nonce, to, data, value, gas };
    let raw: Hex;
    try {
      raw = await this.#signer.signTransaction(
        purse.baseFee === undefined
          ? { ...base, type: "legacy", gasPrice: fees.maxFeePerGas }
          : { ...base, type: "eip1559", ...fees },
      );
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
    this.#shared.metrics.feePerGas.set(this.#labels, Number(fees.maxFeePerGas));
    return { attempt };
  }

  /** Sends what the store holds. Undefined if the node has it now; an outage throws. */
  async broadcast(attempt: AttemptSummary): Promise<Rejection | undefined> {
    const raw = await this.#shared.store.read((db) => readRaw(db, attempt));
    try {
      await this.network.rpc.request("eth_sendRawTransaction", [raw]);
      return undefined;
    } catch (error) {
      const failure = rpcErrorIn(error);
      if (!failure || isOutage(error)) throw error;
      const { refusal, details } = failure;
      // A nonce that is too low is used, by this transaction or another, and the next count will show it.
      if (refusal === "already-known" || refusal === "nonce-too-low") return undefined;
      return { refusal: TOO_LARGE.includes(refusal) ? "too-large" : refusal, details };
    }
  }
}

function atCeiling(limit: bigint, ceiling: bigint, { baseFee = 0n }: Market, replaced?: AttemptSummary): Hold {
  const what = replaced && baseFee <= limit ? `Replacing nonce ${replaced.nonce} needs a fee` : "The base fee is";
  const reason =
    limit === ceiling
      ? `${what} above the ceiling of ${formatGwei(ceiling)} gwei. Raise --max-fee-per-gas, or wait.`
      : `${what} so high that the transaction could cost over 1 ETH, which nodes refuse. Wait for fees to fall.`;
  return { waitingFor: "stuck_transaction", reason };
}
