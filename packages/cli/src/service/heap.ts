import { setFlagsFromString } from "node:v8";

const YOUNG_GENERATION = "--max-semi-space-size=16";
/** Below this, V8 starts no full collection. A sync holds little, and would else spend a fifth of its time on them. */
const FLOOR = "--initial-old-space-size=64";

/**
 * On a machine with much memory, V8 lets garbage pile up to several times what the service holds: a sync that needs
 * 60 MB grows to nearly 400 MB. This makes it collect sooner. Call it first, since it may start the program over.
 */
export function limitHeapGrowth(): void {
  const { execve } = process as { execve?: (file: string, args: string[], env: NodeJS.ProcessEnv) => never };
  const words = [...process.execArgv, ...process.argv, ...Object.values(process.env)].join(" ");
  // The heap is sized only at the start. Node 20 has no execve, and its young generation is this small already.
  // The process id and stdio carry over, but no other descriptor does.
  if (execve && process.platform !== "win32" && !process.channel && !/semi.space|\/fd\/\d/.test(words)) {
    const flags = [YOUNG_GENERATION, FLOOR, ...process.execArgv];
    execve(process.execPath, [process.execPath, ...flags, ...process.argv.slice(1)], process.env);
  }
  setFlagsFromString(`--heap-growing-percent=${process.execArgv.includes(FLOOR) ? 20 : 50}`);
}
