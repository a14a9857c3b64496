import type { Client, Transaction } from "viem";
import { getBlock, getBlockNumber, getTransactionCount } from "viem/actions";

export type SentTransaction = Pick<Transaction, "hash" | "from" | "nonce" | "to" | "input" | "value">;

/** The mined transaction with the nonce of `sent`, however many blocks ago, if the node can show it. */
export async function findByNonce(client: Client, sent: SentTransaction): Promise<SentTransaction | undefined> {
  const isUsedAt = async (blockNumber: bigint): Promise<boolean> =>
    (await getTransactionCount(client, { address: sent.from, blockNumber })) > sent.nonce;
  // A node forgets old state, and the block may still be among those that it has.
  const wasUsedAt = (blockNumber: bigint): Promise<boolean> => isUsedAt(blockNumber).catch(() => false);

  let used = await getBlockNumber(client, { cacheTime: 0 });
  if (!(await isUsedAt(used))) return undefined;
  let step = 1n;
  for (; step <= used && (await wasUsedAt(used - step)); step *= 2n) used -= step;
  for (step /= 2n; step > 0n; step /= 2n) if (step <= used && (await wasUsedAt(used - step))) used -= step;
  const { transactions } = await getBlock(client, { blockNumber: used, includeTransactions: true });
  return transactions.find(({ from, nonce }) => from.toLowerCase() === sent.from.toLowerCase() && nonce === sent.nonce);
}

/** Whether one is the other, at most at another price. */
export function isSameCall(one: SentTransaction, other: SentTransaction): boolean {
  return one.to?.toLowerCase() === other.to?.toLowerCase() && one.input === other.input && one.value === other.value;
}
