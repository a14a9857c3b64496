// The HTTP API's bodies. The server validates and describes itself with these; the client takes only their types.
import type { Hex } from "viem";
import { z } from "zod";

const count = z.number().int().nonnegative();
const seconds = count.describe("Unix time, in seconds");
const decimal = z.string().describe("A whole number in decimal");
const hex = z.string().describe("Lower-case 0x hex") as z.ZodType<Hex>;

export const errorCodes = [
  "bad_request",
  "unauthorized",
  "not_found",
  "batch_conflict",
  "batch_gap",
  "batch_signed",
  "read_only",
  "gone",
  "body_too_large",
  "batch_too_large",
  "payload_too_large",
  "not_confirmed",
  "hash_mismatch",
  "unprovable",
  "unavailable",
] as const;

export const errorSchema = z.object({ error: z.object({ code: z.enum(errorCodes), message: z.string() }) });

export const waitingForSchema = z.enum([
  "confirmations",
  "sequencer",
  "earlier_batch",
  "verifier",
  "checkpoint",
  "move",
  "signer",
  "funds",
  "revert",
  "submission",
  "inclusion",
  "stuck_transaction",
  "cancellation",
  "finality",
  "halt",
  "quota",
  "hatch",
  "pause",
]);

export const problemCodes = [
  "node_unreachable",
  "log_mismatch",
  "logs_missing",
  "deep_reorg",
  "needs_snapshot",
  "store_failure",
  "gateway_unreachable",
  "adapter_failure",
  "chain_id_changed",
  "finality_stalled",
  "nodes_disagree",
  "gateway_forged",
  "gateway_ahead",
  "unknown",
] as const;

const rate = z.number().nonnegative();

export const deadlineSchema = z.object({
  index: count.describe("The operation that was reported late"),
  reportedAt: seconds,
  opensAt: seconds.describe("When anyone can open the hatch, if no further operation executes"),
  operationsLeft: count.describe("From the head up to this one, which is counted"),
  executeBy: seconds.describe("When anyone can open it even if all those ahead have executed"),
  operationsPerHour: rate.optional().describe("The least steady rate that keeps it shut. None does once it can open"),
});

export const hatchSchema = z.object({
  layer: z.enum(["l1", "gateway"]),
  address: hex,
  grace: count.describe("Seconds from a report to the opening"),
  step: count.describe("Seconds that each executed operation adds"),
  maxDelay: count.optional().describe("The most seconds from a report to the opening. Release 2's hatch has no limit"),
  quota: count.describe("The fewest operations of a call through it now, unless fewer are due"),
  quotaHalvesAt: seconds.optional().describe("When that halves, if nothing executes"),
  initialQuota: count.describe("The quota that it opens with"),
  open: z.boolean().describe("Anyone may execute, and each transaction must take the quota or all that is due"),
  due: count.describe("It is open while `firstUnexecuted` is below this, and its layer settles"),
  reports: count.describe("Reports of pending operations"),
  reportedBelow: count.describe("One past the last of those operations, or 0. An opening can raise `due` so far"),
  deadlines: z.array(deadlineSchema).describe("The nearest 20, in order"),
  operationsPerHour: rate.optional().describe("The rate that meets every deadline. None does once one has passed"),
  lacksRole: z.boolean().optional().describe("It lacks the executor role, so nothing can be forced through it"),
  lastBatchCommitment: hex.optional().describe("While it is open: what the next batch must go on from"),
  problem: z.string().optional().describe("Why this may be out of date"),
});

export const deliverySchema = z.object({
  waitingFor: z.enum(["finality", "anchor", "node", "relay", "key", "bridge"]),
  reason: z.string(),
  sentAt: seconds.describe("The time of the message's block"),
  expectedAt: seconds.optional().describe("An estimate of when the message can be relayed"),
  stalled: z.boolean().describe("Waiting will not help: an operator must act"),
  hold: waitingForSchema.optional().describe("What holds up the prover's own transaction, if anything does"),
});

export const verdictLevels = ["well", "at_risk", "in_trouble"] as const;

/** Within a level, a verdict lists its reasons in this order, which puts causes before their effects. */
export const reasonCodes = [
  "halted",
  "hatch_open",
  "no_funds",
  "batch_replaced",
  "batch_invalid",
  "batch_refused",
  "message_stalled",
  "batch_blocked",
  "transaction_stuck",
  "problem",
  "head_stale",
  "finality_stalled",
  "node_forked",
  "reported_late",
  "operation_overdue",
  "paused",
  "node_silent",
  "forced_resume",
  "hatch_unusable",
  "hatch_unread",
  "moving",
  "syncing",
  "lagging",
  "no_progress",
  "backlog",
  "funds_low",
  "node_unfit",
  "settles_elsewhere",
] as const;

export const reasonSchema = z.object({
  code: z.enum(reasonCodes),
  level: z.enum(verdictLevels).exclude(["well"]),
  message: z.string(),
  batch: count.optional().describe("The batch at fault"),
  operation: count.optional().describe("The operation at fault"),
  layer: z.enum(["l1", "gateway"]).optional().describe("Where the node, account or hatch at fault is"),
  node: count.optional().describe("The node at fault, by its place in the list of URLs, from 1"),
  account: hex.optional().describe("The account at fault"),
});

