// The checks of the Gateway's node and of the keys at start-up, before anything is written.

import type { Logger, View } from "@priority-tree/rpc";
import { corroborated, type Network, optionName, ProverError } from "@priority-tree/rpc";
import { hasFunds } from "@priority-tree/sender";
import { type Address, zeroAddress } from "viem";
import type { Adapter } from "../adapters/adapter.ts";
import { inboxAdapter } from "../adapters/inbox.ts";
import { reachInWords } from "../decisions/verdict/prover-rules.ts";
import { levelOfFunds } from "../decisions/verdict/thresholds.ts";
import type { ProverSettings } from "../options.ts";
import { readFunds } from "../submitter/key-monitor.ts";
import type { Identified } from "./identify.ts";

/** A Gateway that is down does not stop the start, since L1 may have to resume without it. One of another chain does. */
export async function checkGateway(gateway: Network, chains: Identified[], settings: ProverSettings): Promise<void> {
  const { logger } = settings;
  try {
    await gateway.poll();
  } catch (error) {
    if (!(error instanceof ProverError) || !error.temporary) throw error;
    gateway.failure = error;
    return logger.warn({}, `The Gateway cannot be read yet. ${error.message}`);
  }
  for (const { state, options } of chains) {
    const link = state.move?.link;
    if (link && link.inbox !== zeroAddress && link.chainId !== gateway.chainId) {
      const fault = `The Gateway of ${options.address} is chain ${link.chainId}, and the node at ${gateway.rpc.label} is on chain ${gateway.chainId}. Check ${optionName("gatewayRpcUrls")}.`;
      // One chain's admin can change its link at any time, and must not keep the others from starting.
      if (settings.chains.length === 1) throw new ProverError(fault);
      logger.warn({}, fault);
    }
  }
}

/** Refuses to start if no chain could execute. While some can, the others only wait, and say so. */
export async function checkSigners(l1: Network, chains: Identified[], logger: Logger): Promise<void> {
  const funded = new Map<Address, Promise<boolean>>();
  const faultOf = async ({ options, adapter, state }: Identified): Promise<string | undefined> => {
    const { address, signer, permissionless } = options;
    if (!signer || !adapter.encodeExecution || state.move?.settling === false) return undefined;
    const unfit = await corroborated(l1.rpc, async () => adapter.checkContract?.((l1.view as View).read(address)));
    if (unfit) return unfit;
    if (!funded.has(signer.address)) funded.set(signer.address, checkFunds(l1, signer.address, logger));
    const target = adapter.executionTarget ?? address;
    const [isFunded, isExecutor] = await Promise.all([
      funded.get(signer.address),
      corroborated(l1.rpc, async () => adapter.isExecutor?.((l1.view as View).read(target), signer.address, address)),
    ]);
    if (isExecutor === false && !permissionless)
      return `The key's account ${signer.address} lacks the executor role on ${target}. ${roleRemedy(adapter)}`;
    // With no base fee above zero, gas may be free. If it is not, the first transaction waits for funds and says so.
    return !isFunded && l1.view?.head.baseFee
      ? `The key's account ${signer.address} has no funds on chain ${l1.chainId}. Send it ETH for gas.`
      : undefined;
  };
  const faults = (await Promise.all(chains.map(faultOf))).filter((fault) => fault !== undefined);
  if (faults.length === chains.length) throw new ProverError(faults[0] as string);
  for (const fault of faults) logger.warn({}, fault);
}

export function roleRemedy({ name }: Adapter): string {
  const how = name === inboxAdapter.name ? 'Grant it with "priority-tree admin grant"' : "Have it granted";
  return `${how}, or use the executor's key.`;
}

/** False if the key is empty, as a wrong one is. One that is only short starts, since the price of gas will change. */
async function checkFunds(l1: Network, account: Address, logger: Logger): Promise<boolean> {
  const { balance, transactionsLeft } = await readFunds(l1, account, (l1.view as View).head);
  if (balance === 0n) return hasFunds(l1.rpc, account);
  if (levelOfFunds(transactionsLeft))
    logger.warn({}, `The key's account ${account} has ${reachInWords(transactionsLeft ?? 0)}. Send it ETH for gas.`);
  return true;
}
