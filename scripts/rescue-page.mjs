// The rescue page as one file, whose policy lets it run its own script and style and load nothing.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { licensesOf } from "./licenses.mjs";

const allowed = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** `plugins` resolve the workspace's packages. */
export async function rescuePage(root, plugins = []) {
  const explorer = join(root, "packages/explorer");
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: ["main.tsx", "rescue.css"].map((name) => join(explorer, "src/rescue", name)),
    outdir: "unwritten",
    write: false,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    jsx: "automatic",
    jsxImportSource: "preact",
    metafile: true,
    plugins,
    logLevel: "silent",
  });
  const [script, style] = [".js", ".css"].map((end) => outputFiles.find(({ path }) => path.endsWith(end)).text);
  const icon = await readFile(join(explorer, "public/icon.svg"), "base64");
  const licenses = (await licensesOf(root, metafile, "this page")).replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const policy = [
    "default-src 'none'",
    `script-src ${allowed(script)} 'wasm-unsafe-eval'`,
    `style-src ${allowed(style)}`,
    "img-src data:",
    // For the node of L2, which only the visitor can name.
    "connect-src http: https:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Rescue an operation or your funds</title>
<link rel="icon" href="data:image/svg+xml;base64,${icon}">
<style>${style}</style>
<noscript>This page needs JavaScript, and a browser wallet.</noscript>
<main id="app"></main>
<footer><details><summary>Licences</summary><pre>${licenses}</pre></details></footer>
<script type="module">${script}</script>
</html>
`;
}
