// Which of a transaction's operations is the caller's. A bundler or a relayer puts strangers' requests beside it.
import type { Address, Hash, TransactionReceipt } from "viem";
import { aliasAddress, decodeReceipt, type RequestedOperation } from "../operation.ts";
import { accountCalls } from "./account-calls.ts";
import { OperationWaitError } from "./wait-error.ts";

type Receipt = Pick<TransactionReceipt, "transactionHash" | "from" | "to" | "logs">;

/** `hash` is the one that the wallet gave. It and `account` are in lower case. */
interface Caller {
  hash: Hash;
  account: Address | undefined;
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
  const senders = operations.map(({ operation }) => operation.sender.toLowerCase());
  if (!account) return { operations, isClear: new Set(senders).size <= 1 };
  if ([receipt.from, receipt.to].some((party) => party?.toLowerCase() === account))
    return { operations, isClear: true };

  // A relayer sent it. Through a bridge, two accounts' requests have one sender.
  const names = [account, aliasAddress(account).toLowerCase()];
  const direct = operations.filter((_, at) => names.includes(senders[at] as string));
  return direct.length > 0 ? { operations: direct, isClear: true } : { operations, isClear: operations.length <= 1 };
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
  const message = `${subject} holds several calls, and nothing tells which operation is yours. Give the account that asked, or a position.`;
  throw new OperationWaitError("ambiguous", message);
}
