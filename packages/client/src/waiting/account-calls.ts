// A smart account's call runs inside someone else's transaction, and has a hash of its own: that of a Safe's
// transaction, or of a user operation (ERC-4337). An event with that hash marks where the call ends.
import { type Address, type Hash, type Hex, hexToBigInt, type Log, slice, toEventSelector } from "viem";

/** Versions 0.6 to 0.9, which have these addresses on every chain. */
export const ENTRY_POINTS: Address[] = [
  "0x5ff137d4b0fdcd49dca30c7cf57e578a026d2789",
  "0x0000000071727de22e5e9d8baf0edac6f37da032",
  "0x4337084d9e255ff0702461cf8895ce9e3b5ff108",
  "0x433709009b8330fda32311df1c2afa402ed8d009",
];
export const USER_OPERATION_EVENT: Hex = toEventSelector(
  "UserOperationEvent(bytes32,address,address,uint256,bool,uint256,uint256)",
);
const BEFORE_EXECUTION = toEventSelector("BeforeExecution()");
const SAFE_SUCCESS = toEventSelector("ExecutionSuccess(bytes32,uint256)");
export const SAFE_EVENTS: Hex[] = [SAFE_SUCCESS, toEventSelector("ExecutionFailure(bytes32,uint256)")];

export interface AccountCall {
  kind: "safe" | "user_operation";
  hash: Hash;
  account: Address;
  succeeded: boolean;
  /** Nothing marks where a Safe's call starts, so its logs may begin with a stranger's. */
  logs: Log[];
}

type Event = Pick<Log, "address" | "topics" | "data">;

/** The call that this event ends. Any contract can emit a look-alike, so only an entry point and `safe` are believed. */
export function callEndedBy(event: Event, safe: Address | undefined): Omit<AccountCall, "logs"> | undefined {
  const [selector = "0x", hash, sender] = event.topics;
  const address = event.address.toLowerCase() as Address;
  if (selector === USER_OPERATION_EVENT && ENTRY_POINTS.includes(address) && hash && sender) {
    const succeeded = hexToBigInt(slice(event.data, 32, 64)) === 1n;
    return { kind: "user_operation", hash, account: slice(sender, 12), succeeded };
  }
  if (address !== safe || !SAFE_EVENTS.includes(selector)) return undefined;
  // Before version 1.4, the hash is not indexed.
  return { kind: "safe", hash: hash ?? slice(event.data, 0, 32), account: safe, succeeded: selector === SAFE_SUCCESS };
}

/** The calls among a transaction's logs. `safe` is in lower case. */
export function accountCalls(logs: Log[], safe: Address | undefined): AccountCall[] {
  const calls: AccountCall[] = [];
  const starts = { safe: 0, user_operation: 0 };
  for (const [at, log] of logs.entries()) {
    if (log.topics[0] === BEFORE_EXECUTION && ENTRY_POINTS.includes(log.address.toLowerCase() as Address))
      starts.user_operation = at + 1;
    const call = callEndedBy(log, safe);
    if (!call) continue;
    calls.push({ ...call, logs: logs.slice(starts[call.kind], at) });
    starts[call.kind] = at + 1;
  }
  return calls;
}
