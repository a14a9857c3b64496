import { createTxFromRLP, getMinimumGasLimit, type TypedTransaction } from "@ethereumjs/tx";
import { bytesToHex, createAddressFromString } from "@ethereumjs/util";
import type { Hex } from "viem";
import type { Chain, MinedBlock, SignedTransaction } from "./chain.ts";
import { RpcError } from "./errors.ts";
import { TRANSACTION_GAS_CAP, transactionOptions } from "./rules.ts";

const MAX_TRANSACTION_BYTES = 131_072;
const MAX_FEE = 10n ** 18n;

export const feeCapOf = (tx: TypedTransaction): bigint => ("maxFeePerGas" in tx ? tx.maxFeePerGas : tx.gasPrice);
const tipCapOf = (tx: TypedTransaction): bigint => ("maxFeePerGas" in tx ? tx.maxPriorityFeePerGas : tx.gasPrice);

const outbids = (tx: TypedTransaction, old: TypedTransaction): boolean =>
  [feeCapOf, tipCapOf].every((price) => price(tx) > price(old) && price(tx) >= (price(old) * 110n) / 100n);

/** Transactions that wait for a block. It refuses what geth's pool refuses with its default settings. */
export class Pool {
  waiting: SignedTransaction[] = [];
  automine = true;
  readonly #chain: Chain;

  constructor(chain: Chain) {
    this.#chain = chain;
  }

  /** Checks a transaction under the rules of the latest block, and mines it at once if mining is on. */
  async add(raw: Uint8Array): Promise<Hex> {
    const tx = this.#decode(raw);
    const [hash, sender] = [bytesToHex(tx.hash()), tx.getSenderAddress()];
    const from = sender.toString();
    if (this.find(hash)) throw new RpcError("already known");
    const { nonce = 0n, balance = 0n } = (await (await this.#chain.stateAt()).getAccount(sender)) ?? {};
    if (tx.nonce < nonce) throw new RpcError(`nonce too low: next nonce ${nonce}, tx nonce ${tx.nonce}`);
    const cost = tx.gasLimit * feeCapOf(tx) + tx.value;
    if (balance < cost) {
      throw new RpcError(`insufficient funds for gas * price + value: balance ${balance}, tx cost ${cost}`);
    }
    const old = this.waiting.find((other) => other.from === from && other.tx.nonce === tx.nonce);
    if (old && !outbids(tx, old.tx)) throw new RpcError("replacement transaction underpriced");

    this.waiting = [...this.waiting.filter((other) => other !== old), { hash, from, tx }];
    if (this.automine) await this.mine();
    return hash;
  }

  find(hash: Hex): SignedTransaction | undefined {
    return this.waiting.find((transaction) => transaction.hash === hash.toLowerCase());
  }

  async nextNonce(from: Hex): Promise<bigint> {
    let { nonce = 0n } = (await (await this.#chain.stateAt()).getAccount(createAddressFromString(from))) ?? {};
    while (this.waiting.some((other) => other.from === from.toLowerCase() && other.tx.nonce === nonce)) nonce++;
    return nonce;
  }

  async mine(): Promise<MinedBlock> {
    const block = await this.#chain.mine(this.waiting.toSorted((a, b) => Number(a.tx.nonce - b.tx.nonce)));
    this.waiting = this.waiting.filter(({ hash }) => !block.transactions.some((mined) => mined.hash === hash));
    return block;
  }

  #decode(raw: Uint8Array): TypedTransaction {
    const { common, header } = this.#chain.head.block;
    const capped = this.#chain.options.transactionGasCap;
    if (capped && raw.length > MAX_TRANSACTION_BYTES) {
      throw new RpcError(`oversized data: transaction size ${raw.length}, limit ${MAX_TRANSACTION_BYTES}`);
    }
    const isOsaka = common.hardfork() === "osaka";
    const tx = createTxFromRLP(raw, transactionOptions(common, capped && !isOsaka));
    if (capped && isOsaka && tx.gasLimit > TRANSACTION_GAS_CAP) {
      throw new RpcError(`transaction gas limit too high (cap: ${TRANSACTION_GAS_CAP}, tx: ${tx.gasLimit})`);
    }
    if (tx.gasLimit > header.gasLimit) throw new RpcError("exceeds block gas limit");
    const least = getMinimumGasLimit(tx);
    if (tx.gasLimit < least) throw new RpcError(`intrinsic gas too low: gas ${tx.gasLimit}, minimum needed ${least}`);
    const fee = tx.gasLimit * feeCapOf(tx);
    if (capped && fee > MAX_FEE) {
      throw new RpcError(`tx fee (${(Number(fee) / 1e18).toFixed(2)} ether) exceeds the configured cap (1.00 ether)`);
    }
    return tx;
  }
}
