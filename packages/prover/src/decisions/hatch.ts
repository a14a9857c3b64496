// What follows from an escape hatch's reports: when it can open, and how fast operations must execute to keep it shut.

import type { Deadline, HatchStatus } from "@priority-tree/client";
import { type CurrentQuota, type HatchClock, hatchDelay } from "@priority-tree/client";
import type { LayerName } from "@priority-tree/rpc";
import { isAway, linkedGateway, progressOf } from "./progress.ts";
import type { ChainRecord, HatchRecord, ReportRecord } from "./records.ts";

/** Anyone can make reports, so the record keeps only so many, and a status lists fewer still. */
export const KEPT_REPORTS = 200;
const LISTED_DEADLINES = 20;

// biome-ignore lint/style/noRestrictedGlobals: This formats a given time, and reads no clock.
export const timeInWords = (seconds: number): string => new Date(seconds * 1000).toISOString().replace(".000", "");

/** `head` is the queue's first unexecuted operation, which the reported one must not lie before. */
export function deadlineOf(clock: HatchClock, report: ReportRecord, head: number, now: number): Deadline {
  const { index, reportedAt } = report;
  /** When the hatch can open while `count - 1` more operations have executed. So the next one is due by then. */
  const dueAt = (count: number): number => reportedAt + hatchDelay(clock, head + count - 1 - report.head);
  const operationsLeft = index + 1 - head;
  const deadline = { index, reportedAt, opensAt: dueAt(1), executeBy: dueAt(operationsLeft), operationsLeft };
  if (deadline.opensAt <= now) return deadline;

  // `dueAt` stands still until the head is back where the report saw it, rises evenly, and stands still again at
  // `maxDelay`. The rate grows wherever it stands still, so it is highest at an end or where it starts to rise.
  const ends = [1, Math.max(1, report.head + 1 - head), operationsLeft];
  const perHour = Math.max(...ends.map((count) => (count * 3600) / (dueAt(count) - now)));
  return { ...deadline, operationsPerHour: Math.ceil(perHour * 100) / 100 };
}

/** Of the reports of pending operations, nearest first. */
export function deadlinesOf(clock: HatchClock, reports: ReportRecord[], head: number, now: number): Deadline[] {
  return reports
    .filter(({ index }) => index >= head)
    .map((report) => deadlineOf(clock, report, head, now))
    .sort((a, b) => a.opensAt - b.opensAt || b.index - a.index);
}

/** The nearest deadlines, and with them the one that asks for the highest rate and the one that covers most. */
export function mostPressing(clock: HatchClock, reports: ReportRecord[], head: number, now: number): ReportRecord[] {
  if (reports.length <= KEPT_REPORTS) return reports;
  const deadlines = deadlinesOf(clock, reports, head, now);
  const highest = (measure: (deadline: Deadline) => number): Deadline[] =>
    deadlines.toSorted((a, b) => measure(b) - measure(a)).slice(0, 1);
  const kept = [
    ...deadlines.slice(0, KEPT_REPORTS - 2),
    ...highest(({ operationsPerHour = 0 }) => operationsPerHour),
    ...highest(({ index }) => index),
  ];
  const indices = new Set(kept.map(({ index }) => index));
  return reports.filter(({ index }) => indices.has(index));
}

/** The reports that run out before all with a higher index. Each operation's deadline is that of the first from it on. */
export function decidingReports(clock: HatchClock, reports: ReportRecord[], head: number): ReportRecord[] {
  let soonest = Number.POSITIVE_INFINITY;
  return reports
    .toSorted((a, b) => b.index - a.index)
    .filter((report) => {
      const opensAt = report.reportedAt + hatchDelay(clock, head - report.head);
      const decides = opensAt < soonest;
      if (decides) soonest = opensAt;
      return decides;
    });
}

