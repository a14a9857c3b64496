import { Command, InvalidArgumentError } from "commander";
import { cleanUp } from "../support/rollup.ts";
import { runDrill } from "./drill.ts";

function count(text) {
  if (!/^\d{1,9}$/.test(text.trim())) throw new InvalidArgumentError("Give a whole number, such as 200.");
  return Number(text);
}

const options = new Command("./run drill")
  .description(
    "Runs the built prover and sequencer through kills, reorgs and faults of nodes and database, and checks the outcome against the chain. " +
      "Half of it has one prover on SQLite. The other half has two on PostgreSQL, and a Gateway.",
  )
  .option("--seed <number>", "fixes the traffic and the faults", count, 1)
  .option("--kills <number>", "how often the prover gets kill -9", count, 200)
  .option("--reorgs <number>", "how many reorgs the chain has", count, 200)
  .option("--trips <number>", "round trips to a Gateway, in the second half", count, 5)
  .parse()
  .opts();

for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => cleanUp().finally(() => process.exit(1)));

const half = { seed: options.seed, kills: Math.ceil(options.kills / 2), reorgs: Math.ceil(options.reorgs / 2) };

function onProgress({ kills, reorgs }) {
  if (kills % 10 === 0) console.error(`${kills} of ${half.kills} kills, ${reorgs} of ${half.reorgs} reorgs`);
}

try {
  const alone = await runDrill({ ...half, onProgress });
  await cleanUp();
  const paired = await runDrill({ ...half, provers: 2, trips: options.trips, onProgress });
  const row = (name, ...cells) => console.log(name.padEnd(32) + cells.map((cell) => `${cell}`.padStart(12)).join(""));
  row(`seed ${options.seed}, ${Math.round(process.uptime())} s`, "SQLite", "PostgreSQL");
  for (const name of Object.keys(alone))
    row(
      name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`),
      alone[name],
      paired[name],
    );
  console.log(
    "Passed: each accepted batch executed once and in order, or was reported invalid; L2 ran just what the chain did.",
  );
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
await cleanUp();
process.exit();
