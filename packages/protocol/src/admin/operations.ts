// The operations of a timelock: which one a request stands for, and which cannot wait together. There is no I/O here.
import { gatewayInboxAbi, priorityInboxAbi } from "@priority-tree/client";
import {
  type Address,
  concat,
  decodeFunctionData,
  type Hex,
  keccak256,
  numberToHex,
  parseAbi,
  slice,
  stringify,
  stringToBytes,
} from "viem";
import { type FeeParameters, isRetiredFee } from "../procedures/retire.ts";

export interface TimelockCall {
  target: Address;
  value: bigint;
  data: Hex;
}

export interface TimelockOperation {
  id: Hex;
  calls: TimelockCall[];
  predecessor: Hex;
  salt: Hex;
  state: "pending" | "done" | "cancelled";
  /** Unix seconds, while it is pending. */
  readyAt: number;
}

export interface DecodedCall {
  /** The function's name, or its selector if it is not one of ours, a proxy's or the timelock's. */
  name: string;
  args: readonly unknown[];
}

const KNOWN_FUNCTIONS = [
  ...priorityInboxAbi,
  ...gatewayInboxAbi,
  ...parseAbi([
    "function upgradeTo(address implementation)",
    "function upgradeToAndCall(address implementation, bytes data)",
    "function upgrade(address proxy, address implementation)",
    "function upgradeAndCall(address proxy, address implementation, bytes data)",
    "function transferOwnership(address owner)",
    "function updateDelay(uint256 delay)",
  ]),
];

export function decodeCall({ data }: { data: Hex }): DecodedCall {
  try {
    const { functionName, args = [] } = decodeFunctionData({ abi: KNOWN_FUNCTIONS, data });
    return { name: functionName, args };
  } catch {
    return { name: data.slice(0, 10), args: [] };
  }
}

const TAG_BYTES = 28;

/** A salt is this tag and then a count, so that a later run finds its operation whatever has changed since. */
export function tagOf(request: unknown[]): Hex {
  return slice(keccak256(stringToBytes(stringify(request).toLowerCase())), 0, TAG_BYTES);
}

/** A timelock runs each id once. A cancelled one counts too, so that a call signed to execute it stays void. */
export function nextSalt(tag: Hex, operations: TimelockOperation[]): Hex {
  const earlier = operations.filter((operation) => hasTag(operation, tag));
  return concat([tag, numberToHex(earlier.length, { size: 32 - TAG_BYTES })]);
}

/** Whether the operation was scheduled for the request that has this tag. */
export const hasTag = ({ salt }: TimelockOperation, tag: Hex): boolean => salt.startsWith(tag);

export function isSameCall(a: TimelockCall, b: TimelockCall | undefined): boolean {
  return a.target === b?.target && a.value === b.value && a.data === b.data;
}

export function areSameCalls(a: TimelockCall[], b: TimelockCall[]): boolean {
  return a.length === b.length && a.every((call, at) => isSameCall(call, b[at]));
}

/** What each function replaces whole. */
const SETTINGS: Record<string, string> = {
  setFeeParameters: "the fee",
  setGasReserve: "the gas reserve",
  setVerifier: "the verifier",
  setLastBatchCommitment: "the last commitment",
  setLink: "the Gateway",
  enter: "where the chain settles",
  leave: "where the chain settles",
  forceResume: "where the chain settles",
  announceForcedResume: "the announcement of a forced resume",
  cancelForcedResume: "the announcement of a forced resume",
  beginDefaultAdminTransfer: "the next admin",
  cancelDefaultAdminTransfer: "the next admin",
  upgradeTo: "the implementation",
  upgradeToAndCall: "the implementation",
};

function settingOf({ name, args: [first, second] }: DecodedCall): string | undefined {
  if (name === "grantRole" || name === "revokeRole") return `the role ${first} of ${second}`;
  if (name === "upgrade" || name === "upgradeAndCall") return `the implementation of ${first}`;
  return SETTINGS[name];
}

/** A retirement takes the role only from those who have it now, so a later grant would undo it. */
function undoesRetirement(grant: DecodedCall, { name, args }: DecodedCall): boolean {
  return grant.name === "grantRole" && name === "setFeeParameters" && isRetiredFee(args[0] as FeeParameters);
}

/** What both lists of calls set, so that the one to run last would undo the other. */
export function findOverlap(ours: TimelockCall[], theirs: TimelockCall[]): string | undefined {
  for (const call of ours) {
    const a = decodeCall(call);
    for (const b of theirs.filter(({ target }) => target === call.target).map(decodeCall)) {
      if (settingOf(a) && settingOf(a) === settingOf(b)) return settingOf(a);
      if (undoesRetirement(a, b) || undoesRetirement(b, a)) return "who may execute";
    }
  }
  return undefined;
}

/** Whether an operation that was scheduled after this one has set the same thing. `operations` are oldest first. */
export function isOverwritten(operation: TimelockOperation, operations: TimelockOperation[]): boolean {
  const later = operations.slice(operations.indexOf(operation) + 1);
  return later.some(({ state, calls }) => state === "done" && findOverlap(operation.calls, calls));
}
