import { Command, InvalidArgumentError } from "commander";
import { cleanUp } from "../support/rollup.ts";
import { runDrill } from "./drill.ts";

function count(text) {
  if (!/^\d{1,9}$/.test(text.trim())) throw new InvalidArgumentError("Give a whole number, such as 200.");
  return Number(text);
}

const options = new Command("./run drill")
  .description(
    "Runs the built prover and sequencer through kills, reorgs and node faults, and checks the outcome against the chain.",
  )
  .option("--seed <number>", "fixes the traffic and the faults", count, 1)
  .option("--kills <number>", "how often the prover gets kill -9", count, 200)
  .option("--reorgs <number>", "how many reorgs the chain has", count, 200)
  .parse()
  .opts();

for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => cleanUp().finally(() => process.exit(1)));

function onProgress({ kills, reorgs }) {
  if (kills % 10 === 0) console.error(`${kills} of ${options.kills} kills, ${reorgs} of ${options.reorgs} reorgs`);
}

try {
  const counts = await runDrill({ ...options, onProgress });
  for (const [name, value] of Object.entries({ seed: options.seed, ...counts, seconds: Math.round(process.uptime()) }))
    console.log(`${name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).padEnd(32)}${value}`);
  console.log(
    "Passed: each accepted batch executed once and in order, or was reported invalid; L2 ran just what the chain did.",
  );
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
await cleanUp();
process.exit();
