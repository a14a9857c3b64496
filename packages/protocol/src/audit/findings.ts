// What stands between a chain's users and the hatch's promise. There is no I/O here.

import { hatchDelay } from "@priority-tree/client";
import { LAYERS, type LayerName, optionName } from "@priority-tree/rpc";
import { formatEther, parseEther } from "viem";
import { bridgeRisksOf } from "./bridge-findings.ts";
import type { ChainFacts, LayerFacts } from "./facts.ts";
import { hatchFlawsOf, hatchRisksOf } from "./hatch-findings.ts";
import { messengerFlawsOf, messengerRisksOf, UNJUDGED } from "./messenger-findings.ts";
import { dateOf, type Note } from "./note.ts";
import { powerRisksOf, scheduledCallsOf, shortTimelocksOf } from "./power-findings.ts";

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
  /** The calls that may then follow, if each takes the quota. Each needs its proofs. */
  provingTimes: number;
}

/** Thousands of times the default fee. A way out that costs more is none for most users. */
const PROHIBITIVE_FEE = parseEther("0.1");

/** Well over what either stack takes to finalize a checkpoint on L1, and to show its block on a Gateway. */
const CHECKPOINT_SECONDS = 2 * 3600;

type Judged = [layer: LayerName, defeats: boolean, note: Note];

/** The wait that the settling layer's hatch stands for, whether or not anything defeats it. */
function promisedWait(chain: ChainFacts): WorstWait | undefined {
  const { settlement, expiryPeriod } = chain;
  const hatch = chain.layers.find(({ layer }) => layer === settlement)?.hatch;
  if (!hatch) return undefined;
  const ahead = chain.totalOperations - chain.firstUnexecuted;
  // `escape` sends a checkpoint only once the operation has expired.
  const checkpoint = settlement === "gateway" ? CHECKPOINT_SECONDS : 0;
  // Anyone can put more requests ahead first, so the hatch's own limit is taken where it has one.
  const opening = hatch.maxDelay ?? hatchDelay(hatch, ahead);
  return { ahead, seconds: expiryPeriod + checkpoint + opening, provingTimes: Math.ceil((ahead + 1) / hatch.quota) };
}

function* requestFindings({ fee, isRetired, layers: [l1] }: ChainFacts): Generator<Judged> {
  if (isRetired) yield ["l1", true, ["retired", "The inbox is retired. Audit the one that replaces it."]];
  if (isRetired || fee <= PROHIBITIVE_FEE) return;
  const remedy = l1?.admin ? "Only the admin can lower" : "There is no admin to lower";
  const message = `A light request costs ${formatEther(fee)} ETH now, which prices users out. ${remedy} the fee's settings.`;
  yield ["l1", true, ["prohibitive_fee", message]];
}

function* forcedStayFindings({ forcedStays, gatewayChainId }: ChainFacts): Generator<Judged> {
  for (const { epoch, chainId, inbox, isClosed } of forcedStays) {
    const stay = `L1 ended epoch ${epoch} by force`;
    if (isClosed === false) {
      const message = `${stay}, and the inbox ${inbox} has not closed it, so both layers can execute the same operations.`;
      yield ["gateway", true, ["both_layers_execute", message]];
    } else if (!isClosed) {
      const message = `${stay}. Chain ${chainId} was not read, so its inbox ${inbox} may be executing still.`;
      // An audit reads only the chain that is linked now.
      yield ["gateway", chainId === gatewayChainId, ["forced_stay_unread", message]];
    }
  }
}

function* moveFindings(chain: ChainFacts): Generator<Judged> {
  const { settlement, layers, gatewayChainId, gatewayProblem, forcedResumeAt } = chain;
  const isAway = settlement !== "l1";
  if (settlement === "moving") {
    const message =
      "The chain is moving, and no layer executes until the message is carried and, on L1, the admin resumes.";
    yield ["l1", true, ["moving", message]];
  }
  if (gatewayChainId !== undefined && layers.length === 1)
    yield [
      "gateway",
      isAway,
      ["gateway_unread", `Chain ${gatewayChainId} was not read. Give ${optionName("gatewayRpcUrls")}.`],
    ];
  if (gatewayProblem) yield ["gateway", isAway, ["gateway_unconfirmed", gatewayProblem]];
  if (forcedResumeAt !== undefined) {
    const message = `From ${dateOf(forcedResumeAt)}, the admin may resume at counters of its choice, which can skip operations.`;
    yield ["l1", false, ["forced_resume", message]];
  }
  yield* forcedStayFindings(chain);
  for (const risk of bridgeRisksOf(chain)) yield ["gateway", false, risk];
}

function* layerFindings(chain: ChainFacts, facts: LayerFacts, wait: number | undefined): Generator<Judged> {
  const { layer } = facts;
  const settles = layer === chain.settlement;
  for (const flaw of hatchFlawsOf(facts, settles)) yield [layer, settles, flaw];
  // On a Gateway a report needs a checkpoint, and the way back needs the record.
  const other = chain.layers.find((one) => one !== facts);
  for (const flaw of messengerFlawsOf(facts, other)) yield [layer, chain.settlement !== "l1", flaw];
  // L1's admin rules the chain wherever it settles.
  const rules = settles || layer === "l1";
  for (const { note, voids } of scheduledCallsOf(facts, chain.readAt + (wait ?? 0)))
    yield [layer, rules && voids, note];
  for (const risk of [...powerRisksOf(facts), ...hatchRisksOf(facts)]) yield [layer, false, risk];
  if (rules && wait) for (const risk of shortTimelocksOf(facts, wait)) yield [layer, false, risk];
  for (const risk of messengerRisksOf(facts))
    yield [layer, settles && layer === "gateway" && UNJUDGED.includes(risk[0]), risk];
}

/** Those that defeat the promise come first. */
export function findingsOf(chain: ChainFacts): Finding[] {
  const wait = promisedWait(chain)?.seconds;
  const ofLayers = chain.layers.flatMap((facts) => [...layerFindings(chain, facts, wait)]);
  return [...moveFindings(chain), ...requestFindings(chain), ...ofLayers]
    .map(([layer, defeats, [code, message]]) => {
      return { code, layer, defeats, message: `${LAYERS[layer].name.replace(/^t/, "T")}: ${message}` };
    })
    .sort((a, b) => Number(b.defeats) - Number(a.defeats));
}

/** Undefined unless a user with no role could escape within it. */
export function worstWaitOf(chain: ChainFacts): WorstWait | undefined {
  return findingsOf(chain).some(({ defeats }) => defeats) ? undefined : promisedWait(chain);
}
