import { createProvider, type Hardfork } from "@priority-tree/evm-node";
import { BrowserProvider, Contract, ContractFactory, type InterfaceAbi, toBeHex, toQuantity } from "ethers";
import { artifacts } from "hardhat";

export const HARDFORKS: Hardfork[] = ["amsterdam", "osaka"];

const GAS_LIMIT = 200_000_000;
// The inbox hashes and logs the time, so the clock stands still to keep the figures the same from run to run.
const NOW = Date.UTC(2030, 0) / 1000;

export interface Artifact {
  abi: InterfaceAbi;
  bytecode: string | { object: string };
}

/** An in-process chain, on which each call is a transaction of its own. It has no cap on a transaction's gas. */
export interface Chain {
  /** The account that sends everything. */
  me: string;
  /** The gas of a call that carries nothing and runs nothing. */
  baseGas: number;
  provider: BrowserProvider;
  /** Deploys an artifact, or the contract of this checkout that has the name. */
  deploy(contract: Artifact | string, ...args: unknown[]): Promise<Contract>;
  /** Sends a transaction, and returns the gas on its receipt, which is after refunds. */
  send(contract: Contract, method: string, args: unknown[], value?: bigint): Promise<number>;
}

interface Receipt {
  status: string;
  gasUsed: string;
  contractAddress: string;
}

export async function startChain(hardfork: Hardfork): Promise<Chain> {
  const node = await createProvider({ hardfork, now: () => NOW, blockGasLimit: GAS_LIMIT, transactionGasCap: false });
  const provider = new BrowserProvider(node, undefined, { cacheTimeout: -1, staticNetwork: true });
  const [me] = await provider.send("eth_accounts", []);

  async function transact(to: unknown, data: string, value = 0n): Promise<Receipt> {
    const params = [{ from: me, to, data, gas: toQuantity(GAS_LIMIT), value: toQuantity(value) }];
    const hash = await node.request({ method: "eth_sendTransaction", params });
    const receipt = (await node.request({ method: "eth_getTransactionReceipt", params: [hash] })) as Receipt;
    if (receipt.status !== "0x1") throw new Error(`A transaction that begins ${data.slice(0, 10)} reverted.`);
    return receipt;
  }

  const idle = toBeHex(0x1d1e, 20);
  await provider.send("anvil_setCode", [idle, "0x00"]);
  return {
    me,
    baseGas: Number((await transact(idle, "0x")).gasUsed),
    provider,
    async deploy(contract, ...args) {
      const { abi, bytecode } = typeof contract === "string" ? await artifacts.readArtifact(contract) : contract;
      const { data } = await new ContractFactory(abi, bytecode).getDeployTransaction(...args);
      return new Contract((await transact(undefined, data)).contractAddress, abi, provider);
    },
    send: async (contract, method, args, value) =>
      Number((await transact(contract.target, contract.interface.encodeFunctionData(method, args), value)).gasUsed),
  };
}
