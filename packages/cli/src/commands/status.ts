import type { ChainStatus, HatchStatus } from "@priority-tree/client";
import { deliveryInWords, positionInWords } from "@priority-tree/protocol";
import { LAYERS, unixTime } from "@priority-tree/rpc";
import type { Command } from "commander";
import type { ContractStatus } from "../inspect/contract-status.ts";
import { connectProver, matchingChains, proverSettings, withoutProver } from "../inspect/prover.ts";
import { type TableRow, table, timeOf } from "../output.ts";
import { defineCommand } from "../settings/define.ts";
import { gatewayRpcUrl, rpcUrl } from "../settings/shared.ts";

function hatchRows({
  layer,
  address,
  open,
  due,
  reports,
  deadlines,
  operationsPerHour,
  problem,
}: HatchStatus): TableRow[] {
  const rate = (perHour?: number): string => (perHour === undefined ? "too late for any rate" : `${perHour} an hour`);
  const state = open ? `OPEN until operation ${due - 1} has executed` : "closed";
  return [
    ["Escape hatch", `${address} on ${LAYERS[layer].name}: ${state}`],
    ["  Problem", problem],
    ["  Reported late", reports > 0 ? `${reports}; rate needed: ${rate(operationsPerHour)}` : "none"],
    ...deadlines.map((one) => [
      `  Operation ${one.index}`,
      `can open at ${timeOf(one.opensAt)}; execute ${one.operationsLeft} by ${timeOf(one.executeBy)}, ${rate(one.operationsPerHour)}`,
    ]),
  ];
}

function hatchInBrief({ hatches = [] }: ChainStatus): string | undefined {
  if (hatches.some(({ open }) => open)) return "hatch open";
  return hatches.some(({ reports }) => reports > 0) ? "reported late" : undefined;
}

function details(status: ChainStatus | ContractStatus): string {
  const prover = "state" in status ? status : undefined;
  const forcedResumeAt = "forcedResumeAt" in status ? status.forcedResumeAt : undefined;
  const commitment = "lastBatchCommitment" in status ? status.lastBatchCommitment : undefined;
  const { totalOperations, firstUnexecuted } = status;
  return table([
    ["L2 chain", status.l2ChainId],
    ["Inbox", `${status.address} on chain ${status.l1ChainId}`],
    ["Settlement", positionInWords(status)],
    ["Message", status.delivery && deliveryInWords(status.delivery, unixTime())],
    ["Forced resume", forcedResumeAt && `allowed from ${timeOf(forcedResumeAt)}`],
    ["Prover", prover && `${prover.state}, at block ${prover.blockNumber}`],
    ["Problem", status.problem?.message],
    ["Total operations", totalOperations],
    ["Confirmed", prover?.confirmedOperations],
    ["First unexecuted", firstUnexecuted],
    ["Pending", totalOperations - firstUnexecuted],
    ["Oldest pending", prover?.oldestPendingAt && timeOf(prover.oldestPendingAt)],
    ["Last batch", status.lastBatch],
    ["Its commitment", commitment === null ? `unknown: see "priority-tree admin set-commitment"` : commitment],
    ["Next batch", prover && `${prover.nextBatch}, from operation ${prover.nextOperation}`],
    ["Waiting for", prover?.waitingFor?.replaceAll("_", " ")],
    ["Root", status.root],
    ...(prover?.hatches ?? []).flatMap(hatchRows),
  ]);
}

function overview(chains: ChainStatus[]): string {
  const rows = chains.map((chain) => [
    chain.l2ChainId,
    chain.state,
    chain.settlement,
    chain.totalOperations - chain.firstUnexecuted,
    chain.lastBatch,
    [chain.problem?.code ?? chain.awaiting ?? chain.waitingFor, hatchInBrief(chain)].filter(Boolean).join(", "),
  ]);
  return table([["L2 chain", "State", "Settlement", "Pending", "Last batch", "Held up by"], ...rows]);
}

export function define(command: Command): void {
  defineCommand(command, {
    description:
      "Shows a chain's counters, where it settles and what it waits for. It asks a running prover, and lists " +
      "its chains if none is chosen; with --address and --rpc-url it reads the contracts instead.",
    settings: { ...proverSettings, rpcUrl, gatewayRpcUrl },
    examples: ["status", "status --chain 270 --json", "status --address 0x5FbD…0aa3 --rpc-url http://127.0.0.1:8545"],
    async action(values, { output, tiers }) {
      const direct = withoutProver(values, tiers);
      if (direct) {
        const { contractStatus } = await import("../inspect/contract-status.ts");
        const status = await contractStatus(direct.address, direct.rpcUrls, values.gatewayRpcUrl);
        return output.result(status, details(status));
      }
      const chains = await matchingChains(connectProver(values), values);
      if (chains.length > 1) output.result({ chains }, overview(chains));
      else output.result(chains[0], details(chains[0] as ChainStatus));
    },
  });
}
