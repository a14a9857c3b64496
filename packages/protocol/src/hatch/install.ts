import {
  escapeHatchAbi,
  escapeHatchBytecode,
  type HatchSettings,
  MAX_BATCH_OPERATIONS,
  readHatchState,
} from "@priority-tree/client";
import { LAYERS, type Network, optionName, ProverError } from "@priority-tree/rpc";
import { type Address, encodeDeployData, getAddress, type Hex, zeroAddress } from "viem";
import type { Planning } from "../admin/change.ts";
import { isBuiltFrom } from "../audit/our-build.ts";
import { type BoundCall, callTo } from "../contracts/calls.ts";
import { deployContract } from "../contracts/deploy.ts";
import { findRelayedMessenger, type GatewayInbox, type Inbox, readerOf, unlessMissing } from "../contracts/open.ts";
import { isExecutor, ROLES } from "../contracts/roles.ts";
import type { Sender } from "../contracts/sender.ts";
import { Leftovers } from "../moves/leftovers.ts";
import { StepRefusedError } from "../procedures/refusal.ts";
import { requireInService } from "../procedures/retire.ts";
import { requireVerifier } from "../procedures/verifier-check.ts";
import { readHatchSettings } from "./read.ts";

/** docs/escape-hatch.md gives the reason for each. Times are in seconds. */
export const HATCH_DEFAULTS = { grace: 86_400, step: 30, quota: 256 };

export type HatchConfig = Omit<HatchSettings, "address">;

export interface HatchPlan {
  config: HatchConfig;
  /** The installed hatch, if it is the one asked for. Deploying it again would only void its reports. */
  kept?: HatchSettings;
  /** The hatches around the rollup's verifier that the planned one replaces, outermost first. */
  replaced: HatchSettings[];
}

export function hatchCreationCode({ inbox, verifier, grace, step, quota }: HatchConfig): Hex {
  const args = [inbox, verifier, grace, step, quota] as const;
  return encodeDeployData({ abi: escapeHatchAbi, bytecode: escapeHatchBytecode, args });
}

/** On a Gateway, a relayer could forge a leaf, report it, and execute it through the hatch, with no other role. */
export async function requireNoRelayer(inbox: Inbox | GatewayInbox): Promise<void> {
  if (inbox.network.layer === "l1" || !(await findRelayedMessenger(inbox))) return;
  const finding =
    "The Gateway takes a relayer's word, and with a hatch there that key alone could execute invented operations.";
  throw new StepRefusedError("hatch_over_relayer", finding, inbox);
}

/** Throws unless a hatch around this verifier would be safe on this inbox, and could execute. */
export async function requireHatchable(inbox: Inbox | GatewayInbox, verifier: Address): Promise<void> {
  await requireInService(inbox);
  await requireNoRelayer(inbox);
  if (await readHatchSettings(readerOf(inbox.network), verifier)) {
    throw new ProverError(`${verifier} is a hatch itself, and nested ones block each other.`, {
      cure: `Give the rollup's own verifier with ${optionName("verifier")}.`,
    });
  }
  // Behind a hatch its caller is not the inbox, so a verifier that takes it for one fails here.
  await requireVerifier(inbox, verifier, zeroAddress);
}

/** A report is kept by its hatch, so a new hatch starts each user's wait anew. */
async function requireNoReports({ network }: Inbox | GatewayInbox, hatch: HatchSettings): Promise<void> {
  const { reports } = await readHatchState(readerOf(network)(hatch.address));
  if (reports.length === 0) return;
  const finding = `The reports that stand at the hatch ${hatch.address} (${reports.length}) would end with it.`;
  throw new StepRefusedError("drops_reports", finding);
}

