import {
  gatewayInboxAbi,
  gatewayInboxBytecode,
  relayedMessengerAbi,
  relayedMessengerBytecode,
} from "@priority-tree/client";
import type { Network } from "@priority-tree/rpc";
import { ProverError } from "@priority-tree/rpc";
import { type Address, encodeDeployData, zeroAddress } from "viem";
import { type BoundCall, callTo } from "../contracts/calls.ts";
import { deployContract } from "../contracts/deploy.ts";
import { type Inbox, requireCode } from "../contracts/open.ts";
import type { Sender } from "../contracts/sender.ts";

export interface GatewayConfig {
  admin?: Address;
  executor?: Address;
  relayer?: Address;
  verifier?: Address;
  /** Messengers that exist, such as a native bridge's. */
  l1Messenger?: Address;
  gatewayMessenger?: Address;
}

/**
 * Deploys the Gateway's inbox and the messengers, and gives the call by which L1's admin links them.
 * Until that call nothing refers to them, so a crash before it costs only gas.
 */
export async function deployGateway(
  inbox: Inbox,
  network: Network,
  sender: Sender,
  config: GatewayConfig,
): Promise<BoundCall> {
  const {
    admin = sender.address,
    executor = sender.address,
    relayer = sender.address,
    verifier = zeroAddress,
  } = config;
  if (!(await inbox.read.status()).settling) {
    throw new ProverError(`The chain is away on another Gateway. Bring it back first: "priority-tree gateway leave".`);
  }
  if (verifier !== zeroAddress) await requireCode(network, verifier, "--verifier");
  if (config.l1Messenger) await requireCode(inbox.network, config.l1Messenger, "--l1-messenger");
  if (config.gatewayMessenger) await requireCode(network, config.gatewayMessenger, "--gateway-messenger");

  const deployMessenger = async (on: Network, itsAdmin: Address): Promise<Address> => {
    const args = [itsAdmin, relayer] as const;
    const data = encodeDeployData({ abi: relayedMessengerAbi, bytecode: relayedMessengerBytecode, args });
    return (await deployContract(on, sender, "the messenger", data)).address;
  };

  const messenger = config.gatewayMessenger ?? (await deployMessenger(network, admin));
  const link = { chainId: BigInt(inbox.network.chainId), inbox: inbox.address, messenger };
  const args = [{ l2ChainId: await inbox.read.l2ChainId(), admin, executor, verifier, link }] as const;
  const data = encodeDeployData({ abi: gatewayInboxAbi, bytecode: gatewayInboxBytecode, args });
  const gateway = await deployContract(network, sender, "the Gateway's inbox", data);
  // Whoever rules this messenger can feed L1 a false record, so it must be L1's admin and not the deployer.
  const l1Messenger = config.l1Messenger ?? (await deployMessenger(inbox.network, await inbox.read.defaultAdmin()));
  return callTo(inbox, "setLink", [
    { chainId: BigInt(network.chainId), inbox: gateway.address, messenger: l1Messenger },
  ]);
}
