// Actions for a viem client of L1, in the manner of viem's own extensions.
import { type Account, type Address, type Chain, type Client, type Hash, type Hex, size, type Transport } from "viem";
import { estimateContractGas, readContract, writeContract } from "viem/actions";
import { type EscapeStatus, type GetEscapeParameters, getEscape } from "./escape/status.ts";
import { type EscapeParameters, type EscapeStep, escape as escapeOperation } from "./escape/steps.ts";
import { type EstimateOperationParameters, estimateOperation, type OperationEstimate } from "./estimate-operation.ts";
import { priorityInboxAbi as abi } from "./generated/abis.ts";
import { type ProvenOperation, type ProveOperationParameters, proveOperation } from "./proving/prove-operation.ts";
import { offerFor } from "./request-fee.ts";
import { requestGas } from "./request-gas.ts";
import type { OperationRecord } from "./types.ts";
import { type WaitForOperationParameters, waitForOperation } from "./waiting/wait-for-operation.ts";

export interface RequestOperationParameters {
  /** The inbox on L1. */
  inbox: Address;
  /** The L2 address to call. */
  target: Address;
  /** L2 gas for the call. */
  gasLimit: bigint;
  /** The L2 calldata. None by default. */
  data?: Hex;
  /** Wei for the operator, on top of the fee. None by default. */
  layer2Tip?: bigint;
  /** The most to pay as the fee; what is left is refunded. By default the quote and a quarter, up to 0.01 ETH. */
  maxFee?: bigint;
  /** The client's own by default. */
  account?: Account | Address;
}

const REQUEST_PARAMETERS = ["inbox", "target", "gasLimit", "data", "layer2Tip", "maxFee", "account"];

/** A caller in JavaScript has no types to tell it that a parameter would be ignored, or joined to another as text. */
function checkRequest(parameters: RequestOperationParameters): void {
  const { gasLimit, data = "0x", layer2Tip = 0n, maxFee = 0n } = parameters;
  for (const [name, given] of Object.entries(parameters)) {
    if (given === undefined || REQUEST_PARAMETERS.includes(name)) continue;
    const cure =
      name === "value"
        ? "An operation carries no ether: deposit through a bridge."
        : `It takes ${REQUEST_PARAMETERS.join(", ")}.`;
    throw new TypeError(`requestOperation takes no ${name}. ${cure}`);
  }
  if (!(gasLimit > 0n)) throw new TypeError("gasLimit must be above 0, or the operation is paid for and cannot run.");
  if (!/^0x([0-9a-f]{2})*$/i.test(data)) throw new TypeError("data must be 0x and an even number of hex digits.");
  if ([layer2Tip, maxFee].some((wei) => typeof wei !== "bigint"))
    throw new TypeError("layer2Tip and maxFee must be wei, as a bigint.");
}

/** A request that has passed an estimate, and the fee of the moment. */
export interface PreparedRequest {
  call: {
    address: Address;
    abi: typeof abi;
    account: Account | Address;
    functionName: "requestOperation";
    args: readonly [Address, bigint, bigint, Hex];
    value: bigint;
    gas: bigint;
  };
  quote: bigint;
}

/**
 * Requests an operation with its fee and enough L1 gas, and gives the transaction's hash.
 *
 * @throws RangeError if the fee is above 0.01 ETH and there is no `maxFee`.
 */
export async function requestOperation(
  client: Client<Transport, Chain | undefined, Account | undefined>,
  parameters: RequestOperationParameters,
): Promise<Hash> {
  const { call } = await prepareRequest(client, parameters);
  return writeContract(client, { ...call, chain: client.chain ?? null });
}

export async function prepareRequest(client: Client, parameters: RequestOperationParameters): Promise<PreparedRequest> {
  const { gasLimit, data = "0x", layer2Tip = 0n, maxFee, account = client.account } = parameters;
  if (!account) throw new TypeError("requestOperation needs an account: give one to it, or to the client.");
  checkRequest(parameters);
  const inbox = { address: parameters.inbox, abi };
  const length = BigInt(size(data));
  const [quote, reserve] = await Promise.all([
    readContract(client, { ...inbox, functionName: "quote", args: [gasLimit, length] }),
    readContract(client, { ...inbox, functionName: "gasReserve" }),
  ]);
  const offer = offerFor(quote, maxFee);
  const request = {
    ...inbox,
    account,
    functionName: "requestOperation",
    args: [parameters.target, gasLimit, layer2Tip, data],
    value: offer + layer2Tip,
  } as const;
  const floor: bigint = requestGas(reserve, size(data));
  const estimate = await estimateContractGas(client, request);
  return { call: { ...request, gas: estimate > floor ? estimate : floor }, quote };
}

/**
 * @example
 * const l1 = createWalletClient({ account, chain, transport }).extend(inboxActions());
 * const hash = await l1.requestOperation({ inbox, target, gasLimit: 200_000n, data });
 * const { result } = await l1.waitForOperation({ hash, prover, l2ChainId: 270, until: "result" });
 */
export function inboxActions(): (client: Client<Transport, Chain | undefined, Account | undefined>) => {
  requestOperation(parameters: RequestOperationParameters): Promise<Hash>;
  waitForOperation(parameters: WaitForOperationParameters): Promise<OperationRecord>;
  estimateOperation(parameters: EstimateOperationParameters): Promise<OperationEstimate>;
  proveOperation(parameters: ProveOperationParameters): Promise<ProvenOperation>;
  getEscape(parameters: GetEscapeParameters): Promise<EscapeStatus>;
  escape(parameters: EscapeParameters): Promise<EscapeStatus & { steps: EscapeStep[] }>;
} {
  return (client) => ({
    requestOperation: (parameters) => requestOperation(client, parameters),
    waitForOperation: (parameters) => waitForOperation(client, parameters),
    estimateOperation: (parameters) => estimateOperation(client, parameters),
    proveOperation: (parameters) => proveOperation(client, parameters),
    getEscape: (parameters) => getEscape(client, parameters),
    escape: (parameters) => escapeOperation(client, parameters),
  });
}
