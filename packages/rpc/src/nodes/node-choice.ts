// Which of a chain's nodes to use. A node is left for what it fails to deliver, and another is taken only if it is on
// the chain that has been verified. Nodes are named by their position in the user's list, and times are milliseconds.
import type { Refusal } from "./refusal.ts";

/** How a node's chain relates to the one that has been read so far. */
export type Ancestry =
  /** It has our newest block. */
  | "same"
  /** It has our final block, and has not reached our newest. */
  | "short"
  /** It has our final block, and another block in the place of our newest. */
  | "diverged"
  /** It has not reached our final block, so nothing is known of its chain. */
  | "unsynced"
  /** It has another block in the place of a final one. */
  | "foreign"
  /** It has another chain id. */
  | "other-chain"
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
  | { type: "stood-in"; node: number; why: string; atStart?: StandIn["firstWas"] }
  /** A caller could do nothing with the node's replies. With `lags`, only a node with a higher head can do better. */
  | { type: "useless"; node: number; why: string; lags?: boolean }
  /** With `confirms`, it has a block that the node in use gave. */
  | {
      type: "compared";
      node: number;
      ancestry: Ancestry;
      confirms?: boolean;
      heights?: { ours: OwnHeights; theirs: Heights };
    };

interface Standby {
  /** Undefined until it has been compared. */
  ancestry?: Ancestry;
  divergedSince?: number;
  /** It kept to other blocks while the node in use was well. Only having our newest block clears that. */
  forked?: boolean;
  /** What it had at that time, and the node in use lacked. */
  lead?: Heights & { at: number };
  leftAt?: number;
}

/** A node that took over before anything was read, so that no verified block shows which chain it is on. */
interface StandIn {
  since: number;
  /** The first node did not answer, or it answered and could not serve. */
  firstWas: "down" | "unfit";
}

export interface NodeChoice {
  current: number;
  /** Why the node before it was left. */
  why?: string;
  /** How long the node in use may fail, or lag, before that counts against it. */
  patience: number;
  nodes: Standby[];
  /** Of the node in use, until another is seen to have its blocks. */
  standIn?: StandIn;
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
  if (event.type === "stood-in") {
    if (isCurrent) return choice;
    const standIn = choice.standIn ?? (event.atStart && { since: now, firstWas: event.atStart });
    return moveTo({ ...choice, standIn }, event.node, event.why, now);
  }
  // Many chains may find one node useless at once, and must not push the choice round in a circle.
  if (!isCurrent) return choice;
  if (event.type === "useless") return { ...choice, complaint: { at: now, why: event.why, lags: event.lags } };
  return { ...choice, downSince: event.type === "down" ? (choice.downSince ?? now) : undefined };
}

/** Whether the node's answers may be used in the place of those of the node in use. */
export function mayStandIn(choice: NodeChoice, node: number, now: number): boolean {
  const { ancestry, forked } = choice.nodes[node] as Standby;
  if (node === choice.current || ancestry === "same") return true;
  if (ancestry !== "short" && ancestry !== "diverged") return false;
  // Our newest block may have been dropped in a reorg that the node in use can no longer tell us of.
  const isDown = now - (choice.downSince ?? now) >= choice.patience;
  return isForeign(choice.nodes[choice.current]?.ancestry) || (isDown && !forked);
}

function isForeign(ancestry: Ancestry | undefined): boolean {
  return ancestry === "foreign" || ancestry === "other-chain";
}

/**
 * Why the node in use is not to be believed now: it stood in at the start, no other has confirmed its blocks, and
 * either one contradicts it, or the others still have time to answer.
 */
export function doubtOfNode(choice: NodeChoice, now: number): { contradictedBy?: number } | undefined {
  const { standIn, nodes, current, patience } = choice;
  if (!standIn) return undefined;
  const contradictedBy = nodes.findIndex(({ ancestry }, node) => node !== current && disagrees(ancestry));
  if (contradictedBy >= 0) return { contradictedBy };
  return now - standIn.since < patience ? {} : undefined;
}

function disagrees(ancestry: Ancestry | undefined): boolean {
  return ancestry === "diverged" || ancestry === "foreign";
}

