// Where well ends, and where trouble begins. The verdict, `doctor` and the start all ask here. Times are in seconds.

import type { NetworkStatus, VerdictReason } from "@priority-tree/client";
import type { LayerName } from "@priority-tree/rpc";

/** Undefined is well. */
export type Level = VerdictReason["level"] | undefined;

/** Those that the operator sets. */
export interface Thresholds {
  /** The age of the newest block. */
  staleAfter: number;
  /** The time for which work waits and nothing executes. */
  stalledAfter: number;
  /** The wait of one operation. */
  overdueAfter: number;
}

export const SILENT_AFTER = 5;
export const LAGGING = { blocks: 10, seconds: 10 };
export const LONG_BACKLOG = { operations: 10_000, batches: 100 };
const DEADLINE_NEAR = 6 * 3600;
const FEW_TRANSACTIONS = 100;

/** From the prover's options, which are in milliseconds. The time for which a contract holds each batch does not count. */
export function thresholdsOf({ staleAfter, stalledAfter, overdueAfter }: Thresholds, executionDelay = 0): Thresholds {
  return {
    staleAfter: staleAfter / 1000,
    stalledAfter: stalledAfter / 1000 + executionDelay,
    overdueAfter: overdueAfter / 1000 + executionDelay,
  };
}

export function headAge({ head }: Pick<NetworkStatus, "head">, now: number): number {
  return head ? Math.max(0, now - head.timestamp) : 0;
}

/** A Gateway may make blocks only on demand, so its old head can be a quiet chain as well as a node that stands still. */
export function levelOfHead(layer: LayerName, age: number, { staleAfter }: Thresholds): Level {
  if (age <= staleAfter) return undefined;
  return layer === "l1" ? "in_trouble" : "at_risk";
}

/** `transactionsLeft` is undefined where gas is free. */
export function levelOfFunds(transactionsLeft: number | undefined, isNeeded = true): Level {
  if (transactionsLeft === undefined || transactionsLeft >= FEW_TRANSACTIONS) return undefined;
  return transactionsLeft === 0 && isNeeded ? "in_trouble" : "at_risk";
}

/** Of a report that lets the hatch open in `left` seconds. With `isTooSlow`, the last hour's rate would not keep it shut. */
export function levelOfDeadline(left: number, isTooSlow = false): NonNullable<Level> {
  return left < DEADLINE_NEAR || isTooSlow ? "in_trouble" : "at_risk";
}
