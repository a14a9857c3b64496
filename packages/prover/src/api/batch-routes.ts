import { z } from "@hono/zod-openapi";
import { batchPageSchema, batchSchema, proofSchema } from "@priority-tree/client";
import type { Hex } from "viem";
import { noteRefusal, putBatch, readCommitment, withdrawBatches } from "../chain/batch-queue.ts";
import { proveRange } from "../chain/proofs.ts";
import { RequestRefused } from "../chain/refusal.ts";
import { progressOf } from "../decisions/progress.ts";
import type { ChainRecord } from "../decisions/records.ts";
import { demandBatchRecord, readBatchPage } from "../queries/batches.ts";
import { END } from "../store/batches.ts";
import { batchBody, batchesQuery, chainParams, batchParams as params } from "./inputs.ts";
import { type App, type Chains, chainOf, json, refused } from "./routing.ts";

const path = "/v1/chains/{chain}/batches/{number}";

/** Asks a node for the commitment of the chain's last batch. */
export type LastCommitmentOf = (chain: number, record: ChainRecord) => Promise<Hex>;

export function addBatchRoutes(app: App, chains: Chains, lastCommitmentOf: LastCommitmentOf): void {
  app.openapi(
    {
      method: "put",
      path,
      request: {
        params,
        body: { ...json(batchBody, "The batch, with the sequencer's own rolling hash"), required: true },
      },
      responses: {
        202: json(batchSchema, "The batch is stored"),
        200: json(batchSchema, "The same batch is already stored or executed"),
        ...refused,
      },
    },
    async (c) => {
      const { chain: id, number } = c.req.valid("param");
      const chain = chainOf(chains, id);
      if (!chain.adapter.encodeExecution) {
        throw new RequestRefused(
          "read_only",
          `Chain ${id} is followed read-only: the adapter "${chain.adapter.name}" cannot execute batches.`,
        );
      }
      const input = c.req.valid("json");
      // A genesis, and the last batch before a cold start, are in no log that was read. A node is asked before the write.
      const lacking =
        !input.commitment &&
        (await chain.peek(async (reading) => {
          const isNext = number === progressOf(reading.record).lastBatch + 1;
          return isNext && !(await readCommitment(reading, number - 1)) && reading.record;
        }));
      const lastCommitment = lacking ? await lastCommitmentOf(id, lacking) : undefined;
      const { result } = await chain
        .write(async (change) => ({
          isNew: await putBatch(change, number, input, lastCommitment),
          batch: await demandBatchRecord(chain, change, number),
        }))
        .catch(async (error) => {
          await noteRefusal(chain, number, error);
          throw error;
        });
      return c.json(result.batch, result.isNew ? 202 : 200);
    },
  );

  app.openapi(
    {
      method: "delete",
      path,
      request: { params },
      responses: {
        200: json(z.object({ withdrawn: z.number() }), "The batch and all later ones are withdrawn"),
        ...refused,
      },
    },
    async (c) => {
      const { chain, number } = c.req.valid("param");
      const { result: withdrawn } = await chainOf(chains, chain).write((change) => withdrawBatches(change, number));
      return c.json({ withdrawn }, 200);
    },
  );

  app.openapi(
    {
      method: "get",
      path,
      request: { params },
      responses: { 200: json(batchSchema, "The batch, and its status"), ...refused },
    },
    async (c) => {
      const { chain: id, number } = c.req.valid("param");
      const chain = chainOf(chains, id);
      return c.json(await chain.peek((reading) => demandBatchRecord(chain, reading, number)), 200);
    },
  );

  app.openapi(
    {
      method: "get",
      path: `${path}/proof`,
      request: { params },
      responses: { 200: json(proofSchema, "The batch's proof, with full paths"), ...refused },
    },
    async (c) => {
      const { chain: id, number } = c.req.valid("param");
      const chain = chainOf(chains, id);
      const proof = await chain.read(async (reading) => {
        const { from, to, status, reason } = await demandBatchRecord(chain, reading, number);
        if (status === "invalid")
          throw new RequestRefused("unprovable", `Batch ${number} is invalid, and has no proof. ${reason}`);
        return proveRange(chain, reading, { from, to });
      });
      return c.json(proof, 200);
    },
  );

  app.openapi(
    {
      method: "get",
      path: "/v1/chains/{chain}/batches",
      request: { params: chainParams, query: batchesQuery },
      responses: { 200: json(batchPageSchema, "The batches below `to`, newest first"), ...refused },
    },
    async (c) => {
      const chain = chainOf(chains, c.req.valid("param").chain);
      const { to = END, limit = 100, transactionHash } = c.req.valid("query");
      return c.json(await chain.peek((reading) => readBatchPage(chain, reading, to, limit, transactionHash)), 200);
    },
  );
}