export const verdictSchema = z.object({
  level: z.enum(verdictLevels).describe("That of the worst reason"),
  reasons: z.array(reasonSchema).describe("The worst first. A chain that is well has none"),
});

const accountSchema = z.object({
  address: hex,
  roles: z.array(z.enum(["executor", "relayer"])),
  balance: decimal.describe("In wei"),
  transactionsLeft: count.optional().describe("How many of 150,000 gas it can pay for. Absent where gas is free"),
});

export const networkSchema = z.object({
  layer: z.enum(["l1", "gateway"]),
  chainId: count.describe("0 until a node has answered"),
  head: z.object({ number: count, timestamp: seconds }).optional().describe("The newest block that a node has shown"),
  silentFor: count.describe("Whole seconds for which the nodes have failed to show their head when asked"),
  unreadFor: count
    .optional()
    .describe("Whole seconds since this chain was last read up to the head. Absent until it is"),
  finalityStalled: z.boolean(),
  nodes: z.array(z.enum(["in_use", "standby", "behind", "unreachable", "forked"])).describe("In the order of the URLs"),
  accounts: z.array(accountSchema).describe("The chain's keys, once their balance has been read"),
});

const pauseSchema = z.object({
  since: seconds,
  reason: z.string().optional().describe("In the words of whoever paused it"),
});

const settlementSchema = z.enum(["l1", "gateway", "moving"]);

export const chainSchema = z.object({
  l2ChainId: count,
  l1ChainId: count,
  address: hex,
  startIndex: count,
  totalOperations: count,
  confirmedOperations: count,
  firstUnexecuted: count,
  finalizedOperations: count,
  firstStoredOperation: count.describe("Earlier operations are not in this store"),
  lastBatch: count,
  finalizedBatch: count,
  root: hex,
  nextBatch: count.describe("The number of the batch to put next"),
  nextOperation: count.describe("The first operation of the batch to put next"),
  maxBatchOperations: count.describe("The most operations in a batch, on the layer that executes the next one"),
  storeId: z.string().describe("When it changes, put every batch that is not finalized again"),
  settlement: z
    .enum([...settlementSchema.options, "away"])
    .describe("`away`: it has left L1 and its Gateway is unread, so its place and backlog are unknown"),
  awaiting: z.enum(["entry", "checkpoint", "record", "resume"]).optional().describe("The step that a move waits for"),
  delivery: deliverySchema.optional().describe("What holds up the entry, checkpoint or record that is on its way"),
  forcedResumeAt: seconds.optional().describe("From when the admin may resume by force, if it has announced that"),
  pause: pauseSchema.optional().describe("Nothing new is sent for the chain until its operator resumes it"),
  state: z.enum(["syncing", "live", "halted"]),
  problem: z.object({ code: z.enum(problemCodes), message: z.string() }).optional(),
  blockNumber: count.describe("The last L1 block whose reading is stored"),
  oldestPendingAt: seconds.optional(),
  waitingFor: waitingForSchema.optional().describe("What the first waiting batch waits for"),
  hatches: z.array(hatchSchema).optional().describe("The escape hatch of each layer that has one"),
  verdict: verdictSchema,
  networks: z.array(networkSchema).describe("L1 and any Gateway, as the prover that answers sees them"),
});

export const chainPageSchema = z.object({
  chains: z.array(chainSchema),
  next: count.optional().describe("Pass it as `from` to get the next page"),
});

export const operationStatuses = ["seen", "confirmed", "batched", "executed", "finalized"] as const;
const operationStatusSchema = z.enum(operationStatuses);

export const resultStatuses = ["succeeded", "failed"] as const;

export const resultSchema = z.object({
  index: count,
  status: z.enum(resultStatuses),
  transactionHash: hex.optional().describe("Its transaction on L2"),
});

/** An operation of a legacy queue has only its index, hash and status. An adapter may leave fields out, too. */
export const operationSchema = z.object({
  index: count,
  hash: hex,
  status: operationStatusSchema,
  sender: hex.optional(),
  target: hex.optional(),
  gasLimit: decimal.optional(),
  expirationTimestamp: seconds.optional(),
  layer2Tip: decimal.optional(),
  data: hex.optional(),
  fields: z.record(z.string(), z.string()).optional().describe("The contract's own fields, as its adapter names them"),
  blockNumber: count.optional(),
  transactionHash: hex.optional(),
  timestamp: seconds.optional(),
  batch: count.optional(),
  result: resultSchema.optional().describe("What L2 made of it. This is the sequencer's word: nothing proves it"),
});

export const operationPageSchema = z.object({
  operations: z.array(operationSchema),
  next: count.optional().describe("More may match: pass it as `from`, or as `to` with `order=desc`"),
});

