// A chain on Hardhat's EVM inside this process, behind the same `Network` that the commands use.
import { join } from "node:path";
import { demandPassing } from "@priority-tree/protocol";
import { Network, ProverError } from "@priority-tree/rpc";
import { createHardhatRuntimeEnvironment } from "hardhat/hre";
import { encodeDeployData, getAddress, toHex } from "viem";
import { RpcError } from "../../packages/rpc/src/nodes/rpc-error.ts";

/** Far ahead of the real time, so that code which takes the later of the two clocks always takes the chain's. */
export const GENESIS_TIME = Date.UTC(2100, 0) / 1000;

const GAS = toHex(16_000_000);

let hardhat;

/** Without the project's artifacts, Hardhat starts at once and spends little on the stack trace of a revert. */
function startHardhat() {
  const paths = { artifacts: join(import.meta.dirname, "no-artifacts") };
  hardhat ??= createHardhatRuntimeEnvironment({ paths }, {}, join(import.meta.dirname, "../.."));
  return hardhat;
}

export class InProcessChain {
  /** Called with the receipt of each transaction that succeeds. */
  onReceipt = () => {};
  #provider;
  #snapshot;
  /** Replies since the last change of state. */
  #replies = new Map();

  /** Each block takes its time from `clock.now`, which chains can share. */
  static async start(layer, chainId, clock) {
    const override = {
      ...{ chainId, hardfork: "osaka", initialDate: new Date(GENESIS_TIME * 1000), initialBaseFeePerGas: 0 },
      ...{ allowBlocksWithSameTimestamp: true, throwOnTransactionFailures: false },
    };
    const { provider } = await (await startHardhat()).network.create({ override });
    const chain = Object.assign(new InProcessChain(), { layer, chainId, clock });
    chain.#provider = provider;
    chain.accounts = (await chain.read("eth_accounts")).map((account) => getAddress(account));
    await chain.#connect();
    return chain;
  }

  read(method, params = []) {
    const key = method + JSON.stringify(params);
    if (!this.#replies.has(key)) this.#replies.set(key, this.#provider.request({ method, params }));
    return this.#replies.get(key);
  }

  async change(method, ...params) {
    const result = await this.#provider.request({ method, params });
    this.#replies.clear();
    return result;
  }

  async mine() {
    await this.change("evm_mine", this.clock.now);
  }

  /** The receipt as the node gives it, or undefined if the transaction reverts. */
  async attempt(from, { to, data, value = 0n }) {
    await this.change("evm_setNextBlockTimestamp", this.clock.now);
    const transaction = { from, to, data, value: toHex(value), gas: GAS, gasPrice: "0x0" };
    const receipt = await this.read("eth_getTransactionReceipt", [
      await this.change("eth_sendTransaction", transaction),
    ]);
    if (receipt.status !== "0x1") return undefined;
    this.onReceipt(receipt);
    return receipt;
  }

  async deploy({ abi, bytecode }, ...args) {
    const receipt = await this.attempt(this.accounts[0], { data: encodeDeployData({ abi, bytecode, args }) });
    return { abi, address: getAddress(receipt.contractAddress), network: this.network };
  }

  async save() {
    this.#snapshot = await this.change("evm_snapshot");
  }

  /** Goes back to what was saved. The network is a new one, since one that has seen later blocks refuses earlier ones. */
  async restore() {
    await this.change("evm_revert", this.#snapshot);
    await this.save();
    await this.#connect();
  }

  async #connect() {
    // The URL is only a label: no call leaves the process.
    this.network = new Network(this.layer, [`http://chain-${this.chainId}.invalid`], { development: true });
    this.network.chain = this;
    this.network.rpc.nodePool.inUse.endpoint.request = (method, params) =>
      this.read(method, params).catch(({ message, code, data }) => {
        const refusal = typeof data === "string" ? "reverted" : "unfamiliar";
        throw new RpcError(message, refusal, { code, data: refusal === "reverted" ? data : undefined });
      });
    await this.network.poll();
  }
}

/** In place of a `Sender`, for an unlocked account on any in-process chain. It neither prices nor signs. */
export function senderOf(address) {
  return {
    address,
    async send(call) {
      const receipt = await call.network.chain.attempt(address, call);
      if (receipt) return receipt;
      await demandPassing(call, address);
      throw new ProverError(`Cannot ${call.purpose}.`);
    },
  };
}
