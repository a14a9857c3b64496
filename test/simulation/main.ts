// ./run simulate [--seeds 10000] [--from 1], or --seed N to print one whole history.
//
// The sender, the choice among nodes, the prover's jobs and the command's sending are the code that ships. The chains,
// their pools and contracts, the nodes, the store and time are models. One to three rollups share a key, and there may
// be a Gateway, an open hatch and a standby. A fault lasts for one reply, a few blocks or an hour. These must hold:
//
// - No batch is mined a second time, even as a failure, unless a node's count was wrong for a while.
// - No message is relayed before it is final.
// - The command neither pays twice nor claims a payment that it has not made, unless counts or receipts were wrong.
// - A price is at most three times the highest that blocks asked while its nonce was in flight. Faults that mislead
//   about price take turns: two at once look like a real rise, which only the ceiling bounds.
// - Failures and cancellations stay within a fixed allowance for each fault.
// - A chain that has batches and executes none is not called well for much longer than `stalledAfter`.
// - Once the faults stop, every batch executes, the command ends, and no nonce stays open.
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
