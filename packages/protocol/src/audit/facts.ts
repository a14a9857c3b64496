// All that an audit reads.
import { type LayerName, unixTime } from "@priority-tree/rpc";
import { type Address, zeroAddress } from "viem";
import { LIGHT_REQUEST } from "../contracts/calls.ts";
import { type GatewayInbox, type Inbox, readerOf, unlessMissing } from "../contracts/open.ts";
import { findOperation, readFirstLogged } from "../contracts/operations.ts";
import { ROLES, readRoleHolders } from "../contracts/roles.ts";
import { readVerifierKind, type VerifierKind } from "../contracts/verifier.ts";
import { readParentBinding } from "../hatch/install.ts";
import { findHatch } from "../hatch/read.ts";
import type { ReadTruth } from "../moves/gateway-truth.ts";
import { readStanding, type Standing } from "../moves/standing.ts";
import { isRetired } from "../procedures/retire.ts";
import { findUnableToAsk, readNamedInboxes } from "../procedures/verifier-check.ts";
import { type ForcedStay, readForcedStays } from "./forced-stays.ts";
import { type HatchFacts, readHatchFacts } from "./hatch-facts.ts";
import { type MessengerFacts, readMessengerFacts } from "./messenger-facts.ts";
import { type Administration, readAdministration, readUpgrading, type Upgrading } from "./powers.ts";

export interface LayerFacts extends Administration {
  layer: LayerName;
  chainId: number;
  address: Address;
  executors: Address[];
  /** The rollup's own verifier, inside the hatch if there is one. */
  verifier?: Address;
  verifierKind: VerifierKind;
  /** The contract that is too old to pass validity proofs on to the verifier. */
  unableToAsk?: "inbox" | "hatch";
  /** The inboxes that the verifier is known to read. */
  verifierInboxes: Address[];
  parent: "known" | "unknown" | "unsupported";
  hatch?: HatchFacts;
  proxy?: Upgrading;
  messenger?: MessengerFacts;
}

export interface ChainFacts extends Pick<Standing, "settlement" | "awaiting" | "firstUnexecuted" | "totalOperations"> {
  l2ChainId: number;
  /** In Unix seconds, by L1's clock or ours, whichever is later. */
  readAt: number;
  expiryPeriod: number;
  /** What a light request costs now, in wei. */
  fee: bigint;
  /** The admin has stopped the inbox, for another to go on from it. */
  isRetired: boolean;
  /** Of the operation at the head, in seconds. Absent if none is pending, or if the node has no log of it. */
  oldestPendingAge?: number;
  forcedResumeAt?: number;
  /** The chain id of the Gateway that L1 is linked to, whether or not it was read. */
  gatewayChainId?: number;
  /** Where the Gateway contradicts L1, or what keeps the two from being compared. */
  gatewayProblem?: string;
  forcedStays: ForcedStay[];
  layers: LayerFacts[];
}

/** A Gateway's inbox, and the comparison of all that it holds with L1. */
export interface AuditedGateway {
  gateway: GatewayInbox;
  readTruth: ReadTruth;
}

async function readLayerFacts(inbox: Inbox | GatewayInbox): Promise<LayerFacts> {
  const { network, address } = inbox;
  const hatch = await findHatch(readerOf(network), address);
  const verifier = hatch?.verifier ?? (await inbox.read.verifier());
  const { messenger } = (await inbox.read.status()).link;
  const administration = await readAdministration(network, address);
  return {
    layer: network.layer,
    chainId: network.chainId,
    address,
    ...administration,
    executors: await readRoleHolders(network, address, ROLES.EXECUTOR_ROLE),
    verifier: verifier === zeroAddress ? undefined : verifier,
    verifierKind: await readVerifierKind(network, verifier),
    unableToAsk: await findUnableToAsk(inbox, hatch?.address ?? verifier),
    verifierInboxes: verifier === zeroAddress ? [] : await readNamedInboxes(network, verifier),
    parent: await readParentBinding(inbox),
    hatch: hatch && (await readHatchFacts(inbox, hatch)),
    proxy: await readUpgrading(network, address, administration.admin),
    messenger: messenger === zeroAddress ? undefined : await readMessengerFacts(network, messenger),
  };
}

export async function readChainFacts(inbox: Inbox, linked?: AuditedGateway): Promise<ChainFacts> {
  const gateway = linked?.gateway;
  await Promise.all([inbox.network.poll(), gateway?.network.poll()]);
  const { settlement, awaiting, firstUnexecuted, totalOperations, epoch } = await readStanding(inbox, gateway);
  const [origin, { link }, forcedResumeAt] = await Promise.all([
    inbox.read.origin(),
    inbox.read.status(),
    // An inbox without the Gateway has no such function.
    unlessMissing(inbox.read.forcedResumeAt()),
  ]);
  const expiryPeriod = Number(origin.expiryPeriod);
  // Away from L1, the head is known only from the Gateway.
  const hasLog =
    settlement !== "away" && firstUnexecuted < totalOperations && firstUnexecuted >= (await readFirstLogged(inbox));
  const oldest = hasLog ? await findOperation(inbox, firstUnexecuted) : undefined;
  const now = Math.max(unixTime(), inbox.network.view?.head.timestamp ?? 0);
  return {
    l2ChainId: Number(origin.l2ChainId),
    settlement,
    awaiting,
    firstUnexecuted,
    totalOperations,
    readAt: now,
    expiryPeriod,
    fee: await inbox.read.quote(LIGHT_REQUEST),
    isRetired: await isRetired(inbox),
    oldestPendingAge: oldest && now - (Number(oldest.operation.expirationTimestamp) - expiryPeriod),
    forcedResumeAt: Number(forcedResumeAt) || undefined,
    gatewayChainId: Number(link.chainId) || undefined,
    gatewayProblem: (await linked?.readTruth(inbox, linked.gateway))?.problem?.message,
    forcedStays: epoch === 0 ? [] : await readForcedStays(inbox, gateway?.network),
    layers: await Promise.all([inbox, ...(gateway ? [gateway] : [])].map(readLayerFacts)),
  };
}
