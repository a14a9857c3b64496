// What to do about one nonce until it is used. Times are in resend periods, by a monotonic clock.
//
// A fee rises only when price is why the transaction waits: a pool holds it and blocks pass it over, or the nodes call
// it underpriced. Bytes that are refused for another reason follow the market, up or down, and outbid nothing.
import { formatGwei } from "viem";
import type { Refusal } from "../nodes/refusal.ts";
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

export interface Flight {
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
export interface Outlook {
  block: number;
  quote: Quote;
  /** By a new estimate. Undefined if the call fails now. */
  gas: bigint | undefined;
  /** An earlier nonce is not mined, so blocks could not have taken this one. */
  queued: boolean;
}

export type Remedy =
  | { action: "wait" }
  | { action: "hold"; reason: string }
  /** A `probe` is far above the market. If no pool takes it at once, it must not stay on offer. */
  | { action: "sign"; terms: Terms; probe: boolean };

const WAIT: Remedy = { action: "wait" };
const RETRY_UNDERPRICED_AFTER = 1 / 6;
/** A pool's least fee may fall again, so what it has refused is forgotten after this long. */
const FORGET_OUTBID_AFTER = 50;
/** Outbidding a transaction in a pool takes a step or two. A pool's least fee can be many steps away. */
const GENTLE_STEPS = 2;

export function isDue({ sent }: Flight, now: number): boolean {
  return !sent || now - sent.at >= (sent.rejection?.refusal === "underpriced" ? RETRY_UNDERPRICED_AFTER : 1);
}

export function afterBroadcast(
  flight: Flight,
  { rejection, block, nodes }: { rejection: Rejection | undefined; block: number; nodes: number },
  now: number,
): Flight {
  const before = flight.sent;
  // Pools that hear of it for the first time get their own period to have it mined.
  const isSame = before && before.rejection?.refusal === rejection?.refusal && nodes <= before.nodes;
  const sent = isSame ? { ...before, at: now, rejection } : { at: now, since: now, block, nodes, rejection };
  const { fees } = flight.terms;
  if (!rejection) return { ...flight, sent, pooled: fees, outbid: undefined };
  if (rejection.refusal !== "underpriced") return { ...flight, sent };

  const kept = flight.outbid && now - flight.outbid.at < FORGET_OUTBID_AFTER ? flight.outbid : undefined;
  const isHigher = !kept || fees.maxPriorityFeePerGas > kept.fees.maxPriorityFeePerGas;
  const outbid = isHigher ? { fees, attempts: (kept?.attempts ?? 0) + 1, at: now } : kept;
  return { ...flight, sent, outbid };
}

export function afterSigning(flight: Flight, terms: Terms): Flight {
  return { ...flight, terms, sent: undefined, pooled: feesToOutbid(flight) };
}

/** What a replacement must outbid. Bytes that were found in the store may be in a pool until a node says otherwise. */
export function feesToOutbid({ terms, sent, pooled }: Flight): Fees | undefined {
  return sent?.rejection ? pooled : terms.fees;
}

export function review(flight: Flight, outlook: Outlook, limits: FeeLimits, now: number): Remedy {
  const { sent } = flight;
  if (!sent || sent.rejection?.refusal === "nonce-too-low") return WAIT;
  if (sent.rejection?.refusal === "underpriced") return outbidPool(flight, outlook, limits);
  if (sent.rejection) return renew(flight, outlook, limits);
  const isPassedOver = now - sent.since >= 1 && outlook.block !== sent.block;
  return isPassedOver ? outbidBlocks(flight, outlook, limits) : WAIT;
}

function outbidBlocks(flight: Flight, outlook: Outlook, limits: FeeLimits): Remedy {
  const { fees } = flight.terms;
  const { quote, queued } = outlook;
  const market = marketOf(quote, limits.leastTip);
  if (queued && paysMarket(fees, market)) return WAIT;

  const highest = highestUsefulTip(quote, limits.leastTip);
  const tip = fees.maxPriorityFeePerGas;
  if (bump(tip) > highest && coversBaseFee(fees, market) && !lacksGas(flight.terms, outlook)) {
    const reason =
      `Nonce ${flight.nonce} is not mined, though its tip of ${formatGwei(tip)} gwei is well above the market. ` +
      "Check that the nodes pass transactions on, or raise --min-priority-fee.";
    return { action: "hold", reason };
  }
  return raise(flight, outlook, limits, fees, { ...market, tip: min(highest, max(market.tip, nextTip(tip, quote))) });
}

/** The nodes' word is all that shows their least fee, so only the ceiling bounds this. */
function outbidPool(flight: Flight, outlook: Outlook, limits: FeeLimits): Remedy {
  // Another node may have refused it for its gas, and must see the lower fee with enough gas before any higher one.
  if (outlook.gas && lacksGas(flight.terms, outlook))
    return { action: "sign", terms: { ...flight.terms, gas: outlook.gas }, probe: false };
  const { fees, attempts } = flight.outbid ?? { fees: flight.terms.fees, attempts: 1 };
  const { quote } = outlook;
  const step = (attempts > GENTLE_STEPS ? steepTip : nextTip)(fees.maxPriorityFeePerGas, quote);
  // A transaction that is in the way may have its cap from dearer times. A higher cap costs nothing, as a tip would.
  const { baseFee } = quote;
  const dearer = baseFee && attempts > 1 ? max(baseFee, min(4n * baseFee, limits.ceiling / 4n)) : baseFee;
  const tip = max(marketOf(quote, limits.leastTip).tip, step);
  const remedy = raise(flight, outlook, limits, fees, { baseFee: dearer, tip });
  if (remedy.action !== "sign") return remedy;
  return { ...remedy, probe: remedy.terms.fees.maxPriorityFeePerGas > highestUsefulTip(quote, limits.leastTip) };
}

function raise(flight: Flight, outlook: Outlook, { ceiling }: FeeLimits, previous: Fees, market: Market): Remedy {
  const { gas: before } = flight.terms;
  const { gas = before } = outlook;
  // The limit is lowered only if it stands in the way of a fee, since then the first estimate was far too high.
  for (const limit of [max(before, gas), gas]) {
    const fees = chooseFees(market, limit, ceiling, previous);
    if (fees) return { action: "sign", terms: { gas: limit, fees }, probe: false };
  }
  return { action: "hold", reason: whyNoFees(market, gas, ceiling, flight.nonce) };
}

/** Each attempt is stored, so a new one is signed only if it differs by enough to matter. */
function renew({ terms, pooled }: Flight, outlook: Outlook, { ceiling, leastTip }: FeeLimits): Remedy {
  const market = marketOf(outlook.quote, leastTip);
  const gas = outlook.gas ?? terms.gas;
  const fees = chooseFees(market, gas, ceiling, pooled);
  if (!fees) return WAIT;
  const priceOf = (offer: Fees): bigint => (market.baseFee ?? 0n) + offer.maxPriorityFeePerGas;
  const differs =
    lacksGas(terms, outlook) ||
    gas * 2n < terms.gas ||
    priceOf(terms.fees) > priceOf(fees) * 2n ||
    terms.fees.maxFeePerGas > fees.maxFeePerGas * 2n ||
    (!coversBaseFee(terms.fees, market) && fees.maxFeePerGas > terms.fees.maxFeePerGas);
  return differs ? { action: "sign", terms: { gas, fees }, probe: false } : WAIT;
}

function lacksGas(terms: Terms, { gas = terms.gas }: Outlook): boolean {
  return gas * 10n > terms.gas * 11n;
}

function coversBaseFee({ maxFeePerGas, maxPriorityFeePerGas }: Fees, { baseFee = 0n, tip }: Market): boolean {
  return maxFeePerGas >= baseFee + min(tip, maxPriorityFeePerGas);
}
