// Prints our gas beside that of the other queues, and exits 1 if a target is missed.
import { type Rules, startChain, TRANSACTION_GAS_CAP } from "./chain.ts";
import { contenders, eraTree, ours } from "./contenders.ts";
import { ADDED_AFTER_OPENING, ADDED_TO_EXECUTION, ADDED_TO_REQUEST, measureHatch } from "./hatch.ts";
import { INBOX_TARGETS, measureInbox, REQUEST } from "./inbox.ts";
import { measurePeers } from "./peers.ts";
import {
  APPEND,
  calldataFloor,
  EXECUTE_7,
  EXECUTE_7_BACKLOG,
  EXECUTE_256,
  type Figures,
  measureQueue,
} from "./scenarios.ts";

const format = (value: number): string => value.toLocaleString("en-US");

function printTable(rows: string[][]): void {
  const [header = [], ...body] = rows;
  const widths = header.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  for (const row of [header, widths.map((width) => "-".repeat(width)), ...body]) {
    const cells = widths.map((width, column) => (row[column] ?? "")[column === 0 ? "padEnd" : "padStart"](width));
    console.log(`| ${cells.join(" | ")} |`);
  }
}

/** Measures and prints one table. Returns its figures by contender, with the inbox's among ours. */
async function compare(rules: Rules, size: number): Promise<Map<unknown, Figures>> {
  const chain = await startChain(rules);
  const results = new Map<unknown, Figures>();
  for (const contender of contenders) results.set(contender, await measureQueue(chain, contender, size));
  const inbox = await measureInbox(chain, size);

  console.log(
    `\n${rules}, ${format(size)} leaves: gas of a transaction, less the base cost of ${format(chain.baseGas)}`,
  );
  const rows = Object.keys(results.get(ours) ?? {}).map((scenario) => {
    const figures = contenders.map((contender) => results.get(contender)?.[scenario] ?? Number.NaN);
    const cells = figures.map((gas) => format(gas) + (gas > TRANSACTION_GAS_CAP ? " (over the cap)" : ""));
    return [scenario, ...cells, contenders[figures.indexOf(Math.min(...figures))]?.name ?? ""];
  });
  printTable([["", ...contenders.map(({ name }) => name), "Cheapest"], ...rows]);
  for (const [scenario, gas] of Object.entries(inbox)) console.log(`${scenario}: ${format(gas)}, base cost included`);
  return results.set(ours, { ...results.get(ours), ...inbox });
}

const results = await compare("osaka", 3_200_000);
await compare("osaka", 1000);
await compare("amsterdam", 3_200_000);
await compare("amsterdam", 1000);

const hatch = await measureHatch(await startChain("osaka"), 3_200_000);
console.log("\nThe escape hatch, under osaka at 3,200,000 leaves: whole transactions, and what it adds to them");
printTable([["", "Gas"], ...Object.entries(hatch).map(([scenario, figure]) => [scenario, format(figure)])]);

function hatchAddsAtMost(scenario: string, limit: number): [string, string, string, boolean] {
  const added = hatch[scenario] ?? Number.NaN;
  return [scenario, `${format(limit)} or less`, format(added), added <= limit];
}

const gas = (scenario: string, contender = ours): number => results.get(contender)?.[scenario] ?? Number.NaN;

const proxied = await measureInbox(await startChain("osaka"), 3_200_000, { proxy: true });
const peers = await measurePeers(await startChain("osaka"));
console.log("\nosaka: whole transactions");
printTable([
  ["", "Bare", "Behind a proxy"],
  ...Object.entries(proxied).map(([scenario, behind]) => [scenario, format(gas(scenario)), format(behind)]),
  ...Object.entries(peers).map(([peer, behind]) => [peer, "", format(behind)]),
]);
const lead = Math.min(...Object.values(peers)) / (proxied[REQUEST] ?? Number.NaN);

function cheaperThanEra(scenario: string, factor: number): [string, string, string, boolean] {
  const measured = gas(scenario, eraTree) / gas(scenario);
  return [scenario, `${factor}× cheaper than Era's tree`, `${measured.toFixed(2)}×`, measured >= factor];
}

const overFloor = 100 * (gas(EXECUTE_256) / calldataFloor(256) - 1);
const targets: [string, string, string, boolean][] = [
  cheaperThanEra(APPEND, 7),
  cheaperThanEra(EXECUTE_7, 2.7),
  [EXECUTE_256, "within 5% of the items' calldata floor", `${overFloor.toFixed(1)}%`, overFloor <= 5],
  ...Object.entries(INBOX_TARGETS).map(([scenario, most]): [string, string, string, boolean] => [
    scenario,
    `${format(most)} or less`,
    format(gas(scenario)),
    gas(scenario) <= most,
  ]),
  ["A request behind a proxy", "cheaper than every peer", `${lead.toFixed(2)}×`, lead > 1],
  hatchAddsAtMost(ADDED_TO_REQUEST, 0),
  hatchAddsAtMost(ADDED_TO_EXECUTION, 7000),
  hatchAddsAtMost(ADDED_AFTER_OPENING, 7000),
];
console.log("\nTargets, under osaka at 3,200,000 leaves");
printTable([
  ["", "Target", "Measured", "Holds"],
  ...targets.map(([name, target, measured, holds]) => [name, target, measured, holds ? "yes" : "NO"]),
]);
const underBacklog = gas(EXECUTE_7_BACKLOG, eraTree) / gas(EXECUTE_7_BACKLOG);
console.log(`Under a deep backlog the paths are longer, and executing 7 is ${underBacklog.toFixed(2)}× cheaper.`);
process.exitCode = targets.every(([, , , holds]) => holds) ? 0 : 1;
