// What the follower of one contract does next. A state, an event and the time go in, and a state and actions come out.
// `load`, `read` and `commit` are each answered by an event, and only one of them is open at a time.
import type { Counters } from "@priority-tree/protocol";
import { type Logger, retryWait } from "@priority-tree/rpc";
import { type Health, healthAfter } from "./health.ts";
import type { LayerRecord, Problem } from "./records.ts";

/** Some logs of one kind are missing, or what we hold is wrong. */
export type MismatchKind = "operations" | "batches" | "conflict";

export type Fault =
  /** The logs disagree with the contract. `canReadCloser` says that there is a more careful way left to read them. */
  | { cause: "mismatch"; problem: Problem; kind: MismatchKind; canReadCloser: boolean }
  /** The node fails, or its head is `behind` the cursor. `other` is no fault of a node, so no other node can help. */
  | { cause: "node" | "behind" | "other"; problem: Problem; stack?: string }
  | { cause: "store" };

/** What the last poll showed. A view is named by its key. */
export interface Observation {
  view: string | undefined;
  /** Why the poll failed, if it did. */
  outage?: Problem;
  /** A write of anyone's failed, and only a commit can show that the store works again. */
  storeFails: boolean;
  /** The layer's health as it is stored. */
  shown?: Health;
}

export type FollowingEvent =
  | ({ type: "polled" } & Observation)
  | { type: "loaded" | "committed"; layer: LayerRecord }
  | ({ type: "read" } & StepSummary)
  /** With `restarts`, nothing was read yet, and a better start may be found. */
  | { type: "failed"; fault: Fault; restarts: boolean };

export interface StepSummary {
  view: string;
  end: Counters;
  atHead: boolean;
  /** The layer after the step, if nothing but its block numbers moved. */
  quiet?: LayerRecord;
  /** What is amiss although reading works. */
  warning?: Problem;
}

export interface ReadOrder {
  base: LayerRecord;
  /** Go back to where logs of this kind may be missing, or with `thorough` to all that could be wrong. */
  repair: { kind: MismatchKind; thorough: boolean } | undefined;
  /** A head below the cursor is a chain that shrank, and no node that lags. */
  rewound: boolean;
}

export type Action =
  | { type: "load" }
  | ({ type: "read" } & ReadOrder)
  | { type: "commit"; health: Health }
  /** The step that was read counts, whether or not it was stored. With `recovered`, the node is trusted again. */
  | { type: "advance"; recovered: boolean }
  | { type: "leave-node"; why: string; lags: boolean }
  /** Store the layer's health alone. */
  | { type: "show"; health: Health }
  | { type: "log"; level: keyof Logger; message: string; fields?: object };

export interface Following {
  readonly firstWait: number;
  readonly development: boolean;
  observed: Observation;
  busy: boolean;
  /** A cache of the stored layer, ahead of it by quiet steps. It is dropped whenever a write fails. */
  layer?: LayerRecord;
  storedAt?: number;
  /** The view that was last read to its head, or failed at. */
  tried?: string;
  /** The step that is being committed. */
  step?: StepSummary;
  trouble?: Trouble;
}

/** All that has gone wrong since reading last worked. */
interface Trouble {
  cause: Fault["cause"];
  failures: number;
  since?: number;
  retryAt?: number;
  /** The last mismatch, until a step has tried to repair it. */
  mismatch?: MismatchKind;
  /** How far reading had come at a mismatch, and when the first one was. */
  stuck?: { at: number; since: number };
}

type Outcome = [Following, Action[]];

/** A cursor that moved over empty blocks is stored this often. Losing it only means reading them again. */
const STORE_QUIET_EVERY_MS = 60_000;
/** On a development chain, a head that stays behind this long was rewound by a test, and will not catch up. */
const REWOUND_AFTER_MS = 15_000;
const THOROUGH_AFTER_FAILURES = 3;
/** Reading ever more carefully can take hours over a long history, and must not keep a mismatch untold that long. */
const SILENT_REPAIR_MS = 3000;

/** `firstWait` is the wait after a first failure. It doubles with each further one. */
export function startFollowing(firstWait: number, development: boolean): Following {
  return { firstWait, development, observed: { view: undefined, storeFails: false }, busy: false };
}

export function follow(state: Following, event: FollowingEvent, now: number): Outcome {
  switch (event.type) {
    case "polled":
      return polled({ ...state, observed: event }, now);
    case "loaded":
      return proceed({ ...state, layer: event.layer }, now);
    case "read":
      return read(state, event, now);
    case "committed": {
      const observed = { ...state.observed, storeFails: false, shown: event.layer };
      return advance({ ...state, observed, storedAt: now }, state.step as StepSummary, event.layer, now);
    }
    case "failed":
      return failed(state, event, now);
  }
}

function polled(state: Following, now: number): Outcome {
  const { busy, trouble, observed, tried } = state;
  const moved = observed.view !== tried;
  // A node that lags is tried again as soon as its head moves.
  const isDue = trouble ? now >= (trouble.retryAt ?? now) || (trouble.cause === "behind" && moved) : true;
  const hasWork = trouble || moved || observed.outage || observed.storeFails;
  if (busy || !isDue || !hasWork) return [state, []];
  return proceed(state, now);
}

