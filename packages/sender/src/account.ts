// What one key does next: a state, an event and the time go in, and a state and actions come out.
// Each action is answered by at most one event, and all that follows from it is done before the next action.
import { type Address, formatEther } from "viem";
import { afterUse, NO_FAILURES, raisedGas, waitAfterFailures } from "./failures.ts";
import { chooseFees, whyNoFees } from "./fees.ts";
import { type Call, mostGas, TRANSFER_GAS } from "./gas.ts";
import { marketOf } from "./market.ts";
import { nextNonce, type OpenNonce, planNonces } from "./nonces.ts";
import type {
  Account,
  Action,
  Draft,
  Event,
  PendingTransaction,
  Policy,
  Round,
  Subject,
  TrackedTransaction,
  Wait,
} from "./state.ts";
import { NO_WORK } from "./store.ts";
import { afterBroadcast, afterDrop, afterSigning, feesToOutbid, isDue, reviewFee, type Terms } from "./transaction.ts";

type Outcome = [Account, Action[]];
type On<Type> = Extract<Event, { type: Type }>;

/** How long a node is not trusted with what it has just failed at. */
const DISTRUST_FOR = 100;
/** A transaction that stays too large this long is cancelled, to free its nonce for other jobs. */
const GIVE_UP_AFTER = 2;

const NEW_ROUND = { stuck: undefined, committed: 0n, queue: [], waits: new Map() };

export function openAccount(address: Address, policy: Policy): Account {
  const round = { ...NEW_ROUND, head: { number: 0, gasLimit: 0n }, mined: 0, pooled: 0 };
  return { address, policy, open: new Map(), failures: new Map(), waryUntil: 0, everywhereUntil: 0, round };
}

/** Providers bill each call, and the pool's count matters only for a transaction that is old or refused. */
export function needsPoolCount({ open }: Account, mined: number, now: number): boolean {
  return [...open.values()].some(({ nonce, since, sent }) => nonce >= mined && (now - since >= 1 || sent?.rejection));
}

export function step(account: Account, event: Event, now: number): Outcome {
  switch (event.type) {
    case "counted":
      return counted(account, event, now);
    case "planned":
      return planned(account, event, now);
    case "settled":
      return [forget(noteUse(account, event, now), event.nonce), []];
    case "abandoned":
      return [forget(account, event.nonce), []];
    case "reopened":
      return [account, []];
    case "reviewed":
      return reviewed(account, event, now);
    case "priced":
      return event.draft.purpose === "raise" ? raise(account, event, now) : priceAtMarket(account, event, now);
    case "signed":
      return signed(account, event, now);
    case "unsigned":
      return unsigned(account, event.draft, event.wait, now);
    case "sent":
      return sent(account, event, now);
    case "failed":
      return failed(account, event);
  }
}

function counted(before: Account, { stored, jobs, shared, head, mined, pooled }: On<"counted">, now: number): Outcome {
  const tracked = stored.map((transaction) => track(before.open.get(transaction.nonce), transaction, now));
  const nonces = tracked.map(
    ({ nonce, last: { job }, attempts, since, signedAt }): OpenNonce => ({
      nonce,
      signedFor: job === undefined ? "filler" : jobs.has(job) ? "own" : "other",
      age: now - since,
      idle: now - signedAt,
      sawBlock: head.number !== attempts[0]?.signedBlock,
    }),
  );
  const { actions, stuck, gap } = planNonces(nonces, { mined, pooled, shared, ...before.policy });
  const account: Account = {
    ...before,
    open: new Map(tracked.map((transaction) => [transaction.nonce, transaction])),
    waryUntil: gap === undefined ? before.waryUntil : now + DISTRUST_FOR,
    everywhereUntil: stuck === undefined ? before.everywhereUntil : now + DISTRUST_FOR,
    round: { ...NEW_ROUND, head, mined, pooled, stuck },
  };
  const actionsFor = ({ nonce, last }: TrackedTransaction, at: number): Action[] => {
    const [type, subject] = [actions[at], { nonce, job: nonces[at]?.signedFor === "own" ? last.job : undefined }];
    if (type === "leave") return [];
    if (type === "settle" || type === "abandon") return [{ type, ...subject }];
    if (type === "pass-on") return resend(account, subject, false, now);
    const reopen: Action[] = last.minedBlock === null ? [] : [{ type: "reopen", ...subject }];
    if (last.cancels) return [...reopen, ...resend(account, subject, true, now)];
    return [...reopen, type === "clear" ? cancel(account, subject) : { type: "review", ...subject }];
  };
  const fill = gap === undefined ? [] : [cancel(account, { job: undefined, nonce: gap })];
  return [account, [...tracked.flatMap(actionsFor), ...fill]];
}

