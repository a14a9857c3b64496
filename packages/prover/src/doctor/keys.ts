import { relayedMessengerAbi as abi } from "@priority-tree/client";
import type { Network, View } from "@priority-tree/rpc";
import { isOutage } from "@priority-tree/rpc";
import { readBalance } from "@priority-tree/sender";
import { type Address, formatEther, formatGwei, type Hex } from "viem";
import type { Adapter } from "../adapters/adapter.ts";
import { FEW_TRANSACTIONS, fundsOf } from "../decisions/funds.ts";
import { failed, ok, skipped, type Verdict, warning } from "./report.ts";

export async function checkRole(
  network: Network,
  inbox: Address,
  adapter: Adapter,
  account: Address,
): Promise<Verdict> {
  if (!adapter.isExecutor) return skipped(`The adapter "${adapter.name}" cannot tell who may execute.`);
  const role = `the executor role on ${inbox} of chain ${network.chainId}`;
  return (await adapter.isExecutor((network.view as View).read(inbox), account))
    ? ok(`${account} has ${role}.`)
    : failed(`${account} lacks ${role}.`, `Grant it with "priority-tree admin grant", or use the executor's key.`);
}

export async function checkRelayer(network: Network, messenger: Address, account: Address): Promise<Verdict> {
  const read = (network.view as View).read(messenger);
  const id = await read({ abi, functionName: "RELAYER_ROLE" }).catch((error) => {
    if (isOutage(error)) throw error;
  });
  if (!id) return skipped(`The messenger ${messenger} of chain ${network.chainId} has no relayer role.`);
  const role = `the relayer role on ${messenger} of chain ${network.chainId}`;
  return (await read({ abi, functionName: "hasRole", args: [id, account] }))
    ? ok(`${account} has ${role}.`)
    : failed(
        `${account} lacks ${role}.`,
        `Grant it with "priority-tree admin grant --role relayer", or use the relayer's key.`,
      );
}

export async function checkBalance({ rpc, chainId }: Network, account: Address, ceiling: bigint): Promise<Verdict> {
  const balance = await readBalance(rpc, account);
  const price = BigInt(await rpc.request<Hex>("eth_gasPrice"));
  const holds = `${account} has ${formatEther(balance)} ETH on chain ${chainId}`;
  const { transactionsLeft = FEW_TRANSACTIONS } = fundsOf(balance, price);
  if (transactionsLeft === 0) return failed(`${holds}, too little for a transaction.`, "Send it ETH for gas.");
  if (transactionsLeft < FEW_TRANSACTIONS) {
    return warning(`${holds}, enough for about ${transactionsLeft} transactions at today's price.`, "Send it more.");
  }
  if (price > ceiling) {
    return warning(
      `Gas costs ${formatGwei(price)} gwei on chain ${chainId}, above the ceiling of ${formatGwei(ceiling)} gwei.`,
      "Raise --max-fee-per-gas, or wait.",
    );
  }
  return ok(`${holds}.`);
}
