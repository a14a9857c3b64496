import type { ChainStatus, OperationRecord } from "@priority-tree/client";
import * as schemas from "@priority-tree/client";
import { unixTime } from "@priority-tree/rpc";
import { proveRange } from "../chain/proofs.ts";
import { RequestRefused } from "../chain/refusal.ts";
import type { ProcessFacts } from "../decisions/verdict/facts.ts";
import { readChainStatus } from "../queries/chain-status.ts";
import { readReorgPage } from "../queries/events.ts";
import { explainOperation } from "../queries/explain.ts";
import { readOperationPage, readSummary } from "../queries/operations.ts";
import { readStats } from "../queries/stats.ts";
import { wasRemoved } from "../store/removals.ts";
import {
  chainsQuery,
  filterQuery,
  hashParams,
  operationParams,
  operationsQuery,
  chainParams as params,
  proofQuery,
} from "./inputs.ts";
import { type App, type Chains, chainOf, json, refused } from "./routing.ts";

export function addChainRoutes(
  app: App,
  chains: Chains,
  l1Time: () => number,
  processFacts: (chain: number) => ProcessFacts,
  isStale?: (operation: OperationRecord) => Promise<boolean>,
): void {
  app.openapi(
    {
      method: "get",
      path: "/v1/chains",
      request: { query: chainsQuery },
      responses: { 200: json(schemas.chainPageSchema, "The chains, by L2 chain id"), ...refused },
    },
    async (c) => {
      const { from = 0, limit = 100 } = c.req.valid("query");
      const later = [...chains.values()].filter(({ id }) => id >= from);
      const page: ChainStatus[] = [];
      for (const chain of later.slice(0, limit))
        page.push(await chain.peek((reading) => readChainStatus(chain, reading, processFacts(chain.id))));
      return c.json({ chains: page, next: later[limit]?.id }, 200);
    },
  );

  app.openapi(
    {
      method: "get",
      path: "/v1/chains/{chain}",
      request: { params },
      responses: { 200: json(schemas.chainSchema, "Where the chain stands"), ...refused },
    },
    async (c) => {
      const chain = chainOf(chains, c.req.valid("param").chain);
      return c.json(await chain.peek((reading) => readChainStatus(chain, reading, processFacts(chain.id))), 200);
    },
  );

  app.openapi(
    {
      method: "get",
      path: "/v1/chains/{chain}/stats",
      request: { params },
      responses: { 200: json(schemas.statsSchema, "Recent backlog, waits and gas"), ...refused },
    },
    async (c) => {
      const chain = chainOf(chains, c.req.valid("param").chain);
      return c.json(await chain.peek((reading) => readStats(chain, reading)), 200);
    },
  );

  app.openapi(
    {
      method: "get",
      path: "/v1/chains/{chain}/reorgs",
      request: { params },
      responses: { 200: json(schemas.reorgPageSchema, "The latest stored reorgs, newest first"), ...refused },
    },
    async (c) => c.json(await chainOf(chains, c.req.valid("param").chain).peek(readReorgPage), 200),
  );

  app.openapi(
    {
      method: "get",
      path: "/v1/chains/{chain}/removals/{hash}",
      request: { params: hashParams },
      responses: { 200: json(schemas.removalSchema, "Whether a reorg was seen to remove the operation"), ...refused },
    },
    async (c) => {
      const { chain, hash } = c.req.valid("param");
      return c.json({ removed: await chainOf(chains, chain).peek((reading) => wasRemoved(reading, hash)) }, 200);
    },
  );

  app.openapi(
    {
      method: "get",
      path: "/v1/chains/{chain}/operations",
      request: { params, query: operationsQuery },
      responses: {
        200: json(schemas.operationPageSchema, "The operations that match: confirmed ones, unless asked for more"),
        ...refused,
      },
    },
    async (c) =>
      c.json(
        await chainOf(chains, c.req.valid("param").chain).peek((reading) =>
          readOperationPage(reading, c.req.valid("query")),
        ),
        200,
      ),
  );

  app.openapi(
    {
      method: "get",
      path: "/v1/chains/{chain}/summary",
      request: { params, query: filterQuery },
      responses: { 200: json(schemas.operationSummarySchema, "How many operations match"), ...refused },
    },
    async (c) =>
      c.json(
        await chainOf(chains, c.req.valid("param").chain).peek((reading) => readSummary(reading, c.req.valid("query"))),
        200,
      ),
  );

  app.openapi(
    {
      method: "get",
      path: "/v1/chains/{chain}/operations/{index}",
      request: { params: operationParams },
      responses: { 200: json(schemas.explanationSchema, "Where the operation is, and what it waits for"), ...refused },
    },
    async (c) => {
      const { chain: id, index } = c.req.valid("param");
      const chain = chainOf(chains, id);
      // Expiry is in L1's time, which on a development chain can be far ahead of the clock.
      const now = Math.max(unixTime(), l1Time());
      const explanation = await chain.peek((reading) => explainOperation(chain, reading, index, now));
      if (await isStale?.(explanation.operation))
        throw new RequestRefused("unavailable", `L2 was rewound, and runs operation ${index} again. Ask in a moment.`);
      return c.json(explanation, 200);
    },
  );

  app.openapi(
    {
      method: "get",
      path: "/v1/chains/{chain}/proof",
      request: { params, query: proofQuery },
      responses: {
        200: json(schemas.proofSchema, "A proof of [from, to) that passes when the head is at `from`"),
        ...refused,
      },
    },
    async (c) => {
      const chain = chainOf(chains, c.req.valid("param").chain);
      const { from, to, treeSize } = c.req.valid("query");
      return c.json(await chain.read((reading) => proveRange(chain, reading, { from, to }, treeSize)), 200);
    },
  );
}
