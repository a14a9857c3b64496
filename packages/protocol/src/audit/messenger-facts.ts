// What an audit reads of a messenger: its relayers, or its twin and its anchor.

import {
  opDisputeGameAnchorAbi as anchorAbi,
  provenMessengerAbi,
  provenMessengerBytecode,
  relayedMessengerAbi,
} from "@priority-tree/client";
import type { Network } from "@priority-tree/rpc";
import { type Address, encodeDeployData, type Hex } from "viem";
import { ifAnswered, readLatest } from "../contracts/open.ts";
import { readRoleHolders } from "../contracts/roles.ts";
import { readMessengerArguments } from "../moves/proven/messenger.ts";
import { anchorKindNamed, creationCodeOf } from "../moves/proven/stacks.ts";
import { isBuiltFrom } from "./our-build.ts";
import { type Administration, readAdministration } from "./powers.ts";
import { RELEASE_2_MESSENGER_BYTECODE } from "./release-2.ts";

export interface AnchorFacts {
  address: Address;
  /** This and `source` are absent unless its code is what this package deploys. */
  kind?: string;
  /** The stack's contract that it believes. */
  source?: Address;
  /** The chain whose output root it takes from a super root. */
  gatewayChainId?: number;
}

export interface ProvenFacts {
  twinChainId: number;
  twin: Address;
  anchor: AnchorFacts;
}

export interface MessengerFacts extends Administration {
  address: Address;
  /** Absent unless it is a relayed messenger. */
  relayers?: Address[];
  /** Absent unless its code is this package's proven messenger. */
  proven?: ProvenFacts;
}

async function readAnchorFacts(network: Network, address: Address): Promise<AnchorFacts> {
  const read = readLatest({ network, address });
  const [named, source, chainId] = await Promise.all([
    ifAnswered(read({ abi: anchorAbi, functionName: "KIND" })),
    ifAnswered(read({ abi: anchorAbi, functionName: "source" })),
    ifAnswered(read({ abi: anchorAbi, functionName: "gatewayChainId" })),
  ]);
  const kind = anchorKindNamed(named);
  if (!source || !kind) return { address };
  const creationCode = creationCodeOf(kind, source, chainId ?? 0n);
  if (!(await isBuiltFrom(network, address, creationCode))) return { address };
  return { address, kind: kind.name, source, gatewayChainId: chainId === undefined ? undefined : Number(chainId) };
}

/** Any contract can answer as a proven messenger does, so only its code shows that it has no relayer. */
async function readProvenFacts(network: Network, address: Address): Promise<ProvenFacts | undefined> {
  const abi = provenMessengerAbi;
  const args = await readMessengerArguments(network, address);
  if (!args) return undefined;
  const isBuild = (bytecode: Hex): Promise<boolean> =>
    isBuiltFrom(network, address, encodeDeployData({ abi, bytecode, args }));
  if (!(await isBuild(provenMessengerBytecode)) && !(await isBuild(RELEASE_2_MESSENGER_BYTECODE))) return undefined;
  const [anchor, twinChainId, twin] = args;
  return { twinChainId: Number(twinChainId), twin, anchor: await readAnchorFacts(network, anchor) };
}

export async function readMessengerFacts(network: Network, address: Address): Promise<MessengerFacts> {
  const read = readLatest({ network, address });
  const role = await ifAnswered(read({ abi: relayedMessengerAbi, functionName: "RELAYER_ROLE" }));
  if (!role) return { address, proven: await readProvenFacts(network, address) };
  const relayers = await readRoleHolders(network, address, role);
  return { address, relayers, ...(await readAdministration(network, address)) };
}
