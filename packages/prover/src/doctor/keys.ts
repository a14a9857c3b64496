import { relayedMessengerAbi as abi } from "@priority-tree/client";
import type { Network, View } from "@priority-tree/rpc";
import { isOutage, optionName } from "@priority-tree/rpc";
import { type Address, formatEther, formatGwei, type Hex } from "viem";
import type { Adapter } from "../adapters/adapter.ts";
import { reachInWords } from "../decisions/verdict/prover-rules.ts";
import { levelOfFunds } from "../decisions/verdict/thresholds.ts";
import { roleRemedy } from "../service/preflight.ts";
import { readFunds } from "../submitter/key-monitor.ts";
import { failed, type Outcome, ok, outcomeAt, skipped, warning } from "./report.ts";

export async function checkRole(
  network: Network,
  inbox: Address,
  adapter: Adapter,
  account: Address,
): Promise<Outcome> {
  const unfit = await adapter.checkContract?.((network.view as View).read(inbox));
  if (unfit) return failed(`No key can execute on ${inbox}.`, unfit);
  if (!adapter.isExecutor) return skipped(`The adapter "${adapter.name}" cannot tell who may execute.`);
  const target = adapter.executionTarget ?? inbox;
  const role = `the executor role on ${target} of chain ${network.chainId}`;
  return (await adapter.isExecutor((network.view as View).read(target), account, inbox))
    ? ok(`${account} has ${role}.`)
    : failed(`${account} lacks ${role}.`, roleRemedy(adapter));
}

export async function checkRelayer(network: Network, messenger: Address, account: Address): Promise<Outcome> {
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

export async function checkBalance(network: Network, account: Address, ceiling: bigint): Promise<Outcome> {
  const { rpc, chainId, view } = network;
  const { balance, transactionsLeft } = await readFunds(network, account, (view as View).head);
  const holds = `${account} has ${formatEther(balance)} ETH on chain ${chainId}`;
  const level = levelOfFunds(transactionsLeft);
  if (level) return outcomeAt(level, `${holds}, ${reachInWords(transactionsLeft ?? 0)}.`, "Send it ETH for gas.");
  const price = BigInt(await rpc.request<Hex>("eth_gasPrice"));
  if (price > ceiling) {
    return warning(
      `Gas costs ${formatGwei(price)} gwei on chain ${chainId}, above the ceiling of ${formatGwei(ceiling)} gwei.`,
      `Raise ${optionName("maxFeePerGas")}, or wait.`,
    );
  }
  return ok(`${holds}.`);
}
