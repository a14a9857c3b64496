import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { defer, tempFolder } from "../support/rollup.ts";
import { PROOF_TIMEOUT_MS } from "./proofs.ts";

const fromHere = (path) => join(import.meta.dirname, path);

/** The built `sequence`, as a supervisor keeps it: started again after each kill. For every other one, L2 has `/head`. */
export function sequencerOn({ url, chain, l2 }, counts, fail) {
  const flags = Object.entries({
    "prover-url": url,
    chain,
    "l2-url": l2.url,
    journal: join(tempFolder(), "journal.db"),
    "batch-size": 150,
    interval: 30,
    "proof-timeout": PROOF_TIMEOUT_MS,
  }).flatMap(([name, value]) => [`--${name}`, `${value}`]);
  const options = {
    env: { NODE_COMPILE_CACHE: fromHere("../../node_modules/.cache/node") },
    execArgv: ["--import", fromHere("fuse.ts")],
    silent: true,
  };
  const { head } = l2.routes;
  let child;
  let exited;
  let log = "";
  let lives = 0;

  const sequencer = {
    /** It has stopped, because the prover lacks batches that L2 must run. */
    lacksHistory: false,
    start() {
      l2.routes.head = lives++ % 2 === 0 ? head : undefined;
      const empty = l2.playful ? ["--empty-batch-after", "1500"] : [];
      const started = fork(fromHere("../../dist/cli.js"), ["sequence", ...flags, ...empty], options);
      [child, exited, sequencer.lacksHistory] = [started, once(started, "close"), false];
      started.stderr.on("data", (chunk) => (log = `${log}${chunk}`.slice(-6000)));
      started.on("close", (code, signal) => {
        if (started !== child) return;
        sequencer.lacksHistory = code === 1 && /Give the prover a new database.*\n$/.test(log);
        if (sequencer.lacksHistory) return;
        if (signal !== "SIGKILL") return fail(new Error("The sequencer ended by itself."));
        counts.sequencerKills++;
        sequencer.start();
      });
    },
    /** It gets kill -9 after so many more writes, or with none, at once. */
    killAfter: (writes) => (writes === 0 ? child.kill("SIGKILL") : child.send(writes - 1, () => {})),
    /** From here on it is not killed and seals no empty batches, and L2 takes all that it can. */
    async calm() {
      await stop();
      l2.playful = false;
      sequencer.start();
    },
    stop,
    log: () => log,
  };

  async function stop() {
    const stopping = child;
    child = undefined;
    stopping?.kill("SIGKILL");
    await exited;
  }
  defer(stop);
  return sequencer;
}
