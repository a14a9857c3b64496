// What must hold of an inbox and its L2 before a bridge is bound to them for life.

import { encodeHeader } from "@priority-tree/client";
import { type Network, ProverError } from "@priority-tree/rpc";
import { zeroAddress } from "viem";
import { readAdministration, readUpgrading } from "../audit/powers.ts";
import { readLastCommitment } from "../contracts/last-commitment.ts";
import type { Inbox } from "../contracts/open.ts";
import { StepRefusedError } from "../procedures/refusal.ts";
import { isRetired } from "../procedures/retire.ts";
import { requireBlockOfL2, requireOwnL2 } from "./guards.ts";

/** An heir's own code may decide who upgrades it, and is taken to let someone. */
async function canBeUpgraded({ network, address }: Inbox): Promise<boolean> {
  const proxy = await readUpgrading(network, address, (await readAdministration(network, address)).admin);
  if (!proxy) return false;
  return proxy.owner ? proxy.owner.address !== zeroAddress : !proxy.isStock;
}

async function requireCommittedBlock(inbox: Inbox, l2: Network): Promise<void> {
  const commitment = await readLastCommitment(inbox);
  if (commitment === undefined) {
    throw new ProverError(`The inbox ${inbox.address} is of release 1, and keeps no commitment to claim against.`, {
      cure: "Upgrade or replace it first.",
    });
  }
  if (commitment === null) {
    throw new StepRefusedError("commitment_unknown", "The inbox does not know its last batch's commitment.", inbox);
  }
  if (!encodeHeader(await requireBlockOfL2(l2, commitment))) {
    throw new ProverError("L2's headers do not hash as Ethereum's do, so no withdrawal could be claimed.");
  }
}

/** `immutableInbox` accepts an inbox that nobody can upgrade. */
export async function requireBridgeable(inbox: Inbox, l2: Network, { immutableInbox = false } = {}): Promise<void> {
  await requireOwnL2(inbox, l2);
  if (await isRetired(inbox)) throw new StepRefusedError("retired", `The inbox ${inbox.address} is retired.`, inbox);
  if (!immutableInbox && !(await canBeUpgraded(inbox))) {
    const finding = `Nobody can upgrade the inbox ${inbox.address}, and a bridge cannot follow it to a replacement.`;
    throw new StepRefusedError("bridge_on_immutable_inbox", finding, inbox);
  }
  await requireCommittedBlock(inbox, l2);
  // An executor could otherwise replace the commitment that was just checked, and pin its own once there is a verifier.
  if ((await inbox.read.verifier()) === zeroAddress) {
    const finding = `The inbox ${inbox.address} has no verifier, so its executor could commit any state.`;
    throw new StepRefusedError("bridge_without_verifier", finding, inbox);
  }
  const [head, { commitment }] = await Promise.all([inbox.read.firstUnexecuted(), inbox.read.origin()]);
  // Nothing vouches for these but the inbox's deployer, and L2 would credit one that poses as a deposit.
  const firstOwn = commitment.startIndex + commitment.treeSize;
  if (head < firstOwn) {
    throw new ProverError(`Operations that the inbox took over at its start are pending, up to ${firstOwn - 1n}.`, {
      cure: "Execute them first.",
    });
  }
}
