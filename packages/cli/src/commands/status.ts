import { type ChainStatus, type HatchStatus, verdictLevels, WAITS } from "@priority-tree/client";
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
  quota,
  quotaHalvesAt,
  reports,
  deadlines,
  operationsPerHour,
  problem,
}: HatchStatus): TableRow[] {
  const rate = (perHour?: number): string => (perHour === undefined ? "too late for any rate" : `${perHour} an hour`);
  const state = open ? `OPEN until operation ${due - 1} has executed` : "closed";
  const halving = quotaHalvesAt ? `, which halves at ${timeOf(quotaHalvesAt)} if nothing executes` : "";
  return [
    ["Escape hatch", `${address} on ${LAYERS[layer].name}: ${state}`],
    ["  Problem", problem],
    ["  Quota", open ? `${quota}${halving}` : undefined],
    ["  Reported late", reports > 0 ? `${reports}; rate needed: ${rate(operationsPerHour)}` : "none"],
    ...deadlines.map((one) => [
      `  Operation ${one.index}`,
      `can open at ${timeOf(one.opensAt)}; execute ${one.operationsLeft} by ${timeOf(one.executeBy)}, ${rate(one.operationsPerHour)}`,
    ]),
  ];
}

function levelOf({ verdict }: ChainStatus): string {
  return verdict.level.replace("_", " ");
}

function verdictRows(status: ChainStatus): TableRow[] {
  return [["Verdict", levelOf(status)], ...status.verdict.reasons.map(({ code, message }) => [`  ${code}`, message])];
}

/** L1's counters stand still while the chain is away. */
function pendingOf({ settlement, totalOperations, firstUnexecuted }: ChainStatus | ContractStatus): number | string {
  return settlement === "away" ? "unknown" : totalOperations - firstUnexecuted;
}

function details(status: ChainStatus | ContractStatus): string {
  const prover = "state" in status ? status : undefined;
  const commitment = "lastBatchCommitment" in status ? status.lastBatchCommitment : undefined;
  const { totalOperations, firstUnexecuted, forcedResumeAt } = status;
  return table([
    ["L2 chain", status.l2ChainId],
    ...(prover ? verdictRows(prover) : []),
    ["Inbox", `${status.address} on chain ${status.l1ChainId}`],
    ["Settlement", positionInWords(status)],
    ["Message", status.delivery && deliveryInWords(status.delivery, unixTime())],
    ["Forced resume", forcedResumeAt && `allowed from ${timeOf(forcedResumeAt)}`],
    ["Prover", prover && `${prover.state}, at block ${prover.blockNumber}`],
    ["Problem", prover ? undefined : status.problem?.message],
    ["Total operations", totalOperations],
    ["Confirmed", prover?.confirmedOperations],
    ["First unexecuted", firstUnexecuted],
    ["Pending", pendingOf(status)],
    ["Oldest pending", prover?.oldestPendingAt && timeOf(prover.oldestPendingAt)],
    ["Last batch", status.lastBatch],
    ["Its commitment", commitment === null ? `unknown: see "priority-tree admin set-commitment"` : commitment],
    ["Next batch", prover && `${prover.nextBatch}, from operation ${prover.nextOperation}`],
    ["Waiting for", prover?.waitingFor && WAITS[prover.waitingFor]],
    ["Root", status.root],
    ...(prover?.hatches ?? []).flatMap(hatchRows),
  ]);
}

function heldUpBy({ problem, awaiting, waitingFor, verdict }: ChainStatus): string {
  const reasons = verdict.reasons.map(({ code }) => code).filter((code) => code !== "problem");
  return [...new Set([problem?.code ?? awaiting ?? waitingFor, ...reasons])].filter(Boolean).join(", ");
}

function overview(chains: ChainStatus[]): string {
  const gravity = ({ verdict }: ChainStatus): number => verdictLevels.indexOf(verdict.level);
  const rows = chains
    .toSorted((a, b) => gravity(b) - gravity(a))
    .map((chain) => [
      chain.l2ChainId,
      chain.state,
      chain.settlement,
      pendingOf(chain),
      chain.lastBatch,
      levelOf(chain),
      heldUpBy(chain),
    ]);
  return table([["L2 chain", "State", "Settlement", "Pending", "Last batch", "Verdict", "Held up by"], ...rows]);
}

export function define(command: Command): void {
  defineCommand(command, {
    description:
      "Shows a chain's health and counters, where it settles and what it waits for. It asks a running prover, and lists " +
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
