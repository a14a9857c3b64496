import { isAddressEqual } from "viem";
import { readForcedStays } from "../audit/forced-stays.ts";
import type { GatewayInbox, Inbox } from "../contracts/open.ts";

/**
 * While L1 settles: the epoch of a stay that it ended by force, and that this Gateway has not closed. The Gateway
 * executes beside L1 then, or will once anyone relays the late entry.
 */
export async function findOpenStay(inbox: Inbox, gateway: GatewayInbox): Promise<bigint | undefined> {
  const [ours, theirs] = await Promise.all([inbox.read.status(), gateway.read.status()]);
  if (theirs.settling) return theirs.epoch <= ours.epoch ? theirs.epoch : undefined;
  if (ours.epoch === 0n || (await gateway.read.recordOf([ours.epoch])).closed) return undefined;
  // Only the logs tell an entry that never arrived from one that was for an inbox which this one has replaced.
  const stays = await readForcedStays(inbox, gateway.network);
  // The same deployer gets the same address on each new chain.
  const own = stays.filter(
    (stay) => stay.chainId === gateway.network.chainId && isAddressEqual(stay.inbox, gateway.address),
  );
  const open = own.find((stay) => !stay.isClosed);
  return open && BigInt(open.epoch);
}
