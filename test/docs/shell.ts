import { spawn } from "node:child_process";
import { once } from "node:events";
import { defer } from "../support/rollup.ts";

const DONE = "[the block has ended]";

/** One bash, whose variables and background jobs last from call to call. A call gives what it printed, or throws. */
export function openShell(cwd, env) {
  const bash = spawn("bash", ["-euo", "pipefail"], { cwd, env, detached: true });
  const exited = once(bash, "exit");
  const kill = () => {
    try {
      process.kill(-bash.pid, "SIGKILL");
    } catch {
      // The shell and all its jobs have ended.
    }
  };
  process.once("exit", kill);
  defer(() => {
    process.off("exit", kill);
    kill();
    return exited;
  });

  let output = "";
  let onDone = () => {};
  bash.stdout.on("data", (chunk) => {
    output += chunk;
    if (output.includes(DONE)) onDone(true);
  });
  bash.stdin.write("exec 2>&1\n");

  return async (code) => {
    output = "";
    const done = new Promise((resolve) => (onDone = resolve));
    // Without the redirection, a command could read the lines that follow it.
    bash.stdin.write(`{\n${code}\n} < /dev/null\necho '${DONE}'\n`);
    if ((await Promise.race([done, exited])) !== true) throw new Error(`This failed:\n${code}\n\n${output}`);
    if (process.env.DEBUG) console.log(`${code}\n\n${output}`);
    return output;
  };
}
