import { createHash, timingSafeEqual } from "node:crypto";
import { MAX_TRANSACTION_BYTES } from "@priority-tree/client";
import { ProverError } from "@priority-tree/rpc";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { cors } from "hono/cors";
import { RequestRefused } from "../chain/refusal.ts";
import { isLoopback } from "../loopback.ts";

export const MAX_BODY_BYTES = 16 * 1024;
/** Hex doubles the data, which must fit a transaction. */
export const MAX_PAYLOAD_BODY_BYTES = 2 * MAX_TRANSACTION_BYTES.l1;

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** Writes need the token if there is one. If not, they must name a loopback host, which stops a web page that rebinds DNS. */
export function guardWrites(token: string | undefined): MiddlewareHandler {
  return (c, next) => {
    if (c.req.method === "GET" || c.req.method === "HEAD") return next();
    if (token === undefined && !isLoopback(new URL(c.req.url).hostname)) {
      throw new RequestRefused(
        "unauthorized",
        "Writes under another host name need a token. Start the prover with one.",
      );
    }
    const given = /^Bearer +(.*)$/i.exec(c.req.header("authorization") ?? "")?.[1] ?? "";
    if (token !== undefined && !timingSafeEqual(digest(given), digest(token))) {
      c.header("www-authenticate", "Bearer");
      throw new RequestRefused(
        "unauthorized",
        'Writes need the prover\'s token. Send it as "Authorization: Bearer TOKEN".',
      );
    }
    return next();
  };
}

/** An origin as a browser sends it, from one that a person wrote or copied. */
function originOf(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.host.includes("*")) return url.origin;
  throw new ProverError("An origin for CORS is not valid.", {
    cure: "Write each like https://app.example, or give * for all.",
  });
}

/** Browsers keep every name under `localhost` on their own machine. */
function isLocalOrigin(origin: string): boolean {
  const host = URL.canParse(origin) ? new URL(origin).hostname : "";
  return isLoopback(host) || host.endsWith(".localhost");
}

/** Lets pages on these origins read. No page may write: a browser asks first, and is not told that it can. */
export function allowReadsFrom(origins: string[]): MiddlewareHandler {
  const named = origins
    .map((text) => text.trim())
    .map((text) => (["*", "loopback"].includes(text) ? text : originOf(text)));
  const mayRead = (origin: string): boolean =>
    named.includes(origin) || (named.includes("loopback") && isLocalOrigin(origin));
  return cors({
    origin: named.includes("*") ? "*" : (origin) => (mayRead(origin) ? origin : null),
    allowMethods: ["GET", "HEAD"],
    allowHeaders: ["authorization", "last-event-id"],
    maxAge: 600,
  });
}

function limitTo(maxSize: number, advice: string): MiddlewareHandler {
  return bodyLimit({
    maxSize,
    onError(c) {
      // The rest of the body is never read, so the connection is of no further use.
      c.header("connection", "close");
      throw new RequestRefused("body_too_large", `A body may have ${maxSize} bytes at most. ${advice}`);
    },
  });
}

const limitPayload = limitTo(MAX_PAYLOAD_BODY_BYTES, "A payload must fit a transaction with its batches.");
const limitOthers = limitTo(
  MAX_BODY_BYTES,
  "A batch has a count and a hash, not its operations, and results go 100 at a time.",
);

export const limitBody: MiddlewareHandler = (c, next) =>
  (c.req.path.endsWith("/payload") ? limitPayload : limitOthers)(c, next);

/** Every body is JSON, whatever type it names: `curl -d` names a form. */
export const assumeJson: MiddlewareHandler = (c, next) => {
  const { url, method, headers } = c.req.raw;
  // The limit copies a request of unknown length, which it cannot do with the server's stand-in for a Request.
  if (headers.has("transfer-encoding"))
    c.req.raw = new Request(url, { method, headers, body: c.req.raw.body, duplex: "half" } as RequestInit);
  c.req.raw.headers.set("content-type", "application/json");
  return next();
};