export const operationSummarySchema = z.object({
  count,
  capped: z.boolean().describe("More match: one request counts only the newest of a busy sender or target"),
  byStatus: z.object({ seen: count, confirmed: count, batched: count, executed: count, finalized: count }),
  uncounted: z
    .array(z.object({ status: operationStatusSchema, from: count, to: count }))
    .optional()
    .describe("If capped: the indices that are left, newest first. Ask again with the first one's `to`"),
});

export const payloadSummarySchema = z.object({
  firstBatch: count,
  lastBatch: count.describe("The batch that it was put for. It covers all from `firstBatch` to this one"),
  size: count.describe("In bytes"),
  hash: hex.describe("The keccak256 of its data"),
  refused: z.boolean().describe("The contract refuses it: put another"),
  reason: z.string().optional().describe("How the contract refuses it"),
});

export const payloadSchema = payloadSummarySchema.extend({
  data: hex,
  adapter: z.string().optional().describe("The adapter that reads it, if it is not an inbox's validity proof"),
});

const batchFieldsSchema = z.object({
  number: count,
  operationCount: count,
  priorityOperationsHash: hex,
  commitment: hex,
  status: z.enum(["queued", "submitted", "executed", "finalized", "invalid"]),
  from: count,
  to: count,
  waitingFor: waitingForSchema.optional(),
  reason: z.string().optional().describe("Why it is invalid, or what exactly it waits for"),
  transactionHash: hex.optional(),
  layer: z.enum(["l1", "gateway"]).optional().describe("Where it executed"),
  blockNumber: count.optional(),
  putAt: seconds.optional(),
  submittedAt: seconds.optional(),
  executedAt: seconds.optional(),
  gasUsed: count.optional().describe("Its share of its transaction's gas, if this prover sent it"),
  sentProof: z
    .object({ treeSize: count, batches: count })
    .optional()
    .describe("If this prover sent it: the size that its transaction's proof is against, and the batches in that"),
  payload: payloadSummarySchema.optional().describe("The payload that covers it, until its execution is final on L1"),
});

export const batchSchema = batchFieldsSchema.extend({
  executedInstead: batchFieldsSchema
    .optional()
    .describe("Of an invalid batch: the one that the chain executed under its number"),
});

export const batchPageSchema = z.object({
  batches: z.array(batchSchema),
  next: count.optional().describe("Pass it as `to` to get the next page"),
});

const openingSchema = z.object({
  index: count.describe("The operation that was reported late. The hatch opened for it and all ahead of it"),
  reportedAt: seconds,
  openedAt: seconds,
});

export const explanationSchema = z.object({
  operation: operationSchema,
  batch: batchSchema.optional(),
  waitingFor: waitingForSchema.optional(),
  expired: z.boolean().describe("It is past its expiry and has not executed"),
  deadline: deadlineSchema.optional().describe("The nearest of the reports of this operation and of later ones"),
  hatch: hatchSchema
    .pick({ layer: true, open: true, due: true, lacksRole: true })
    .optional()
    .describe("While it is pending: the escape hatch of the layer that executes next"),
  opening: openingSchema.optional().describe("The hatch is open for it, or was when it executed"),
  progress: z.string().describe("Where it is and what it waits for, in words"),
  sentence: z.string().describe("`progress`, then whether it is late and what the escape hatch can do for it"),
  confirmedAt: seconds.optional(),
  finalizedAt: seconds.optional(),
});

export const proofSchema = z.object({
  treeSize: count,
  leftPath: z.array(hex),
  rightPath: z.array(hex),
  itemHashes: z.array(hex),
  from: count,
  to: count,
  root: hex.describe("The root at `treeSize`"),
  priorityOperationsHash: hex.describe("The rolling hash of `legacyHashes`, then `itemHashes`"),
  legacyHashes: z.array(hex).describe("The part of the range that lies before `startIndex`"),
  canExpire: z.boolean().describe("Later requests can push `treeSize` out of the contract's window"),
});

export const statsSchema = z.object({
  backlog: z.array(z.object({ time: seconds, operations: count })),
  batches: z.array(
    z.object({
      number: count,
      time: seconds,
      operationCount: count,
      waitSeconds: count.optional().describe("From its oldest operation's request to its execution"),
      gasPerOperation: count.optional(),
    }),
  ),
});

export const reorgPageSchema = z.object({
  reorgs: z.array(
    z.object({
      id: z.string().describe("That of its event"),
      totalOperations: count.describe("The operations below this index were not touched"),
      lastBatch: count,
    }),
  ),
  more: z.boolean().describe("Earlier ones are left out"),
});

export const removalSchema = z.object({
  removed: z.boolean().describe("This prover saw a reorg remove the operation. A later reorg may have brought it back"),
});

const id = z.string();
export const eventSchema = z.discriminatedUnion("type", [
  z.object({ id, type: z.literal("operation"), operation: operationSchema }),
  z.object({ id, type: z.literal("confirmed"), confirmedOperations: count }),
  z.object({
    id,
    type: z.literal("batch"),
    number: count,
    status: z.enum([...batchSchema.shape.status.options, "withdrawn"]),
  }),
  z.object({ id, type: z.literal("reorg"), totalOperations: count, lastBatch: count }),
  z.object({ id, type: z.literal("move"), settlement: settlementSchema }),
]);
