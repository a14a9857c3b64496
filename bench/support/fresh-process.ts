import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "esbuild";

/** Bundles go under node_modules, so that they find the third-party packages. */
const CACHE = fileURLToPath(new URL("../../node_modules/.cache/", import.meta.url));

const onlyOurCode: Plugin = {
  name: "only-our-code",
  setup(bundler): void {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path }) =>
      path.startsWith("@priority-tree/") ? undefined : { path, external: true },
    );
  },
};

export interface Measured<Result> {
  result: Result;
  /** The most resident memory that the whole process ever had, in millions of bytes. */
  peakMegabytes: number;
}

function entryPoint(file: string, input: unknown): string {
  return `import measure from ${JSON.stringify(file)};
    const result = await measure(${JSON.stringify(input)});
    process.send({ result, peakMegabytes: (process.resourceUsage().maxRSS * 1024) / 1e6 }, () => process.exit());`;
}

/**
 * Calls a module's default export with `input` in a new Node process, so that no contender inherits another's heap or
 * compiled code. Input and result travel as JSON.
 *
 * The module is bundled first, as the shipped package is: Node's TypeScript loader would count towards its memory.
 */
export async function runInFreshProcess<Result>(
  module: URL,
  input: unknown,
  nodeFlags: string[] = [],
): Promise<Measured<Result>> {
  const file = fileURLToPath(module);
  mkdirSync(CACHE, { recursive: true });
  const folder = mkdtempSync(join(CACHE, "bench-"));
  try {
    const outfile = join(folder, "contender.mjs");
    const stdin = { contents: entryPoint(file, input), resolveDir: folder };
    await build({ stdin, outfile, bundle: true, platform: "node", format: "esm", plugins: [onlyOurCode] });

    const child = spawn(process.execPath, [...nodeFlags, outfile], { stdio: ["ignore", "inherit", "inherit", "ipc"] });
    let measured: Measured<Result> | undefined;
    child.once("message", (message) => {
      measured = message as Measured<Result>;
    });
    const [code, signal] = await once(child, "close");
    if (!measured) throw new Error(`${file} ended with ${signal ?? `exit code ${code}`} before it gave a result.`);
    return measured;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
