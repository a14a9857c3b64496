import { chainSchema } from "@priority-tree/client";
import { setPause } from "../chain/pause.ts";
import type { ProcessFacts } from "../decisions/verdict/facts.ts";
import { readChainStatus } from "../queries/chain-status.ts";
import { chainParams as params, pauseQuery } from "./inputs.ts";
import { type App, type Chains, chainOf, json, refused } from "./routing.ts";

const path = "/v1/chains/{chain}/pause";

export function addPauseRoutes(app: App, chains: Chains, processFacts: (chain: number) => ProcessFacts): void {
  async function statusAfter(id: number, wanted: Parameters<typeof setPause>[1]): ReturnType<typeof readChainStatus> {
    const chain = chainOf(chains, id);
    await setPause(chain, wanted);
    return chain.peek((reading) => readChainStatus(chain, reading, processFacts(id)));
  }

  app.openapi(
    {
      method: "put",
      path,
      request: { params, query: pauseQuery },
      responses: { 200: json(chainSchema, "No prover of the database sends anything new for the chain"), ...refused },
    },
    async (c) => c.json(await statusAfter(c.req.valid("param").chain, c.req.valid("query")), 200),
  );

  app.openapi(
    {
      method: "delete",
      path,
      request: { params },
      responses: { 200: json(chainSchema, "Sending goes on"), ...refused },
    },
    async (c) => c.json(await statusAfter(c.req.valid("param").chain, undefined), 200),
  );
}
