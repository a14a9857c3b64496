import type { Block, Network, Read, View } from "@priority-tree/rpc";
import type { Address } from "viem";
import type { BoundCall } from "../../contracts/calls.ts";
import type { Crossing, Message } from "../message.ts";
import type { BlockName } from "./state-proof.ts";

/** One of our anchors, at the receiving end of a crossing, and the stack's contract whose word it takes. */
export interface AnchorSite extends Crossing {
  address: Address;
  source: Address;
}

/** A block that the stack vouches for, and that the anchor would take. */
export interface AnchorOffer extends BlockName {
  advance(): Promise<BoundCall>;
}

/** All that is particular to one of our anchors. */
export interface AnchorKind {
  /** The anchor's `KIND()`. */
  name: string;
  /** What has to happen before the stack vouches for a block, to follow "The message waits for". */
  awaits: string;
  /** About how many seconds old a block is by then. */
  usualLag: number;
  /** The stack's newest block. The search may end at any that is as new as `wanted`. */
  offer(site: AnchorSite, wanted?: Block): Promise<AnchorOffer | undefined>;
  /** For a stack that learns of blocks only when it is asked: the call that asks, unless one is on its way. */
  prompt?(site: AnchorSite, message: Message): Promise<BoundCall | undefined>;
}

/** Reads a contract at the head that the network last saw. */
export function readOn({ view }: Network, address: Address): Read {
  return (view as View).read(address);
}
