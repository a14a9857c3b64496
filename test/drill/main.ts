import { Command, InvalidArgumentError } from "commander";
import { cleanUp } from "../support/rollup.ts";
import { runDrill } from "./drill.ts";
import { runRestores } from "./restores.ts";

function count(text) {
  if (!/^\d{1,9}$/.test(text.trim())) throw new InvalidArgumentError("Give a whole number, such as 200.");
  return Number(text);
}

const options = new Command("./run drill")
  .description(
    "Runs the built prover and sequencer through kills, reorgs and faults of nodes and database, and checks the outcome against the chain. " +
      "Proofs come late, out of order, aggregated, wrong or never. " +
      "Half of it has one prover on SQLite. The other half has two on PostgreSQL, and a Gateway. " +
      "Then it loses and restores the journal, the prover's database and L2.",
  )
  .option("--seed <number>", "fixes the traffic and the faults", count, 1)
  .option("--kills <number>", "how often the prover gets kill -9; 0 leaves only the restores", count, 200)
  .option("--reorgs <number>", "how many reorgs the chain has", count, 200)
  .option("--trips <number>", "round trips to a Gateway, in the second half", count, 5)
  .option("--no-proofs", "the inboxes have no verifier, and L2 has no /prove")
  .option("--restores <number>", "turns of losses and restores, with and without head and --prune each", count, 40)
  .parse()
  .opts();

for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => cleanUp().finally(() => process.exit(1)));

const { seed, proofs } = options;
const half = { seed, proofs, kills: Math.ceil(options.kills / 2), reorgs: Math.ceil(options.reorgs / 2) };

function onProgress({ kills, reorgs }) {
  if (kills % 10 === 0) console.error(`${kills} of ${half.kills} kills, ${reorgs} of ${half.reorgs} reorgs`);
}

/** Prints each run's counts as a column. */
function print(runs) {
  const row = (name, cells) => console.log(name.padEnd(32) + cells.map((cell) => `${cell}`.padStart(16)).join(""));
  const columns = Object.values(runs);
  row(`seed ${options.seed}, ${Math.round(process.uptime())} s`, Object.keys(runs));
  for (const name of Object.keys(columns[0]))
    row(
      name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`),
      columns.map((counts) => counts[name]),
    );
}

async function kills() {
  const alone = await runDrill({ ...half, onProgress });
  await cleanUp();
  const paired = await runDrill({ ...half, provers: 2, trips: options.trips, onProgress });
  await cleanUp();
  print({ SQLite: alone, PostgreSQL: paired });
  console.log(
    "Passed: each accepted batch executed once and in order, or was reported invalid; L2 ran just what the chain did.",
  );
}

async function restores() {
  const runs = {};
  for (const withHead of [true, false])
    for (const prune of [false, true]) {
      const name = `${withHead ? "head" : "no head"}${prune ? ", prune" : ""}`;
      runs[name] = await runRestores({ seed: options.seed, turns: options.restores, withHead, prune });
      await cleanUp();
    }
  print(runs);
  console.log(
    "Passed: after each loss L2 had the chain's operations, or the run stopped first, and its way on worked.",
  );
}

try {
  if (options.kills > 0) await kills();
  if (options.restores > 0) await restores();
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
await cleanUp();
process.exit();
