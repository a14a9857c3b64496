// Changes to the facts of a healthy chain. TROUBLE and RISK have the one reason that each gives, its subject and words.
import { KEY, NOW, reported } from "../support/health-facts.ts";

export const DAY = 86_400;
const HOUR = 3600;
const headAged = (age) => ({ head: { number: 900, timestamp: NOW - age } });
export const holding = (transactionsLeft, ...roles) => ({
  accounts: [{ address: KEY, roles, balance: "0", transactionsLeft }],
});
const failing = (code, state = "syncing") => ({ state, problem: { code, message: "Why." } });
const stalled = (awaiting, waitingFor) => ({
  settlement: "moving",
  awaiting,
  delivery: { waitingFor, reason: "Why.", stalled: true },
});
const IDLE = { totalOperations: 40, oldestPendingAt: undefined };
const AWAY = { status: { settlement: "gateway" }, nextLayer: "gateway" };

export const WELL = {
  "a batch that waits for its proof": { status: { waitingFor: "verifier" } },
  "a head of three minutes": { l1: headAged(180) },
  "a poll that has taken four seconds": { l1: { silentFor: 4 } },
  "an empty key where gas is free": { l1: holding(undefined, "executor") },
  "an idle Gateway that the chain does not use": { gateway: { ...headAged(DAY), unreadFor: DAY } },
  "a long queue that moves": { status: { oldestPendingAt: NOW - 5 * HOUR }, executedAt: { operation: NOW - HOUR } },
  "a first request after a quiet day": { executedAt: { operation: NOW - DAY } },
  "a first batch after a quiet day": { waiting: { putAt: NOW - 60 }, executedAt: { batch: NOW - DAY } },
  "no work for a day": { status: IDLE, executedAt: { operation: NOW - DAY }, startedAt: NOW - DAY },
  "a checkpoint on its way": {
    ...AWAY,
    status: { ...AWAY.status, awaiting: "checkpoint", delivery: { waitingFor: "finality", stalled: false } },
  },
  "a hatch with no reports": { status: reported(0, 0, { reports: 0, deadlines: [] }) },
  "a wait that its operator allows": {
    status: { oldestPendingAt: NOW - DAY },
    thresholds: { overdueAfter: 2 * DAY, stalledAfter: 2 * DAY, staleAfter: 180 },
  },
};
const [node, relayer] = [
  { layer: "l1", node: 1 },
  { layer: "gateway", account: KEY },
];
export const TROUBLE = [
  ["halted", { status: failing("deep_reorg", "halted") }, node, "Why."],
  ["halted", { status: failing("needs_snapshot", "halted") }, { operation: 40 }, "Why."],
  ["problem", { status: failing("node_unreachable"), l1: { silentFor: 60 } }, node, "Why."],
  ["problem", { status: failing("log_mismatch"), problemLayer: "gateway" }, { layer: "gateway", node: 1 }, "Why."],
  ["problem", { status: failing("store_failure") }, {}, "Why."],
  ["head_stale", { l1: headAged(300) }, node, "900, is 5 minutes old"],
  ["finality_stalled", { status: failing("finality_stalled", "live"), l1: { finalityStalled: true } }, node, "Why."],
  ["finality_stalled", { gateway: { finalityStalled: true } }, { layer: "gateway", node: 1 }, "of the Gateway"],
  ["node_forked", { l1: { nodes: ["in_use", "forked"] } }, { layer: "l1", node: 2 }, "Node 2 of L1"],
  ["no_funds", { l1: holding(0, "executor") }, { layer: "l1", account: KEY }, `${KEY} has 0 ETH on L1`],
  ["no_funds", { ...AWAY, gateway: holding(0, "relayer") }, relayer, "0 ETH on the Gateway"],
  [
    "batch_blocked",
    { status: { waitingFor: "revert" }, waiting: { reason: "No role." } },
    { batch: 7 },
    "batch. No role.",
  ],
  ["transaction_stuck", { status: { waitingFor: "cancellation" } }, { batch: 7 }, "cancelled"],
  ["message_stalled", { status: stalled("record", "node") }, { layer: "gateway", node: 1 }, "reach L1. Why."],
  ["message_stalled", { status: stalled("entry", "key"), l1: holding(500, "relayer") }, { account: KEY }, "Why."],
  ["message_stalled", { status: { ...stalled("entry", "anchor"), waitingFor: "move" } }, { batch: 7 }, "Why."],
  ["batch_invalid", { invalid: { number: 8, replaced: false } }, { batch: 8 }, "batch 8 from operation 42"],
  ["batch_refused", { refusal: "Why." }, {}, "Why."],
  [
    "no_progress",
    { status: { ...IDLE, waitingFor: "verifier" }, waiting: { putAt: NOW - 7 * HOUR } },
    { batch: 7 },
    "No batch has executed for 7 hours",
  ],
  ["batch_replaced", { invalid: { number: 6, replaced: true } }, { batch: 6 }, "another batch 6"],
  ["operation_overdue", { status: { oldestPendingAt: NOW - 4 * DAY } }, { operation: 40 }, "for 4 days."],
  ["operation_overdue", { l1: headAged(-4 * DAY) }, { operation: 40 }, "for 4 days."],
  ["operation_overdue", { oldest: { expiresAt: NOW - 1 } }, { operation: 40 }, "past its expiry"],
  ["reported_late", { status: reported(3 * 3600, 2) }, { layer: "l1", operation: 43 }, "in 3 hours"],
  ["reported_late", { status: reported(2 * DAY, 10.5) }, { layer: "l1", operation: 43 }, "10.5 an hour"],
  ["reported_late", { status: reported(-1, undefined) }, { layer: "l1", operation: 43 }, "hatch now"],
  ["hatch_open", { status: reported(-1, undefined, { open: true, due: 44 }) }, { layer: "l1", operation: 43 }, "43"],
];
export const RISK = [
  ["syncing", { status: { state: "syncing" }, lag: 500 }, {}, "block 900"],
  ["lagging", { lag: 11 }, node, "11 blocks"],
  ["lagging", { l1: { unreadFor: 10 } }, node, "read L1 up to its head 10 seconds ago"],
  ["lagging", { ...AWAY, gateway: { unreadFor: 150 } }, { layer: "gateway", node: 1 }, "2 minutes ago"],
  ["no_progress", { status: { oldestPendingAt: NOW - 2 * HOUR } }, { operation: 40 }, "40 waits for the sequencer"],
  [
    "no_progress",
    {
      status: { oldestPendingAt: NOW - 3 * HOUR, waitingFor: "inclusion" },
      waiting: { putAt: NOW },
      executedAt: { batch: NOW, operation: NOW - 2 * HOUR },
    },
    { operation: 40 },
    "No operation has executed for 2 hours",
  ],
  [
    "no_progress",
    { status: { ...IDLE, waitingFor: "submission" }, waiting: { putAt: NOW - HOUR - 1 } },
    { batch: 7 },
    "Batch 7 waits for the prover to send it",
  ],
  ["no_progress", { status: { oldestPendingAt: undefined }, startedAt: NOW - 3 * HOUR }, { operation: 40 }, "3 hours"],
  [
    "head_stale",
    { ...AWAY, status: { ...AWAY.status, ...IDLE }, gateway: headAged(DAY) },
    { layer: "gateway", node: 1 },
    "would hide a move",
  ],
  ["forced_resume", { ...AWAY, status: { ...AWAY.status, forcedResumeAt: NOW } }, {}, "2027-01-15T08:00:00Z"],
  ["paused", { status: { pause: { since: NOW }, waitingFor: "pause" } }, {}, "The operator must resume it"],
  ["hatch_unusable", { status: reported(0, 0, { deadlines: [], lacksRole: true }) }, { layer: "l1" }, "role"],
  ["settles_elsewhere", { status: { settlement: "away", oldestPendingAt: 1 } }, {}, "where it stands is unknown"],
  [
    "moving",
    {
      status: {
        settlement: "moving",
        awaiting: "record",
        oldestPendingAt: NOW - 5 * HOUR,
        delivery: { waitingFor: "anchor", sentAt: NOW - 6 * DAY },
      },
    },
    {},
    "record to reach L1",
  ],
  ["node_silent", { l1: { silentFor: 5, unreadFor: 20 } }, node, "No node of L1"],
  ["node_unfit", { l1: { nodes: ["behind", "in_use"] } }, node, "is behind"],
  ["head_stale", { ...AWAY, gateway: headAged(300) }, { layer: "gateway", node: 1 }, "5 minutes"],
  ["no_funds", { gateway: holding(0, "executor", "relayer") }, relayer, "The executor and relayer"],
  ["no_funds", { l1: holding(0, "executor"), permissionless: true }, { layer: "l1", account: KEY }, "0 ETH"],
  ["funds_low", { gateway: holding(99, "relayer") }, relayer, "about 99 transactions"],
  ["reported_late", { status: reported(2 * DAY, 2) }, { layer: "l1", operation: 43 }, "in 2 days"],
  ["hatch_unread", { status: reported(0, 0, { deadlines: [], problem: "Why." }) }, { layer: "l1" }, "Why."],
  ["moving", { status: { settlement: "moving", awaiting: "resume" } }, {}, "the admin to resume"],
  ["backlog", { status: { totalOperations: 10_041 } }, { operation: 40 }, "10,001 operations"],
  ["backlog", { status: { nextBatch: 108 } }, { batch: 7 }, "101 batches"],
  ["settles_elsewhere", { settlesElsewhere: true, status: { oldestPendingAt: 1 } }, {}, "unknown"],
];
