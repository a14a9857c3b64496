import { shortenProof } from "@priority-tree/tree";
import {
  type Account,
  type Address,
  type Client,
  decodeFunctionData,
  type Hash,
  isAddressEqual,
  size,
  zeroAddress,
} from "viem";
import { getTransactionReceipt, readContract, writeContract } from "viem/actions";
import { estimateOperation } from "../estimate-operation.ts";
import { aliasAddress, decodeReceipt, type Operation } from "../operation.ts";
import { type ProvenOperation, proveOperation } from "../proving/prove-operation.ts";
import { BridgeError } from "./bridge-error.ts";
import { type BridgeContracts, readBridge } from "./halves.ts";
import { type Call, checkParameters, priceRequest, withGas } from "./sending.ts";

export interface RetryDepositParameters {
  /** The bridge's half on L1. */
  bridge: Address;
  /** The L1 transaction of the deposit, or of an earlier retry. If it made several, this takes the first. */
  hash?: Hash;
  /** Its operation, in place of `hash`. */
  index?: number | bigint;
  /** A client of L2. With it, a deposit that is credited is refused, and the gas is estimated. */
  l2?: Client;
  /** L2 gas. By default twice the operation's, or L2's estimate and a quarter if that is more. */
  gasLimit?: bigint;
  /** The most to pay as the fee; what is left is refunded. By default the quote and a quarter, up to 0.01 ETH. */
  maxFee?: bigint;
  /** Any funded account. The client's own by default. */
  account?: Account | Address;
}

export interface ProvenDeposit extends ProvenOperation {
  index: number;
  /** The index of its first operation, which its retries keep. */
  id: bigint;
  /** Zero for ether. */
  token: Address;
  recipient: Address;
  amount: bigint;
}

function isDeposit({ l1Bridge, l2Bridge }: BridgeContracts, { sender, target }: Operation): boolean {
  return isAddressEqual(sender, aliasAddress(l1Bridge.address)) && isAddressEqual(target, l2Bridge.address);
}

async function locate(
  client: Client,
  contracts: BridgeContracts,
  { hash, index }: Pick<RetryDepositParameters, "hash" | "index">,
): Promise<{ index: number | bigint; fromBlock?: bigint }> {
  if (!hash && index !== undefined) return { index };
  if (!hash || index !== undefined) throw new TypeError("Name the deposit by either hash or index.");
  const receipt = await getTransactionReceipt(client, { hash });
  const found = decodeReceipt(receipt, contracts.inbox.address).find(({ operation }) =>
    isDeposit(contracts, operation),
  );
  if (found) return { index: found.index, fromBlock: receipt.blockNumber };
  throw new BridgeError(
    "not_found",
    `Transaction ${hash} made no deposit at the bridge ${contracts.l1Bridge.address}.`,
  );
}

export async function proveDeposit(
  client: Client,
  contracts: BridgeContracts,
  name: Pick<RetryDepositParameters, "hash" | "index">,
): Promise<ProvenDeposit> {
  const { inbox, l1Bridge, l2Bridge } = contracts;
  const { index, fromBlock } = await locate(client, contracts, name);
  const { operation, proof } = await proveOperation(client, { inbox: inbox.address, index, fromBlock });
  if (!isDeposit(contracts, operation))
    throw new BridgeError("not_found", `Operation ${index} is no deposit of the bridge ${l1Bridge.address}.`);
  const { args } = decodeFunctionData({ abi: l2Bridge.abi, data: operation.data });
  const [id, recipient, amount, token = zeroAddress] = args as readonly [bigint, Address, bigint, Address?];
  return { index: Number(index), operation, proof, id, token, recipient, amount };
}

/** Sends a deposit that failed on L2 there again, with more gas, and gives the hash on L1. L2 credits it only once. */
export async function retryDeposit(client: Client, parameters: RetryDepositParameters): Promise<Hash> {
  const names = ["bridge", "hash", "index", "l2", "gasLimit", "maxFee"];
  const account = checkParameters("retryDeposit", client, parameters, names);
  const { l2, maxFee } = parameters;
  const contracts = await readBridge(client, parameters.bridge, l2);
  const deposit = await proveDeposit(client, contracts, parameters);
  const { index, operation, id } = deposit;
  if (l2 && (await readContract(l2, { ...contracts.l2Bridge, functionName: "isCredited", args: [id] })))
    throw new BridgeError("already_done", `L2 has credited the deposit of operation ${index}.`);

  const gasLimit = parameters.gasLimit ?? (await gasOfRetry(client, contracts, operation, l2));
  const call = await prepareRetry(client, contracts, deposit, { account, gasLimit, maxFee });
  return writeContract(client, { ...call, chain: client.chain ?? null });
}

export async function prepareRetry(
  client: Client,
  contracts: BridgeContracts,
  { index, operation, proof }: ProvenDeposit,
  { account, gasLimit, maxFee }: { account: Account; gasLimit: bigint; maxFee: bigint | undefined },
): Promise<Call & { gas: bigint }> {
  const { inbox, l1Bridge } = contracts;
  const [{ offer, leastGas }, startIndex] = await Promise.all([
    priceRequest(client, contracts, { gasLimit, dataLength: size(operation.data), maxFee }),
    readContract(client, { ...inbox, functionName: "startIndex" }),
  ]);
  const args = [BigInt(index), operation, shortenProof(proof, index, startIndex), gasLimit];
  return withGas(client, { ...l1Bridge, account, functionName: "retry", args, value: offer }, leastGas);
}

/** A limit that has failed once says more than an estimate below it. */
export async function gasOfRetry(
  client: Client,
  { inbox, l1Bridge }: BridgeContracts,
  { target, data, gasLimit }: Operation,
  l2: Client | undefined,
): Promise<bigint> {
  const [most, estimate] = await Promise.all([
    readContract(client, { ...inbox, functionName: "MAX_GAS_LIMIT" }),
    l2 && estimateOperation(client, { inbox: inbox.address, l2, target, data, account: l1Bridge.address }),
  ]);
  const doubled = 2n * gasLimit < most ? 2n * gasLimit : most;
  return estimate && estimate.gasLimit > doubled ? estimate.gasLimit : doubled;
}
