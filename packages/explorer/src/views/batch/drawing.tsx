import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { useSize } from "../../data/use-page.ts";
import { formatCompact, formatCount } from "../../model/format.ts";
import { type Band, layOut, type Span } from "../../model/tree-layout.ts";
import { nodesOf, type Region, type ShapeNode } from "../../model/tree-shape.ts";

interface DrawingProps {
  root: ShapeNode;
  treeSize: number;
  /** Names the operations below a node. */
  describe(node: ShapeNode): string;
}

const BAND_NAMES: Record<Region, string> = {
  prefix: "Cached prefix",
  items: "Items",
  later: "Later",
  padding: "Padding",
};
const TOP = 30;
/** Room under the leaves, for sizes and bands. */
const FOOT = 72;
const MARGIN = 8;

function BandLabel({ band: { region, left, width, leaves }, y }: { band: Band; y: number }): VNode {
  const roomy = width > 96;
  return (
    <g class={`band ${region}`} transform={`translate(${left} ${y})`}>
      <rect x={2} width={width - 4} height={4} rx={2} />
      <text class="name" x={width / 2} y={20}>
        {region === "prefix" && !roomy ? "Prefix" : BAND_NAMES[region]}
      </text>
      <text x={width / 2} y={35}>
        {roomy ? formatCount(leaves) : formatCompact(leaves)}
      </text>
    </g>
  );
}

/** A subtree that is not opened, over its number of leaves. */
function Triangle(props: { node: ShapeNode; column: Span; top: number; ground: number; labelled: boolean }): VNode {
  const { node, column, top, ground, labelled } = props;
  const middle = column.left + column.width / 2;
  const half = Math.min(column.width * 0.44, 14 + 8 * node.level);
  return (
    <g class={`subtree ${node.region}`}>
      <path d={`M${middle} ${top}L${middle + half} ${ground}H${middle - half}Z`} />
      {labelled && (
        <text x={middle} y={ground + 20}>
          {formatCompact(node.to - node.from, 0)}
        </text>
      )}
    </g>
  );
}

function roleOf(node: ShapeNode): string {
  if (node.path) return `${node.path}Path[${node.level}]`;
  if (node.computed) return node.level === 0 ? "Item" : "Computed from the items";
  return "Not in the proof";
}

export function TreeDrawing({ root, treeSize, describe }: DrawingProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const { width } = useSize(box);
  const { columns, bands, x } = layOut(root, Math.max(200, width - 2 * MARGIN));
  const rise = Math.min(52, Math.max(13, 250 / Math.max(1, root.level)));
  const ground = TOP + root.level * rise;
  const y = (node: ShapeNode): number => ground - node.level * rise;
  const narrowest = Math.min(...[...columns.values()].map((column) => column.width));
  const radius = Math.max(2.5, Math.min(7, rise / 3.4, narrowest / 2.8));
  const nodes = nodesOf(root);
  const summary = bands.map(({ region, leaves }) => `${BAND_NAMES[region]}: ${formatCount(leaves)}`).join(", ");

  return (
    <div ref={box} class="drawing">
      <svg width={width} height={ground + FOOT} role="img" aria-label={`The tree's leaves. ${summary}`}>
        <g transform={`translate(${MARGIN} 0)`}>
          {[...columns]
            .filter(([node]) => node.level > 0)
            .map(([node, column]) => (
              <Triangle
                key={node.from}
                node={node}
                column={column}
                top={y(node)}
                ground={ground}
                labelled={narrowest > 24}
              />
            ))}
          {nodes.flatMap((node) =>
            node.children.map((child) => (
              <path
                key={`${child.level} ${child.from}`}
                class={`edge ${child.path ?? (child.computed ? "items" : "")} ${node.to > treeSize ? "above" : ""}`}
                d={`M${x(node)} ${y(node)}L${x(child)} ${y(child)}`}
              />
            )),
          )}
          {nodes.map((node) => (
            <g
              key={`${node.level} ${node.from}`}
              class={`node ${node.path ?? (node.computed ? "items" : (node.region ?? ""))}`}
              transform={`translate(${x(node)} ${y(node)})`}
            >
              <title>{`${roleOf(node)}${node.peak ? ", a peak" : ""}: ${describe(node)}`}</title>
              {node.peak && <circle class="peak" r={radius + 3} />}
              {node.level === 0 ? (
                <rect x={-radius} y={-radius} width={2 * radius} height={2 * radius} rx={1.5} />
              ) : (
                <circle r={node.path || node.peak || node === root ? radius : radius * 0.65} />
              )}
            </g>
          ))}
          <text class="name" x={x(root)} y={TOP - radius - 8}>
            Root
          </text>
          {bands.map((band) => (
            <BandLabel key={band.region} band={band} y={ground + 29} />
          ))}
        </g>
      </svg>
    </div>
  );
}
