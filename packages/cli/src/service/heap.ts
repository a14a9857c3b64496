import { setFlagsFromString } from "node:v8";

/** Below the second size, V8 starts no full collection. A sync would else spend a fifth of its time on them. */
const HEAP_SIZES = ["--max-semi-space-size=16", "--initial-old-space-size=80"];

/**
 * On a machine with much memory, V8 lets garbage pile up to several times what the service holds: a sync that needs
 * 60 MB grows past 400 MB. This makes it collect sooner. Call it first, since it may start the program over.
 */
export function limitHeapGrowth(): void {
  const { execve } = process as { execve?: (file: string, args: string[], env: NodeJS.ProcessEnv) => never };
  const words = [...process.execArgv, ...process.argv, ...Object.values(process.env)].join(" ");
  // The heap is sized only at the start. Node 20 has no execve, and its young generation is this small already.
  // The process id and stdio carry over, but no other descriptor does.
  if (execve && process.platform !== "win32" && !process.channel && !/semi.space|\/fd\/\d/.test(words)) {
    execve(
      process.execPath,
      [process.execPath, ...HEAP_SIZES, ...process.execArgv, ...process.argv.slice(1)],
      process.env,
    );
  }
  setFlagsFromString("--heap-growing-percent=50");
}
