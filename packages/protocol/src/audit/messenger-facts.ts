// What an audit reads of a messenger: its relayers, or its twin and its anchor.
import {
  opDisputeGameAnchorAbi as anchorAbi,
  arbitrumBufferAnchorBytecode,
  arbitrumOutboxAnchorBytecode,
  opDisputeGameAnchorBytecode,
  opL1BlockAnchorBytecode,
  provenMessengerAbi,
  provenMessengerBytecode,
  relayedMessengerAbi,
} from "@priority-tree/client";
import type { Network } from "@priority-tree/rpc";
import { type Address, concat, encodeDeployData, pad, toHex } from "viem";
import { ifAnswered, readLatest } from "../contracts/open.ts";
import { isBuiltFrom } from "./our-build.ts";
import { type Administration, readAdministration, readRoleHolders } from "./powers.ts";

/** By the `KIND` that each gives. */
const ANCHOR_CODE = {
  "op-l1-block": opL1BlockAnchorBytecode,
  "op-dispute-game": opDisputeGameAnchorBytecode,
  "arbitrum-buffer": arbitrumBufferAnchorBytecode,
  "arbitrum-outbox": arbitrumOutboxAnchorBytecode,
};

export interface AnchorFacts {
  address: Address;
  /** This and `source` are absent unless its code is what this package deploys. */
  kind?: keyof typeof ANCHOR_CODE;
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
  if (!source || !named || !Object.hasOwn(ANCHOR_CODE, named)) return { address };
  const kind = named as keyof typeof ANCHOR_CODE;
  // Each constructor takes the source, and one takes the chain id too. The others ignore that word.
  const creationCode = concat([ANCHOR_CODE[kind], pad(source), toHex(chainId ?? 0n, { size: 32 })]);
  if (!(await isBuiltFrom(network, address, creationCode))) return { address };
  return { address, kind, source, gatewayChainId: chainId === undefined ? undefined : Number(chainId) };
}

/** Any contract can answer as a proven messenger does, so only its code shows that it has no relayer. */
async function readProvenFacts(network: Network, address: Address): Promise<ProvenFacts | undefined> {
  const abi = provenMessengerAbi;
  const read = readLatest({ network, address });
  const args = await ifAnswered(
    Promise.all([
      read({ abi, functionName: "anchor" }),
      read({ abi, functionName: "twinChainId" }),
      read({ abi, functionName: "twin" }),
    ]),
  );
  if (!args) return undefined;
  const creationCode = encodeDeployData({ abi, bytecode: provenMessengerBytecode, args });
  if (!(await isBuiltFrom(network, address, creationCode))) return undefined;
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
