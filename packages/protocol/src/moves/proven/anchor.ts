import { blockAnchorAbi, opL1BlockAnchorAbi as ourAbi, provenMessengerAbi } from "@priority-tree/client";
import type { View } from "@priority-tree/rpc";
import { type Address, zeroHash } from "viem";
import { ifAnswered } from "../../contracts/open.ts";
import type { Crossing } from "../message.ts";
import { type AnchorKind, type AnchorSite, readOn } from "./anchor-kind.ts";
import { anchorKindNamed } from "./stacks.ts";
import { type BlockName, findBlockAt, readStateProof } from "./state-proof.ts";

/** What vouches, at the receiving end, for the sender's blocks. */
export interface Anchor {
  address: Address;
  /** Undefined until it has taken a block. */
  latest: BlockName | undefined;
  /** Undefined for someone else's anchor, which we cannot advance. */
  ours: { kind: AnchorKind; site: AnchorSite } | undefined;
}

/** Undefined if the receiving messenger is not a proven one. */
export async function readAnchor({ from, to }: Crossing): Promise<Anchor | undefined> {
  const messenger = readOn(to.network, to.messenger);
  const [address] =
    (await ifAnswered(
      Promise.all([
        messenger({ abi: provenMessengerAbi, functionName: "anchor" }),
        messenger({ abi: provenMessengerAbi, functionName: "twin" }),
      ]),
    )) ?? [];
  if (!address) return undefined;
  const read = readOn(to.network, address);
  const [[number, hash], name, source] = await Promise.all([
    read({ abi: blockAnchorAbi, functionName: "latestBlock" }),
    ifAnswered(read({ abi: ourAbi, functionName: "KIND" })),
    ifAnswered(read({ abi: ourAbi, functionName: "source" })),
  ]);
  const kind = anchorKindNamed(name);
  return {
    address,
    latest: hash === zeroHash ? undefined : { number: Number(number), hash },
    ours: kind && source ? { kind, site: { from, to, address, source } } : undefined,
  };
}

/** Tries a proof of a block as old as the stack's usually are, and gives its number. */
export async function proveAtUsualLag({ from }: Crossing, { usualLag }: Pick<AnchorKind, "usualLag">): Promise<number> {
  const view = from.network.view as View;
  const block = await findBlockAt(view, view.head.timestamp - usualLag);
  await readStateProof(from.network, block, from.messenger, zeroHash);
  return block.number;
}
