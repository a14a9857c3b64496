// Whether the queue moves: its batches, its operations, their deadlines, and a move between the layers.

import { type HatchStatus, OPERATOR_WAITS, type VerdictReason, WAITS } from "@priority-tree/client";
import { positionInWords } from "@priority-tree/protocol";
import { timeInWords } from "../hatch.ts";
import { pauseInWords } from "../pause.ts";
import { backlogOf, type HealthFacts, isBacklogKnown, l1Now, networkOf, oldestWait } from "./facts.ts";
import { counted, nodeInUse, type Rule, reasonAt, risk, roughly, type Subject, trouble } from "./reason.ts";
import { LONG_BACKLOG, levelOfDeadline } from "./thresholds.ts";

export const batches: Rule = ({ status, waiting, invalid, refusal }) => {
  const { waitingFor, lastBatch, nextBatch, nextOperation } = status;
  const code = waitingFor && OPERATOR_WAITS[waitingFor];
  const next = { batch: lastBatch + 1 };
  const queued = nextBatch - lastBatch - 1;
  const goOn = `with batch ${nextBatch} from operation ${nextOperation}`;
  return [
    // A halt and a pause are listed with their own causes.
    code &&
      code !== "halted" &&
      code !== "paused" &&
      trouble(code, `The next batch waits for ${WAITS[waitingFor]}. ${waiting?.reason ?? ""}`.trim(), next),
    invalid?.replaced === true &&
      trouble(
        "batch_replaced",
        `The chain executed another batch ${invalid.number} than the one that was put. The sequencer must adopt it, and go on ${goOn}.`,
        { batch: invalid.number },
      ),
    invalid?.replaced === false &&
      trouble(
        "batch_invalid",
        `Batch ${invalid.number} is invalid, and can never execute. The sequencer must withdraw it, or seal again ${goOn}.`,
        { batch: invalid.number },
      ),
    refusal !== undefined && trouble("batch_refused", refusal),
    queued > LONG_BACKLOG.batches &&
      risk("backlog", `${queued.toLocaleString("en-US")} batches wait to execute.`, next),
  ];
};

export const operations: Rule = (facts) => {
  if (facts.settlesElsewhere)
    return [
      risk("settles_elsewhere", "The chain settles on a Gateway that is not read, so what is pending is unknown."),
    ];
  if (!isBacklogKnown(facts)) return [];
  const operation = facts.status.firstUnexecuted;
  const [wait, backlog] = [oldestWait(facts), backlogOf(facts)];
  // An adapter may give 0 for an operation that has no expiry.
  const isExpired = l1Now(facts) > (facts.oldest?.expiresAt || Number.POSITIVE_INFINITY);
  const waited = `Operation ${operation} has waited for ${roughly(wait)}${isExpired ? ", and is past its expiry" : ""}.`;
  return [
    (wait > facts.thresholds.overdueAfter || isExpired) && trouble("operation_overdue", waited, { operation }),
    backlog > LONG_BACKLOG.operations &&
      risk("backlog", `${counted(backlog, "operation")} are pending.`, { operation }),
  ];
};

/**
 * The rule that needs no cause: work waits, and none of it executes. Operations and batches each have their clock, so
 * empty batches cannot hide a queue that stands still. Work whose age is not known is as old as this process.
 */
export function noProgress(facts: HealthFacts): VerdictReason | undefined {
  const { status, now, waiting, executedAt, thresholds, startedAt } = facts;
  if (!isBacklogKnown(facts) || status.settlement === "moving") return undefined;
  const standstill = (clock: number, ...times: (number | undefined)[]): number => {
    const known = times.filter((time) => time !== undefined);
    return known.length > 0 ? clock - Math.max(...known) : now - startedAt;
  };
  const ofOperations =
    backlogOf(facts) > 0 ? standstill(l1Now(facts), status.oldestPendingAt, executedAt.operation) : 0;
  const ofBatches = waiting ? standstill(now, waiting.putAt, executedAt.batch) : 0;
  const seconds = Math.max(ofOperations, ofBatches);
  if (seconds <= thresholds.stalledAfter) return undefined;

  const { firstUnexecuted: operation, lastBatch, confirmedOperations, waitingFor } = status;
  const [work, subject] =
    ofOperations >= ofBatches ? ["operation", { operation }] : ["batch", { batch: lastBatch + 1 }];
  const next = waitingFor
    ? `Batch ${lastBatch + 1} waits for ${WAITS[waitingFor]}`
    : `Operation ${operation} waits for ${WAITS[operation < confirmedOperations ? "sequencer" : "confirmations"]}`;
  const level = seconds > thresholds.overdueAfter ? "in_trouble" : "at_risk";
  return reasonAt(level, "no_progress", `No ${work} has executed for ${roughly(seconds)}. ${next}.`, subject);
}

