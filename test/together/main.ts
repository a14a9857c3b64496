// ./run together [--seeds 2000] [--from 1], or --seed N to print one whole history.
import { parseArgs } from "node:util";
import { playSeed, reportOf } from "./play.ts";
import { World } from "./world.ts";

const text = (value) => ({ type: "string", default: value });
const { values } = parseArgs({ options: { seed: text(), seeds: text("2000"), from: text("1") } });
const [from, count] = values.seed ? [Number(values.seed), 1] : [Number(values.from), Number(values.seeds)];
if (!(Number.isInteger(from) && Number.isInteger(count) && count > 0)) throw new Error("Give whole numbers.");

const world = await World.deploy();
const totals = {};
const failed = [];
for (let seed = from; seed < from + count; seed++) {
  const result = await playSeed(world, seed);
  for (const [what, times] of Object.entries(result.counts)) totals[what] = (totals[what] ?? 0) + times;
  if (values.seed || (result.broken && failed.length === 0)) console.log(reportOf(seed, result));
  else if (result.broken) console.log(`Seed ${seed}: ${result.broken}`);
  if (result.broken) failed.push(seed);
  if (seed % 100 === 0) console.error(`Up to seed ${seed}, ${failed.length} have failed.`);
}
if (!values.seed) for (const what of Object.keys(totals).sort()) console.log(`${totals[what]}`.padStart(7), what);
const { user, system } = process.cpuUsage();
console.log(`${count - failed.length} of ${count} seeds pass, in ${Math.round((user + system) / 1e6)} CPU seconds.`);
process.exitCode = failed.length > 0 ? 1 : 0;