/** Gives each request the next nonce, unless that would queue it behind one that the pool lacks. */
function planned(before: Account, { requests, head, mined, pooled, ...event }: On<"planned">, now: number): Outcome {
  const account = inRound(before, { head, mined, pooled });
  const next = nextNonce(
    { mined, pooled, signed: event.nextNonce },
    now < before.waryUntil ? 0 : before.policy.longestQueue,
  );
  if (next.dropped !== undefined) return [update(account, next.dropped, afterDrop), []];
  // A reorg during the round may have reopened a nonce that has to be cancelled before these are sent.
  if (mined < before.round.mined) return [account, []];

  const [waits, queue] = [new Map(account.round.waits), [] as Draft[]];
  for (const [job, { work = NO_WORK, ...request }] of requests) {
    const reason = waitAfterFailures(account.failures.get(job) ?? NO_FAILURES, work.from, now);
    if (reason) waits.set(job, { waitingFor: "revert", reason });
    else queue.push({ purpose: "new", job, nonce: next.nonce, work, ...request });
  }
  return takeNext(inRound(account, { waits, queue }));
}

function takeNext(account: Account): Outcome {
  const [draft, ...queue] = account.round.queue;
  return [inRound(account, { queue }), draft ? [{ ...draft, type: "price" }] : []];
}

function reviewed(account: Account, { job, nonce, review }: On<"reviewed">, now: number): Outcome {
  const subject = { job, nonce };
  if (review === "obsolete") return [account, [cancel(account, subject)]];
  if (review !== "wanted")
    return [account, [{ type: "price", purpose: "replace", work: NO_WORK, ...subject, ...review }]];
  const { sent } = transactionOf(account, nonce);
  if (account.policy.givesUp && sent?.rejection?.refusal === "too-large" && sent.at - sent.since >= GIVE_UP_AFTER)
    return [account, [{ type: "give-up", ...subject }, cancel(account, subject)]];
  return [account, resend(account, subject, true, now)];
}

/** The same bytes go to every node before a higher fee is signed, since that costs nothing. */
function resend(account: Account, { job, nonce }: Subject, mayRaise: boolean, now: number): Action[] {
  const transaction = transactionOf(account, nonce);
  if (!isDue(transaction, now)) return [];
  const isRepeat = transaction.sent !== undefined;
  const everywhere = isRepeat || now < account.everywhereUntil;
  return [{ type: "broadcast", job, nonce, everywhere, mayRaise: mayRaise && isRepeat }];
}

function cancel({ address, open }: Account, { job, nonce }: Subject): Action {
  const call: Call = { to: address, data: "0x", value: 0n };
  const work = open.get(nonce)?.last.work;
  return { type: "price", purpose: work ? "replace" : "fill", job, nonce, call, work: work ?? NO_WORK };
}

/** Offers the market's fees, or enough to outbid what a pool holds under the nonce. */
function priceAtMarket(account: Account, event: On<"priced">, now: number): Outcome {
  const { purpose, nonce } = event.draft;
  const draft = { ...event.draft, nonce: purpose === "new" ? Math.max(nonce, event.nextNonce) : nonce };
  const { ceiling, leastTip } = account.policy;
  // Some nodes fail a cancellation's estimate for lack of funds, which the balance shows more plainly.
  const gas = draft.gas === undefined ? (event.gas ?? TRANSFER_GAS) : gasFor(account, draft, draft.gas);
  const market = marketOf(event.quote, leastTip);
  const rival = purpose === "replace" ? feesToOutbid(transactionOf(account, nonce)) : undefined;
  const fees = chooseFees(market, gas, ceiling, rival);
  if (fees) return signIfAffordable(account, draft, { gas, fees }, event.balance, now);
  const reason = whyNoFees(market, gas, ceiling, rival && nonce);
  return unsigned(account, draft, { waitingFor: "stuck_transaction", reason }, now);
}

function raise(before: Account, event: On<"priced">, now: number): Outcome {
  const { draft, quote, gas } = event;
  const { head, mined } = before.round;
  const transaction = transactionOf(before, draft.nonce);
  const conditions = { block: head.number, quote, gas: gas && gasFor(before, draft, gas), queued: draft.nonce > mined };
  const decision = reviewFee(transaction, conditions, before.policy, now);
  const feeHeld = decision.action === "hold" ? decision.reason : undefined;
  const account = update(before, draft.nonce, () => ({ feeHeld, unsigned: undefined }));
  if (decision.action !== "sign") return [account, []];
  const fallback = decision.probe ? transaction.terms : undefined;
  return signIfAffordable(account, { ...draft, fallback }, decision.terms, event.balance, now);
}

function signIfAffordable(account: Account, draft: Draft, terms: Terms, balance: bigint, now: number): Outcome {
  const left = balance - account.round.committed;
  if (costOf({ call: draft.call, terms }) <= left) return [account, [{ ...draft, type: "sign", terms }]];
  const reason = `${account.address} has ${formatEther(left)} ETH, too little for the transaction. Send it more.`;
  return unsigned(account, draft, { waitingFor: "funds", reason }, now);
}