/** The quota of a call that starts at `head`. It is whole again once nothing is due. */
export function quotaOf(hatch: Pick<HatchRecord, "due" | "quota" | "currentQuota">, head: number): CurrentQuota {
  return (head < hatch.due && hatch.currentQuota) || { operations: hatch.quota };
}

/** The record may still hold the hatch of a Gateway that L1 no longer names. */
export function hatchOn(record: ChainRecord, layer: LayerName): HatchRecord | undefined {
  const hatch = record.hatches?.[layer];
  return hatch?.inbox === (layer === "l1" ? record.l1 : linkedGateway(record))?.address ? hatch : undefined;
}

/** The layer that executes the next batch, once any move has ended. */
export function nextLayer(record: ChainRecord): LayerName {
  const { awaiting } = progressOf(record);
  return isAway(record) && awaiting !== "record" && awaiting !== "resume" ? "gateway" : "l1";
}

/** The hatch through which anyone may execute now, if there is one. */
export function openHatch(record: ChainRecord): HatchRecord | undefined {
  const { settlement, firstUnexecuted } = progressOf(record);
  const hatch = settlement === "moving" ? undefined : hatchOn(record, settlement);
  return hatch && firstUnexecuted < hatch.due ? hatch : undefined;
}

/**
 * A layer's hatch with every deadline that is kept. A move stops no clock, so that of the layer which does not settle
 * is judged by the head that it would take over. `wallTime` counts unless the layer's own clock is ahead of it.
 * `listed` are the reports to give deadlines for, if not those of the record.
 */
export function hatchStatusOf(
  record: ChainRecord,
  layer: LayerName,
  wallTime: number,
  listed?: ReportRecord[],
): HatchStatus | undefined {
  const hatch = hatchOn(record, layer);
  if (!hatch) return undefined;
  const { address, grace, step, maxDelay, due, reports, unkept, parent, time = 0, lacksRole, problem } = hatch;
  const { firstUnexecuted, lastBatch } = progressOf(record);
  const now = Math.max(time, wallTime);
  const deadlines = deadlinesOf(hatch, reports, firstUnexecuted, now);
  const quota = quotaOf(hatch, firstUnexecuted);
  const rates = deadlines.map(({ operationsPerHour = Number.POSITIVE_INFINITY }) => operationsPerHour);
  const rate = Math.max(0, ...rates);
  return {
    layer,
    address,
    grace,
    step,
    maxDelay,
    quota: quota.operations,
    quotaHalvesAt: quota.halvesAt,
    initialQuota: hatch.quota,
    open: openHatch(record) === hatch,
    due,
    reports: deadlines.length + unkept,
    reportedBelow: Math.max(0, ...deadlines.map(({ index }) => index + 1)),
    deadlines: listed ? deadlinesOf(hatch, listed, firstUnexecuted, now) : deadlines,
    operationsPerHour: Number.isFinite(rate) ? rate : undefined,
    lacksRole,
    lastBatchCommitment: parent?.batch === lastBatch ? parent.commitment : undefined,
    problem,
  };
}

/** As a chain's status lists them. Undefined if there is none. */
export function listHatches(record: ChainRecord, wallTime: number): HatchStatus[] | undefined {
  const hatches = (["l1", "gateway"] as const)
    .flatMap((layer) => hatchStatusOf(record, layer, wallTime) ?? [])
    .map((hatch) => ({ ...hatch, deadlines: hatch.deadlines.slice(0, LISTED_DEADLINES) }));
  return hatches.length > 0 ? hatches : undefined;
}

/** Whether a report could stand. It takes an expired operation, and the head is the first to expire. */
export function mayBeReported(record: ChainRecord, headExpiresAt: number | undefined, now: number): boolean {
  const { startIndex, treeSize } = record.origin;
  const { firstUnexecuted } = progressOf(record);
  if (firstUnexecuted >= record.l1.cursor.totalOperations) return false;
  // What the inbox took over from another may have any expiry.
  return firstUnexecuted < startIndex + treeSize || (headExpiresAt ?? 0) <= now;
}
