import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const packages = fileURLToPath(new URL("..", import.meta.url));

export default defineConfig({
  // Relative, so that the page also works under a proxy's path prefix.
  base: "./",
  // An install from git runs npm, which makes no workspace links.
  resolve: {
    alias: [{ find: /^@priority-tree\/(\w+)$/, replacement: `${packages}$1/src/index.ts` }],
  },
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: { outDir: "../../dist/explorer", emptyOutDir: true, license: { fileName: "licenses.md" } },
});
