import { batchSchema, payloadSchema } from "@priority-tree/client";
import { putPayload } from "../chain/payloads.ts";
import { demandBatchRecord, demandPayloadRecord } from "../queries/batches.ts";
import { batchParams as params, payloadBody } from "./inputs.ts";
import { type App, type Chains, chainOf, json, refused } from "./routing.ts";

const path = "/v1/chains/{chain}/batches/{number}/payload";

export function addPayloadRoutes(app: App, chains: Chains): void {
  app.openapi(
    {
      method: "put",
      path,
      request: {
        params,
        body: {
          ...json(payloadBody, "What the contract needs with the batch, such as a validity proof"),
          required: true,
        },
      },
      responses: {
        202: json(batchSchema, "It is stored, and replaces any earlier one for this batch"),
        200: json(batchSchema, "The payload is already stored, or the batch has executed"),
        ...refused,
      },
    },
    async (c) => {
      const { chain: id, number } = c.req.valid("param");
      const chain = chainOf(chains, id);
      const { result } = await chain.write(async (change) => ({
        isNew: await putPayload(change, chain.adapter, number, c.req.valid("json")),
        batch: await demandBatchRecord(chain, change, number),
      }));
      return c.json(result.batch, result.isNew ? 202 : 200);
    },
  );

  app.openapi(
    {
      method: "get",
      path,
      request: { params },
      responses: { 200: json(payloadSchema, "The payload that covers the batch"), ...refused },
    },
    async (c) => {
      const { chain: id, number } = c.req.valid("param");
      const chain = chainOf(chains, id);
      return c.json(await chain.peek((reading) => demandPayloadRecord(chain, reading, number)), 200);
    },
  );
}
