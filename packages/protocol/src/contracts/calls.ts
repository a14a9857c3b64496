import type { Call, Network } from "@priority-tree/rpc";
import { type Abi, type Address, type ContractFunctionArgs, type ContractFunctionName, encodeFunctionData } from "viem";

/** A call, with the network that it is meant for. */
export interface BoundCall extends Call {
  network: Network;
  /** What it does, to follow "Cannot", such as "deploy the inbox". */
  purpose: string;
}

/** Sending the peaks costs about 3,400 gas each. It takes a million requests to add twenty while a call waits. */
const GAS_FOR_NEW_PEAKS = 68_000n;

/** The functions whose cost other people's transactions can raise after the estimate. */
const SPARE_GAS: Record<string, bigint> = { enter: GAS_FOR_NEW_PEAKS, checkpoint: GAS_FOR_NEW_PEAKS };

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
