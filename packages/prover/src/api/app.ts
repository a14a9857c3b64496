import { OpenAPIHono, z } from "@hono/zod-openapi";
import type { ErrorCode, OperationRecord } from "@priority-tree/client";
import type { Clock, Logger } from "@priority-tree/rpc";
import { describe, traceOf } from "@priority-tree/rpc";
import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { RequestRefused } from "../chain/refusal.ts";
import { healthOf } from "../decisions/progress.ts";
import type { ProcessFacts } from "../decisions/verdict/facts.ts";
import type { Metrics } from "../metrics.ts";
import { readAllRecords } from "../store/chain-record.ts";
import type { Store } from "../store/store.ts";
import { hideAddresses, type Servers } from "./addresses.ts";
import { addBatchRoutes, type LastCommitmentOf } from "./batch-routes.ts";
import { addChainRoutes } from "./chain-routes.ts";
import { addEventRoute } from "./event-route.ts";
import { addExplorerRoute } from "./explorer-route.ts";
import { allowReadsFrom, assumeJson, guardWrites, limitBody } from "./guards.ts";
import { addPauseRoutes } from "./pause-routes.ts";
import { addPayloadRoutes } from "./payload-routes.ts";
import { addResultRoute } from "./result-route.ts";
import { type App, type Chains, json, refused } from "./routing.ts";

export const STATUSES: Record<ErrorCode, ContentfulStatusCode> = {
  bad_request: 400,
  unauthorized: 401,
  not_found: 404,
  batch_conflict: 409,
  batch_gap: 409,
  batch_signed: 409,
  read_only: 409,
  gone: 410,
  body_too_large: 413,
  batch_too_large: 422,
  payload_too_large: 422,
  not_confirmed: 422,
  hash_mismatch: 422,
  unprovable: 422,
  unavailable: 503,
};

function refuse(c: Context, code: ErrorCode, message: string): Response {
  return c.json({ error: { code, message } }, STATUSES[code]);
}

export interface AppParts {
  chains: Chains;
  store: Store;
  metrics: Metrics;
  logger: Logger;
  clock: Clock;
  token?: string;
  corsOrigins?: string[];
  isStale?: (operation: OperationRecord) => Promise<boolean>;
  /** The time of L1's newest block, in Unix seconds. */
  l1Time: () => number;
  processFacts: (chain: number) => ProcessFacts;
  lastCommitmentOf: LastCommitmentOf;
  servers: Servers;
}

export function createApp(parts: AppParts): App {
  const { chains, store, metrics, logger, token, corsOrigins, l1Time, processFacts } = parts;
  const app = new OpenAPIHono({
    defaultHook(result, c) {
      if (result.success) return undefined;
      const faults = result.error.issues
        .slice(0, 5)
        .map(({ path, message }) => `${path.join(".") || "The request"}: ${message}.`);
      return refuse(c, "bad_request", `${faults.join(" ").slice(0, 500)} See /openapi.json.`);
    },
  });
  app.use((c, next) => {
    c.header("x-content-type-options", "nosniff");
    // Without this, a browser would answer a request with its earlier 410 for good.
    c.header("cache-control", "no-store");
    return next();
  });
  if (corsOrigins?.length) app.use(allowReadsFrom(corsOrigins));
  app.use(hideAddresses(parts.servers));
  app.use(guardWrites(token));
  app.put("*", assumeJson, limitBody);
  app.notFound((c) => refuse(c, "not_found", "There is no such route. See /openapi.json."));
  app.onError((error, c) => {
    if (error instanceof RequestRefused) return refuse(c, error.code, error.message);
    if (error instanceof HTTPException && error.status < 500)
      return refuse(c, "bad_request", "The body is not valid JSON. Send one JSON object.");
    // A request waits for nothing but the store. Only the stack tells its failure from a fault of our own.
    logger.error({ route: `${c.req.method} ${c.req.routePath}`, ...traceOf(error) }, describe(error));
    return refuse(
      c,
      "unavailable",
      "The prover cannot use its database now, or has met an unknown error; its log has the cause. Try again later.",
    );
  });

  addServiceRoutes(app, chains, store, metrics);
  addChainRoutes(app, chains, l1Time, processFacts, parts.isStale);
  addBatchRoutes(app, chains, parts.lastCommitmentOf);
  addPayloadRoutes(app, chains);
  addResultRoute(app, chains);
  addPauseRoutes(app, chains, processFacts);
  addEventRoute(app, chains, parts.clock);
  app.doc31("/openapi.json", {
    openapi: "3.1.0",
    info: {
      title: "priority-tree prover",
      version: "1",
      description:
        "Wei are decimal strings, and ranges are half-open: [from, to). All filters of a query must match. " +
        'If the prover has a token, PUT and DELETE need "Authorization: Bearer TOKEN".',
    },
  });
  addExplorerRoute(app);
  return app;
}

function addServiceRoutes(app: App, chains: Chains, store: Store, metrics: Metrics): void {
  const ok = z.object({ ok: z.literal(true) });
  app.openapi({ method: "get", path: "/health", responses: { 200: json(ok, "The process answers") } }, (c) =>
    c.json({ ok: true as const }, 200),
  );

  app.openapi(
    {
      method: "get",
      path: "/ready",
      responses: { 200: json(ok, "No chain is syncing, and not all are halted"), ...refused },
    },
    async (c) => {
      if (store.failure) throw new RequestRefused("unavailable", store.failure);
      const records = await store.read(readAllRecords);
      const states = [...records]
        .filter(([id]) => chains.has(id))
        .map(([id, record]) => (chains.get(id)?.storeFailure ? "syncing" : healthOf(record).state));
      if (states.includes("live") && !states.includes("syncing")) return c.json({ ok: true as const }, 200);
      const behind = states.filter((state) => state !== "live").length;
      throw new RequestRefused(
        "unavailable",
        `${behind} of ${states.length} chains are syncing or halted. GET /v1/chains says why.`,
      );
    },
  );

  const text = { description: "Prometheus metrics", content: { "text/plain": { schema: z.string() } } };
  app.openapi({ method: "get", path: "/metrics", responses: { 200: text } }, async (c) =>
    c.text(await metrics.registry.metrics(), 200, { "content-type": metrics.registry.contentType }),
  );
}
