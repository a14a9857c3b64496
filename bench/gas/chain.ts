import type { HardhatEthers } from "@nomicfoundation/hardhat-ethers/types";
import type { Contract } from "ethers";
import { network } from "hardhat";
import type { Hex } from "viem";

export type Rules = "osaka" | "amsterdam";

/** Osaka's cap on one transaction. The chain here lifts it, so that a figure above it can be shown. */
export const TRANSACTION_GAS_CAP = 2 ** 24;
const GAS_LIMIT = 200_000_000;
// The inbox hashes and logs the time, so the clock is fixed to keep the figures the same from run to run.
const START = new Date("2030-01-01T00:00:00Z");

/** An in-process chain, on which each call is a transaction of its own. */
export interface Chain {
  ethers: HardhatEthers;
  /** The gas of a transaction that carries nothing and runs nothing. */
  baseGas: number;
  /** Sends a transaction, and returns the gas on its receipt, which is after refunds. */
  send(contract: Contract, method: string, args: unknown[], value?: bigint): Promise<number>;
}

export async function startChain(hardfork: Rules): Promise<Chain> {
  const { ethers, provider } = await network.create({
    override: { hardfork, initialDate: START, blockGasLimit: GAS_LIMIT, transactionGasCap: false },
  });
  const [from] = await provider.request({ method: "eth_accounts" });
  const gas = ethers.toQuantity(GAS_LIMIT);

  async function transact(to: unknown, data: Hex | string, value = 0n): Promise<number> {
    const params = [{ from, to, data, gas, value: ethers.toQuantity(value) }];
    const hash = await provider.request({ method: "eth_sendTransaction", params });
    return Number((await provider.request({ method: "eth_getTransactionReceipt", params: [hash] })).gasUsed);
  }

  const idle = ethers.toBeHex(0x1d1e, 20);
  await provider.request({ method: "hardhat_setCode", params: [idle, "0x00"] });
  return {
    ethers,
    baseGas: await transact(idle, "0x"),
    send: (contract, method, args, value) =>
      transact(contract.target, contract.interface.encodeFunctionData(method, args), value),
  };
}
