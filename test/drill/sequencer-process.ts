// The built library over the drill's L2, in a process that the drill can kill.
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { ProverClient } from "../../dist/client.js";
import { fileJournal, runSequencer } from "../../dist/sequencer.js";
import { diceOf } from "./dice.ts";
import { readL2, resultOf, rollL2Back, runOnL2, sealOnL2 } from "./l2.ts";

const { url, chain, folder, seed, playful, withHead } = JSON.parse(process.argv[2]);
const l2 = join(folder, "l2");
const dice = diceOf(seed, "sequencer");

/** The drill lights the fuse, and each write to the journal or to L2 burns a bit of it. */
let fuse = Number.POSITIVE_INFINITY;
process.on("message", (length) => (fuse = Math.min(fuse, length)));
process.on("disconnect", () => process.exit(1));

const burning =
  (write) =>
  (...args) => {
    if (--fuse < 0) process.kill(process.pid, "SIGKILL");
    return write(...args);
  };

function execute({ number, operations, executed }) {
  const { batches, torn } = readL2(l2);
  if (torn || number !== batches.length + 1)
    throw new Error(`Batch ${number} is to run on ${batches.length} batches${torn ? " and a half" : ""}.`);
  const taken = executed || !playful || dice.oneIn(3) ? operations : operations.slice(0, 1 + dice.below(5));
  const commitment = executed?.commitment ?? `0x00${randomBytes(31).toString("hex")}`;
  for (const { hash } of taken) burning(runOnL2)(l2, hash);
  burning(sealOnL2)(l2, commitment);
  return { commitment, operationCount: taken.length, results: taken.map((it) => resultOf(it, commitment)) };
}

function head() {
  const { batches } = readL2(l2);
  return { number: batches.length, commitment: batches.at(-1)?.commitment };
}

const journal = fileJournal(join(folder, "journal.db"));
await runSequencer({
  prover: new ProverClient({ url }),
  chain,
  journal: { ...journal, set: burning(journal.set), delete: burning(journal.delete) },
  execute,
  rollback: burning((number) => rollL2Back(l2, number)),
  head: withHead ? head : undefined,
  batchSize: 150,
  interval: 30,
  emptyBatchAfter: playful ? 1500 : undefined,
  log: console.error,
}).catch((error) => {
  console.error(error);
  process.send({ code: error.code }, () => process.exit(1));
});
