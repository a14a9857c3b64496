import { z } from "@hono/zod-openapi";
import { putResults } from "../chain/results.ts";
import { batchParams, resultsBody } from "./inputs.ts";
import { type App, type Chains, chainOf, json, refused } from "./routing.ts";

export function addResultRoute(app: App, chains: Chains): void {
  app.openapi(
    {
      method: "put",
      path: "/v1/chains/{chain}/batches/{number}/results",
      request: {
        params: batchParams,
        body: { ...json(resultsBody, "What L2 made of some of the batch's operations"), required: true },
      },
      responses: {
        200: json(z.object({ stored: z.number() }), "The results on L2 are added to the batch"),
        ...refused,
      },
    },
    async (c) => {
      const { chain, number } = c.req.valid("param");
      const { results } = c.req.valid("json");
      await chainOf(chains, chain).write((change) => putResults(change, number, results));
      return c.json({ stored: results.length }, 200);
    },
  );
}
