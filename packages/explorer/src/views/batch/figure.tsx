import type { BatchRecord, ProofRecord } from "@priority-tree/client";
import type { VNode } from "preact";
import { formatCount, formatRange, plural } from "../../model/format.ts";
import { nodesOf, type ShapeNode, shapeOf } from "../../model/tree-shape.ts";
import { Empty } from "../../parts/panels.tsx";
import { Copyable } from "../../parts/text.tsx";
import { TreeDrawing } from "./drawing.tsx";

interface FigureProps {
  batch: BatchRecord;
  proof: ProofRecord;
  startIndex: number;
}

function Legend({ nodes }: { nodes: ShapeNode[] }): VNode {
  const count = (test: (node: ShapeNode) => boolean): number => nodes.filter(test).length;
  const entries = [
    {
      mark: "items",
      name: "Items",
      present: count((node) => node.computed),
      text: "The hashes of this batch's operations. They come in the calldata, and are hashed upward in pairs.",
    },
    {
      mark: "prefix",
      name: "Cached prefix",
      present: count((node) => node.region === "prefix"),
      text: "Earlier batches took these. The prover needs only the top hash of each full subtree.",
    },
    {
      mark: "left",
      name: `Left path (${count((node) => node.path === "left")})`,
      present: count((node) => node.path === "left"),
      text: "Those cached hashes. Each fills in a missing left neighbour on the way up.",
    },
    {
      mark: "right",
      name: `Right path (${count((node) => node.path === "right")})`,
      present: count((node) => node.path === "right"),
      text: "Each fills in a missing right neighbour: later operations, or padding.",
    },
    {
      mark: "peak",
      name: `Peaks (${count((node) => node.peak)})`,
      present: count((node) => node.peak),
      text: "The tops of the full subtrees. The contract stores them and stops there. This page goes on, dotted, to the root.",
    },
    {
      mark: "padding",
      name: "Padding",
      present: count((node) => node.region === "padding"),
      text: "Fills the tree up to a power of two. Its hashes are constants, and it is never stored.",
    },
  ];
  return (
    <dl class="legend">
      {entries
        .filter(({ present }) => present)
        .map(({ mark, name, text }) => (
          <div key={mark} class={`key-${mark}`}>
            <dt>{name}</dt>
            <dd>{text}</dd>
          </div>
        ))}
    </dl>
  );
}

function PathTable({ nodes, proof, describe }: { nodes: ShapeNode[]; proof: ProofRecord; describe: Describe }): VNode {
  return (
    <details class="paths">
      <summary>The path hashes</summary>
      <div class="table">
        <table>
          <thead>
            <tr>
              <th>Entry</th>
              <th>Stands for</th>
              <th>Hash</th>
            </tr>
          </thead>
          <tbody>
            {nodes
              .toSorted((a, b) => a.level - b.level)
              .map((node) => (
                <tr key={node.from}>
                  <th scope="row" class="mono">
                    {node.path}Path[{node.level}]
                  </th>
                  <td class="quiet">{describe(node)}</td>
                  <td>
                    <Copyable
                      value={(node.path === "left" ? proof.leftPath : proof.rightPath)[node.level] ?? "missing"}
                    />
                  </td>
                </tr>
              ))}
          </tbody>
        </table>
      </div>
    </details>
  );
}

type Describe = (node: ShapeNode) => string;

function introduce(items: number, legacy: number, treeSize: number): string {
  const popped = legacy > 0 ? `The batch pops ${plural(legacy, "operation")} from the legacy queue. ` : "";
  if (items === 0) return `${popped}No leaf of the tree is in this batch, so its proof is empty.`;
  const proves = `The proof shows that the batch's ${plural(items, "item")} came next, in a tree of ${formatCount(treeSize)}.`;
  return `${popped}Every request is a leaf, oldest on the left; a triangle is a subtree, folded up. ${proves}`;
}

export function TreeFigure({ batch, proof, startIndex }: FigureProps): VNode {
  const from = Math.max(0, batch.from - startIndex);
  const to = Math.max(0, batch.to - startIndex);
  // An empty proof names no size, so the tree is drawn as far as it has executed.
  const treeSize = from === to ? to : proof.treeSize;
  const introduction = introduce(to - from, batch.operationCount - (to - from), treeSize);
  if (treeSize === 0 && to === 0) return <Empty title="No leaves to show">{introduction}</Empty>;
  if (!Number.isSafeInteger(treeSize) || treeSize < to) {
    return <Empty title="The proof does not fit">{`A tree of size ${treeSize} cannot hold this batch.`}</Empty>;
  }

  const root = shapeOf({ from, to, treeSize });
  const nodes = nodesOf(root);
  const paths = nodes.filter((node) => node.path);
  const describe: Describe = (node) => {
    if (node.region === "padding") return "padding";
    const operations = formatRange(startIndex + node.from, startIndex + Math.min(node.to, treeSize));
    return node.to > treeSize ? `${operations} and padding` : operations;
  };
  return (
    <figure class="tree">
      <figcaption class="caption">{introduction}</figcaption>
      <TreeDrawing root={root} treeSize={treeSize} describe={describe} />
      <Legend nodes={nodes} />
      {paths.length > 0 && <PathTable nodes={paths} proof={proof} describe={describe} />}
    </figure>
  );
}