function proceed(state: Following, now: number): Outcome {
  const { observed, layer, trouble, development } = state;
  if (observed.outage) return countFailure(state, { cause: "other", problem: observed.outage }, now);
  if (!layer) return [{ ...state, busy: true }, [{ type: "load" }]];
  const repair = trouble?.mismatch && { kind: trouble.mismatch, thorough: trouble.failures >= THOROUGH_AFTER_FAILURES };
  const rewound = development && trouble?.cause === "behind" && now - (trouble.since ?? now) > REWOUND_AFTER_MS;
  return [{ ...state, busy: true }, [{ type: "read", base: layer, repair, rewound }]];
}

function read(state: Following, step: StepSummary, now: number): Outcome {
  const { storedAt, observed } = state;
  const { state: was, problem } = state.layer as LayerRecord;
  const mayWait = storedAt !== undefined && now - storedAt < STORE_QUIET_EVERY_MS && !observed.storeFails;
  if (step.quiet && mayWait && step.warning?.code === problem?.code) return advance(state, step, step.quiet, now);
  const health: Health = recovers(state, step)
    ? { state: step.atHead ? "live" : "syncing", problem: step.warning }
    : { state: was, problem };
  return [{ ...state, step }, [{ type: "commit", health }]];
}

/** Reading old blocks again is no recovery until it passes the place where it got stuck. */
function recovers({ trouble }: Following, { atHead, end }: StepSummary): boolean {
  return atHead || reach(end) > (trouble?.stuck?.at ?? -1);
}

function advance(before: Following, step: StepSummary, layer: LayerRecord, now: number): Outcome {
  const recovered = recovers(before, step);
  const trouble = recovered ? undefined : before.trouble && { ...before.trouble, mismatch: undefined };
  const state = { ...before, layer, trouble, step: undefined, tried: step.atHead ? step.view : undefined };
  const actions: Action[] = [{ type: "advance", recovered }, ...newsOf(before.layer as LayerRecord, layer)];
  // At the head it waits for a poll, so that the chains of one network go on sharing their calls.
  return andThen(actions, step.atHead ? [{ ...state, busy: false }, []] : proceed(state, now));
}

function newsOf(before: Health, { problem }: Health): Action[] {
  if (problem?.code === before.problem?.code) return [];
  if (problem) return [{ type: "log", level: "warn", message: problem.message }];
  const message = before.state === "live" ? "Blocks become final again." : "Reading works again.";
  return [{ type: "log", level: "info", message }];
}

function failed(before: Following, event: Extract<FollowingEvent, { type: "failed" }>, now: number): Outcome {
  const { fault, restarts } = event;
  let state: Following = { ...before, step: undefined, tried: before.observed.view };
  const actions: Action[] = [];
  if (fault.cause !== "store" && fault.cause !== "other")
    actions.push({ type: "leave-node", why: fault.problem.message, lags: fault.cause === "behind" });

  if (fault.cause === "mismatch") {
    const { at = -1, since = now } = state.trouble?.stuck ?? {};
    const stuck = { at: Math.max(at, state.layer ? reach(state.layer.cursor) : -1), since };
    state = { ...state, trouble: { failures: 0, ...state.trouble, cause: "mismatch", mismatch: fault.kind, stuck } };
    // A mismatch is no failure yet while there is a more careful way to read.
    if (fault.canReadCloser && now - since < SILENT_REPAIR_MS)
      return andThen(
        [...actions, { type: "log", level: "debug", message: fault.problem.message }],
        proceed(state, now),
      );
  }
  // A commit that failed may or may not have happened, so only the store can say where we are.
  const isUnsure = fault.cause === "store" || (fault.cause === "other" && before.step !== undefined);
  if (isUnsure || restarts) state = { ...state, layer: undefined, storedAt: undefined };
  return andThen(actions, countFailure(state, fault, now));
}

function countFailure(before: Following, fault: Fault, now: number): Outcome {
  const { failures = 0, since = now } = before.trouble ?? {};
  const retryAt = now + retryWait(before.firstWait, failures);
  const trouble = { ...before.trouble, cause: fault.cause, failures: failures + 1, since, retryAt };
  const state = { ...before, busy: false, trouble };
  // The chain has logged it, and the store cannot record its own failure.
  if (fault.cause === "store") return [state, []];

  const { problem } = fault;
  const { shown } = state.observed;
  const health = healthAfter(problem, failures + 1, now - since);
  const fields = { state: health?.state, stack: "stack" in fault ? fault.stack : undefined };
  if (!health || (health.state === shown?.state && problem.code === shown.problem?.code)) {
    // What has a stack is a mistake in a program, and worth a warning even if it never comes again.
    const level = fields.stack && failures === 0 ? "warn" : "debug";
    return [state, [{ type: "log", level, message: problem.message, fields }]];
  }
  const level = health.state === "halted" ? "error" : "warn";
  const layer = state.layer && { ...state.layer, ...health };
  return [
    { ...state, layer },
    [
      { type: "log", level, message: problem.message, fields },
      { type: "show", health },
    ],
  ];
}

function andThen(actions: Action[], [state, more]: Outcome): Outcome {
  return [state, [...actions, ...more]];
}

function reach({ totalOperations, lastBatch }: Counters): number {
  return totalOperations + lastBatch;
}