/** What is not given stays as the installed hatch has it, or else takes its default. */
export async function planHatch(
  inbox: Inbox | GatewayInbox,
  wanted: Partial<Omit<HatchConfig, "inbox">> & { dropReports?: boolean },
): Promise<HatchPlan> {
  const { network } = inbox;
  const hatches: HatchSettings[] = [];
  let inner = await inbox.read.verifier();
  for (;;) {
    const hatch = await readHatchSettings(readerOf(network), inner);
    if (!hatch || hatches.some(({ address }) => address === inner)) break;
    hatches.push(hatch);
    inner = hatch.verifier;
  }
  const [installed] = hatches;
  const usual = installed ?? HATCH_DEFAULTS;
  const { grace = usual.grace, step = usual.step, quota = usual.quota } = wanted;
  const verifier = getAddress(wanted.verifier ?? inner);
  if (verifier === zeroAddress) {
    throw new ProverError(
      `The inbox on ${LAYERS[network.layer].name} would have no verifier, so an open hatch would let anyone call operations executed.`,
      { cure: `Give the rollup's with ${optionName("verifier")}.` },
    );
  }
  await requireHatchable(inbox, verifier);
  if (grace <= step) {
    throw new ProverError(
      `A grace of ${grace} s is not above the step of ${step} s, so an executor that keeps the rate could be opened on.`,
      { cure: `Raise ${optionName("grace")}, or lower ${optionName("step")}.` },
    );
  }
  const most = MAX_BATCH_OPERATIONS[network.layer];
  if (quota > most) {
    throw new ProverError(`A quota of ${quota} does not fit a transaction on ${LAYERS[network.layer].name}.`, {
      cure: `Give ${optionName("quota")} ${most} or less.`,
    });
  }

  const config = { inbox: inbox.address, verifier, grace, step, quota };
  // A hatch of release 2 has no limit on its delay, so it is replaced even with the same settings.
  const isKept = installed?.maxDelay !== undefined && hatchCreationCode(installed) === hatchCreationCode(config);
  if (isKept) return { config, kept: installed, replaced: [] };
  if (installed && !wanted.dropReports) await requireNoReports(inbox, installed);
  return { config, replaced: hatches };
}

export interface HatchInstallation {
  address: Address;
  /** The admin's calls that are still to be made. */
  calls: BoundCall[];
}

/** Deploys the hatch unless one is kept. */
export async function deployHatch(
  inbox: Inbox | GatewayInbox,
  sender: Sender,
  plan: HatchPlan,
): Promise<HatchInstallation> {
  const { address } =
    plan.kept ?? (await deployContract(inbox.network, sender, "the hatch", hatchCreationCode(plan.config)));
  return installationOf(inbox, address, plan);
}

/** A hatch that was replaced keeps its reports, and could be open as soon as it is installed again. */
async function findUnusedHatch(network: Network, deployer: Address, code: Hex): Promise<Address | undefined> {
  const leftovers = new Leftovers(network, deployer);
  await leftovers.awaitPooled();
  return leftovers.recent(async (address) => {
    const { due, reports } = await readHatchState(readerOf(network)(address));
    return due === 0 && reports.length === 0 && isBuiltFrom(network, address, code);
  });
}

/** As `deployHatch`, but it takes up a hatch that waits in the admin's timelock, or that an earlier run deployed. */
export async function provideHatch(
  inbox: Inbox | GatewayInbox,
  plan: HatchPlan,
  { findWaiting, deployer }: Planning,
): Promise<HatchInstallation> {
  if (plan.kept) return installationOf(inbox, plan.kept.address, plan);
  const code = hatchCreationCode(plan.config);
  const waiting = await findWaiting("setVerifier", ([hatch]) => isBuiltFrom(inbox.network, hatch as Address, code));
  if (waiting) return installationOf(inbox, waiting[0] as Address, plan);
  const sender = await deployer();
  const unused = await findUnusedHatch(inbox.network, sender.address, code);
  return unused ? installationOf(inbox, unused, plan) : deployHatch(inbox, sender, plan);
}

/** After each call the chain can execute: a hatch has its role before it is asked, and loses it once it is asked no more. */
async function installationOf(
  inbox: Inbox | GatewayInbox,
  address: Address,
  { kept, replaced }: HatchPlan,
): Promise<HatchInstallation> {
  const calls: BoundCall[] = [];
  if (!(await isExecutor(inbox, address)))
    calls.push(callTo(inbox as Inbox, "grantRole", [ROLES.EXECUTOR_ROLE, address]));
  if (!kept) calls.push(callTo(inbox as Inbox, "setVerifier", [address]));
  for (const earlier of replaced) {
    if (await isExecutor(inbox, earlier.address)) {
      calls.push(callTo(inbox as Inbox, "revokeRole", [ROLES.EXECUTOR_ROLE, earlier.address]));
    }
  }
  return { address, calls };
}

/** Whether a verifier can learn a batch's parent from this inbox. An inbox of release 1 keeps no commitment. */
export async function readParentBinding(inbox: Inbox | GatewayInbox): Promise<"known" | "unknown" | "unsupported"> {
  const isKnown = await unlessMissing(inbox.read.hasLastBatchCommitment());
  if (isKnown === undefined) return "unsupported";
  return isKnown ? "known" : "unknown";
}
