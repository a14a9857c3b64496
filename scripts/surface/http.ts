// Routes, bodies, events and error codes, read from the description that the prover serves.

import { z } from "zod";
import * as schemas from "../../packages/client/src/schemas.ts";
import type { AppParts } from "../../packages/prover/src/api/app.ts";
import { createApp, STATUSES } from "../../packages/prover/src/api/app.ts";
import { code, type Part, section, table } from "./markdown.ts";

interface Schema {
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  items?: Schema;
  oneOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
}

interface Body {
  description: string;
  content: Record<string, { schema: Schema }>;
}

interface Route {
  parameters?: { name: string; in: string; required: boolean; schema: Schema }[];
  requestBody?: Body;
  responses: Record<string, Body>;
}

const MEANINGS: Record<keyof typeof STATUSES, string> = {
  bad_request: "A parameter or the body is malformed, or unknown.",
  unauthorized: "A write lacks the token.",
  not_found: "No such route, chain, operation or batch.",
  batch_conflict:
    "The number holds another batch, `from` is not the next operation, or the batch is invalid. For a payload: it does not match the waiting batches.",
  batch_gap: "An earlier batch is missing. Go on from `nextBatch`.",
  batch_signed: "Too late to withdraw: a transaction is signed for it.",
  read_only: "The chain's adapter cannot execute batches.",
  gone: "It is older than anything that the database holds.",
  body_too_large: "The body is past the [limit](reference.md#limits).",
  batch_too_large: "The batch could never fit a transaction. Seal it smaller.",
  payload_too_large: "The payload could never fit a transaction with its batches. Cover fewer, or seal them smaller.",
  not_confirmed: "The batch takes operations that are not confirmed yet. Try later.",
  hash_mismatch: "The sequencer's rolling hash is not the tree's. Stop, and find out why.",
  unprovable: "That range has no proof at that `treeSize`, or the batch is invalid.",
  unavailable: "The prover is not ready, or its database is down. Try later.",
};

/** The client's name for each body that has one, parts before wholes. The others are spelt out where they occur. */
const NAMED = {
  WaitingFor: schemas.waitingForSchema,
  Deadline: schemas.deadlineSchema,
  HatchStatus: schemas.hatchSchema,
  VerdictReason: schemas.reasonSchema,
  ChainVerdict: schemas.verdictSchema,
  NetworkStatus: schemas.networkSchema,
  ChainStatus: schemas.chainSchema,
  ChainStats: schemas.statsSchema,
  ReorgPage: schemas.reorgPageSchema,
  OperationResult: schemas.resultSchema,
  OperationRecord: schemas.operationSchema,
  OperationPage: schemas.operationPageSchema,
  OperationSummary: schemas.operationSummarySchema,
  PayloadSummary: schemas.payloadSummarySchema,
  PayloadRecord: schemas.payloadSchema,
  BatchRecord: schemas.batchSchema,
  BatchPage: schemas.batchPageSchema,
  Explanation: schemas.explanationSchema,
  ProofRecord: schemas.proofSchema,
  ChainEvent: schemas.eventSchema,
};

const named = Object.entries(NAMED).map(([name, schema]) => [name, z.toJSONSchema(schema) as Schema] as const);

function fieldsOf({ properties = {}, required = [] }: Schema): [name: string, schema: Schema][] {
  return Object.entries(properties).map(([name, schema]) => [required.includes(name) ? name : `${name}?`, schema]);
}

function spell(schema: Schema): string {
  const choices = schema.const === undefined ? schema.enum : [schema.const];
  if (choices) return choices.map((choice) => JSON.stringify(choice)).join(" | ");
  if (schema.oneOf) return schema.oneOf.map(typeOf).join(" | ");
  if (schema.items) return `${typeOf(schema.items)}[]`;
  if (!schema.properties)
    return [schema.type]
      .flat()
      .filter((type) => type !== "null")
      .join(" | ");
  const fields = fieldsOf(schema).map(([name, field]) => `${name}: ${typeOf(field)}`);
  return `{ ${fields.join(", ")} }`;
}

const names = new Map<string, string>();

function typeOf(schema: Schema): string {
  const text = spell(schema);
  return names.get(text) ?? text;
}

for (const [name, schema] of named) names.set(spell(schema), name);

const typeOfBody = ({ content }: Body): string =>
  Object.entries(content)
    .map(([type, { schema }]) => `${typeOf(schema)}${type === "application/json" ? "" : ` as ${type}`}`)
    .join();

const repliesOf = ({ responses }: Route): [string, Body][] =>
  Object.entries(responses).filter(([status]) => status !== "default");

function reportLines([name, route]: [string, Route]): string[] {
  const { parameters = [], requestBody } = route;
  return [
    name,
    ...parameters.map((it) => `  ${it.in} ${it.name}${it.required ? "" : "?"}: ${typeOf(it.schema)}`),
    ...(requestBody ? [`  body ${typeOfBody(requestBody)}`] : []),
    ...repliesOf(route).map(([status, body]) => `  ${status} ${typeOfBody(body)}`),
  ];
}

/** Parameters and bodies are left to /openapi.json. */
function routeRow([name, route]: [string, Route]): string[] {
  const replies = repliesOf(route);
  return [
    code(name.replace("/v1/chains/{chain}/", "…/")),
    replies.map(([status, { description }]) => `${replies.length > 1 ? `${status}: ` : ""}${description}.`).join(" "),
  ];
}

/** As TypeScript. */
function declare(name: string, schema: Schema): string {
  if (schema.oneOf) return `type ${name} =${schema.oneOf.map((choice) => `\n  | ${spell(choice)}`).join("")}`;
  if (!schema.properties) return `type ${name} = ${spell(schema)}`;
  const lines = fieldsOf(schema).map(([field, type]) => `  ${field}: ${typeOf(type)}`);
  return [`type ${name} = {`, ...lines, "}"].join("\n");
}

export async function describeHttp(): Promise<Part> {
  // Routes are only declared here, which takes no store and no chain.
  const reply = await createApp({} as AppParts).request("/openapi.json");
  const { paths } = (await reply.json()) as { paths: Record<string, Record<string, Route>> };
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, route]): [string, Route] => [`${method.toUpperCase()} ${path}`, route]),
  );
  const bodies = named.map(([name, schema]) => declare(name, schema));
  const errors = schemas.errorCodes.map((name) => [`${STATUSES[name]}`, name, MEANINGS[name]] as const);
  return {
    report: [
      section("HTTP routes", routes.flatMap(reportLines)),
      section("HTTP bodies", bodies),
      section("HTTP errors", [
        spell(z.toJSONSchema(schemas.errorSchema) as Schema).replace(/".*"/, "ErrorCode"),
        ...errors.map(([status, name]) => `${status} ${name}`),
      ]),
    ],
    tables: {
      routes: table(["Route", "Reply"], routes.map(routeRow)),
      errors: table(
        ["Status", "Code", "Meaning"],
        errors.map(([status, name, meaning]) => [status, code(name), meaning]),
      ),
    },
  };
}
