import { createHash, timingSafeEqual } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { RequestRefused } from "../chain/refusal.ts";

export const MAX_BODY_BYTES = 16 * 1024;

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|\[?::1\]?)$/i.test(host);
}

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

export const limitBody: MiddlewareHandler = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError(c) {
    // The rest of the body is never read, so the connection is of no further use.
    c.header("connection", "close");
    throw new RequestRefused(
      "body_too_large",
      `A body may have ${MAX_BODY_BYTES} bytes at most. A batch has a count and a hash, not its operations, and results go 100 at a time.`,
    );
  },
});

/** Every body is JSON, whatever type it names: `curl -d` names a form. */
export const assumeJson: MiddlewareHandler = (c, next) => {
  c.req.raw.headers.set("content-type", "application/json");
  return next();
};
