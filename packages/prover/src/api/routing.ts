import type { OpenAPIHono, z } from "@hono/zod-openapi";
import { errorSchema } from "@priority-tree/client";
import type { Chain } from "../chain/chain.ts";
import { RequestRefused } from "../chain/refusal.ts";

export type App = OpenAPIHono;
export type Chains = ReadonlyMap<number, Chain>;

interface JsonReply<Schema> {
  description: string;
  content: { "application/json": { schema: Schema } };
}

export function json<Schema extends z.ZodType>(schema: Schema, description: string): JsonReply<Schema> {
  return { description, content: { "application/json": { schema } } };
}

export const refused: { default: JsonReply<typeof errorSchema> } = {
  default: json(errorSchema, "The cause and the cure"),
};

export function chainOf(chains: Chains, id: number): Chain {
  const chain = chains.get(id);
  if (!chain)
    throw new RequestRefused("not_found", `Chain ${id} is not served here. GET /v1/chains lists the L2 chain ids.`);
  return chain;
}
