import type { Network, RawLog } from "@priority-tree/rpc";
import { type Address, isAddressEqual, type TransactionReceipt } from "viem";
import { ifAnswered } from "../contracts/open.ts";

/** The receipt of the log's transaction, if that made the contract. No earlier block can hold a log of it. */
export async function findCreation(
  network: Network,
  address: Address,
  { transactionHash: hash }: RawLog,
): Promise<TransactionReceipt | undefined> {
  const receipt = await ifAnswered(network.client.getTransactionReceipt({ hash }));
  return receipt?.contractAddress && isAddressEqual(receipt.contractAddress, address) ? receipt : undefined;
}
