// Which of a chain's nodes to use. Nodes are named by their position in the user's list.
import type { Refusal } from "./refusal.ts";

export type NodeEvent =
  /** The node answered after those before it had failed. */
  | { type: "stood-in"; node: number }
  /** A caller could do nothing with the node's replies. */
  | { type: "useless"; node: number }
  /** The heads that nodes have reported so far. A lead of up to `margin` blocks is no reason to move. */
  | { type: "heads"; heads: (number | undefined)[]; margin: number };

/** Another node may do better at these. Any other refusal is about the request itself. */
export const WORTH_ANOTHER_NODE: Refusal[] = ["unreachable", "rate-limited", "unknown-block", "pruned", "unfamiliar"];

/** The node to use after the event. We stay with a node for as long as it works. */
export function chooseNode(current: number, count: number, event: NodeEvent): number {
  if (event.type === "stood-in") return event.node;
  // Many chains may find one node useless at once, and must not push the choice round in a circle.
  if (event.type === "useless") return event.node === current ? (current + 1) % count : current;
  const { heads, margin } = event;
  const leads = (head: number | undefined, best: number): boolean => (head ?? -1) > (heads[best] ?? Infinity) + margin;
  return heads.reduce<number>((best, head, node) => (leads(head, best) ? node : best), current);
}