export const hatches: Rule = (facts) =>
  (facts.status.hatches ?? []).flatMap((hatch) => {
    const { layer, open, due, problem, lacksRole } = hatch;
    const isOpen = lacksRole
      ? `The escape hatch is open until operation ${due - 1} has executed.`
      : `Anyone may execute proven batches, until operation ${due - 1} has executed.`;
    const unusable = "The escape hatch lacks the executor role, so nothing can be forced through it.";
    return [
      open ? trouble("hatch_open", isOpen, { layer, operation: due - 1 }) : nearestDeadline(facts, hatch),
      lacksRole && risk("hatch_unusable", unusable, { layer }),
      problem !== undefined && risk("hatch_unread", problem, { layer }),
    ];
  });

function nearestDeadline(facts: HealthFacts, hatch: HatchStatus): VerdictReason | undefined {
  const { executedInLastHour } = facts;
  const { layer, deadlines, operationsPerHour } = hatch;
  const [nearest] = deadlines;
  if (!nearest) return undefined;
  const subject = { layer, operation: nearest.index };
  const reported = `Operation ${nearest.index} was reported late`;
  if (operationsPerHour === undefined)
    return trouble("reported_late", `${reported}, and anyone can open the escape hatch now.`, subject);
  const left = Math.max(0, nearest.opensAt - Math.max(facts.now, networkOf(facts, layer)?.head?.timestamp ?? 0));
  const message =
    `${reported}, and lets anyone open the escape hatch in ${roughly(left)}. Executing ` +
    `${operationsPerHour.toLocaleString("en-US")} an hour keeps it shut; the last hour saw ${executedInLastHour.toLocaleString("en-US")}.`;
  return reasonAt(levelOfDeadline(left, operationsPerHour > executedInLastHour), "reported_late", message, subject);
}

export const move: Rule = (facts) => {
  const { settlement, delivery, waitingFor } = facts.status;
  const position = positionInWords(facts.status);
  // A batch that waits for the message's funds has told of them already.
  const isTold = delivery?.hold === "funds" && waitingFor === "funds";
  if (delivery?.stalled && !isTold)
    return [trouble("message_stalled", `${position} ${delivery.reason}`, subjectOfMessage(facts))];
  return [
    settlement === "moving" && risk("moving", `${position} No layer executes meanwhile.`),
    settlement === "away" && risk("settles_elsewhere", position),
  ];
};

function subjectOfMessage(facts: HealthFacts): Subject {
  const { awaiting, delivery, waitingFor, lastBatch } = facts.status;
  const origin = networkOf(facts, awaiting === "record" ? "gateway" : "l1");
  if (delivery?.waitingFor === "node" && origin) return nodeInUse(origin);
  const relayer = origin?.accounts.find(({ roles }) => roles.includes("relayer"));
  if (delivery?.waitingFor === "key" && relayer) return { account: relayer.address };
  return waitingFor ? { batch: lastBatch + 1 } : {};
}

/** It excuses nothing: operations still grow overdue, and a hatch's deadlines still run. */
export const paused: Rule = ({ status: { pause } }) => [pause && risk("paused", pauseInWords(pause))];

export const forcedResume: Rule = ({ status: { forcedResumeAt } }) => [
  forcedResumeAt !== undefined &&
    risk(
      "forced_resume",
      `A forced resume is announced. From ${timeInWords(forcedResumeAt)}, the admin may bring the chain back to L1 without the Gateway's record.`,
    ),
];
