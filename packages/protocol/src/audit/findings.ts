// What stands between a chain's users and the hatch's promise. There is no I/O here.
import { LAYERS, type LayerName } from "@priority-tree/rpc";
import type { ChainFacts, LayerFacts } from "./facts.ts";
import { messengerFlawsOf, messengerRisksOf, type Note } from "./messenger-findings.ts";
import type { Holder } from "./powers.ts";

export interface Finding {
  code: string;
  layer: LayerName;
  /** True if the promise does not hold as things are, or cannot be seen to. Otherwise, someone could make it fail. */
  defeats: boolean;
  message: string;
}

/** For an operation that is requested now, and reported when it expires. */
export interface WorstWait {
  ahead: number;
  /** Until it has executed or the hatch can open. */
  seconds: number;
  /** The calls that may then follow, each of which needs its proofs. */
  provingTimes: number;
}

function soonBy({ timelock }: Holder): string {
  return timelock ? `after its timelock of ${timelock} s` : "with no delay that can be seen from here";
}

/** What leaves users without a way out while this layer settles. */
function* flawsOf({ verifier, hatch }: LayerFacts): Generator<Note> {
  if (!verifier)
    yield ["no_verifier", "There is no verifier, so an executor can call operations executed that L2 never ran."];
  if (!hatch) yield ["no_hatch", "There is no escape hatch, so the executors can leave an operation waiting for ever."];
  if (hatch && !hatch.hasRole)
    yield ["hatch_without_role", "The hatch lacks the executor role, so it can execute nothing."];
  if (hatch?.wrapsHatch) yield ["nested_hatch", "The hatch wraps another, and the two can block each other."];
  if (hatch && !hatch.isOurBuild) {
    yield [
      "unknown_hatch_code",
      "The hatch's code is not what this package deploys. Verify its source before you rely on it.",
    ];
  }
}

function* risksOf({ layer, admin, handover, proxy, hatch, parent }: LayerFacts, settles: boolean): Generator<Note> {
  if (admin) {
    const more = layer === "l1" ? "price requests out, or move the chain" : "or end the stay";
    yield ["admin", `The admin ${admin.address} can replace the verifier and any hatch, ${more}, ${soonBy(admin)}.`];
  }
  if (handover) yield ["handover_pending", `The admin's role is being handed over to ${handover.to}.`];
  if (proxy) {
    const who = proxy.owner
      ? `${proxy.owner.address} can, ${soonBy(proxy.owner)}`
      : "its implementation decides who can";
    yield ["upgradeable", `The inbox is a proxy, and an upgrade can change any rule: ${who}.`];
  }
  if (hatch && parent === "unsupported") {
    yield [
      "parent_unbound",
      "The inbox cannot tell a verifier a batch's parent, so the hatch is safe only if batches cannot fork.",
    ];
  }
  if (hatch && parent === "unknown" && settles) {
    yield [
      "parent_unknown",
      "The last batch's commitment is unknown, so a verifier that binds the parent passes nothing until the admin states it.",
    ];
  }
}

export function findingsOf({ settlement, layers, gatewayChainId, forcedResumeAt }: ChainFacts): Finding[] {
  const findings: Finding[] = [];
  const add = (layer: LayerName, defeats: boolean, [code, message]: Note): void => {
    findings.push({ code, layer, defeats, message: `${LAYERS[layer].name.replace(/^t/, "T")}: ${message}` });
  };
  if (settlement === "moving") {
    add("l1", true, [
      "moving",
      "The chain is moving, and no layer executes until the message is carried and, on L1, the admin resumes.",
    ]);
  }
  if (gatewayChainId !== undefined && layers.length === 1) {
    add("gateway", settlement !== "l1", [
      "gateway_unread",
      `Chain ${gatewayChainId} was not read. Give --gateway-rpc-url.`,
    ]);
  }
  if (forcedResumeAt !== undefined) {
    const from = new Date(forcedResumeAt * 1000).toISOString();
    add("l1", false, [
      "forced_resume",
      `From ${from}, the admin may resume at counters of its choice, which can skip operations.`,
    ]);
  }
  for (const facts of layers) {
    const settles = facts.layer === settlement;
    for (const flaw of flawsOf(facts)) add(facts.layer, settles, flaw);
    const other = layers.find((one) => one !== facts);
    // On a Gateway a report needs a checkpoint, and the way back needs the record.
    for (const flaw of messengerFlawsOf(facts, other)) add(facts.layer, settlement !== "l1", flaw);
    for (const risk of [...risksOf(facts, settles), ...messengerRisksOf(facts)]) add(facts.layer, false, risk);
  }
  return findings.sort((a, b) => Number(b.defeats) - Number(a.defeats));
}

/** Undefined if nothing bounds the wait. */
export function worstWaitOf(chain: ChainFacts): WorstWait | undefined {
  const hatch = chain.layers.find(({ layer }) => layer === chain.settlement)?.hatch;
  if (!hatch || findingsOf(chain).some(({ defeats }) => defeats)) return undefined;
  const ahead = chain.totalOperations - chain.firstUnexecuted;
  return {
    ahead,
    seconds: chain.expiryPeriod + hatch.grace + ahead * hatch.step,
    provingTimes: Math.ceil((ahead + 1) / hatch.quota),
  };
}
