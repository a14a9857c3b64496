// Which of a chain's nodes to use. A node is left for what it fails to deliver, and another is taken only if it is on
// the chain that has been verified. Nodes are named by their position in the user's list, and times are milliseconds.
import type { Refusal } from "./refusal.ts";

/** How a node's chain relates to the one that has been read so far. */
export type Lineage =
  /** It has our newest block. */
  | "same"
  /** It has our final block, and has not reached our newest. */
  | "short"
  /** It has our final block, and another block in the place of our newest. */
  | "diverged"
  /** It has not reached our final block, so nothing is known of its chain. */
  | "unsynced"
  /** It has another chain id, or another block in the place of our final one. */
  | "foreign"
  /** It does not answer. */
  | "silent";

/** Block numbers. `finalized` is left out where there is none, or it is not to be compared. */
export interface Heights {
  head: number;
  finalized?: number;
}

/** `stillFor` is how long our head has stood still, and 0 on a chain where that is natural. */
export type OwnHeights = Heights & { stillFor: number };

export type NodeEvent =
  | { type: "answered" | "down"; node: number }
  /** The node answered a call that the node in use had failed, or was picked before anything was read. */
  | { type: "stood-in"; node: number; why: string }
  /** A caller could do nothing with the node's replies. With `lags`, only a node with a higher head can do better. */
  | { type: "useless"; node: number; why: string; lags?: boolean }
  | { type: "compared"; node: number; lineage: Lineage; heights?: { ours: OwnHeights; theirs: Heights } };

interface Standby {
  /** Undefined until it has been compared. */
  lineage?: Lineage;
  divergedSince?: number;
  /** It kept to other blocks while the node in use was well. Only having our newest block clears that. */
  forked?: boolean;
  /** What it had at that time, and the node in use lacked. */
  lead?: Heights & { at: number };
  leftAt?: number;
}

export interface NodeChoice {
  current: number;
  /** Why the node before it was left. */
  why?: string;
  /** How long the node in use may fail, or lag, before that counts against it. */
  patience: number;
  nodes: Standby[];
  downSince?: number;
  complaint?: { at: number; why: string; lags?: boolean };
}

export const NODE_STATES = ["in_use", "standby", "behind", "unreachable", "forked"] as const;
export type NodeState = (typeof NODE_STATES)[number];

/** Another node may do better at these. Any other refusal is about the request itself. */
export const WORTH_ANOTHER_NODE: Refusal[] = ["unreachable", "rate-limited", "unknown-block", "pruned", "unfamiliar"];

/** A node whose head has stood still for this long may be stuck on a block that the chain has dropped. */
const STUCK_AFTER_MS = 120_000;

export function firstChoice(count: number, patience: number, current = 0): NodeChoice {
  return { current, patience, nodes: Array.from({ length: count }, () => ({})) };
}

/** The choice after the event. We stay with a node for as long as it works. */
export function chooseNode(choice: NodeChoice, event: NodeEvent, now: number): NodeChoice {
  if (event.type === "compared") return compare(choice, event, now);
  const isCurrent = event.node === choice.current;
  if (event.type === "stood-in") return isCurrent ? choice : moveTo(choice, event.node, event.why, now);
  // Many chains may find one node useless at once, and must not push the choice round in a circle.
  if (!isCurrent) return choice;
  if (event.type === "useless") return { ...choice, complaint: { at: now, why: event.why, lags: event.lags } };
  return { ...choice, downSince: event.type === "down" ? (choice.downSince ?? now) : undefined };
}

/** Whether the node's answers may be used in the place of those of the node in use. */
export function mayStandIn(choice: NodeChoice, node: number, now: number): boolean {
  const { lineage, forked } = choice.nodes[node] as Standby;
  if (node === choice.current || lineage === "same") return true;
  if (lineage !== "short" && lineage !== "diverged") return false;
  // Our newest block may have been dropped in a reorg that the node in use can no longer tell us of.
  const isDown = now - (choice.downSince ?? now) >= choice.patience;
  return choice.nodes[choice.current]?.lineage === "foreign" || (isDown && !forked);
}

