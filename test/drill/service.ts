import { runner } from "../cli/harness.ts";
import { relayer } from "../prover/moves/support.ts";
import { defer, executor } from "../support/rollup.ts";

const TEMPORARY_FAILURE = 75;

const FLAGS = Object.entries({
  port: 0,
  // A node that fails to give its name counts as a real chain's, for which the times below are too short.
  development: true,
  confirmations: 1,
  "poll-interval": 15,
  "resend-after": 300,
  "rpc-timeout": 2000,
  "lease-timeout": 2000,
  "stalled-after": 2000,
  // Each rollback sets anvil's clock back, so after many reorgs a new block looks old.
  "stale-after": "1d",
  "log-format": "json",
  "log-level": process.env.DEBUG ? "debug" : "info",
}).flatMap(([name, value]) => [`--${name}`, value]);

/** The built command, as a supervisor keeps it: started again after a temporary failure. */
export function serviceOn(flagsNow, counts, fail) {
  const { start } = runner({ PRIORITY_TREE_PRIVATE_KEY: executor.key, PRIORITY_TREE_RELAYER_PRIVATE_KEY: relayer.key });
  let child;
  let isUp = false;

  const service = {
    start() {
      if (isUp) return;
      const started = start(["run", "--json", ...FLAGS, ...flagsNow()]);
      [child, isUp] = [started, true];
      started.exited.then((code) => {
        if (started !== child || !isUp) return;
        // Where every node says that the key is empty, a start is rightly refused, and the operator tries again.
        const mayRestart = code === TEMPORARY_FAILURE || started.stderr().includes("has no funds on chain");
        if (!mayRestart) return fail(new Error(`The prover ended by itself, with the code ${code}.`));
        counts.failedStarts++;
        isUp = false;
        service.start();
      });
    },
    kill() {
      isUp = false;
      return child?.stop("SIGKILL");
    },
    /** Undefined until the process listens. */
    url: () => (isUp && child.stdout().endsWith("}\n") ? JSON.parse(child.stdout()).url : undefined),
    log: () => child?.stderr().split("\n").slice(-30).join("\n"),
  };
  defer(service.kill);
  return service;
}
