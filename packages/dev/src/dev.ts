import type { Logger } from "@priority-tree/rpc";
import type { Address, Hex } from "viem";
import { startAnvil } from "./anvil.ts";
import { deployBridge } from "./bridge.ts";
import { linkLocalGateway } from "./gateway.ts";
import { commitToZero, runOnAnvil, startL2 } from "./l2.ts";
import type { Lifetime } from "./lifetime.ts";
import {
  ADMIN_KEY,
  deployLocalInbox,
  GATEWAY_CHAIN_ID,
  L1_CHAIN_ID,
  startLocalProver,
  startSequencer,
} from "./stack.ts";

export interface DevOptions {
  rpcPort: number;
  port: number;
  /** An L2 and a Gateway run only where they have a port. */
  l2RpcPort?: number;
  gatewayRpcPort?: number;
  l2ChainId: number;
  seedSize: number;
  withSequencer: boolean;
  logger: Logger;
}

export interface DevStack {
  rpcUrl: string;
  chainId: number;
  l2ChainId: number;
  address: Address;
  url: string;
  adminKey: Hex;
  l2RpcUrl?: string;
  l1Bridge?: Address;
  l2Bridge?: Address;
  gatewayRpcUrl?: string;
}

/** Resolves once all is ready. The admin deploys in a fixed order, so the inbox and the bridge keep their addresses. */
export async function startDev(life: Lifetime, options: DevOptions): Promise<DevStack> {
  const { l2RpcPort, gatewayRpcPort, l2ChainId, port, logger } = options;
  const [rpcUrl, l2RpcUrl, gatewayRpcUrl] = await Promise.all([
    startAnvil(life, { port: options.rpcPort, chainId: L1_CHAIN_ID }),
    l2RpcPort === undefined ? undefined : startL2(life, l2RpcPort, l2ChainId),
    gatewayRpcPort === undefined
      ? undefined
      : startAnvil(life, { port: gatewayRpcPort, chainId: GATEWAY_CHAIN_ID, portFlag: "--gateway-rpc-port" }),
  ]);
  const inbox = await deployLocalInbox(rpcUrl, l2ChainId, options.seedSize);
  const bridge = l2RpcUrl ? await deployBridge(inbox, l2RpcUrl) : undefined;
  if (gatewayRpcUrl) await linkLocalGateway(life, inbox, gatewayRpcUrl, logger);

  const { address } = inbox;
  const gatewayRpcUrls = gatewayRpcUrl ? [gatewayRpcUrl] : undefined;
  const { url, prover } = await startLocalProver(life, { address, rpcUrl, gatewayRpcUrls, port, logger });
  if (options.withSequencer) {
    const stop = startSequencer(life, {
      prover,
      chain: l2ChainId,
      journal: new Map(),
      ...(l2RpcUrl ? runOnAnvil(l2RpcUrl) : { execute: commitToZero }),
      log: (line) => logger.info({}, line),
      onProblem: ({ message }) => logger.warn({}, `The sequencer waits. ${message}`),
    });
    life.onEnd(stop);
  }
  return {
    rpcUrl,
    chainId: L1_CHAIN_ID,
    l2ChainId,
    address,
    url,
    adminKey: ADMIN_KEY,
    l2RpcUrl,
    ...bridge,
    gatewayRpcUrl,
  };
}
