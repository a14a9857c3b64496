/** Where a node's leaves lie, seen from a batch. */
export type Region = "prefix" | "items" | "later" | "padding";

/** Positions are counted from the tree's first leaf. */
export interface LeafRange {
  from: number;
  to: number;
  treeSize: number;
}

export interface ShapeNode {
  level: number;
  from: number;
  to: number;
  /** Unset if its leaves lie in several regions. */
  region?: Region;
  /** Set if the proof carries its hash. */
  path?: "left" | "right";
  /** It has an item below it, so a verifier computes it. */
  computed: boolean;
  peak: boolean;
  /** Empty for a leaf, and for a subtree that is drawn as one triangle. */
  children: ShapeNode[];
}

/** Up to this many leaves are drawn one by one: those of a small tree, or else those of a small batch. */
const DRAWN_LEAVES = 16;

function regionOf(from: number, to: number, range: LeafRange): Region | undefined {
  if (from >= range.treeSize) return "padding";
  if (to <= range.from) return "prefix";
  if (from >= range.from && to <= range.to) return "items";
  return from >= range.to && to <= range.treeSize ? "later" : undefined;
}

/** The tree, opened only along the batch's two edges and the tree's own: O(height) nodes, whatever the sizes. */
export function shapeOf(range: LeafRange): ShapeNode {
  const { treeSize } = range;
  let height = 0;
  while (2 ** height < treeSize) height++;

  const visit = (level: number, from: number, parent?: ShapeNode): ShapeNode => {
    const to = from + 2 ** level;
    const region = regionOf(from, to, range);
    const computed = Math.max(from, range.from) < Math.min(to, range.to);
    const peak = to <= treeSize && (!parent || parent.to > treeSize);
    const node: ShapeNode = { level, from, to, region, computed, peak, children: [] };
    if (parent?.computed && !computed) node.path = from === parent.from ? "left" : "right";
    const isSmall = treeSize <= DRAWN_LEAVES || (region === "items" && range.to - range.from <= DRAWN_LEAVES);
    if (level > 0 && (!region || isSmall)) {
      node.children = [visit(level - 1, from, node), visit(level - 1, (from + to) / 2, node)];
    }
    return node;
  };
  return visit(height, 0);
}

/** Parents before children, left before right. */
export const nodesOf = (node: ShapeNode): ShapeNode[] => [node, ...node.children.flatMap(nodesOf)];
