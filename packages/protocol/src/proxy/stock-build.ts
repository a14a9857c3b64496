// Tells our own builds of the inbox from a rollup's, which may have hooks, by their code alone.
import { priorityInboxBytecode, priorityInboxImplementationBytecode } from "@priority-tree/client";
import type { Network } from "@priority-tree/rpc";
import { type Address, type Hex, keccak256 } from "viem";

/** How the compiler puts an immutable of up to 20 bytes into code: PUSH32, and the value as a word. */
export const IMMUTABLE = /(?<=7f0{24})[0-9a-f]{40}/g;

/** The fingerprints of each release's `PriorityInbox` and `PriorityInboxImplementation`. A test demands them all. */
const RELEASED_BUILDS: Hex[] = [
  "0x7e62ad329ddc3d386ac820142cce4bd8f1a7b69edc4c2072b5e8460624953b86",
  "0xf217b96c04ae4479679de72a47839d4dbc283e54f93c3d6d725772eaf728c41d",
  "0x48835bb9b92ab19a6ec40d44b5b6a474583ed9547108bfaf05480a914024d35f",
  "0xefc11937ce1ab593189eb1283a86d599b896000d6f214051b24283b0f3e81b66",
];

/** `current` is this package's implementation, `stock` any other inbox that we shipped, and `heir` all the rest. */
export type Build = "current" | "stock" | "heir";

const withoutImmutables = (code: Hex): Hex => code.replace(IMMUTABLE, "0".repeat(40)) as Hex;

const fingerprintOf = (code: Hex): Hex => keccak256(withoutImmutables(code));

export async function readBuild({ client }: Network, implementation: Address): Promise<Build> {
  const code = await client.getCode({ address: implementation });
  if (!code) return "heir";
  // Creation code holds the code that it deploys, and that ends with the hash of its sources.
  const isFrom = (creation: Hex): boolean => withoutImmutables(creation).includes(withoutImmutables(code).slice(2));
  if (isFrom(priorityInboxImplementationBytecode)) return "current";
  return isFrom(priorityInboxBytecode) || RELEASED_BUILDS.includes(fingerprintOf(code)) ? "stock" : "heir";
}
