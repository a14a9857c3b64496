import { gatewayInboxAbi, priorityInboxAbi, relayedMessengerAbi } from "@priority-tree/client";
import { type Abi, decodeErrorResult } from "viem";
import { ROLES } from "./roles.ts";
import { rpcErrorIn } from "./rpc-error.ts";

/** The errors of all our contracts: a call to one may fail in another. */
export const OWN_ERRORS: Abi = [...priorityInboxAbi, ...gatewayInboxAbi, ...relayedMessengerAbi].filter(
  (item) => item.type === "error",
);

const ROLE_NAMES = new Map<unknown, string>(Object.entries(ROLES).map(([name, id]) => [id, name]));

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
