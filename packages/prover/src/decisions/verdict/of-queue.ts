// Whether the queue moves: its batches, its operations, their deadlines, and a move between the layers.

import type { HatchStatus, WaitingFor } from "@priority-tree/client";
import { positionInWords } from "@priority-tree/protocol";
import type { Culprit, Evidence, Inquiry } from "./evidence.ts";
import { backlogOf, counted, networkOf, nodeInUse, oldestWait, risk, roughly, trouble } from "./evidence.ts";

const LONG_BACKLOG = { operations: 10_000, batches: 100 };
const DEADLINE_NEAR_SECONDS = 6 * 3600;

/** The waits that only an operator can end. Each completes "The next batch is waiting for …". */
const BLOCKS: Partial<Record<WaitingFor, string>> = {
  signer: "an executor key",
  funds: "funds for gas",
  revert: "a revert to be fixed",
  quota: "enough operations to meet the open hatch's quota",
};

const STUCK: Partial<Record<WaitingFor, string>> = {
  stuck_transaction: "a stuck transaction",
  cancellation: "an earlier transaction to be cancelled",
};

export const batches: Inquiry = ({ status, waitReason, invalid }) => {
  const { waitingFor, lastBatch, nextBatch, nextOperation } = status;
  const [block, stuck] = waitingFor ? [BLOCKS[waitingFor], STUCK[waitingFor]] : [];
  const waits = `The next batch is waiting for ${block ?? stuck}.${waitReason ? ` ${waitReason}` : ""}`;
  const next = { batch: lastBatch + 1 };
  const waiting = nextBatch - lastBatch - 1;
  const goOn = `with batch ${nextBatch} from operation ${nextOperation}`;
  return [
    block !== undefined && trouble("batch_blocked", waits, next),
    stuck !== undefined && trouble("transaction_stuck", waits, next),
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
    waiting > LONG_BACKLOG.batches &&
      risk("backlog", `${waiting.toLocaleString("en-US")} batches wait to execute.`, next),
  ];
};

export const operations: Inquiry = (evidence) => {
  if (evidence.settlesElsewhere)
    return [
      risk("settles_elsewhere", "The chain settles on a Gateway that is not read, so what is pending is unknown."),
    ];
  const { status, patience, expiryPeriod } = evidence;
  const operation = status.firstUnexecuted;
  const [wait, backlog] = [oldestWait(evidence), backlogOf(evidence)];
  const isExpired = wait > (expiryPeriod || Number.POSITIVE_INFINITY);
  const waited = `Operation ${operation} has waited for ${roughly(wait)}${isExpired ? ", and is past its expiry" : ""}.`;
  return [
    (wait > patience.overdueAfter || isExpired) && trouble("operation_overdue", waited, { operation }),
    backlog > LONG_BACKLOG.operations &&
      risk("backlog", `${counted(backlog, "operation")} are pending.`, { operation }),
  ];
};

export const hatches: Inquiry = (evidence) =>
  (evidence.status.hatches ?? []).flatMap((hatch) => {
    const { layer, open, due, problem } = hatch;
    const isOpen = `Anyone may execute proven batches, until operation ${due - 1} has executed.`;
    return [
      open ? trouble("hatch_open", isOpen, { layer, operation: due - 1 }) : nearestDeadline(evidence, hatch),
      problem !== undefined && risk("hatch_unread", problem, { layer }),
    ];
  });

function nearestDeadline({ now, executedInLastHour }: Evidence, hatch: HatchStatus): ReturnType<Inquiry>[number] {
  const { layer, deadlines, operationsPerHour } = hatch;
  const [nearest] = deadlines;
  if (!nearest) return undefined;
  const culprit = { layer, operation: nearest.index };
  const reported = `Operation ${nearest.index} was reported late`;
  if (operationsPerHour === undefined)
    return trouble("reported_late", `${reported}, and anyone can open the escape hatch now.`, culprit);
  const left = Math.max(0, nearest.opensAt - now);
  const message =
    `${reported}, and lets anyone open the escape hatch in ${roughly(left)}. Executing ` +
    `${operationsPerHour.toLocaleString("en-US")} an hour keeps it shut; the last hour saw ${executedInLastHour.toLocaleString("en-US")}.`;
  const isPressing = left < DEADLINE_NEAR_SECONDS || operationsPerHour > executedInLastHour;
  return (isPressing ? trouble : risk)("reported_late", message, culprit);
}

export const move: Inquiry = (evidence) => {
  const { settlement, delivery, waitingFor } = evidence.status;
  const position = positionInWords(evidence.status);
  // A batch that waits for the message's funds has told of them already.
  const isTold = delivery?.hold === "funds" && waitingFor === "funds";
  if (delivery?.stalled && !isTold)
    return [trouble("message_stalled", `${position} ${delivery.reason}`, culpritOfMessage(evidence))];
  return [settlement === "moving" && risk("moving", `${position} No layer executes meanwhile.`)];
};

function culpritOfMessage(evidence: Evidence): Culprit {
  const { awaiting, delivery, waitingFor, lastBatch } = evidence.status;
  const origin = networkOf(evidence, awaiting === "record" ? "gateway" : "l1");
  if (delivery?.waitingFor === "node" && origin) return nodeInUse(origin);
  const relayer = origin?.accounts.find(({ roles }) => roles.includes("relayer"));
  if (delivery?.waitingFor === "key" && relayer) return { account: relayer.address };
  return waitingFor ? { batch: lastBatch + 1 } : {};
}
