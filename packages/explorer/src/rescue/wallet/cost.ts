import { priorityInboxAbi as abi, prepareRequest, usualOffer } from "@priority-tree/client";
import { type Address, type Client, size } from "viem";
import { getGasPrice, readContract } from "viem/actions";
import type { Request } from "../model/request.ts";

/** Of a step, in wei. */
export interface Cost {
  /** The inbox's. A step that requests nothing has none. */
  fee?: bigint;
  /** What is sent for the fee. */
  maxFee?: bigint;
  /** Of the whole gas limit, at the price of the moment. */
  gas: bigint;
}

/** A fee above the usual limit is offered too, since the visitor sees it first. */
export async function readFee(
  client: Client,
  inbox: Address,
  { gasLimit, data }: Omit<Request, "target">,
): Promise<{ fee: bigint; maxFee: bigint }> {
  const args = [gasLimit, BigInt(size(data))] as const;
  const fee = await readContract(client, { address: inbox, abi, functionName: "quote", args });
  return { fee, maxFee: usualOffer(fee) ?? fee };
}

export async function readRequestCost(
  client: Client,
  inbox: Address,
  account: Address,
  request: Request,
): Promise<Cost> {
  const { fee, maxFee } = await readFee(client, inbox, request);
  const [{ call }, gasPrice] = await Promise.all([
    prepareRequest(client, { ...request, inbox, account, maxFee }),
    getGasPrice(client),
  ]);
  return { fee, maxFee, gas: call.gas * gasPrice };
}
