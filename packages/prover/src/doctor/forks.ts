import { getBlock, type Network, type View } from "@priority-tree/rpc";
import { failed, type Outcome } from "./report.ts";

/** Undefined if the two nodes agree on the newest block that both have. */
export async function checkSameFork(first: Network, other: Network): Promise<Outcome | undefined> {
  const number = Math.min(...[first, other].map(({ view }) => (view as View).head.number));
  const [ours, theirs] = await Promise.all([getBlock(first.rpc, number), getBlock(other.rpc, number)]);
  if (ours.hash === theirs.hash) return undefined;
  return failed(
    `The node at ${other.rpc.label} has another block ${number} than the one at ${first.rpc.label}.`,
    "If that lasts, one of them is on a fork: fix or remove its URL.",
  );
}
