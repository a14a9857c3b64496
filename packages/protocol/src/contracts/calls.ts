import { requestGas, SPARE_GAS } from "@priority-tree/client";
import type { Network } from "@priority-tree/rpc";
import type { Call } from "@priority-tree/sender";
import {
  type Abi,
  type Address,
  type ContractFunctionArgs,
  type ContractFunctionName,
  encodeFunctionData,
  type Hex,
  size,
} from "viem";
import type { Inbox } from "./open.ts";

/** A call, with the network that it is meant for. */
export interface BoundCall extends Call {
  network: Network;
  /** What it does, to follow "Cannot", such as "deploy the inbox". */
  purpose: string;
}

type Writing = "nonpayable" | "payable";

/** Every call to our contracts is made here, so that none goes without its gas margin. */
export function callTo<A extends Abi, F extends ContractFunctionName<A, Writing>>(
  { abi, address: to, network }: { abi: A; address: Address; network: Network },
  functionName: F,
  args: ContractFunctionArgs<A, Writing, F>,
  value = 0n,
): BoundCall {
  const data = encodeFunctionData({ abi: abi as Abi, functionName: functionName as string, args: args as [] });
  return { network, purpose: `call ${functionName}`, to, data, value, spareGas: SPARE_GAS[functionName] };
}

/** The L2 gas and the bytes of data of a request such as a deposit or a withdrawal. */
export const LIGHT_REQUEST = [500_000n, 256n] as const;

/** The inbox demands a reserve of gas that a request does not use, and some nodes estimate only what is used. */
export async function requestCall(
  inbox: Inbox,
  args: [target: Address, gasLimit: bigint, tip: bigint, data: Hex],
  value: bigint,
): Promise<BoundCall> {
  const leastGas = requestGas(await inbox.read.gasReserve(), size(args[3]));
  return { ...callTo(inbox, "requestOperation", args, value), leastGas };
}
