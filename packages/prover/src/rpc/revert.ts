import { gatewayInboxAbi, priorityInboxAbi, relayedMessengerAbi } from "@priority-tree/client";
import { type Abi, decodeErrorResult, keccak256, toHex } from "viem";
import { rpcErrorIn } from "./rpc-error.ts";

/** The errors of all our contracts: a call to one may fail in another. */
export const OWN_ERRORS: Abi = [...priorityInboxAbi, ...gatewayInboxAbi, ...relayedMessengerAbi].filter(
  (item) => item.type === "error",
);

const ROLE_NAMES = new Map<unknown, string>(
  ["EXECUTOR_ROLE", "RELAYER_ROLE"].map((name) => [keccak256(toHex(name)), name]),
);

/** A revert in words, like `Wrong batch number (expected 4, actual 6)`. Undefined if the error is no revert. */
export function revertInWords(error: unknown, abi: Abi): string | undefined {
  const revert = rpcErrorIn(error);
  if (revert?.refusal !== "reverted") return undefined;
  try {
    const { errorName, abiItem, args = [] } = decodeErrorResult({ abi, data: revert.data ?? "0x" });
    const names = "inputs" in abiItem ? abiItem.inputs.map((input) => input.name) : [];
    const values = args.map((value, position) => `${names[position] ?? ""} ${ROLE_NAMES.get(value) ?? value}`.trim());
    const words = errorName.replace(/(?<=[a-z\d])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
    return (values.length > 0 ? `${words} (${values.join(", ")})` : words).replace(/\p{Cc}/gu, " ").slice(0, 400);
  } catch {
    return revert.details;
  }
}
