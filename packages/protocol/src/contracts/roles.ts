import { EXECUTOR_ROLE } from "@priority-tree/client";
import { type Address, keccak256, toHex } from "viem";
import type { GatewayInbox, Inbox } from "./open.ts";

/** The ids of our contracts' roles, by the names of their constants. */
export const ROLES = {
  EXECUTOR_ROLE,
  RELAYER_ROLE: keccak256(toHex("RELAYER_ROLE")),
};

export function isExecutor(inbox: Inbox | GatewayInbox, account: Address): Promise<boolean> {
  return inbox.read.hasRole([ROLES.EXECUTOR_ROLE, account]);
}
