import { type Address, isAddressEqual } from "viem";
import { type BoundCall, callTo } from "../contracts/calls.ts";
import { type Administered, type GatewayInbox, type Inbox, openMessenger, readerOf } from "../contracts/open.ts";
import { ROLES } from "../contracts/roles.ts";
import { findHatch } from "../hatch/read.ts";
import { StepRefusedError } from "./refusal.ts";
import { isRetired, requireInService } from "./retire.ts";

export type RoleName = "executor" | "relayer";

/** A call that the contract's admin must make. */
export interface AdminCall {
  contract: Administered;
  call: BoundCall;
}

export interface RoleCall extends AdminCall {
  /** Whether the account has the role before the call. */
  isHeld: boolean;
}

export async function grantRoleCall(inbox: Inbox | GatewayInbox, role: RoleName, account: Address): Promise<RoleCall> {
  await requireInService(inbox);
  return roleCall(inbox, "grantRole", role, account);
}

export async function revokeRoleCall(inbox: Inbox | GatewayInbox, role: RoleName, account: Address): Promise<RoleCall> {
  const hatch = role === "executor" ? await findHatch(readerOf(inbox.network), inbox.address) : undefined;
  if (hatch && isAddressEqual(hatch.address, account) && !(await isRetired(inbox))) {
    const finding = `${hatch.address} is the escape hatch. Without its role it executes nothing, and once open it holds the executors back too.`;
    throw new StepRefusedError("revokes_hatch", finding, inbox);
  }
  return roleCall(inbox, "revokeRole", role, account);
}

/** The account's own call, which needs no admin. */
export function renounceRoleCall(inbox: Inbox | GatewayInbox, role: RoleName, account: Address): Promise<RoleCall> {
  return roleCall(inbox, "renounceRole", role, account);
}

/** The executor's role is on the inbox, and the relayer's on its messenger. */
export async function contractWithRole(inbox: Inbox | GatewayInbox, role: RoleName) {
  return role === "relayer" ? openMessenger(inbox) : inbox;
}

async function roleCall(
  inbox: Inbox | GatewayInbox,
  change: "grantRole" | "revokeRole" | "renounceRole",
  role: RoleName,
  account: Address,
): Promise<RoleCall> {
  const contract = await contractWithRole(inbox, role);
  const id = role === "relayer" ? ROLES.RELAYER_ROLE : ROLES.EXECUTOR_ROLE;
  const isHeld = await contract.read.hasRole([id, account]);
  return { contract, call: callTo(contract as Inbox, change, [id, account]), isHeld };
}
