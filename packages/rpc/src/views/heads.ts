// Reads a network's head and tags. What they say moves stored cursors for good, so no single reply is believed.
import type { Rpc } from "../nodes/rpc.ts";
import { unlessUnsupported } from "../nodes/rpc-error.ts";
import { type Block, getBlock } from "./blocks.ts";
import type { DepthPolicy } from "./depths.ts";

/** The blocks that are believed to be final or safe. */
export interface Tags {
  /** By the node's `finalized` tag. */
  finalized?: Block;
  /** By the policy's depth, where there is no tag. */
  deep?: Block;
  safe?: Block;
}

/** A head's hash is checked by each call at it. Its number is vouched for by its parent, or else by a second reply. */
export async function readHead(rpc: Rpc, known: Block | undefined): Promise<Block> {
  const head = await getBlock(rpc, "latest");
  if (known && head.hash === known.hash) return known;
  const follows = known && head.parentHash === known.hash && head.number === known.number + 1;
  const again = follows ? head : await getBlock(rpc, head.number);
  return again.hash === head.hash ? head : again;
}

export async function readTags(rpc: Rpc, policy: DepthPolicy, head: Block, known: Tags): Promise<Tags> {
  const read = async (at: number | "safe" | "finalized", last: Block | undefined): Promise<Block | undefined> =>
    (await unlessUnsupported(readAgreed(rpc, at, last))) ?? (last && last.number <= head.number ? last : undefined);
  const [tagged, safe] = await Promise.all([
    policy.usesTag ? read("finalized", known.finalized) : undefined,
    policy.confirmations === "safe" ? read("safe", known.safe) : undefined,
  ]);
  if (tagged || policy.finalityDepth === undefined) return { finalized: tagged, safe };
  // One null must not put the depth in the place of a tag that the node has.
  const finalized = policy.usesTag && !known.deep ? await read("finalized", undefined) : undefined;
  if (finalized) return { finalized, safe };
  return { deep: await read(Math.max(0, head.number - policy.finalityDepth), known.deep), safe };
}

/** Undefined if a second reply does not confirm the first. A tag may move on between the two. */
async function readAgreed(rpc: Rpc, at: number | "safe" | "finalized", known?: Block): Promise<Block | undefined> {
  const first = await getBlock(rpc, at);
  if (first.hash === known?.hash) return known;
  const again = await getBlock(rpc, at);
  const second = again.number > first.number ? await getBlock(rpc, first.number) : again;
  return second.hash === first.hash && second.number === first.number ? first : undefined;
}
