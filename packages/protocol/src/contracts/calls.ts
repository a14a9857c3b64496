import { requestGas } from "@priority-tree/client";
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

/** Sending the peaks costs about 3,400 gas each. It takes a million requests to add twenty while a call waits. */
const GAS_FOR_NEW_PEAKS = 68_000n;

/** Amsterdam's prices for a write, which are above Osaka's. */
const NEW_SLOT_GAS = 110_020n;
const CHANGED_SLOT_GAS = 12_100n;

/** The functions whose cost can rise between the estimate and the block. */
const SPARE_GAS: Record<string, bigint> = {
  enter: GAS_FOR_NEW_PEAKS,
  // A repeat changes neither the inbox's slot nor the one in which a proven messenger marks it, until a request lands.
  checkpoint: GAS_FOR_NEW_PEAKS + CHANGED_SLOT_GAS + NEW_SLOT_GAS,
  // If the entry arrives first, `leave` stops the settling, and keeps a commitment in two slots.
  leave: 2n * (CHANGED_SLOT_GAS + NEW_SLOT_GAS),
  // It stores the block's number, which changes nothing in an estimate on the block of the last sending.
  resend: CHANGED_SLOT_GAS,
};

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

/** The inbox demands a reserve of gas that a request does not use, and some nodes estimate only what is used. */
export async function requestCall(
  inbox: Inbox,
  args: [target: Address, gasLimit: bigint, tip: bigint, data: Hex],
  value: bigint,
): Promise<BoundCall> {
  const leastGas = requestGas(await inbox.read.gasReserve(), size(args[3]));
  return { ...callTo(inbox, "requestOperation", args, value), leastGas };
}
