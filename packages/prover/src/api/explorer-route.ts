import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import { RequestRefused } from "../chain/refusal.ts";
import type { App } from "./routing.ts";

/** Beside the bundle; or, when run from source, in the last build. */
const FOLDER = import.meta.url.endsWith(".ts") ? "../../../../dist/explorer/" : "./explorer/";

const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'";

export function addExplorerRoute(app: App): void {
  const root = fileURLToPath(new URL(FOLDER, import.meta.url));
  if (!existsSync(root)) {
    app.get("/", () =>
      Promise.reject(new RequestRefused("not_found", 'The explorer is not built. Run "./run build".')),
    );
    return;
  }
  app.get(
    "/*",
    (c, next) => {
      c.header("content-security-policy", POLICY);
      c.header("cache-control", "no-cache");
      return next();
    },
    serveStatic({ root }),
  );
}
