import { Rpc } from "@priority-tree/prover/rpc/rpc";
import type { PublicClient } from "viem";

const FLAGS = { L1: "--rpc-url", "the Gateway": "--gateway-rpc-url" };

/** One chain, and the nodes through which we reach it. */
export interface Network {
  name: keyof typeof FLAGS;
  /** The flag that names its nodes. */
  flag: string;
  chainId: number;
  client: PublicClient;
}

export async function connect(name: Network["name"], urls: string[]): Promise<Network> {
  const rpc = new Rpc(urls);
  return { name, flag: FLAGS[name], chainId: await rpc.connect(), client: rpc.client };
}
