import { deployBridge } from "@priority-tree/protocol";
import { connect, type Logger } from "@priority-tree/rpc";
import { type Address, createTestClient, type Hex, http } from "viem";
import { startAnvil } from "./anvil.ts";
import { linkLocalGateway } from "./gateway.ts";
import { tokenFor } from "./host.ts";
import { commitToZero, startL2 } from "./l2.ts";
import type { Lifetime } from "./lifetime.ts";
import { rewindableL2 } from "./rewinds.ts";
import {
  ADMIN_KEY,
  admin,
  deployLocalInbox,
  GATEWAY_CHAIN_ID,
  L1_CHAIN_ID,
  startLocalProver,
  startSequencer,
} from "./stack.ts";
import { installVerifier } from "./verifier.ts";

const BLOCKS_BEFORE_RESEND = 3;

export interface DevOptions {
  /** The IP address on which the prover and every node listen. */
  host: string;
  token?: string;
  /** Origins that may read the prover, beside local ones. */
  corsOrigins?: string[];
  /** Seconds between L1's blocks. Without it, each transaction is mined at once. */
  blockTime?: number;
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
  token?: string;
  adminKey: Hex;
  l2RpcUrl?: string;
  l1Bridge?: Address;
  l2Bridge?: Address;
  gatewayRpcUrl?: string;
}

/** Resolves once all is ready. The admin deploys in a fixed order, so the inbox and the bridge keep their addresses. */
export async function startDev(life: Lifetime, options: DevOptions): Promise<DevStack> {
  const { host, l2RpcPort, gatewayRpcPort, l2ChainId, port, blockTime, logger } = options;
  const [rpcUrl, l2RpcUrl, gatewayRpcUrl] = await Promise.all([
    startAnvil(life, { host, port: options.rpcPort, chainId: L1_CHAIN_ID }),
    l2RpcPort === undefined ? undefined : startL2(life, { host, port: l2RpcPort, chainId: l2ChainId }),
    gatewayRpcPort === undefined
      ? undefined
      : startAnvil(life, { host, port: gatewayRpcPort, chainId: GATEWAY_CHAIN_ID, portFlag: "--gateway-rpc-port" }),
  ]);
  const inbox = await deployLocalInbox(rpcUrl, l2ChainId, options.seedSize);
  const bridge = l2RpcUrl ? await deployBridge(inbox, await connect("l1", [l2RpcUrl]), admin) : undefined;
  const gateway = gatewayRpcUrl && (await linkLocalGateway(life, inbox, gatewayRpcUrl, logger));
  if (bridge) await installVerifier(inbox);
  if (bridge && gateway) await installVerifier(gateway);

  const { address } = inbox;
  const gatewayRpcUrls = gatewayRpcUrl ? [gatewayRpcUrl] : undefined;
  // Only now, so that the deployments did not wait for blocks.
  if (blockTime)
    await createTestClient({ mode: "anvil", transport: http(rpcUrl) }).setIntervalMining({ interval: blockTime });
  const l2 = l2RpcUrl && options.withSequencer ? await rewindableL2(rpcUrl, address, l2RpcUrl) : undefined;
  const token = tokenFor(host, options.token);
  const { url, prover } = await startLocalProver(life, {
    address,
    rpcUrl,
    gatewayRpcUrls,
    host,
    port,
    token,
    corsOrigins: ["loopback", ...(options.corsOrigins ?? [])],
    resendAfter: blockTime && BLOCKS_BEFORE_RESEND * blockTime * 1000,
    isStale: l2?.isStale,
    logger,
  });
  if (options.withSequencer) {
    const stop = startSequencer(life, {
      prover,
      chain: l2ChainId,
      journal: new Map(),
      execute: l2?.execute ?? commitToZero,
      rollback: l2?.rollback,
      hasWork: l2?.hasWork,
      head: l2 && (async () => l2.head((await prover.chain(l2ChainId)).totalOperations)),
      // A test may rewind L2 in the middle of a batch.
      retryL2: true,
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
    token,
    adminKey: ADMIN_KEY,
    l2RpcUrl,
    ...bridge,
    gatewayRpcUrl,
  };
}
