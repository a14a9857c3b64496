// ./run simulate [--seeds 10000] [--from 1], or --seed N to print one whole history.
import { parseArgs } from "node:util";
import { reportOf, simulate } from "./simulate.ts";

const text = (value) => ({ type: "string", default: value });
const { values } = parseArgs({ options: { seed: text(), seeds: text("10000"), from: text("1") } });
const [from, count] = values.seed ? [Number(values.seed), 1] : [Number(values.from), Number(values.seeds)];
if (!(Number.isInteger(from) && Number.isInteger(count) && count > 0)) throw new Error("Give whole numbers.");

const total = { blocks: 0, faults: 0, batches: 0, byHatch: 0, messages: 0, payments: 0, wasted: 0, stalls: 0 };
const failed = [];
for (let seed = from; seed < from + count; seed++) {
  const result = await simulate(seed);
  for (const name of Object.keys(total)) total[name] += result.tally[name];
  if (values.seed) console.log([...result.history, result.broken ?? "Every promise holds."].join("\n"));
  else if (result.broken && failed.length === 0) console.log(reportOf(seed, result));
  else if (result.broken) console.log(`Seed ${seed}: ${result.broken}`);
  if (result.broken) failed.push(seed);
}
console.log(
  `${count - failed.length} of ${count} seeds pass: ${total.blocks} blocks, ${total.faults} faults, ` +
    `${total.batches} batches and ${total.byHatch} more through a hatch, ${total.messages} checkpoints and relays, ` +
    `${total.payments} payments by the command, ${total.wasted} failures and cancellations, and ${total.stalls} verdicts on a chain that stood still.`,
);
process.exitCode = failed.length > 0 ? 1 : 0;
