import { priorityInboxAbi as abi, DEFAULT_GAS_RESERVE } from "@priority-tree/client";
import type { Network, View } from "@priority-tree/rpc";
import type { Address } from "viem";
import { type Outcome, ok, warning } from "./report.ts";

/** It asks for Amsterdam's reserve under Osaka too, since the admin may need weeks to raise it. */
export async function checkGasReserve(l1: Network, inbox: Address): Promise<Outcome> {
  const view = l1.view as View;
  const reserve = await view.read(inbox)({ abi, functionName: "gasReserve" });
  const subject = `The gas reserve of ${reserve.toLocaleString("en-US")}`;
  if (reserve >= DEFAULT_GAS_RESERVE) return ok(`${subject} covers the dearest append, under Osaka and Amsterdam.`);
  const finding = view.head.isAmsterdam
    ? "does not cover the dearest append under Amsterdam, which L1 runs"
    : "will not cover the dearest append once L1 runs Amsterdam";
  return warning(
    `${subject} ${finding}. A request with a wallet's estimate could run out of gas.`,
    `Raise it to ${DEFAULT_GAS_RESERVE.toLocaleString("en-US")} with "priority-tree admin set-gas-reserve".`,
  );
}