export function stateOfNode({ current, nodes }: NodeChoice, node: number): NodeState {
  const { lineage, forked } = nodes[node] as Standby;
  if (lineage === "foreign" || forked) return "forked";
  if (node === current) return "in_use";
  return lineage === "silent" ? "unreachable" : lineage === "unsynced" ? "behind" : "standby";
}

type Compared = Extract<NodeEvent, { type: "compared" }>;

function compare(before: NodeChoice, event: Compared, now: number): NodeChoice {
  const { node, lineage } = event;
  if (node === before.current) {
    return { ...before, nodes: before.nodes.with(node, { lineage, leftAt: before.nodes[node]?.leftAt }) };
  }
  const choice = { ...before, nodes: before.nodes.with(node, standbyAfter(before, event, now)) };
  const why = whyTake(choice, event, now);
  return why ? moveTo(choice, node, why, now) : choice;
}

function standbyAfter(choice: NodeChoice, { node, lineage, heights }: Compared, now: number): Standby {
  const { divergedSince = now, forked, lead, leftAt } = choice.nodes[node] as Standby;
  if (lineage === "diverged") {
    const lasted = now - divergedSince;
    const oursWentOn = heights !== undefined && choice.downSince === undefined && heights.ours.stillFor < lasted;
    return { lineage, leftAt, divergedSince, forked: forked || (oursWentOn && lasted >= choice.patience) };
  }
  if (lineage !== "same") return { lineage, leftAt, forked };
  if (!heights) return { lineage, leftAt, lead };
  if (lead && missing(heights.ours, lead)) return { lineage, leftAt, lead };
  return { lineage, leftAt, lead: missing(heights.ours, heights.theirs) ? { ...heights.theirs, at: now } : undefined };
}

/** What they have and we lack, in words. A node that calls its very head final is no measure of finality. */
function missing(ours: Heights, { head, finalized = -1 }: Heights): string | undefined {
  if (ours.head < head) return `It is at block ${ours.head}, and has not delivered block ${head}.`;
  if (ours.finalized === undefined || ours.finalized >= finalized || finalized >= head) return undefined;
  return `It does not call block ${finalized} final.`;
}

function whyTake(choice: NodeChoice, { node, lineage, heights }: Compared, now: number): string | undefined {
  const { complaint, current, nodes, patience } = choice;
  const { forked, lead, leftAt = Number.NEGATIVE_INFINITY } = nodes[node] as Standby;
  if (nodes[current]?.lineage === "foreign" && mayStandIn(choice, node, now)) return "It lacks a block that is final.";
  if (!heights) return undefined;
  const { ours, theirs } = heights;
  const isAhead = theirs.head > ours.head;
  if (lineage === "diverged" && !forked && isAhead && ours.stillFor >= STUCK_AFTER_MS) return missing(ours, theirs);
  if (lineage !== "same") return undefined;

  // Taking turns keeps two quick and useless nodes from shutting out a third.
  const comesFirst = (other: Standby, at: number): boolean =>
    at !== current && (other.lineage ?? "same") === "same" && (other.leftAt ?? Number.NEGATIVE_INFINITY) < leftAt;
  if (complaint && now - complaint.at <= patience && (complaint.lags ? isAhead : !nodes.some(comesFirst)))
    return complaint.why;
  return lead && now - lead.at >= patience && missing(ours, theirs) ? missing(ours, lead) : undefined;
}

function moveTo({ current, nodes, patience }: NodeChoice, node: number, why: string, now: number): NodeChoice {
  const after = ({ lead: _, ...standby }: Standby, at: number): Standby =>
    at === node ? { lineage: standby.lineage } : at === current ? { ...standby, leftAt: now } : standby;
  return { current: node, why, patience, nodes: nodes.map(after) };
}
