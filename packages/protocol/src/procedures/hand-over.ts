// Hands a contract over to another admin. It takes two steps, so that it cannot go to an account that cannot act.
import { ProverError } from "@priority-tree/rpc";
import { type Address, getAddress, zeroAddress } from "viem";
import type { AdminChange } from "../admin/change.ts";
import { type BoundCall, callTo } from "../contracts/calls.ts";
import type { GatewayInbox, Inbox, Messenger } from "../contracts/open.ts";

type Transferable = Inbox | GatewayInbox | Messenger;

/** The admin's calls that name the next one. Naming the present one withdraws a transfer. */
export async function transferCalls(transferable: Transferable, given: Address): Promise<BoundCall[]> {
  const [contract, to] = [transferable as Inbox, getAddress(given)];
  if (to === zeroAddress) {
    throw new ProverError("The zero address can accept nothing.", { cure: "Name a key, a multisig or a timelock." });
  }
  const [next] = await contract.read.pendingDefaultAdmin();
  if (to !== (await contract.read.defaultAdmin())) {
    return next === to ? [] : [callTo(contract, "beginDefaultAdminTransfer", [to])];
  }
  return next === zeroAddress ? [] : [callTo(contract, "cancelDefaultAdminTransfer", [])];
}

/** The second step, which the next admin takes. Undefined if none is named. */
export async function acceptanceChange(
  transferable: Transferable,
): Promise<(AdminChange & { nextAdmin: Address }) | undefined> {
  const contract = transferable as Inbox;
  const [nextAdmin, schedule] = await contract.read.pendingDefaultAdmin();
  if (nextAdmin === zeroAddress) return undefined;
  return {
    contract,
    nextAdmin,
    purpose: "accept the admin's role",
    request: [],
    followsState: true,
    isEarly: (await contract.network.client.getBlock()).timestamp < schedule + 1,
    plan: async () => ({ calls: [callTo(contract, "acceptDefaultAdminTransfer", [])] }),
  };
}
