// What a request may hold. Hex is taken in any letter case and with stray spaces.
import { z } from "@hono/zod-openapi";
import { MAX_PAGE, operationStatuses, resultStatuses } from "@priority-tree/client";
import type { Hex } from "viem";

const WHOLE = "must be a whole number, 0 or more";
const wholeNumber = z.number({ error: WHOLE }).int({ error: WHOLE }).nonnegative({ error: WHOLE });

/** `z.coerce` would take "", "0x10" and "1e3" too. */
function inText(number: z.ZodNumber): z.ZodType<number, unknown> {
  return z.preprocess((text) => (typeof text === "string" && /^\s*\d+\s*$/.test(text) ? Number(text) : text), number);
}

function hexOf(bytes: number): z.ZodType<Hex, string> {
  const error = `must be 0x and ${bytes * 2} hex digits`;
  return z
    .string({ error })
    .trim()
    .toLowerCase()
    .regex(new RegExp(`^0x[0-9a-f]{${bytes * 2}}$`), { error }) as z.ZodType<Hex, string>;
}

const count = inText(wholeNumber);
const limit = inText(
  wholeNumber.min(1, { error: "must be 1 or more" }).max(MAX_PAGE, { error: `must be ${MAX_PAGE} or less` }),
)
  .optional()
  .describe("The most rows in the page; 100 by default");

export const chainParams = z.object({ chain: count.describe("The L2 chain id") });
export const batchParams = chainParams.extend({ number: count });
export const hashParams = chainParams.extend({ hash: hexOf(32).describe("An operation's hash") });
export const operationParams = chainParams.extend({ index: count });

// Queries are strict, so that a misspelt parameter cannot pass for none.
export const chainsQuery = z.strictObject({ from: count.optional(), limit });
export const batchesQuery = z.strictObject({
  to: count.optional(),
  limit,
  transactionHash: hexOf(32).optional().describe("Only those that this transaction executed"),
});
export const proofQuery = z.strictObject({ from: count, to: count, treeSize: count.optional() });

/** It is no body, so that a bare `PUT` pauses. The reason goes into logs and onto terminals, so it is made one line. */
export const pauseQuery = z.strictObject({
  reason: z
    .string()
    .overwrite((text) => text.replace(/[\s\p{Cc}]+/gu, " ").trim())
    .max(200, { error: "may have 200 characters at most" })
    .optional(),
});

export const filterQuery = z.strictObject({
  from: count.optional(),
  to: count.optional(),
  unconfirmed: z.stringbool().optional().describe("Also those that a reorg can still remove"),
  status: z.enum(operationStatuses).optional(),
  sender: hexOf(20).optional().describe("As it stands in the operation, so for a contract give its alias"),
  target: hexOf(20).optional(),
  batch: count.optional(),
  since: count.optional().describe("Requested at this Unix time or later"),
  until: count.optional().describe("Requested before this Unix time"),
  hash: hexOf(32).optional(),
  transactionHash: hexOf(32).optional(),
  result: z.literal("failed", { error: 'must be "failed"' }).optional().describe("Only those that failed on L2"),
  l2TransactionHash: hexOf(32).optional().describe("As the sequencer reported it in a result"),
});
export const operationsQuery = filterQuery.extend({ limit, order: z.enum(["asc", "desc"]).optional() });

export const eventsHeaders = z.object({
  "last-event-id": count.optional().describe("0 starts at the oldest stored event"),
});

const BYTES = "must be 0x and the hex digits of one byte or more";

export const payloadBody = z.strictObject({
  commitment: hexOf(32).describe("The batch's, so that a late payload never lands on a batch that was sealed again"),
  data: z
    .string({ error: BYTES })
    .trim()
    .toLowerCase()
    .refine((text) => /^0x[0-9a-f]+$/.test(text) && text.length % 2 === 0, { error: BYTES }) as z.ZodType<Hex, string>,
  firstBatch: wholeNumber
    .min(1, { error: "must be 1 or more" })
    .optional()
    .describe("It covers the batches from this one on. By default, only its own"),
});

export const resultsBody = z.strictObject({
  results: z.array(
    z.strictObject({ index: wholeNumber, status: z.enum(resultStatuses), transactionHash: hexOf(32).optional() }),
  ),
});

// Strict, so that a misspelt `commitment` cannot execute as zero.
export const batchBody = z.strictObject({
  operationCount: wholeNumber,
  priorityOperationsHash: hexOf(32).describe("The rolling hash of its operations"),
  commitment: hexOf(32)
    .optional()
    .describe(
      "Zero by default. So that no state root is lost, it may be left out only if that of the batch before is zero",
    ),
  from: wholeNumber.optional().describe("Its first operation. If that is not the next one, the batch is refused"),
});
