import { ProverClient } from "@priority-tree/client";
import { deployInbox, type Inbox, openInbox, Sender } from "@priority-tree/protocol";
import { type InternalOptions, startProver } from "@priority-tree/prover";
import type { Logger } from "@priority-tree/rpc";
import { connect, ProverError, poll } from "@priority-tree/rpc";
import type { Signer } from "@priority-tree/sender";
import { runSequencer, SequencerError, type SequencerOptions } from "@priority-tree/sequencer";
import { type Address, type Hex, keccak256, toHex } from "viem";
import { privateKeyToAccount } from "viem/accounts";
import { reachable } from "./host.ts";
import type { Lifetime } from "./lifetime.ts";

export const L1_CHAIN_ID = 31337;
export const GATEWAY_CHAIN_ID = 31338;

/** Anvil's last two accounts, whose keys are public. The first eight are left to the user's own tests. */
export const ADMIN_KEY: Hex = "0xdbda1821b80551c9d65939329250298aa3472ba22feea921c0cf5d620ea67b97";
const EXECUTOR_KEY: Hex = "0x2a871d0798f97d79848a013d4936a73bf4cc922c825d33c1cf7073dff6d409c6";

export const executor = privateKeyToAccount(EXECUTOR_KEY);
export const admin = new Sender(privateKeyToAccount(ADMIN_KEY), () => {});

/** The peaks of `size` leaves that are all alike, found in one step a level. */
function seedPeaks(size: number): Hex[] {
  const peaks: Hex[] = [];
  let node = keccak256(toHex("priority-tree dev"));
  for (let rest = size; rest > 0; rest = Math.floor(rest / 2)) {
    if (rest % 2 === 1) peaks.unshift(node);
    node = keccak256(`${node}${node.slice(2)}`);
  }
  return peaks;
}

/** The admin's first transaction, so the address is always the same. The seed's operations count as executed. */
export async function deployLocalInbox(rpcUrl: string, l2ChainId: number, seedSize = 0): Promise<Inbox> {
  const network = await connect("l1", [rpcUrl]);
  const commitment = { startIndex: 0, treeSize: seedSize, firstUnexecuted: seedSize, peaks: seedPeaks(seedSize) };
  const { address } = await deployInbox(network, admin, { l2ChainId, executor: executor.address, commitment });
  return openInbox(network, address);
}

/** Resolves once the prover has caught up. It ends with this process. */
export async function startLocalProver(
  life: Lifetime,
  options: Pick<InternalOptions, "host" | "token" | "corsOrigins" | "resendAfter" | "isStale"> & {
    address: Address;
    rpcUrl: string;
    gatewayRpcUrls?: string[];
    port: number;
    logger?: Logger;
    /** Makes it the permissionless prover of this account, and not the executor's. */
    stranger?: Signer;
  },
): Promise<{ url: string; prover: ProverClient }> {
  const { address, rpcUrl, gatewayRpcUrls, stranger, ...more } = options;
  const chains = [{ address, signer: stranger ?? executor, permissionless: Boolean(stranger), gatewayRpcUrls }];
  // The local chain mines on demand, so an old head means only that nobody has sent anything.
  const staleAfter = Number.POSITIVE_INFINITY;
  const running = await startProver({ ...more, rpcUrls: [rpcUrl], chains, db: ":memory:", staleAfter });
  life.onEnd(running.stop);
  const url = reachable(running.url);
  const prover = new ProverClient({ url, token: options.token });
  await poll(async () => (await prover.chains()).find(({ state }) => state !== "syncing"), Number.POSITIVE_INFINITY);
  return { url, prover };
}

/** Runs a sequencer until this process ends, or the result is called. With the same journal, another goes on from there. */
export function startSequencer(life: Lifetime, options: SequencerOptions): () => Promise<void> {
  const controller = new AbortController();
  const running = runSequencer({ ...options, signal: AbortSignal.any([controller.signal, life.signal]) }).catch(
    (cause) => life.fail(cause instanceof SequencerError ? new ProverError(cause.message, { cause }) : cause),
  );
  return () => {
    controller.abort();
    return running;
  };
}
