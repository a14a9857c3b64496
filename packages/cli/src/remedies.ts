// What to type when a step of an admin's procedure is refused.
import type { StepRefusalCode, StepRefusedError } from "@priority-tree/protocol";

const NO_VERIFIER = `--verifier 0x${"0".repeat(40)}`;
const ABANDON = "To give those funds up, add --abandon-bridge with the address of each bridge.";

/** `run` gives a command line for the inbox that the remedy acts on. `cancelling` withdraws a timelock's operation. */
const REMEDIES: Record<StepRefusalCode, (run: (words: string) => string, cancelling: string) => string> = {
  not_a_verifier: () =>
    "Give a contract that implements IValidityVerifier or IBatchVerifier. Behind a hatch, it must not take its caller for the inbox.",
  inbox_cannot_verify: () =>
    'Give a verifier that answers isProven, or bring the inbox to this release: upgrade its proxy, or replace it with "priority-tree deploy --from-inbox" on L1 and "priority-tree gateway deploy --replace" on a Gateway.',
  hatch_cannot_verify: (run) => `Put a new hatch around the verifier, with ${run("hatch deploy")}.`,
  verifier_of_another_inbox: (run) =>
    `Deploy a verifier for this inbox, and install it with ${run("admin set-verifier")} or ${run("hatch deploy")}.`,
  verifier_of_another_inbox_at_deployment: (run) =>
    `Give ${NO_VERIFIER}, deploy a verifier for the new inbox, and install it with ${run("admin set-verifier")} or ${run("hatch deploy")}.`,
  verifier_unchosen: () =>
    `Name it with --verifier. If it must know the new inbox's address, give ${NO_VERIFIER} and install it afterwards.`,
  admin_unchosen: () => "Name the admin with --admin.",
  messenger_unchosen: () =>
    "Have messages proven, with --op-registry, --arbitrum-outbox, or --l1-anchor and --gateway-anchor. Or name a key to trust with them, with --relayer.",
  hatch_without_role: (run) =>
    `Grant it first, with ${run("admin grant")}, or let ${run("hatch deploy")} install a hatch.`,
  hatch_over_relayer: (run) =>
    `Link a Gateway with anchors: "priority-tree gateway deploy --replace". Or go without a hatch there: ${run("admin set-verifier --drop-hatch")} takes one away.`,
  drops_hatch: (run) =>
    `To keep a hatch, give the verifier to ${run("hatch deploy")}. To go without, add --drop-hatch.`,
  drops_reports: () =>
    "Execute the reported operations first. Or add --drop-reports, and their users must report again.",
  revokes_hatch: (run) =>
    `To go without a hatch, run ${run("admin set-verifier --drop-hatch")}. To replace the inbox, run "priority-tree admin retire".`,
  move_drops_verifier: (run) => `Set one with ${run("admin set-verifier")}. To go without, add --drop-verifier.`,
  move_drops_hatch: (run) => `Install one with ${run("hatch deploy")}. To go without, add --drop-hatch.`,
  forged_gateway: () => `Or link a new inbox there: "priority-tree gateway deploy --replace".`,
  forged_gateway_true_record: () => "Run this again with --despite-forgery.",
  forged_gateway_false_record: (run) =>
    `Resume without it: ${run("gateway force-resume --announce")}, and after the delay ${run("gateway force-resume")}.`,
  stay_open: (run) =>
    `Close the stay first: ${run("gateway leave --no-wait")}. If the Gateway will never take a transaction again, leave its node out and add --gateway-gone.`,
  forced_stay_open: (run) => `Close it first: ${run("gateway leave")}.`,
  not_announced: () => "Start with --announce.",
  counters_unknown: () => "State them with --first-unexecuted and --last-batch.",
  counters_differ: () => "Leave out --first-unexecuted and --last-batch.",
  record_differs: (run) =>
    `State the record's counters. If you know it to be false, first run ${run("gateway discard-record")}.`,
  not_a_proxy: (run) =>
    `Replace it: ${run("admin retire")}, and then "priority-tree deploy --upgradeable" with --from-inbox.`,
  not_an_implementation: () => "Give --implementation the address of the code that the proxy is to run.",
  implementation_of_another_chain: () => "Deploy it again, with the inbox's chain id and expiry period.",
  implementation_too_old: () => "Build it against this release.",
  drops_hooks: () =>
    "Build your contract against this release, deploy it, and give it as --implementation. To go without them, add --drop-hooks.",
  upgrade_changes_state: () =>
    "Its storage is laid out otherwise, or it lacks or overrides those functions. Inherit the same inbox, and only append to its storage.",
  upgrade_changes_price: () => "If its own quote() is meant to, add --reprice.",
  last_upgrade: () => "Have it inherit UUPSUpgradeable, with an _authorizeUpgrade that lets that account pass.",
  not_the_signer: () => "Use its key, or --unsigned or --safe-file for a multisig.",
  overwrites_operation: (_, cancelling) =>
    `Execute that one first. Or withdraw it with ${cancelling}, and ask for all that you want in one command.`,
  outdated_operation: (_, cancelling) => `Withdraw it with ${cancelling}, and run this again.`,
  executed_before: () => "To do it again, add --again.",
  bridge_on_immutable_inbox: () =>
    'Use an inbox of "priority-tree deploy --upgradeable". To keep this one for the life of the bridge, add --immutable-inbox.',
  bridge_without_verifier: (run) => `Set one first, with ${run("admin set-verifier")}.`,
  bridges_unknown: () =>
    "Add a node that keeps its logs, with --rpc-url. To go on whatever a bridge may lose, add --abandon-bridge all.",
  strands_bridge: (run) =>
    `Keep this inbox, and if it is a proxy, use ${run("upgrade")}. Or let users withdraw and claim first; if it is retired already, that needs ${run("admin retire --cancel")}. ${ABANDON}`,
  unguards_bridge: () => `Keep a verifier on each layer. ${ABANDON}`,
  executor_unchecked: (run) =>
    `Take the role away with ${run("admin revoke")}, run this again, and then grant it back. ${ABANDON}`,
  commitment_unproven: () => `Have a node of L2 that you trust confirm it, with --l2-rpc-url. ${ABANDON}`,
  commitment_unknown: (run) =>
    `Execute a batch, or state the hash of its last block on L2 with ${run("admin set-commitment")}.`,
  not_retired: (run) => `Have its admin run ${run("admin retire")} first.`,
  retired: (run) =>
    `Give the new inbox's address. If none took over, ${run("admin retire --cancel")} puts this one back in service.`,
};

export function remedyOf({ code, inbox, operation }: StepRefusedError): string {
  const where = inbox?.layer === "gateway" ? " --layer gateway" : inbox ? ` --address ${inbox.address}` : "";
  // An operation's target may be a messenger or a proxy's admin, which no command takes as its address.
  const layer = inbox?.layer === "gateway" ? where : "";
  const cancelling = `"priority-tree admin cancel --operation ${operation}${layer}"`;
  return REMEDIES[code]((words) => `"priority-tree ${words}${where}"`, cancelling);
}
