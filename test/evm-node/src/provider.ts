import PQueue from "p-queue";
import { parseEther, toHex } from "viem";
import { Chain, type ChainOptions } from "./chain.ts";
import { RpcError } from "./errors.ts";
import { ethMethods } from "./eth-methods.ts";
import { Pool } from "./pool.ts";
import { testMethods } from "./test-methods.ts";
import { KEYS } from "./wallet.ts";

/** EIP-1193. */
export interface Provider {
  request(call: { method: string; params?: unknown }): Promise<unknown>;
}

const DEFAULTS: ChainOptions = {
  chainId: 31337,
  hardfork: "amsterdam",
  finality: 64,
  blockGasLimit: 60_000_000,
  transactionGasCap: true,
  now: () => Math.floor(Date.now() / 1000),
};

/** A new chain in this process. It mines each transaction at once, and answers one request at a time. */
export async function createProvider(options: Partial<ChainOptions> = {}): Promise<Provider> {
  const chain = new Chain({ ...DEFAULTS, ...options });
  await chain.createGenesis(Object.fromEntries([...KEYS.keys()].map((name) => [name, toHex(parseEther("10000"))])));
  const pool = new Pool(chain);
  const methods = new Map(Object.entries({ ...ethMethods(chain, pool), ...testMethods(chain, pool) }));
  const turns = new PQueue({ concurrency: 1 });
  return {
    async request({ method, params = [] }) {
      const answer = methods.get(method);
      if (!answer) throw new RpcError(`the method ${method} does not exist/is not available`, -32601);
      return (await turns.add(async () => answer(...(params as never[])))) ?? null;
    },
  };
}
