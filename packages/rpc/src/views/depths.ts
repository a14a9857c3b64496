// Which blocks of a network are final, and which are confirmed enough for the sequencer.
import type { LayerName } from "../layers.ts";
import type { Block } from "./blocks.ts";

export interface DepthSettings {
  confirmations?: number | "safe" | "finalized";
  finalityDepth?: number;
}

export interface DepthPolicy {
  confirmations: NonNullable<DepthSettings["confirmations"]>;
  /** The node's `finalized` tag is asked for first. */
  usesTag: boolean;
  /** Where there is no tag, blocks this deep are final. */
  finalityDepth: number | undefined;
}

export interface Depths {
  head: Block;
  /** Undefined while the node names no finalized block. */
  finalized: Block | undefined;
  /** The last block whose operations may go to the sequencer, or -1. */
  confirmedBlock: number;
}

export function depthPolicy(layer: LayerName, development: boolean, settings: DepthSettings): DepthPolicy {
  const { confirmations = development ? 0 : "finalized", finalityDepth } = settings;
  // A Gateway takes no requests, so nothing there waits for confirmations. A depth that was chosen for L1 may be
  // only seconds on a Gateway, so there the tag comes first.
  if (layer === "gateway") return { confirmations: 0, usesTag: true, finalityDepth };
  return { confirmations, usesTag: finalityDepth === undefined, finalityDepth };
}

export function depthsOf({ confirmations }: DepthPolicy, latest: Block, finalized?: Block, safe?: Block): Depths {
  // The tag was read after the head, and may have passed it.
  const head = finalized && finalized.number >= latest.number ? finalized : latest;
  const tagged = Math.max(safe?.number ?? -1, finalized?.number ?? -1);
  const confirmedBlock = typeof confirmations === "number" ? head.number - confirmations : tagged;
  return { head, finalized, confirmedBlock: Math.min(confirmedBlock, head.number) };
}
