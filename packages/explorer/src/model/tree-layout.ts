import { nodesOf, type Region, type ShapeNode } from "./tree-shape.ts";

export interface Span {
  left: number;
  width: number;
}

export interface Band extends Span {
  region: Region;
  leaves: number;
}

export interface TreeLayout {
  /** The leaves and triangles along the ground. */
  columns: Map<ShapeNode, Span>;
  bands: Band[];
  x(node: ShapeNode): number;
}

/** The least weight of a band, as a share of all columns. It leaves room for the label. */
const NARROWEST_BAND = 0.18;

/** Up to this height, every node sits midway between its children. In a taller tree that gives a zigzag. */
const LOW_TREE = 6;

/** The child to stand straight above, so that the way to the root is a trunk that the paths join from the sides. */
function trunkOf({ children }: ShapeNode): ShapeNode | undefined {
  const opened = children.filter((child) => child.children.length > 0);
  const candidates = opened.length === 2 ? opened.filter((child) => child.computed) : opened;
  return candidates.length === 1 ? candidates[0] : undefined;
}

/** To scale, 7 leaves among millions would vanish. So every subtree on the ground gets a column, whatever its size. */
export function layOut(root: ShapeNode, width: number): TreeLayout {
  const ground = nodesOf(root).filter((node) => node.children.length === 0);
  const groups = [...new Set(ground.map((node) => node.region as Region))].map((region) => {
    const nodes = ground.filter((node) => node.region === region);
    return { region, nodes, weight: Math.max(nodes.length, ground.length * NARROWEST_BAND * (width < 600 ? 2 : 1)) };
  });
  const unit = width / groups.reduce((sum, { weight }) => sum + weight, 0);

  const columns = new Map<ShapeNode, Span>();
  let left = 0;
  const bands = groups.map(({ region, nodes, weight }) => {
    const band = { region, left, width: weight * unit, leaves: nodes.reduce((sum, n) => sum + n.to - n.from, 0) };
    for (const node of nodes) {
      columns.set(node, { left, width: band.width / nodes.length });
      left += band.width / nodes.length;
    }
    return band;
  });

  const x = (node: ShapeNode): number => {
    const column = columns.get(node);
    if (column) return column.left + column.width / 2;
    const trunk = root.level > LOW_TREE ? trunkOf(node) : undefined;
    return trunk ? x(trunk) : node.children.reduce((sum, child) => sum + x(child), 0) / 2;
  };
  return { columns, bands, x };
}
