// The kinds of Gateway that we have anchors for. Deploying, relaying, auditing and decoding reverts all read this list.
import { type Address, encodeDeployData, type Hex } from "viem";
import type { AnchorKind, Stack } from "./anchor-kind.ts";
import { arbitrumStack } from "./arbitrum.ts";
import { opStack } from "./op-stack.ts";

export const STACKS: Stack[] = [opStack, arbitrumStack];

export const ANCHOR_KINDS: AnchorKind[] = STACKS.flatMap(({ l1, gateway }) => [l1, gateway]);

/** By what an anchor's `KIND()` gives. */
export function anchorKindNamed(name: string | undefined): AnchorKind | undefined {
  return ANCHOR_KINDS.find((kind) => kind.name === name);
}

export function creationCodeOf({ abi, bytecode, takesChainId }: AnchorKind, source: Address, chainId: bigint): Hex {
  return encodeDeployData({ abi, bytecode, args: takesChainId ? [source, chainId] : [source] });
}
