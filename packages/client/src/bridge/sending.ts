// What the bridge's actions share when they send.
import type { Abi, Account, Address, Client, Hash, TransactionReceipt } from "viem";
import { estimateContractGas, readContract, writeContract } from "viem/actions";
import { parseAccount } from "viem/utils";
import { offerFor } from "../request-fee.ts";
import { requestGas } from "../request-gas.ts";
import { SPARE_GAS } from "../spare-gas.ts";
import { poll } from "../waiting/poll.ts";
import { TransactionTracker } from "../waiting/transaction-tracker.ts";
import { OperationWaitError } from "../waiting/wait-error.ts";
import { BridgeError } from "./bridge-error.ts";
import type { BridgeContracts } from "./halves.ts";

export interface Call {
  address: Address;
  abi: Abi;
  account: Account;
  functionName: string;
  args?: readonly unknown[];
  value?: bigint;
}

/** The account that sends. In JavaScript a misspelt `recipient` or `token` would otherwise send funds by the default. */
export function checkParameters(
  action: string,
  client: Client,
  parameters: { account?: Account | Address; amount?: bigint; maxFee?: bigint },
  names: string[],
): Account {
  const { account = client.account, amount, maxFee = 0n } = parameters;
  for (const [name, given] of Object.entries(parameters)) {
    if (given !== undefined && name !== "account" && !names.includes(name))
      throw new TypeError(`${action} takes no ${name}. It takes ${names.join(", ")} and account.`);
  }
  if (names.includes("amount") && !(typeof amount === "bigint" && amount > 0n))
    throw new TypeError(`amount must be a bigint above 0, in the token's smallest unit, and is ${amount}.`);
  if (typeof maxFee !== "bigint") throw new TypeError("maxFee must be wei, as a bigint.");
  if (!account) throw new TypeError(`${action} needs an account: give one to it, or to the client.`);
  return parseAccount(account);
}

/** The operation that a call of the bridge will request. */
export interface BridgeRequest {
  gasLimit: bigint;
  dataLength: number;
  maxFee: bigint | undefined;
}

/** What to send for the request's fee, and the L1 gas that the inbox wants to see. */
export async function priceRequest(
  client: Client,
  { inbox }: BridgeContracts,
  { gasLimit, dataLength, maxFee }: BridgeRequest,
): Promise<{ offer: bigint; leastGas: bigint }> {
  const [quote, reserve] = await Promise.all([
    readContract(client, { ...inbox, functionName: "quote", args: [gasLimit, BigInt(dataLength)] }),
    readContract(client, { ...inbox, functionName: "gasReserve" }),
  ]);
  return { offer: offerFor(quote, maxFee), leastGas: requestGas(reserve, dataLength) };
}

/** Throws if it would revert. An estimate below `leastGas` counts only the gas that is used, and gets that on top. */
export async function withGas(client: Client, call: Call, leastGas = 0n): Promise<Call & { gas: bigint }> {
  const estimate = await estimateContractGas(client, call);
  return { ...call, gas: estimate + (estimate < leastGas ? leastGas : 0n) + (SPARE_GAS[call.functionName] ?? 0n) };
}

export async function send(client: Client, call: Call, leastGas = 0n): Promise<Hash> {
  return writeContract(client, { ...(await withGas(client, call, leastGas)), chain: client.chain ?? null });
}

/** For an action that waits for a transaction of its own. */
export interface WaitOptions {
  /** As for `waitForOperation`: how many milliseconds the node may not know the hash. */
  patience?: number;
  /** Ends the wait. */
  signal?: AbortSignal;
}

/** Sends it, and gives its receipt once it has succeeded. */
export async function sendAndWait(
  client: Client,
  call: Call,
  { patience, signal }: WaitOptions,
): Promise<TransactionReceipt> {
  signal?.throwIfAborted();
  const tracker = new TransactionTracker(client, { hash: await send(client, call), account: call.account, patience });
  return poll(() => tracker.look(), { pollingInterval: client.pollingInterval, signal }).catch((error) => {
    if (!(error instanceof OperationWaitError)) throw error;
    throw new BridgeError(error.message.endsWith("reverted.") ? "reverted" : "not_mined", error.message);
  });
}
