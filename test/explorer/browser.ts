import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { build } from "vite";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

const NO_CHROMIUM = "Chromium was not found. Install it, or set CHROMIUM to the path of its program.";

export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = process.env.CHROMIUM
    ? [process.env.CHROMIUM]
    : folders.flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return candidates.find((path) => existsSync(path));
}

export function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_CHROMIUM);
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"];
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...quiet] });
}

/** A prover that runs from source serves the last build, which must not be a stale one. */
export async function buildExplorer() {
  const root = fileURLToPath(new URL("../../packages/explorer", import.meta.url));
  // Another prover may be serving the folder.
  await build({ root, logLevel: "warn", build: { emptyOutDir: false } });
}
