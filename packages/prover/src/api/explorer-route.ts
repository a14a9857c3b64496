import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import type { MiddlewareHandler } from "hono";
import { RequestRefused } from "../chain/refusal.ts";
import type { App } from "./routing.ts";

/** Beside the bundle; or, when run from source, in the last build. */
const BUILD = new URL(import.meta.url.endsWith(".ts") ? "../../../../dist/" : "./", import.meta.url);

const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'";

/** The rescue page carries the rest of its policy, since it also works from disk. */
const RESCUE_POLICY = "frame-ancestors 'none'";

function under(policy: string): MiddlewareHandler {
  return (c, next) => {
    c.header("content-security-policy", policy);
    c.header("cache-control", "no-cache");
    return next();
  };
}

export function addExplorerRoute(app: App): void {
  app.get("/rescue.html", under(RESCUE_POLICY), serveStatic({ path: fileURLToPath(new URL("rescue.html", BUILD)) }));
  const root = fileURLToPath(new URL("explorer/", BUILD));
  if (!existsSync(root)) {
    app.get("/", () =>
      Promise.reject(new RequestRefused("not_found", 'The explorer is not built. Run "./run build".')),
    );
    return;
  }
  app.get("/*", under(POLICY), serveStatic({ root }));
}
