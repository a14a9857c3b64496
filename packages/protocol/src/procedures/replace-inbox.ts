// Deploys an inbox that goes on from a retired one.
import { isDeepStrictEqual } from "node:util";
import type { HatchSettings } from "@priority-tree/client";
import { optionName, ProverError } from "@priority-tree/rpc";
import { type Address, type Hex, isAddressEqual, zeroAddress } from "viem";
import { type BridgeChoices, requireNoFunds } from "../bridge/guards.ts";
import { callTo } from "../contracts/calls.ts";
import { type Deployed, deployInbox, type InboxConfig } from "../contracts/deploy.ts";
import { readLastCommitment, stateCommitment } from "../contracts/last-commitment.ts";
import { type Inbox, openInbox, readerOf } from "../contracts/open.ts";
import type { Sender } from "../contracts/sender.ts";
import type { Say } from "../contracts/submission.ts";
import { deployHatch, planHatch } from "../hatch/install.ts";
import { findHatch } from "../hatch/read.ts";
import { StepRefusedError } from "./refusal.ts";
import { type FeeParameters, readCallsToRetire, readExecutors, readWorkingFee } from "./retire.ts";
import { requireVerifierOfNewInbox } from "./verifier-check.ts";

/** `verifier` is the zero address for none. Without `expirySeconds`, the old inbox's period goes on. */
export type ReplacementConfig = Omit<InboxConfig, "commitment" | "lastBatch"> & Pick<BridgeChoices, "abandonBridge">;

/** What the old inbox had that a constructor does not take. */
export interface InboxSettings {
  /** Null if the old inbox does not know it. */
  commitment?: Hex | null;
  fee?: FeeParameters;
  hatch?: Pick<HatchSettings, "grace" | "step" | "quota">;
}

export interface Replacement extends Deployed {
  lastBatch: number;
  /** What the new inbox's admin has yet to set. */
  missing: InboxSettings;
}

/** If `sender` is the new inbox's admin, it also sets what it can of the old one's settings. */
export async function replaceInbox(
  old: Inbox,
  sender: Sender,
  config: ReplacementConfig,
  say: Say,
): Promise<Replacement> {
  const { network } = old;
  await requireChoices(old, sender.address, config);
  const fee = await readWorkingFee(old);
  const choices = { abandonBridge: config.abandonBridge, say };
  await ensureRetired(old, sender, choices);
  // A deposit can come between the check of a retirement and its calls. None comes now, and this step is for good.
  await requireNoFunds(old, choices);

  const queue = await readQueue(old);
  const expirySeconds = config.expirySeconds ?? Number((await old.read.origin()).expiryPeriod);
  const hatch = await findHatch(readerOf(network), old.address);
  const commitment = (await readLastCommitment(old)) ?? null;
  const deployed = await deployInbox(network, sender, { ...config, ...queue, expirySeconds });
  // Said now, so that the new inbox is known if a later step fails.
  say(`The new inbox is ${deployed.address}.`);
  if (!isDeepStrictEqual(await readQueue(old), queue)) {
    throw new ProverError(`The old inbox's queue changed meanwhile, so ${deployed.address} does not go on from it.`, {
      cure: "Leave that one unused, and run this again.",
    });
  }

  const inbox = await openInbox(network, deployed.address);
  const missing: InboxSettings = {
    commitment,
    fee: isDeepStrictEqual(fee, await inbox.read.feeParameters()) ? undefined : fee,
    hatch: hatch && { grace: hatch.grace, step: hatch.step, quota: hatch.quota },
  };
  const isAdmin = isAddressEqual(config.admin ?? sender.address, sender.address);
  return { ...deployed, lastBatch: queue.lastBatch, missing: isAdmin ? await apply(inbox, sender, missing) : missing };
}

/** Nothing that guards the old inbox may be left out by default. */
async function requireChoices(old: Inbox, deployer: Address, config: ReplacementConfig): Promise<void> {
  const { read, address } = old;
  const [id, verifier, admin] = await Promise.all([read.l2ChainId(), read.verifier(), read.defaultAdmin()]);
  if (Number(id) !== config.l2ChainId) {
    throw new ProverError(
      `The inbox ${address} is of L2 chain ${id}, not ${config.l2ChainId}. Check ${optionName("l2ChainId")}.`,
    );
  }
  if (config.verifier === undefined && verifier !== zeroAddress) {
    const finding = `The inbox ${address} has a verifier, and none was chosen for the new one.`;
    throw new StepRefusedError("verifier_unchosen", finding);
  }
  if (config.verifier && config.verifier !== zeroAddress) await requireVerifierOfNewInbox(old.network, config.verifier);
  if (config.admin === undefined && admin !== deployer) {
    const finding = `The admin of ${address} is ${admin}, and that of the new inbox would be the deployer, ${deployer}.`;
    throw new StepRefusedError("admin_unchosen", finding);
  }
}

/** An inbox that nobody can execute on only has its requests left to stop, and its admin does that here. */
async function ensureRetired(old: Inbox, sender: Sender, choices: BridgeChoices): Promise<void> {
  const calls = await readCallsToRetire(old);
  if (calls.length === 0) return;
  const executors = await readExecutors(old);
  if (executors.length > 0) {
    const finding = `${executors.join(" and ")} can still execute on ${old.address}, so its operations could run on both inboxes.`;
    throw new StepRefusedError("not_retired", finding, old);
  }
  if ((await old.read.defaultAdmin()) !== sender.address) {
    const finding = `The inbox ${old.address} still takes requests, and the new one would never get them.`;
    throw new StepRefusedError("not_retired", finding, old);
  }
  await requireNoFunds(old, choices);
  for (const call of calls) await sender.send(call);
}

async function readQueue({ read, network }: Inbox): Promise<Required<Pick<InboxConfig, "commitment" | "lastBatch">>> {
  const at = { blockNumber: await network.client.getBlockNumber({ cacheTime: 0 }) };
  const [startIndex, status] = await Promise.all([read.startIndex(at), read.status(at)]);
  const treeSize = status.totalOperations - startIndex;
  return {
    lastBatch: Number(status.lastBatch),
    commitment: {
      startIndex: Number(startIndex),
      treeSize: Number(treeSize),
      firstUnexecuted: Number(status.firstUnexecuted),
      peaks: [...(await read.peaksAt([treeSize], at))],
    },
  };
}

/** Gives what is left: a commitment that nobody knows, and a hatch that has no verifier to wrap. */
async function apply(inbox: Inbox, sender: Sender, { commitment, fee, hatch }: InboxSettings): Promise<InboxSettings> {
  if (commitment) await sender.send(await stateCommitment(inbox, Number(await inbox.read.lastBatch()), commitment));
  if (fee) await sender.send(callTo(inbox, "setFeeParameters", [fee]));
  const canWrap = (await inbox.read.verifier()) !== zeroAddress;
  if (hatch && canWrap) {
    const { calls } = await deployHatch(inbox, sender, await planHatch(inbox, hatch));
    for (const call of calls) await sender.send(call);
  }
  return { commitment: commitment ? undefined : null, hatch: canWrap ? undefined : hatch };
}
