import { setTimeout as sleep } from "node:timers/promises";
import type { Signer } from "@priority-tree/prover";
import { OWN_ERRORS, revertInWords } from "@priority-tree/prover/rpc/revert";
import { isOutage, rpcErrorIn } from "@priority-tree/prover/rpc/rpc-error";
import {
  type Address,
  type FeeValuesEIP1559,
  type FeeValuesLegacy,
  formatEther,
  formatTransactionReceipt,
  type Hex,
  keccak256,
  type TransactionReceipt,
} from "viem";
import { CommandError, errorLine } from "../errors.ts";
import type { Progress } from "../output.ts";
import { poll } from "../poll.ts";
import type { Call } from "./contracts.ts";
import type { Network } from "./network.ts";

const MAX_ATTEMPTS = 20;
const MINING_TIMEOUT_MS = 1_800_000;
/** A node may count a nonce before it serves the receipt. Sending again too soon would run the call twice. */
const RECEIPT_LAG_MS = 5000;

function refusal(call: Call, error: unknown): Error {
  const reason = revertInWords(error, OWN_ERRORS) ?? rpcErrorIn(error)?.details ?? errorLine(error);
  const message = `Cannot ${call.purpose} on ${call.network.name}: ${reason.replace(/\.$/, "")}.`;
  return new CommandError(message, { temporary: isOutage(error) });
}

/** Runs the call without sending it, and gives the gas that it takes. */
export function simulate(call: Call, from: Address): Promise<bigint> {
  const { network, to, data, value } = call;
  return network.client.estimateGas({ account: from, to, data, value, prepare: false }).catch((error) => {
    throw refusal(call, error);
  });
}

type Fees = ({ type: "legacy" } & FeeValuesLegacy) | ({ type: "eip1559" } & FeeValuesEIP1559);

async function feesOf({ client }: Network): Promise<Fees> {
  const { baseFeePerGas } = await client.getBlock();
  if (baseFeePerGas === null) return { type: "legacy", gasPrice: await client.getGasPrice() };
  const tip = await client.estimateMaxPriorityFeePerGas();
  // Twice the base fee outlasts five full blocks.
  return { type: "eip1559", maxFeePerGas: 2n * baseFeePerGas + tip, maxPriorityFeePerGas: tip };
}

async function receiptOf({ client }: Network, hash: Hex): Promise<TransactionReceipt | undefined> {
  const receipt = await client.request({ method: "eth_getTransactionReceipt", params: [hash] });
  return receipt ? formatTransactionReceipt(receipt) : undefined;
}

/** Sends one transaction at a time. A running prover may use the same key, so a nonce can be lost to it. */
export class Sender {
  readonly address: Address;
  readonly #signer: Signer;
  readonly #progress: Progress;

  constructor(signer: Signer, progress: Progress) {
    this.address = signer.address;
    this.#signer = signer;
    this.#progress = progress;
  }

  /** Resolves once the call is mined and has succeeded. */
  async send(call: Call): Promise<TransactionReceipt> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const { raw, nonce } = await this.#sign(call);
      const hash = keccak256(raw);
      if (await this.#broadcast(call, raw, hash)) {
        this.#progress(`Sent ${hash} to ${call.purpose} on ${call.network.name}`);
        const receipt = await this.#mined(call.network, hash, nonce);
        if (receipt?.status === "success") return receipt;
        if (receipt) {
          await simulate(call, this.address);
          throw new CommandError(`Transaction ${hash} reverted, but would pass now. Run the command again.`);
        }
      }
      await sleep(Math.random() * 100 * (attempt + 1));
    }
    const message = `Other transactions of ${this.address} took the nonce ${MAX_ATTEMPTS} times. Try again, or use another key.`;
    throw new CommandError(message, { temporary: true });
  }

  async #sign(call: Call): Promise<{ raw: Hex; nonce: number }> {
    const { network, to, data, value } = call;
    const { address } = this;
    const [balance, fees] = await Promise.all([network.client.getBalance({ address }), feesOf(network)]);
    const requireFunds = (gas: bigint, bound: string): void => {
      const cost = value + gas * (fees.type === "legacy" ? fees.gasPrice : fees.maxFeePerGas);
      if (balance >= cost) return;
      throw new CommandError(
        `${address} has ${formatEther(balance)} ETH on ${network.name}, and needs ${bound} ${formatEther(cost)} to ${call.purpose}. Send it funds.`,
      );
    };
    // Some nodes fail an estimate for lack of funds, each in its own words.
    requireFunds(21_000n, "more than");
    const gas = ((await simulate(call, address)) * 6n) / 5n + (call.spareGas ?? 0n);
    requireFunds(gas, "up to");
    const nonce = await network.client.getTransactionCount({ address, blockTag: "pending" });
    const raw = await this.#signer.signTransaction({ chainId: network.chainId, nonce, to, data, value, gas, ...fees });
    return { raw, nonce };
  }

  /** False if another transaction has the nonce. */
  async #broadcast(call: Call, raw: Hex, hash: Hex): Promise<boolean> {
    const { client } = call.network;
    try {
      await client.sendRawTransaction({ serializedTransaction: raw });
      return true;
    } catch (error) {
      // The node may have taken it and lost the reply, or called it a repeat after a failover.
      const known = await client.request({ method: "eth_getTransactionByHash", params: [hash] }).catch(() => {
        throw new CommandError(`The node failed while taking ${hash}. See whether it is mined before you send again.`);
      });
      if (known) return true;
      const kind = rpcErrorIn(error)?.refusal;
      if (kind === "nonce-too-low" || kind === "underpriced") return false;
      throw refusal(call, error);
    }
  }

  /** Undefined if another transaction was mined with the nonce. */
  async #mined(network: Network, hash: Hex, nonce: number): Promise<TransactionReceipt | undefined> {
    const outcome = await poll(async () => {
      const receipt = await receiptOf(network, hash);
      if (receipt || (await network.client.getTransactionCount({ address: this.address })) <= nonce) return receipt;
      return (await poll(() => receiptOf(network, hash), RECEIPT_LAG_MS)) ?? "replaced";
    }, MINING_TIMEOUT_MS);
    if (outcome) return outcome === "replaced" ? undefined : outcome;
    throw new CommandError(`${hash} is not mined after 30 minutes. It may still be: check before you send again.`);
  }
}
