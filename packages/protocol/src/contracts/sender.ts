import { setTimeout as sleep } from "node:timers/promises";
import type { Fees, Signer } from "@priority-tree/rpc";
import {
  broadcast,
  chooseFees,
  DEFAULT_FEE_CEILING,
  getBlock,
  LAYERS,
  type Network,
  ProverError,
  poll,
  readBalance,
  readMarket,
  readNonce,
  readReceipt,
  signCall,
  whyNoFees,
} from "@priority-tree/rpc";
import { type Address, formatEther, type Hex, keccak256, type TransactionReceipt } from "viem";
import type { BoundCall } from "./calls.ts";
import { simulate } from "./simulate.ts";

const MAX_ATTEMPTS = 20;
const MINING_TIMEOUT_MS = 1_800_000;
/** A node may count a nonce before it serves the receipt. Sending again too soon would run the call twice. */
const RECEIPT_LAG_MS = 5000;

/** Tells the user how the work is going. */
export type Say = (line: string) => void;

function cannot({ purpose, network }: BoundCall, reason: string): ProverError {
  return new ProverError(`Cannot ${purpose} on ${LAYERS[network.layer].name}: ${reason.replace(/\.$/, "")}.`);
}

/** Runs the call without sending it, and gives its gas limit. */
export async function demandPassing(call: BoundCall, from: Address): Promise<bigint> {
  const outcome = await simulate(call.network, from, call);
  if (outcome.failure === undefined) return outcome.gas;
  throw cannot(call, outcome.failure);
}

/** Sends one transaction at a time. A running prover may use the same key, so a nonce can be lost to it. */
export class Sender {
  readonly address: Address;
  readonly #signer: Signer;
  readonly #say: Say;

  constructor(signer: Signer, say: Say) {
    this.address = signer.address;
    this.#signer = signer;
    this.#say = say;
  }

  /** Resolves once the call is mined and has succeeded. */
  async send(call: BoundCall): Promise<TransactionReceipt> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const { raw, nonce } = await this.#sign(call);
      const hash = keccak256(raw);
      await this.#broadcast(call, raw, hash);
      this.#say(`Sent ${hash} to ${call.purpose} on ${LAYERS[call.network.layer].name}`);
      const receipt = await this.#mined(call.network, hash, nonce);
      if (receipt?.status === "success") return receipt;
      if (receipt) {
        await demandPassing(call, this.address);
        throw new ProverError(`Transaction ${hash} reverted, but would pass now. Run the command again.`);
      }
      await sleep(Math.random() * 100 * (attempt + 1));
    }
    const message = `Other transactions of ${this.address} took the nonce ${MAX_ATTEMPTS} times. Try again, or use another key.`;
    throw new ProverError(message, { temporary: true });
  }

  async #sign(call: BoundCall): Promise<{ raw: Hex; nonce: number }> {
    const { network, purpose, value } = call;
    const { rpc, chainId } = network;
    const { address } = this;
    const [balance, market] = await Promise.all([
      readBalance(rpc, address),
      readMarket(rpc, await getBlock(rpc, "latest")),
    ]);
    const affordableFees = (gas: bigint, bound: string): Fees => {
      const fees = chooseFees(market, gas, DEFAULT_FEE_CEILING);
      if (!fees) throw cannot(call, whyNoFees(market, gas, DEFAULT_FEE_CEILING));
      const cost = value + gas * fees.maxFeePerGas;
      if (balance >= cost) return fees;
      throw new ProverError(
        `${address} has ${formatEther(balance)} ETH on ${LAYERS[network.layer].name}, and needs ${bound} ${formatEther(cost)} to ${purpose}. Send it funds.`,
      );
    };
    // Some nodes fail an estimate for lack of funds, each in its own words.
    affordableFees(21_000n, "more than");
    const gas = await demandPassing(call, address);
    const [fees, nonce] = [affordableFees(gas, "up to"), await readNonce(rpc, address, "pending")];
    return { raw: await signCall(this.#signer, { ...call, gas }, { chainId, nonce, market, fees }), nonce };
  }

  async #broadcast(call: BoundCall, raw: Hex, hash: Hex): Promise<void> {
    const { rpc } = call.network;
    // The node may have taken it and lost the reply. Sending the same bytes again is harmless.
    const rejection = await rpc
      .patiently(() => broadcast(rpc, raw))
      .catch((cause) => {
        throw new ProverError(`The node failed while taking ${hash}. See whether it is mined before you send again.`, {
          cause,
        });
      });
    if (rejection) throw cannot(call, rejection.details);
  }

  /** Undefined if another transaction was mined with the nonce. */
  async #mined(network: Network, hash: Hex, nonce: number): Promise<TransactionReceipt | undefined> {
    const outcome = await poll(async () => {
      const receipt = await readReceipt(network.rpc, hash);
      if (receipt || (await network.client.getTransactionCount({ address: this.address })) <= nonce) return receipt;
      return (await poll(() => readReceipt(network.rpc, hash), RECEIPT_LAG_MS)) ?? "replaced";
    }, MINING_TIMEOUT_MS);
    if (outcome) return outcome === "replaced" ? undefined : outcome;
    throw new ProverError(`${hash} is not mined after 30 minutes. It may still be: check before you send again.`);
  }
}
