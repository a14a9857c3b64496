// Which blocks of a network are final, and which are deep enough to act on.
import type { LayerName } from "../layers.ts";
import type { Block } from "./blocks.ts";

export interface DepthSettings {
  confirmations?: number | "safe" | "finalized";
  finalityDepth?: number;
}

export interface DepthPolicy {
  confirmations: NonNullable<DepthSettings["confirmations"]>;
  /** The depth at which a message is carried to the other layer, where no reorg of this one can undo it. */
  carrying: number | "finalized";
  /** The node's `finalized` tag is asked for first. */
  usesTag: boolean;
  /** Where there is no tag, blocks this deep are final. */
  finalityDepth: number | undefined;
  development: boolean;
}

export interface Depths {
  head: Block;
  /** Undefined while the node names no finalized block. */
  finalized: Block | undefined;
  /** The last block whose operations may go to the sequencer, or -1. */
  confirmedBlock: number;
  /** The last block whose messages may be carried to the other layer, or -1. */
  carriedBlock: number;
  /** The head has gone on without the finalized block for much longer than is usual. */
  finalityStalled: boolean;
}

/** On Ethereum, the finalized block is at most three epochs behind the head. */
export const USUAL_FINALITY_LAG = 96;
/** Chains with quicker blocks have more of them that are not final, so there the age decides. */
const STALLED_AFTER_SECONDS = 3600;

export function depthPolicy(layer: LayerName, development: boolean, settings: DepthSettings): DepthPolicy {
  const { confirmations = development ? 0 : "finalized", finalityDepth } = settings;
  // A development chain mines on demand, so its blocks may never become final. A depth that is stated wins over that.
  const waivesFinality = development && finalityDepth === undefined && typeof confirmations === "number";
  const shared = { carrying: waivesFinality ? confirmations : ("finalized" as const), finalityDepth, development };
  // A Gateway takes no requests, so nothing there waits for confirmations. A depth that was chosen for L1 may be
  // only seconds on a Gateway, so there the tag comes first.
  if (layer === "gateway") return { ...shared, confirmations: 0, usesTag: true };
  return { ...shared, confirmations, usesTag: finalityDepth === undefined };
}

export function depthsOf(policy: DepthPolicy, latest: Block, finalized?: Block, safe?: Block): Depths {
  const { confirmations, carrying } = policy;
  // The tag was read after the head, and may have passed it.
  const head = finalized && finalized.number >= latest.number ? finalized : latest;
  const final = finalized?.number ?? -1;
  const reach = (depth: number | string, tagged: number): number =>
    typeof depth === "number" ? Math.max(-1, head.number - depth) : Math.min(tagged, head.number);
  return {
    head,
    finalized,
    confirmedBlock: reach(confirmations, Math.max(safe?.number ?? -1, final)),
    carriedBlock: reach(carrying, final),
    finalityStalled: isStalled(policy, head, finalized),
  };
}

function isStalled({ carrying, finalityDepth = 0, development }: DepthPolicy, head: Block, final?: Block): boolean {
  if (carrying !== "finalized") return false;
  // The block at a stated depth is not read at every head, so it too may lag.
  if (head.number - (final?.number ?? -1) <= finalityDepth + USUAL_FINALITY_LAG) return false;
  // A development chain's timestamps say nothing of the time that has passed.
  return development || head.timestamp - (final?.timestamp ?? 0) > STALLED_AFTER_SECONDS;
}