function signed(before: Account, { draft, transaction }: On<"signed">, now: number): Outcome {
  const { job, nonce, purpose, fallback } = draft;
  const known = before.open.get(nonce);
  const tracked = { ...track(known, transaction, now), mayBePooled: known?.mayBePooled ?? false };
  // Of the attempts under one nonce, only one is paid for.
  const committed = before.round.committed + (known ? 0n : costOf(transaction));
  const account = { ...inRound(before, { committed }), open: new Map(before.open).set(nonce, tracked) };
  const everywhere = purpose === "raise" || now < account.everywhereUntil;
  return [account, [{ type: "broadcast", job, nonce, everywhere, fallback }]];
}

function unsigned(before: Account, draft: Draft, wait: Wait | undefined, now: number): Outcome {
  if (draft.purpose === "new" || draft.purpose === "fill")
    return takeNext(wait ? inRound(before, { waits: new Map(before.round.waits).set(draft.job, wait) }) : before);
  const account = update(before, draft.nonce, () => ({ unsigned: wait }));
  // What is to be replaced is worth no higher fee.
  return [account, draft.purpose === "replace" ? resend(account, draft, false, now) : []];
}

function sent(before: Account, { broadcast, rejection, nodes }: On<"sent">, now: number): Outcome {
  const { nonce, mayRaise, fallback } = broadcast;
  const { head, pooled } = before.round;
  const account = update(before, nonce, (transaction) => ({
    ...afterBroadcast(transaction, { rejection, block: head.number, nodes }, now),
    mayBePooled: transaction.mayBePooled || !rejection,
  }));
  if (rejection && fallback) return fallBack(account, broadcast, fallback);
  // A pool that counts past the nonce has a transaction under it, and one with a gap below it may have.
  const isOurs = transactionOf(account, nonce).mayBePooled && rejection?.refusal !== "underpriced";
  const isOthers = !isOurs && pooled !== nonce;
  if (mayRaise && (account.policy.outbidsOthers || !isOthers))
    return [account, [{ ...sameCall(account, broadcast), type: "price" }]];
  return takeNext(rejection ? inRound(account, { queue: [] }) : account);
}

function failed(before: Account, { action, reason }: On<"failed">): Outcome {
  if (action.type === "broadcast") {
    const account = update(inRound(before, { queue: [] }), action.nonce, () => ({ mayBePooled: true }));
    return action.fallback ? fallBack(account, action, action.fallback) : [account, []];
  }
  if (action.type !== "price" || action.purpose !== "raise") return takeNext(before);
  const why = `Nonce ${action.nonce} is not mined yet, and its fee cannot be reviewed: ${reason}`;
  return [update(before, action.nonce, () => ({ unsigned: { waitingFor: "stuck_transaction", reason: why } })), []];
}

/** The refusals may be a passing fault, and a probe that stayed on offer would be paid in full when it ends. */
function fallBack(account: Account, subject: Subject, terms: Terms): Outcome {
  return [account, [{ ...sameCall(account, subject), type: "sign", terms }]];
}

function sameCall(account: Account, { job, nonce }: Subject): Draft {
  const { call, last } = transactionOf(account, nonce);
  return { purpose: "raise", job, nonce, call, work: last.work };
}

function noteUse(account: Account, { job, nonce, receipt }: On<"settled">, now: number): Account {
  const { last } = transactionOf(account, nonce);
  if (job === undefined || (receipt?.attempt ?? last).cancels) return account;
  const failures = afterUse(account.failures.get(job) ?? NO_FAILURES, { nonce, work: last.work.from, receipt }, now);
  return { ...account, failures: new Map(account.failures).set(job, failures) };
}

/** Catches up with the store, in which another process may have signed. */
function track(known: TrackedTransaction | undefined, stored: PendingTransaction, now: number): TrackedTransaction {
  if (!known) return { ...stored, since: now, signedAt: now, mayBePooled: true };
  if (known.last.hash === stored.last.hash) return { ...known, ...stored };
  const anew = { signedAt: now, feeHeld: undefined, unsigned: undefined };
  return { ...known, ...afterSigning(known, stored.terms), ...stored, ...anew };
}

function gasFor({ failures, round }: Account, { job }: Subject, gas: bigint): bigint {
  return raisedGas(gas, failures.get(job) ?? NO_FAILURES, mostGas(gas, round.head.gasLimit));
}

function costOf({ call, terms }: Pick<PendingTransaction, "call" | "terms">): bigint {
  return terms.fees.maxFeePerGas * terms.gas + call.value;
}

function transactionOf({ open }: Account, nonce: number): TrackedTransaction {
  return open.get(nonce) as TrackedTransaction;
}

function inRound(account: Account, change: Partial<Round>): Account {
  return { ...account, round: { ...account.round, ...change } };
}

function update(
  account: Account,
  nonce: number,
  change: (transaction: TrackedTransaction) => Partial<TrackedTransaction>,
): Account {
  const known = account.open.get(nonce);
  return known ? { ...account, open: new Map(account.open).set(nonce, { ...known, ...change(known) }) } : account;
}

/** If a reorg reopens the nonce, its transaction is due at once. */
function forget(account: Account, nonce: number): Account {
  return { ...account, open: new Map([...account.open].filter(([known]) => known !== nonce)) };
}
