import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { defer, tempFolder } from "../support/rollup.ts";
import { readL2 } from "./l2.ts";

/** The sequencer's process, as a supervisor keeps it: started again after each kill. Every other one has `head`. */
export function sequencerOn({ url, chain, seed }, counts, fail) {
  const folder = tempFolder();
  const env = { NODE_COMPILE_CACHE: join(import.meta.dirname, "../../node_modules/.cache/node") };
  let child;
  let exited;
  let log = "";
  let lives = 0;
  let playful = true;

  const sequencer = {
    /** It has stopped, because the prover lacks batches that L2 must run. */
    lacksHistory: false,
    start() {
      const withHead = lives % 2 === 0;
      const settings = JSON.stringify({ url, chain, folder, seed: `${seed} ${lives++}`, playful, withHead });
      const started = fork(join(import.meta.dirname, "sequencer-process.ts"), [settings], {
        env,
        execArgv: [],
        silent: true,
      });
      [child, exited, sequencer.lacksHistory] = [started, once(started, "close"), false];
      let code;
      started.stderr.on("data", (chunk) => (log = `${log}${chunk}`.slice(-4000)));
      started.on("message", (message) => ({ code } = message));
      started.on("close", (_, signal) => {
        if (started !== child) return;
        sequencer.lacksHistory = code === "history_gone";
        if (sequencer.lacksHistory) return;
        if (signal !== "SIGKILL") return fail(new Error("The sequencer ended by itself."));
        counts.sequencerKills++;
        sequencer.start();
      });
    },
    /** It gets kill -9 after so many more writes, or with none, at once. */
    killAfter: (writes) => (writes === 0 ? child.kill("SIGKILL") : child.send(writes - 1, () => {})),
    /** From here on it is not killed, seals no empty batches, and takes all that it can. */
    async calm() {
      await stop();
      playful = false;
      sequencer.start();
    },
    stop,
    l2: () => readL2(join(folder, "l2")),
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
