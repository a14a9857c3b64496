// All that a verdict rests on. The gauges are read from the same, so that no alert can know more than the verdict.

import type { ChainStatus, NetworkStatus, VerdictReason } from "@priority-tree/client";
import type { LayerName } from "@priority-tree/rpc";

/** In seconds. */
export interface Patience {
  overdueAfter: number;
  staleAfter: number;
}

/** What this process knows of a chain that the store does not. */
export interface Surroundings {
  networks: NetworkStatus[];
  /** The last L1 block that was read, if this process writes the chain. Blocks with no logs are stored only now and then. */
  readThrough?: number;
  patience: Patience;
}

/** A batch that was given up, and that the sequencer has neither sealed again nor gone past. */
export interface Setback {
  number: number;
  /** The chain executed another batch under its number. */
  replaced: boolean;
}

export interface Evidence {
  status: Omit<ChainStatus, "verdict">;
  /** The wall clock, in Unix seconds. */
  now: number;
  patience: Patience;
  /** Blocks between L1's head and the last one read. Only the chain's writer can tell. */
  lag?: number;
  /** Another rollup's contract says that it settles where we do not look. */
  settlesElsewhere: boolean;
  /** The executor's key has no role, and is needed only while the hatch is open. */
  permissionless: boolean;
  /** The layer that executes the next batch, once any move has ended. */
  nextLayer: LayerName;
  /** The layer whose reading has the status's problem. */
  problemLayer: LayerName;
  /** The details of the status's `waitingFor`. */
  waitReason?: string;
  invalid?: Setback;
  /** Seconds from a request to its expiry. */
  expiryPeriod?: number;
  /** Counted only while the hatch asks for a rate. */
  executedInLastHour: number;
}

/** One look at the evidence. It lists what it might find, with anything falsy for what it did not. */
export type Inquiry = (evidence: Evidence) => (VerdictReason | false | undefined)[];

export type Culprit = Pick<VerdictReason, "batch" | "operation" | "layer" | "node" | "account">;

export function trouble(code: VerdictReason["code"], message: string, culprit: Culprit = {}): VerdictReason {
  return { code, level: "in_trouble", message, ...culprit };
}

export function risk(code: VerdictReason["code"], message: string, culprit: Culprit = {}): VerdictReason {
  return { code, level: "at_risk", message, ...culprit };
}

export function networkOf({ status }: Evidence, layer: LayerName): NetworkStatus | undefined {
  return status.networks.find((network) => network.layer === layer);
}

export function nodeInUse({ layer, nodes }: NetworkStatus): Culprit {
  const node = nodes.indexOf("in_use") + 1;
  return node > 0 ? { layer, node } : { layer };
}

export function headAge({ head }: Pick<NetworkStatus, "head">, now: number): number {
  return head ? Math.max(0, now - head.timestamp) : 0;
}

export function backlogOf({ status }: Evidence): number {
  return Math.max(0, status.totalOperations - status.firstUnexecuted);
}

/** Requests are timed by L1's clock, which on a development chain can be far ahead of ours. */
export function oldestWait(evidence: Evidence): number {
  const { status, now } = evidence;
  if (status.oldestPendingAt === undefined) return 0;
  return Math.max(0, Math.max(now, networkOf(evidence, "l1")?.head?.timestamp ?? 0) - status.oldestPendingAt);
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
