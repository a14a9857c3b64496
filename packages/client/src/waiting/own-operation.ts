// Which of a transaction's operations is the caller's. A bundler or a relayer puts strangers' requests beside it.
import { type Address, type Hash, isAddressEqual, type TransactionReceipt } from "viem";
import { aliasAddress, decodeReceipt, type RequestedOperation } from "../operation.ts";
import { accountCalls } from "./account-calls.ts";
import { OperationWaitError } from "./wait-error.ts";

type Receipt = Pick<TransactionReceipt, "transactionHash" | "from" | "to" | "logs">;

/** `hash` is the one that the wallet gave. It and `account` are in lower case. */
interface Caller {
  hash: Hash;
  account: Address | undefined;
}

/** Whether the address made the request itself, as an account or as a contract. */
function isFrom({ operation }: RequestedOperation, address: Address | null | undefined): boolean {
  return Boolean(address && [address, aliasAddress(address)].some((name) => isAddressEqual(name, operation.sender)));
}

/** The operations that may be the caller's, and whether the first of them can be taken for it. */
function candidatesOf(
  receipt: Receipt,
  inbox: Address,
  { hash, account }: Caller,
): { operations: RequestedOperation[]; isClear: boolean } {
  const calls = accountCalls(receipt.logs, account);
  const named = calls.find((call) => call.hash === hash);
  if (named?.kind === "user_operation") return { operations: decodeReceipt(named, inbox), isClear: true };

  const bundled = named ? [] : calls.filter(({ kind }) => kind === "user_operation");
  const own = bundled.filter((call) => call.account === account).map((call) => decodeReceipt(call, inbox));
  if (own.length > 0) return { operations: own.flat(), isClear: own.filter(({ length }) => length > 0).length <= 1 };

  const operations = decodeReceipt(named ?? receipt, inbox);
  // Even a bundle's only request may be a stranger's, where the caller's call has failed.
  if (bundled.length > 1) return { operations, isClear: false };
  if (account && receipt.to?.toLowerCase() === account) return { operations, isClear: true };
  const direct = operations.filter((requested) => isFrom(requested, account));
  if (direct.length > 0) return { operations: direct, isClear: true };

  // Beyond the contract that the transaction calls, any account may have asked, and a bridge does not show which.
  const isPlain = operations.every((requested) => isFrom(requested, receipt.from) || isFrom(requested, receipt.to));
  const isSingle = operations.length === 1;
  if (!account || receipt.from.toLowerCase() === account) return { operations, isClear: isSingle || isPlain };
  // A relayer sent it, and may have gone on after the caller's call failed. A Safe says that its call did not.
  const hasRun = calls.some((call) => call.account === account && call.succeeded);
  return { operations, isClear: isSingle && (isPlain || hasRun) };
}

/** `position` counts all of the transaction's operations. Without it, this is the caller's first. */
export function ownOperation(receipt: Receipt, inbox: Address, caller: Caller, position?: number): RequestedOperation {
  const { operations, isClear } = candidatesOf(receipt, inbox, caller);
  const all = decodeReceipt(receipt, inbox);
  const chosen = position === undefined ? operations[0] : all[position];
  const subject = `Transaction ${receipt.transactionHash}`;
  if (!chosen || !operations.some(({ index }) => index === chosen.index)) {
    const what =
      chosen || (position === undefined && all.length > 0)
        ? `has another account's operation at position ${position ?? 0}, and not this one's`
        : `has no operation at position ${position ?? 0} for the inbox ${inbox}`;
    throw new OperationWaitError("not_requested", `${subject} ${what}.`);
  }
  if (isClear || position !== undefined) return chosen;
  const message = `${subject} may hold other accounts' requests, and nothing tells which is yours, if any. Give the account that asked, or a position.`;
  throw new OperationWaitError("ambiguous", message);
}
