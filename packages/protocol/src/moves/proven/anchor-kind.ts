import type { Block, LayerName, Network, Read, View } from "@priority-tree/rpc";
import type { Abi, Address, Hex } from "viem";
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

/** The settings that name a stack's contracts. */
export type SourceOption = "opRegistry" | "opL1Block" | "arbitrumOutbox" | "arbitrumBuffer";

/** The stack's contract whose word an anchor takes. */
interface AnchorSource {
  option: SourceOption;
  name: string;
  /** To follow "The contract is not". */
  what: string;
  /** Its address, if that is the same on every chain of the stack. */
  usual?: Address;
  /** A read that only the right kind of contract answers. */
  probe(read: Read): Promise<unknown>;
}

/** All that is particular to one of our anchors. */
export interface AnchorKind {
  /** The anchor's `KIND()`. */
  name: string;
  abi: Abi;
  bytecode: Hex;
  /** Whether its constructor takes the Gateway's chain id after the source. */
  takesChainId?: true;
  source: AnchorSource;
  /** Who could make the source lie. */
  trusts: string;
  /** What has to happen before the stack vouches for a block, to follow "The message waits for". */
  awaits: string;
  /** About how many seconds old a block is by then. */
  usualLag: number;
  /** The stack's newest block. The search may end at any that is as new as `wanted`. */
  offer(site: AnchorSite, wanted?: Block): Promise<AnchorOffer | undefined>;
  /** For a stack that learns of blocks only when it is asked: the call that asks, unless one is on its way. */
  prompt?(site: AnchorSite, message: Message): Promise<BoundCall | undefined>;
}

/** A kind of Gateway, as the anchor that we deploy for it on each layer. */
export type Stack = Record<LayerName, AnchorKind>;

/** Reads a contract at the head that the network last saw. */
export function readOn({ view }: Network, address: Address): Read {
  return (view as View).read(address);
}
