import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { runner } from "../cli/harness.ts";
import { defer, executor, tempFolder } from "../support/rollup.ts";

const TEMPORARY_FAILURE = 75;

/** The built command, as a supervisor keeps it: started again after a temporary failure. */
export function serviceOn(proxy, rollup, counts) {
  const data = join(tempFolder(), "data");
  const { start } = runner({ PRIORITY_TREE_PRIVATE_KEY: executor.key });
  const flags = {
    "rpc-url": proxy.url,
    address: rollup.address,
    db: join(data, "prover.db"),
    port: 0,
    confirmations: 1,
    "poll-interval": 15,
    "resend-after": 300,
    "rpc-timeout": 2000,
    "log-format": "json",
    "log-level": process.env.DEBUG ? "debug" : "info",
  };
  const { promise: failure, reject: fail } = Promise.withResolvers();
  failure.catch(() => {});
  let child;
  let killed;

  const service = {
    failure,
    fail,
    /** A new database reads the chain from its beginning. */
    fullHistory: false,
    start() {
      mkdirSync(data, { recursive: true });
      const started = start([
        "run",
        "--json",
        ...(service.fullHistory ? ["--full-history"] : []),
        ...Object.entries(flags).flatMap(([name, value]) => [`--${name}`, value]),
      ]);
      child = started;
      started.exited.then((code) => {
        if (started === killed) return;
        if (code !== TEMPORARY_FAILURE) return fail(new Error(`The prover ended by itself, with the code ${code}.`));
        counts.failedStarts++;
        service.start();
      });
    },
    kill() {
      killed = child;
      return child?.stop("SIGKILL");
    },
    deleteDatabase() {
      rmSync(data, { recursive: true, force: true });
    },
    /** Undefined until the process listens. */
    url: () => (child?.stdout().endsWith("}\n") ? JSON.parse(child.stdout()).url : undefined),
    log: () => child?.stderr().split("\n").slice(-30).join("\n"),
  };
  defer(service.kill);
  return service;
}
