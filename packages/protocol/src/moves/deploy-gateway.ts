import {
  gatewayInboxAbi,
  gatewayInboxBytecode,
  relayedMessengerAbi,
  relayedMessengerBytecode,
} from "@priority-tree/client";
import type { Network } from "@priority-tree/rpc";
import { optionName, ProverError } from "@priority-tree/rpc";
import { type Address, encodeDeployData, zeroAddress } from "viem";
import { type BoundCall, callTo } from "../contracts/calls.ts";
import { deployContract } from "../contracts/deploy.ts";
import { findGateway, type Inbox, requireCode, requireMoves } from "../contracts/open.ts";
import type { Sender } from "../contracts/sender.ts";
import { StepRefusedError } from "../procedures/refusal.ts";
import { requireInService } from "../procedures/retire.ts";
import { requireVerifierOfNewInbox } from "../procedures/verifier-check.ts";
import { type GatewayInboxConfig, Leftovers, type MessengerRoles } from "./leftovers.ts";
import { findOpenStay } from "./open-stay.ts";
import { type AnchorConfig, deployProvenMessengers, planAnchors } from "./proven/deploy.ts";

/** With anchors, the messengers are proven ones. Otherwise each is given, or is a relayed one with `relayer`. */
export interface GatewayConfig extends AnchorConfig {
  admin?: Address;
  executor?: Address;
  relayer?: Address;
  verifier?: Address;
  /** Messengers that exist, such as a native bridge's. */
  l1Messenger?: Address;
  gatewayMessenger?: Address;
}

/** The deployer is the admin by default only where it is one already: on L1, and of an inbox that is replaced. */
async function requireAdminAlready(inbox: Inbox, network: Network, deployer: Address): Promise<void> {
  const replaced = await findGateway(inbox, network);
  for (const { address, read } of typeof replaced === "string" ? [inbox] : [inbox, replaced]) {
    const admin = await read.defaultAdmin();
    if (admin === deployer) continue;
    const finding = `The admin of ${address} is ${admin}, and that of the Gateway's new inbox would be the deployer, ${deployer}.`;
    throw new StepRefusedError("admin_unchosen", finding);
  }
}

/** No command reaches a Gateway's inbox once another is linked. */
async function requireNoOpenStay(inbox: Inbox, network: Network): Promise<void> {
  const replaced = await findGateway(inbox, network);
  if (typeof replaced === "string" || (await findOpenStay(inbox, replaced)) === undefined) return;
  const finding = `L1 resumed by force, and ${replaced.address} has not closed that stay, so operations could run on both layers.`;
  throw new StepRefusedError("forced_stay_open", finding);
}

/** Throws unless the inbox may be linked to a new Gateway inbox on this network now. */
export async function requireLinkable(inbox: Inbox, network: Network): Promise<void> {
  await requireMoves(inbox);
  if (!(await inbox.read.status()).settling) {
    throw new ProverError(`The chain is away on another Gateway. Bring it back first: "priority-tree gateway leave".`);
  }
  await requireInService(inbox);
  await requireNoOpenStay(inbox, network);
}

/**
 * Deploys the Gateway's inbox and the messengers, and gives the call by which L1's admin links them.
 * Until that call nothing refers to them. A run that follows a crash takes up what was deployed already.
 */
export async function deployGateway(
  inbox: Inbox,
  network: Network,
  sender: Sender,
  config: GatewayConfig,
): Promise<BoundCall> {
  const { admin = sender.address, executor = sender.address, relayer = zeroAddress, verifier = zeroAddress } = config;
  const anchors = planAnchors(config, network.chainId);
  if (anchors && (config.relayer ?? config.l1Messenger ?? config.gatewayMessenger)) {
    throw new ProverError("Anchors come with proven messengers, which have no relayer.", {
      cure: `Leave out ${optionName("relayer")}, ${optionName("l1Messenger")} and ${optionName("gatewayMessenger")}.`,
    });
  }
  await requireLinkable(inbox, network);
  if (!anchors && relayer === zeroAddress && !(config.l1Messenger && config.gatewayMessenger)) {
    throw new StepRefusedError(
      "messenger_unchosen",
      "Nothing says whom the two chains believe about each other's messages.",
    );
  }
  if (!config.admin) await requireAdminAlready(inbox, network, sender.address);
  if (verifier !== zeroAddress) await requireVerifierOfNewInbox(network, verifier);
  if (config.l1Messenger) await requireCode(inbox.network, config.l1Messenger, optionName("l1Messenger"));
  if (config.gatewayMessenger) await requireCode(network, config.gatewayMessenger, optionName("gatewayMessenger"));

  const given = anchors
    ? await deployProvenMessengers({ l1: inbox.network, gateway: network }, sender, anchors)
    : { l1: config.l1Messenger, gateway: config.gatewayMessenger };

  const deployMessenger = async (on: Network, roles: MessengerRoles): Promise<Address> => {
    const args = [roles.admin, roles.relayer] as const;
    const data = encodeDeployData({ abi: relayedMessengerAbi, bytecode: relayedMessengerBytecode, args });
    return (await deployContract(on, sender, "the messenger", data)).address;
  };
  const l2ChainId = await inbox.read.l2ChainId();
  const configWith = (messenger: Address): GatewayInboxConfig => {
    const link = { chainId: BigInt(inbox.network.chainId), inbox: inbox.address, messenger };
    return { l2ChainId, admin, executor, verifier, link };
  };
  const deployInbox = async (messenger: Address): Promise<Address> => {
    if (verifier !== zeroAddress) await requireVerifierOfNewInbox(network, verifier, sender.address);
    const args = [configWith(messenger)] as const;
    const data = encodeDeployData({ abi: gatewayInboxAbi, bytecode: gatewayInboxBytecode, args });
    return (await deployContract(network, sender, "the Gateway's inbox", data)).address;
  };

  const left = new Leftovers(network, sender.address);
  const roles = { admin, relayer };
  const leftMessenger = given.gateway ?? (await left.messenger(roles, 1));
  const found = leftMessenger && (await left.inbox(configWith(leftMessenger)));
  // Whoever asks to replace the linked inbox wants another.
  const { link } = await inbox.read.status();
  const leftInbox = link.chainId === BigInt(network.chainId) && link.inbox === found ? undefined : found;
  const gateway =
    leftInbox ??
    (await deployInbox(given.gateway ?? (await left.messenger(roles, 0)) ?? (await deployMessenger(network, roles))));

  // Whoever rules this messenger can feed L1 a false record, so it must be L1's admin and not the deployer.
  const l1Roles = { admin: await inbox.read.defaultAdmin(), relayer };
  const l1Messenger =
    given.l1 ??
    (leftInbox && (await new Leftovers(inbox.network, sender.address).messenger(l1Roles, 0))) ??
    (await deployMessenger(inbox.network, l1Roles));
  return callTo(inbox, "setLink", [{ chainId: BigInt(network.chainId), inbox: gateway, messenger: l1Messenger }]);
}
