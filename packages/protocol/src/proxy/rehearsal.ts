// What an upgrade would do. It changes one slot of the proxy, so calls that override that slot show its outcome.
import { priorityInboxAbi as abi } from "@priority-tree/client";
import { optionName, ProverError } from "@priority-tree/rpc";
import {
  type Abi,
  type Address,
  type CallReturnType,
  encodeFunctionData,
  type Hex,
  pad,
  zeroAddress,
  zeroHash,
} from "viem";

import { LIGHT_REQUEST } from "../contracts/calls.ts";
import { ifAnswered, unlessMissing } from "../contracts/open.ts";
import { ROLES, readRoleHolders } from "../contracts/roles.ts";
import { type InboxProxy, upgradeCall } from "./open.ts";
import { IMPLEMENTATION_SLOT } from "./slots.ts";

/** A function that an upgrade must not change the answer of, with its arguments. */
type Reading = [functionName: string, ...args: unknown[]];

/** Runs a call at the rehearsal's block: with this implementation in place, or else as things are. */
type Run = (call: { to?: Address; data: Hex; account?: Address }, implementation?: Address) => Promise<CallReturnType>;

export interface Rehearsal {
  /** The functions that would answer otherwise, or no longer. */
  changed: string[];
  /** Whoever upgrades the proxy now could do so afterwards. */
  staysUpgradeable: boolean;
}

const PLAIN_READINGS = [
  ...["l2ChainId", "origin", "status", "lastBatchCommitment", "hasLastBatchCommitment", "verifier", "forcedResumeAt"],
  ...["feeParameters", "demand", "defaultAdmin", "pendingDefaultAdmin", "defaultAdminDelay", "EXECUTOR_ROLE"],
];

const DEFAULT_ADMIN_ROLE = zeroHash;
/** An address without code. */
const NOWHERE: Address = "0x000000000000000000000000000000000000dEaD";

const encode = ([functionName, ...args]: Reading): Hex => encodeFunctionData({ abi: abi as Abi, functionName, args });

async function readingsOf({ inbox }: InboxProxy, blockNumber: bigint): Promise<Reading[]> {
  const { EXECUTOR_ROLE } = ROLES;
  const treeSize = (await inbox.read.totalOperations({ blockNumber })) - (await inbox.read.startIndex({ blockNumber }));
  const executors = await readRoleHolders(inbox.network, inbox.address, EXECUTOR_ROLE);
  const accounts = [await inbox.read.defaultAdmin(), ...executors, zeroAddress];
  return [
    ...PLAIN_READINGS.map((name): Reading => [name]),
    ...accounts.flatMap((account) =>
      [DEFAULT_ADMIN_ROLE, EXECUTOR_ROLE].map((role): Reading => ["hasRole", role, account]),
    ),
    ["getRoleAdmin", EXECUTOR_ROLE],
    // `status()` has only the counters, and without the tree's nodes no pending operation could be proven.
    ["peaksAt", treeSize],
    ["rootAt", treeSize],
    ["quote", ...LIGHT_REQUEST],
  ];
}

async function startRun({ inbox: { network, address } }: InboxProxy, blockNumber: bigint): Promise<Run> {
  const run: Run = ({ to = address, data, account }, implementation) => {
    const stateOverride = implementation && [
      { address, stateDiff: [{ slot: IMPLEMENTATION_SLOT, value: pad(implementation) } as const] },
    ];
    return network.client.call({ to, data, account, blockNumber, stateOverride });
  };
  // A node that ignored the override would pass every upgrade.
  const withoutCode = await ifAnswered(run({ data: encode(["status"]) }, NOWHERE));
  if (withoutCode && withoutCode.data === undefined) return run;
  throw new ProverError("The node does not override state in eth_call, so the upgrade cannot be checked.", {
    cure: `Give another as ${optionName("rpcUrls")}.`,
  });
}

export async function rehearseUpgrade(proxy: InboxProxy, implementation: Address): Promise<Rehearsal> {
  // All calls are made at one block, so that traffic cannot pass for a change.
  const blockNumber = await proxy.inbox.network.client.getBlockNumber({ cacheTime: 0 });
  const [readings, account] = await Promise.all([readingsOf(proxy, blockNumber), proxy.keeper.read.defaultAdmin()]);
  const run = await startRun(proxy, blockNumber);
  const changed = new Set<string>();
  for (const reading of readings) {
    const call = { data: encode(reading) };
    const [before, after] = await Promise.all([unlessMissing(run(call)), ifAnswered(run(call, implementation))]);
    // A later release may answer what an earlier one could not.
    if (before && before.data !== after?.data) changed.add(reading[0]);
  }
  const upgradesTo = async (next: Address): Promise<boolean> =>
    (await ifAnswered(run({ ...upgradeCall(proxy, next), account }, implementation))) !== undefined;
  // A fallback function would take any call, and upgrade nothing.
  return {
    changed: [...changed],
    staysUpgradeable: (await upgradesTo(implementation)) && !(await upgradesTo(NOWHERE)),
  };
}
