// How the prover's verdict looks. The page makes no judgement of its own.
import type { BatchRecord, ChainStatus, ChainVerdict, VerdictReason, WaitingFor } from "@priority-tree/client";
import { OPERATOR_WAITS } from "@priority-tree/client";
import { shortenHex } from "./format.ts";
import { links } from "./route.ts";
import { layers } from "./wording.ts";

export type Tone = "bad" | "warn" | "info" | "good";
export type Level = ChainVerdict["level"];

export interface Health {
  tone: Tone;
  label: string;
  /** What is going on, unless all is well. */
  detail?: string;
}

/** The worst first. */
export const levels: Record<Level, { tone: Tone; name: string }> = {
  in_trouble: { tone: "bad", name: "In trouble" },
  at_risk: { tone: "warn", name: "At risk" },
  well: { tone: "good", name: "Well" },
};

/** In the order in which the prover lists them. */
export const reasonLabels: Record<VerdictReason["code"], string> = {
  halted: "Halted",
  hatch_open: "Hatch open",
  no_funds: "No funds",
  batch_replaced: "Batch replaced",
  batch_invalid: "Invalid batch",
  batch_refused: "Batch refused",
  message_stalled: "Message stalled",
  batch_blocked: "Blocked",
  transaction_stuck: "Stuck",
  problem: "Degraded",
  head_stale: "Stale head",
  finality_stalled: "No finality",
  node_forked: "Forked node",
  reported_late: "Reported late",
  operation_overdue: "Overdue",
  paused: "Paused",
  node_silent: "Silent node",
  forced_resume: "Forced resume",
  hatch_unusable: "Hatch unusable",
  hatch_unread: "Hatch unread",
  moving: "Moving",
  syncing: "Syncing",
  lagging: "Lagging",
  no_progress: "No progress",
  backlog: "Backlog",
  funds_low: "Low funds",
  node_unfit: "Standby unfit",
  settles_elsewhere: "Not followed",
};

export const needsOperator = (waitingFor?: WaitingFor): boolean =>
  waitingFor !== undefined && waitingFor in OPERATOR_WAITS;

export const backlogOf = (chain: ChainStatus): number => chain.totalOperations - chain.firstUnexecuted;

/** A page can stay open while its prover is upgraded. What it does not know is never green. */
export const lookOfLevel = (level: Level): { tone: Tone; name: string } => levels[level] ?? levels.in_trouble;

export function lookOf({ level, code, message }: VerdictReason): Health {
  return { tone: lookOfLevel(level).tone, label: reasonLabels[code] ?? lookOfLevel(level).name, detail: message };
}

export function healthOf({ verdict: { reasons } }: ChainStatus): Health {
  return reasons[0] ? lookOf(reasons[0]) : { tone: "good", label: "Live" };
}

/** The page of what is at fault. */
export function subjectOf(chain: number, reason: VerdictReason): { label: string; href: string } | undefined {
  const { batch, operation, layer, node, account } = reason;
  if (batch !== undefined) return { label: `Batch ${batch}`, href: links.batch(chain, batch) };
  if (operation !== undefined) return { label: `Operation #${operation}`, href: links.operation(chain, operation) };
  if (account) return { label: `Account ${shortenHex(account)}`, href: links.nodes(chain) };
  return layer && node ? { label: `${layers[layer]} node ${node}`, href: links.nodes(chain) } : undefined;
}

/** Seconds since the prover last read the chain up to the head, on the layers in use. Infinite if it never has. */
export function unreadFor({ networks, settlement }: ChainStatus): number {
  const inUse = settlement === "l1" ? (["l1"] as const) : (["l1", "gateway"] as const);
  const ageOf = (layer: string): number =>
    networks.find((it) => it.layer === layer)?.unreadFor ?? Number.POSITIVE_INFINITY;
  return Math.max(...inUse.map(ageOf));
}

/** In seconds, counted as the verdict does: by L1's clock if that is ahead. */
export function oldestWaitOf({ oldestPendingAt, networks }: ChainStatus, now: number): number | undefined {
  return oldestPendingAt === undefined ? undefined : Math.max(now, networks[0]?.head?.timestamp ?? 0) - oldestPendingAt;
}

/** What the chain executed counts for more than what was put under its number. */
export const asExecuted = (batch: BatchRecord): BatchRecord => batch.executedInstead ?? batch;