export function stateOfNode({ current, nodes }: NodeChoice, node: number): NodeState {
  const { ancestry, forked } = nodes[node] as Standby;
  if (isForeign(ancestry) || forked) return "forked";
  if (node === current) return "in_use";
  return ancestry === "silent" ? "unreachable" : ancestry === "unsynced" ? "behind" : "standby";
}

type Compared = Extract<NodeEvent, { type: "compared" }>;

function compare(before: NodeChoice, event: Compared, now: number): NodeChoice {
  const { node, ancestry } = event;
  if (node === before.current) {
    return { ...before, nodes: before.nodes.with(node, { ancestry, leftAt: before.nodes[node]?.leftAt }) };
  }
  const standIn = event.confirms ? undefined : before.standIn;
  const choice = { ...before, standIn, nodes: before.nodes.with(node, standbyAfter(before, event, now)) };
  const why = whyTake(choice, event, now);
  return why ? moveTo(choice, node, why, now) : choice;
}

function standbyAfter(choice: NodeChoice, { node, ancestry, heights }: Compared, now: number): Standby {
  const { divergedSince = now, forked, lead, leftAt } = choice.nodes[node] as Standby;
  if (ancestry === "diverged") {
    const lasted = now - divergedSince;
    const oursWentOn = heights !== undefined && choice.downSince === undefined && heights.ours.stillFor < lasted;
    return { ancestry, leftAt, divergedSince, forked: forked || (oursWentOn && lasted >= choice.patience) };
  }
  if (ancestry !== "same") return { ancestry, leftAt, forked };
  if (!heights) return { ancestry, leftAt, lead };
  if (lead && missing(heights.ours, lead)) return { ancestry, leftAt, lead };
  return { ancestry, leftAt, lead: missing(heights.ours, heights.theirs) ? { ...heights.theirs, at: now } : undefined };
}

/** What they have and we lack, in words. A node that calls its very head final is no measure of finality. */
function missing(ours: Heights, { head, finalized = -1 }: Heights): string | undefined {
  if (ours.head < head) return `It is at block ${ours.head}, and has not delivered block ${head}.`;
  if (ours.finalized === undefined || ours.finalized >= finalized || finalized >= head) return undefined;
  return `It does not call block ${finalized} final.`;
}

function whyTake(choice: NodeChoice, { node, ancestry, heights }: Compared, now: number): string | undefined {
  const { complaint, current, nodes, patience, standIn } = choice;
  const { forked, lead, leftAt = Number.NEGATIVE_INFINITY } = nodes[node] as Standby;
  if (isForeign(nodes[current]?.ancestry) && mayStandIn(choice, node, now)) return "It lacks a block that is final.";
  // Nothing has been read from the stand-in yet, so this is as if the first node had been up at the start.
  if (node === 0 && disagrees(ancestry) && standIn?.firstWas === "down" && now - standIn.since < patience)
    return "It stood in for the first node, and has other blocks.";
  if (!heights) return undefined;
  const { ours, theirs } = heights;
  const isAhead = theirs.head > ours.head;
  if (ancestry === "diverged" && !forked && isAhead && ours.stillFor >= STUCK_AFTER_MS) return missing(ours, theirs);
  if (ancestry !== "same") return undefined;

  // Taking turns keeps two quick and useless nodes from shutting out a third.
  const comesFirst = (other: Standby, at: number): boolean =>
    at !== current && (other.ancestry ?? "same") === "same" && (other.leftAt ?? Number.NEGATIVE_INFINITY) < leftAt;
  if (complaint && now - complaint.at <= patience && (complaint.lags ? isAhead : !nodes.some(comesFirst)))
    return complaint.why;
  return lead && now - lead.at >= patience && missing(ours, theirs) ? missing(ours, lead) : undefined;
}

function moveTo({ current, nodes, patience, standIn }: NodeChoice, node: number, why: string, now: number): NodeChoice {
  const after = ({ lead: _, ...standby }: Standby, at: number): Standby =>
    at === node ? { ancestry: standby.ancestry } : at === current ? { ...standby, leftAt: now } : standby;
  return { current: node, why, patience, nodes: nodes.map(after), standIn: node === 0 ? undefined : standIn };
}
