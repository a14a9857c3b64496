import { type Account, type Address, type Client, type Hex, size } from "viem";
import { estimateGas, getChainId, getCode, readContract } from "viem/actions";
import { parseAccount } from "viem/utils";
import { priorityInboxAbi as abi } from "./generated/abis.ts";
import { aliasAddress } from "./operation.ts";

export interface EstimateOperationParameters {
  /** The inbox on L1. */
  inbox: Address;
  /** A client of L2. */
  l2: Client;
  /** The L2 address to call. */
  target: Address;
  /** The L2 calldata. None by default. */
  data?: Hex;
  /** Who will call the inbox: an account, or a contract such as a bridge. The client's own by default. */
  account?: Account | Address;
}

export interface OperationEstimate {
  /** L2's estimate and a quarter, since its state can change first, and an operation that runs out of gas is lost. */
  gasLimit: bigint;
  /** The inbox's quote for that limit now, in wei. */
  fee: bigint;
}

/** Starts the code of an account with an EIP-7702 delegation, which keeps its address. */
export const DELEGATION_PREFIX = "0xef0100";

/** As contracts/inbox/AddressAlias.sol decides it. */
export async function isContract(client: Client, account: Account): Promise<boolean> {
  const code = await getCode(client, { address: account.address });
  // A smart account is deployed by its first call, unless it is a delegation.
  return code
    ? !code.startsWith(DELEGATION_PREFIX)
    : account.type === "smart" && !("authorization" in account && account.authorization);
}

/** The `sender` that the inbox will log. */
export async function senderOnL2(client: Client, account: Account): Promise<Address> {
  return (await isContract(client, account)) ? aliasAddress(account.address) : account.address;
}

/** The gas limit and the fee for `requestOperation`. If the call would fail on L2, it throws L2's error. */
export async function estimateOperation(
  client: Client,
  parameters: EstimateOperationParameters,
): Promise<OperationEstimate> {
  const { l2, target, data = "0x", account = client.account } = parameters;
  if (!account) throw new TypeError("estimateOperation needs an account: give one to it, or to the client.");
  if (typeof l2?.request !== "function") throw new TypeError("l2 must be a viem client of L2.");
  // A node takes a call without a target for a deployment, and estimates that.
  if (!target) throw new TypeError("estimateOperation needs a target: the L2 address to call.");
  const inbox = { address: parameters.inbox, abi };
  const [sender, asked, served, most] = await Promise.all([
    senderOnL2(client, parseAccount(account)),
    getChainId(l2),
    readContract(client, { ...inbox, functionName: "l2ChainId" }),
    readContract(client, { ...inbox, functionName: "MAX_GAS_LIMIT" }),
  ]);
  // On another chain the target has no code, and the estimate would be far too low.
  if (BigInt(asked) !== served)
    throw new TypeError(`l2 is a client of chain ${asked}, but the inbox serves ${served}.`);
  // With no price in the call, the sender needs no funds on L2.
  const used = await estimateGas(l2, { account: sender, to: target, data, prepare: false });
  if (used > most) throw new RangeError(`The call takes ${used} gas on L2, and an operation may have ${most}.`);
  const padded = used + used / 4n;
  const gasLimit = padded < most ? padded : most;
  const fee = await readContract(client, { ...inbox, functionName: "quote", args: [gasLimit, BigInt(size(data))] });
  return { gasLimit, fee };
}
