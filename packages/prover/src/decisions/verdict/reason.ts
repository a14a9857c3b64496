// What the rules build their reasons from.

import type { NetworkStatus, VerdictReason } from "@priority-tree/client";
import type { HealthFacts } from "./facts.ts";
import type { Level } from "./thresholds.ts";

/** It lists each reason that it might find, with anything falsy for those that it did not. */
export type Rule = (facts: HealthFacts) => (VerdictReason | false | undefined)[];

/** What a reason is about. */
export type Subject = Pick<VerdictReason, "batch" | "operation" | "layer" | "node" | "account">;

type Code = VerdictReason["code"];

export function reasonAt(level: Level, code: Code, message: string, subject: Subject = {}): VerdictReason | undefined {
  return level && { code, level, message, ...subject };
}

export const trouble = reasonAt.bind(undefined, "in_trouble");
export const risk = reasonAt.bind(undefined, "at_risk");

export function nodeInUse({ layer, nodes }: NetworkStatus): Subject {
  const node = nodes.indexOf("in_use") + 1;
  return node > 0 ? { layer, node } : { layer };
}

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}

/** In one unit, rounded down, so that a message does not change each time it is read. */
export function roughly(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds >= 2 * size) ?? ["second", 1];
  return counted(Math.floor(seconds / size), unit);
}
