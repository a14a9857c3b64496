// What to do about one nonce until it is used. Times are in resend periods, by a monotonic clock.
//
// A fee rises only when price is why the transaction waits: a pool holds it and blocks pass it over, or the nodes call
// it underpriced. Bytes that are refused for another reason follow the market, up or down, and outbid nothing.

import type { Refusal } from "@priority-tree/rpc";
import { optionName } from "@priority-tree/rpc";
import { formatGwei } from "viem";
import { bump, chooseFees, type FeeLimits, type Fees, paysMarket, whyNoFees } from "./fees.ts";
import { highestUsefulTip, type Market, marketOf, max, min, nextTip, type Quote, steepTip } from "./market.ts";

/** A node's refusal of a transaction. `too-large` is about its bytes or its gas. */
export interface Rejection {
  refusal: Refusal | "too-large";
  details: string;
}

/** All that may differ between two attempts at the same call. */
export interface Terms {
  gas: bigint;
  fees: Fees;
}

export interface SendState {
  nonce: number;
  /** Those of the attempt that is on offer. */
  terms: Terms;
  /** Its last broadcast, to so many nodes. The answer has been the same since the time and the block given. */
  sent?: { at: number; since: number; block: number; nodes: number; rejection: Rejection | undefined };
  /** The fees of the last attempt that a pool took, which the next must outbid. */
  pooled?: Fees;
  /** The highest fees that the nodes have called too low, when that was, and how many attempts they have refused so. */
  outbid?: { fees: Fees; attempts: number; at: number };
}

/** What is known when an attempt has been sent again and is still not mined. */
export interface Conditions {
  block: number;
  quote: Quote;
  /** By a new estimate. Undefined if the call fails now. */
  gas: bigint | undefined;
  /** An earlier nonce is not mined, so blocks could not have taken this one. */
  queued: boolean;
}

export type FeeDecision =
  | { action: "wait" }
  | { action: "hold"; reason: string }
  /** A `probe` is far above the market. If no pool takes it at once, it must not stay on offer. */
  | { action: "sign"; terms: Terms; probe: boolean };

const WAIT: FeeDecision = { action: "wait" };
const RETRY_UNDERPRICED_AFTER = 1 / 6;
/** A pool's least fee may fall again, so what it has refused is forgotten after this long. */
const FORGET_OUTBID_AFTER = 50;
/** Outbidding a transaction in a pool takes a step or two. A pool's least fee can be many steps away. */
const GENTLE_STEPS = 2;

export function isDue({ sent }: SendState, now: number): boolean {
  return !sent || now - sent.at >= (sent.rejection?.refusal === "underpriced" ? RETRY_UNDERPRICED_AFTER : 1);
}

export function afterBroadcast(
  state: SendState,
  { rejection, block, nodes }: { rejection: Rejection | undefined; block: number; nodes: number },
  now: number,
): SendState {
  const before = state.sent;
  // Pools that hear of it for the first time get their own period to have it mined.
  const isSame = before && before.rejection?.refusal === rejection?.refusal && nodes <= before.nodes;
  const sent = isSame ? { ...before, at: now, rejection } : { at: now, since: now, block, nodes, rejection };
  const { fees } = state.terms;
  if (!rejection) return { ...state, sent, pooled: fees, outbid: undefined };
  if (rejection.refusal !== "underpriced") return { ...state, sent };

  const kept = state.outbid && now - state.outbid.at < FORGET_OUTBID_AFTER ? state.outbid : undefined;
  const isHigher = !kept || fees.maxPriorityFeePerGas > kept.fees.maxPriorityFeePerGas;
  const outbid = isHigher ? { fees, attempts: (kept?.attempts ?? 0) + 1, at: now } : kept;
  return { ...state, sent, outbid };
}

export function afterSigning(state: SendState, terms: Terms): SendState {
  return { ...state, terms, sent: undefined, pooled: feesToOutbid(state) };
}

/** The pool has lost a transaction that it took, so it is due at once. */
export function afterDrop(state: SendState): SendState {
  const { sent } = state;
  return sent && !sent.rejection ? { ...state, sent: { ...sent, at: Number.NEGATIVE_INFINITY } } : state;
}

/** What a replacement must outbid. Bytes that were found in the store may be in a pool until a node says otherwise. */
export function feesToOutbid({ terms, sent, pooled }: SendState): Fees | undefined {
  return sent?.rejection ? pooled : terms.fees;
}

export function reviewFee(state: SendState, conditions: Conditions, limits: FeeLimits, now: number): FeeDecision {
  const { sent } = state;
  if (!sent || sent.rejection?.refusal === "nonce-too-low") return WAIT;
  if (sent.rejection?.refusal === "underpriced") return outbidPool(state, conditions, limits);
  if (sent.rejection) return renew(state, conditions, limits);
  const isPassedOver = now - sent.since >= 1 && conditions.block !== sent.block;
  return isPassedOver ? outbidBlocks(state, conditions, limits) : WAIT;
}

