// An upgrade of the inbox's proxy, and its guards.

import { priorityInboxAbi as abi } from "@priority-tree/client";
import { optionName } from "@priority-tree/rpc";
import { type Address, getAddress } from "viem";
import type { AdminChange, Plan, Planning } from "../admin/change.ts";
import type { BoundCall } from "../contracts/calls.ts";
import { deployImplementation } from "../contracts/deploy.ts";
import { ifAnswered, readLatest, requireCode } from "../contracts/open.ts";
import { demandPassing } from "../contracts/simulate.ts";
import { hasProveAndExecute, readVerifierKind } from "../contracts/verifier.ts";
import { type InboxProxy, upgradeCall } from "../proxy/open.ts";
import { rehearseUpgrade } from "../proxy/rehearsal.ts";
import { readProxySlots } from "../proxy/slots.ts";
import { readBuild } from "../proxy/stock-build.ts";
import { StepRefusedError } from "./refusal.ts";

/** What the admin means the upgrade to change. */
export interface UpgradeChoices {
  dropHooks?: boolean;
  reprice?: boolean;
}

/** Without an `implementation`, it goes to this package's build. */
export function upgradeChange(
  proxy: InboxProxy,
  wanted: UpgradeChoices & { implementation?: Address },
): AdminChange<Plan & { implementation: Address }> {
  const { inbox, implementation: present } = proxy;
  const given = wanted.implementation && getAddress(wanted.implementation);
  return {
    contract: proxy.keeper,
    purpose: "upgrade the inbox",
    request: [inbox.address, given],
    followsState: true,
    async plan(planning) {
      const isThere = given ? given === present : (await readBuild(inbox.network, present)) === "current";
      if (isThere && !planning.again && !planning.scheduled) return { calls: [], implementation: present };
      const implementation = given ?? (await provideStockBuild(proxy, wanted, planning));
      return { calls: [await planUpgrade(proxy, implementation, wanted)], implementation };
    },
  };
}

/** The one that waits in the timelock, or else a new one. All that can be refused beforehand is, since it costs much. */
async function provideStockBuild(proxy: InboxProxy, choices: UpgradeChoices, planning: Planning): Promise<Address> {
  const { inbox, keeper, implementation } = proxy;
  await requireNoHooks(proxy, choices);
  // Both functions end with the implementation and the data.
  const waiting = await planning.findWaiting(
    keeper === inbox ? "upgradeToAndCall" : "upgradeAndCall",
    async (args) => (await readBuild(inbox.network, args.at(-2) as Address)) === "current",
  );
  if (waiting) return waiting.at(-2) as Address;
  return deployImplementation(inbox.network, await planning.deployer(), await inbox.read.origin(), implementation);
}

/** For an upgrade to a stock build. */
async function requireNoHooks({ inbox, implementation }: InboxProxy, choices: UpgradeChoices): Promise<void> {
  if (choices.dropHooks || (await readBuild(inbox.network, implementation)) !== "heir") return;
  const finding = `The inbox runs ${implementation}, which is not a stock build. It would lose any hooks and functions of its own.`;
  throw new StepRefusedError("drops_hooks", finding, inbox);
}

/** Both values are part of the code, so it is asked directly, and the refusal can give them. */
async function requireSameChain({ inbox }: InboxProxy, address: Address): Promise<void> {
  const { network } = inbox;
  await requireCode(network, address, optionName("implementation"));
  const behind = (await readProxySlots(network, address)).implementation;
  if (behind) throw new StepRefusedError("not_an_implementation", `${address} is a proxy itself, over ${behind}.`);
  const theirs = await ifAnswered(readLatest({ network, address })({ abi, functionName: "origin" }));
  if (!theirs) throw new StepRefusedError("not_an_implementation", `${address} does not answer as an inbox.`);
  const ours = await inbox.read.origin();
  if (theirs.l2ChainId === ours.l2ChainId && theirs.expiryPeriod === ours.expiryPeriod) return;
  const finding =
    theirs.l2ChainId === ours.l2ChainId
      ? `${address} has an expiry period of ${theirs.expiryPeriod} s, and the inbox one of ${ours.expiryPeriod} s.`
      : `${address} has the L2 chain id ${theirs.l2ChainId}, and the inbox ${ours.l2ChainId}.`;
  throw new StepRefusedError("implementation_of_another_chain", finding);
}

/** The way back to an earlier release's code can end at one that cannot ask today's verifier. */
async function requireVerifierServed({ inbox }: InboxProxy, implementation: Address): Promise<void> {
  const verifier = await inbox.read.verifier();
  if ((await readVerifierKind(inbox.network, verifier)) !== "validity") return;
  if (await hasProveAndExecute(inbox.network, implementation)) return;
  const finding = `${implementation} lacks proveAndExecute, which the verifier ${verifier} needs, so no batch could execute.`;
  throw new StepRefusedError("implementation_too_old", finding);
}

/** The call that upgrades the proxy, once a rehearsal has shown that the inbox stays what it is. */
export async function planUpgrade(proxy: InboxProxy, given: Address, choices: UpgradeChoices = {}): Promise<BoundCall> {
  const [{ inbox, keeper }, implementation] = [proxy, getAddress(given)];
  await requireSameChain(proxy, implementation);
  if ((await readBuild(inbox.network, implementation)) !== "heir") await requireNoHooks(proxy, choices);
  await requireVerifierServed(proxy, implementation);

  const { changed, staysUpgradeable } = await rehearseUpgrade(proxy, implementation);
  if (changed.some((name) => name !== "quote")) {
    const finding = `On ${implementation}, the inbox would no longer give the same ${changed.map((name) => `${name}()`).join(", ")}.`;
    throw new StepRefusedError("upgrade_changes_state", finding);
  }
  if (changed.length > 0 && !choices.reprice) {
    throw new StepRefusedError("upgrade_changes_price", `On ${implementation}, a request would pay another fee.`);
  }
  const [call, upgrader] = [upgradeCall(proxy, implementation), await keeper.read.defaultAdmin()];
  if (!staysUpgradeable) {
    // If the present code refuses every upgrade of this account, that is the cause.
    await demandPassing(upgradeCall(proxy, proxy.implementation), upgrader);
    throw new StepRefusedError("last_upgrade", `On ${implementation}, ${upgrader} could not upgrade the inbox again.`);
  }
  await demandPassing(call, upgrader);
  return call;
}
