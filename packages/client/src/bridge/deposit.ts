import { type Account, type Address, type Client, erc20Abi, getAbiItem, type Hash, zeroAddress } from "viem";
import { readContract } from "viem/actions";
import { senderOnL2 } from "../estimate-operation.ts";
import { l2BridgeAbi } from "../generated/abis.ts";
import { BridgeError } from "./bridge-error.ts";
import { readBridge } from "./halves.ts";
import { refuseBridgeOrToken, refuseUndeployedWallet } from "./recipient.ts";
import { checkParameters, priceRequest, send, sendAndWait, type WaitOptions } from "./sending.ts";

export interface DepositParameters extends WaitOptions {
  /** The bridge's half on L1. */
  bridge: Address;
  /** In wei, or the token's smallest unit. The inbox's fee comes on top. */
  amount: bigint;
  /** An ERC-20 on L1. Ether by default. */
  token?: Address;
  /** Who is credited on L2. By default the account as L2 sees it, which for a contract is its alias. */
  recipient?: Address;
  /**
   * The most to pay as the fee. What is left is deposited too, or with a token refunded. By default the quote and a
   * quarter, up to 0.01 ETH.
   */
  maxFee?: bigint;
  /** The client's own by default. */
  account?: Account | Address;
}

/** Of the call on L2, in bytes: a selector, and a word for each argument. */
const DATA_LENGTH = {
  ether: 4 + 32 * getAbiItem({ abi: l2BridgeAbi, name: "finalizeDeposit" }).inputs.length,
  token: 4 + 32 * getAbiItem({ abi: l2BridgeAbi, name: "finalizeTokenDeposit" }).inputs.length,
};

/**
 * Deposits ether or a token, and gives the hash of the transaction on L1. If the token's allowance is short, it first
 * approves exactly the amount, and waits until that is mined.
 */
export async function deposit(client: Client, parameters: DepositParameters): Promise<Hash> {
  const names = ["bridge", "amount", "token", "recipient", "maxFee", "patience", "signal"];
  const account = checkParameters("deposit", client, parameters, names);
  const { amount, token = zeroAddress, maxFee } = parameters;
  const isEther = token === zeroAddress;
  const contracts = await readBridge(client, parameters.bridge);
  const { l1Bridge, inbox } = contracts;
  if (parameters.recipient) refuseBridgeOrToken(parameters.recipient, "L2", contracts, token);
  else await refuseUndeployedWallet(client, account);
  const [recipient, verifier, gasLimit] = await Promise.all([
    parameters.recipient ?? senderOnL2(client, account),
    readContract(client, { ...inbox, functionName: "verifier" }),
    readContract(client, { ...l1Bridge, functionName: isEther ? "ETHER_GAS_LIMIT" : "TOKEN_GAS_LIMIT" }),
  ]);
  if (verifier === zeroAddress)
    throw new BridgeError("no_verifier", `The inbox ${inbox.address} has no verifier, so the bridge takes no deposit.`);

  if (!isEther) await approve(client, account, { token, spender: l1Bridge.address, amount }, parameters);
  const dataLength = isEther ? DATA_LENGTH.ether : DATA_LENGTH.token;
  const { offer, leastGas } = await priceRequest(client, contracts, { gasLimit, dataLength, maxFee });
  const call = isEther
    ? { functionName: "deposit", args: [recipient, amount], value: amount + offer }
    : { functionName: "depositToken", args: [token, recipient, amount], value: offer };
  return send(client, { ...l1Bridge, account, ...call }, leastGas);
}

async function approve(
  client: Client,
  account: Account,
  { token, spender, amount }: { token: Address; spender: Address; amount: bigint },
  waiting: WaitOptions,
): Promise<void> {
  const erc20 = { address: token, abi: erc20Abi };
  const [balance, allowance] = await Promise.all([
    readContract(client, { ...erc20, functionName: "balanceOf", args: [account.address] }),
    readContract(client, { ...erc20, functionName: "allowance", args: [account.address, spender] }),
  ]);
  if (balance < amount)
    throw new BridgeError("short_of_tokens", `${account.address} holds ${balance} of ${token}, not ${amount}.`);
  if (allowance >= amount) return;
  // Some tokens, such as USDT, change an allowance only from zero.
  for (const value of allowance > 0n ? [0n, amount] : [amount]) {
    await sendAndWait(client, { ...erc20, account, functionName: "approve", args: [spender, value] }, waiting);
  }
}