function outbidBlocks(state: SendState, conditions: Conditions, limits: FeeLimits): FeeDecision {
  const { fees } = state.terms;
  const { quote, queued } = conditions;
  const market = marketOf(quote, limits.leastTip);
  if (queued && paysMarket(fees, market)) return WAIT;

  const highest = highestUsefulTip(quote, limits.leastTip);
  const tip = fees.maxPriorityFeePerGas;
  if (bump(tip) > highest && coversBaseFee(fees, market) && !lacksGas(state.terms, conditions)) {
    const reason =
      `Nonce ${state.nonce} is not mined, though its tip of ${formatGwei(tip)} gwei is well above the market. ` +
      `Check that the nodes pass transactions on, or raise ${optionName("minPriorityFee")}.`;
    return { action: "hold", reason };
  }
  return raise(state, conditions, limits, fees, { ...market, tip: min(highest, max(market.tip, nextTip(tip, quote))) });
}

/** The nodes' word is all that shows their least fee, so only the ceiling bounds this. */
function outbidPool(state: SendState, conditions: Conditions, limits: FeeLimits): FeeDecision {
  // Another node may have refused it for its gas, and must see the lower fee with enough gas before any higher one.
  if (conditions.gas && lacksGas(state.terms, conditions))
    return { action: "sign", terms: { ...state.terms, gas: conditions.gas }, probe: false };
  const { fees, attempts } = state.outbid ?? { fees: state.terms.fees, attempts: 1 };
  const { quote } = conditions;
  const step = (attempts > GENTLE_STEPS ? steepTip : nextTip)(fees.maxPriorityFeePerGas, quote);
  // A transaction that is in the way may have its cap from dearer times. A higher cap costs nothing, as a tip would.
  const { baseFee } = quote;
  const dearer = baseFee && attempts > 1 ? max(baseFee, min(4n * baseFee, limits.ceiling / 4n)) : baseFee;
  const tip = max(marketOf(quote, limits.leastTip).tip, step);
  const decision = raise(state, conditions, limits, fees, { baseFee: dearer, tip });
  if (decision.action !== "sign") return decision;
  return { ...decision, probe: decision.terms.fees.maxPriorityFeePerGas > highestUsefulTip(quote, limits.leastTip) };
}

function raise(
  state: SendState,
  conditions: Conditions,
  limits: FeeLimits,
  previous: Fees,
  market: Market,
): FeeDecision {
  const { ceiling } = limits;
  const { gas: before } = state.terms;
  const { gas = before } = conditions;
  // The limit is lowered only if it stands in the way of a fee, since then the first estimate was far too high.
  for (const limit of [max(before, gas), gas]) {
    const fees = chooseFees(market, limit, ceiling, previous);
    if (fees) return { action: "sign", terms: { gas: limit, fees }, probe: false };
  }
  return (
    startAgain(state.terms, conditions, limits) ?? {
      action: "hold",
      reason: whyNoFees(market, gas, ceiling, state.nonce),
    }
  );
}

/**
 * For terms that the ceiling lets nothing outbid. With too little gas they can never succeed, and a node may have
 * claimed to take them where no pool would.
 */
function startAgain(terms: Terms, conditions: Conditions, { ceiling, leastTip }: FeeLimits): FeeDecision | undefined {
  const { gas = terms.gas, quote } = conditions;
  const fees = lacksGas(terms, conditions) ? chooseFees(marketOf(quote, leastTip), gas, ceiling) : undefined;
  return fees && { action: "sign", terms: { gas, fees }, probe: false };
}

/** Each attempt is stored, so a new one is signed only if it differs by enough to matter. */
function renew({ terms, pooled }: SendState, conditions: Conditions, { ceiling, leastTip }: FeeLimits): FeeDecision {
  const market = marketOf(conditions.quote, leastTip);
  const gas = conditions.gas ?? terms.gas;
  const fees = chooseFees(market, gas, ceiling, pooled);
  if (!fees) return startAgain(terms, conditions, { ceiling, leastTip }) ?? WAIT;
  const priceOf = (offer: Fees): bigint => (market.baseFee ?? 0n) + offer.maxPriorityFeePerGas;
  const differs =
    lacksGas(terms, conditions) ||
    gas * 2n < terms.gas ||
    priceOf(terms.fees) > priceOf(fees) * 2n ||
    terms.fees.maxFeePerGas > fees.maxFeePerGas * 2n ||
    (!coversBaseFee(terms.fees, market) && fees.maxFeePerGas > terms.fees.maxFeePerGas);
  return differs ? { action: "sign", terms: { gas, fees }, probe: false } : WAIT;
}

function lacksGas(terms: Terms, { gas = terms.gas }: Conditions): boolean {
  return gas * 10n > terms.gas * 11n;
}

function coversBaseFee({ maxFeePerGas, maxPriorityFeePerGas }: Fees, { baseFee = 0n, tip }: Market): boolean {
  return maxFeePerGas >= baseFee + min(tip, maxPriorityFeePerGas);
}
