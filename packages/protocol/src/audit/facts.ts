// All that an audit reads.
import { escapeHatchAbi } from "@priority-tree/client";
import { type LayerName, unixTime } from "@priority-tree/rpc";
import { type Address, zeroAddress } from "viem";
import { type GatewayInbox, type Inbox, readerOf, readLatest, unlessMissing } from "../contracts/open.ts";
import { findOperation, readFirstLogged } from "../contracts/operations.ts";
import { ROLES } from "../contracts/roles.ts";
import { hatchCreationCode, readParentBinding } from "../hatch/install.ts";
import { findHatch, type HatchSettings, type HatchState, readHatchSettings, readHatchState } from "../hatch/read.ts";
import { readStanding, type Standing } from "../moves/standing.ts";
import { type MessengerFacts, readMessengerFacts } from "./messenger-facts.ts";
import { isBuiltFrom } from "./our-build.ts";
import { type Administration, readAdministration, readRoleHolders, readUpgrading, type Upgrading } from "./powers.ts";

export interface HatchFacts extends HatchSettings, HatchState {
  isOpen: boolean;
  hasRole: boolean;
  wrapsHatch: boolean;
  /** Its code is what this package deploys for these settings. */
  isOurBuild: boolean;
}

export interface LayerFacts extends Administration {
  layer: LayerName;
  chainId: number;
  address: Address;
  executors: Address[];
  /** The rollup's own verifier, inside the hatch if there is one. */
  verifier?: Address;
  parent: "known" | "unknown" | "unsupported";
  hatch?: HatchFacts;
  proxy?: Upgrading;
  messenger?: MessengerFacts;
}

export interface ChainFacts extends Pick<Standing, "settlement" | "awaiting" | "firstUnexecuted" | "totalOperations"> {
  l2ChainId: number;
  expiryPeriod: number;
  /** Of the operation at the head, in seconds. Absent if none is pending, or if the node has no log of it. */
  oldestPendingAge?: number;
  forcedResumeAt?: number;
  /** The chain id of the Gateway that L1 is linked to, whether or not it was read. */
  gatewayChainId?: number;
  layers: LayerFacts[];
}

async function readHatchFacts(inbox: Inbox | GatewayInbox, hatch: HatchSettings): Promise<HatchFacts> {
  const { network } = inbox;
  const { address } = hatch;
  return {
    ...hatch,
    ...(await readHatchState(readLatest({ network, address }))),
    isOpen: await readLatest({ network, address })({ abi: escapeHatchAbi, functionName: "isOpen" }),
    hasRole: await inbox.read.hasRole([ROLES.EXECUTOR_ROLE, address]),
    wrapsHatch: (await readHatchSettings(readerOf(network), hatch.verifier)) !== undefined,
    isOurBuild: await isBuiltFrom(network, address, hatchCreationCode(hatch)),
  };
}

async function readLayerFacts(inbox: Inbox | GatewayInbox): Promise<LayerFacts> {
  const { network, address } = inbox;
  const hatch = await findHatch(readerOf(network), address);
  const verifier = hatch?.verifier ?? (await inbox.read.verifier());
  const { messenger } = (await inbox.read.status()).link;
  return {
    layer: network.layer,
    chainId: network.chainId,
    address,
    ...(await readAdministration(network, address)),
    executors: await readRoleHolders(network, address, ROLES.EXECUTOR_ROLE),
    verifier: verifier === zeroAddress ? undefined : verifier,
    parent: await readParentBinding(inbox),
    hatch: hatch && (await readHatchFacts(inbox, hatch)),
    proxy: await readUpgrading(network, address),
    messenger: messenger === zeroAddress ? undefined : await readMessengerFacts(network, messenger),
  };
}

export async function readChainFacts(inbox: Inbox, gateway?: GatewayInbox): Promise<ChainFacts> {
  const { settlement, awaiting, firstUnexecuted, totalOperations } = await readStanding(inbox, gateway);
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
    expiryPeriod,
    oldestPendingAge: oldest && now - (Number(oldest.operation.expirationTimestamp) - expiryPeriod),
    forcedResumeAt: Number(forcedResumeAt) || undefined,
    gatewayChainId: Number(link.chainId) || undefined,
    layers: await Promise.all([inbox, ...(gateway ? [gateway] : [])].map(readLayerFacts)),
  };
}
