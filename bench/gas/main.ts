// Prints our gas beside that of other rollups and queues, and exits 1 if a target is missed.
// With "inbox", "bridge" or "tree" as its argument, it measures only that.
import { type Hardfork, TRANSACTION_GAS_CAP } from "@priority-tree/evm-node";
import { atLeast, atMost, formatNumber, printTable, reportTargets, type Target } from "../support/report.ts";
import { BRIDGE_TARGETS, measureBridge } from "./bridge.ts";
import { HARDFORKS, startChain } from "./chain.ts";
import { type Contender, contenders, eraTree, ours } from "./contenders.ts";
import { HATCH_TARGETS, measureHatch } from "./hatch.ts";
import { INBOX_TARGETS, measureInbox, REQUEST } from "./inbox.ts";
import { baseFeeWhereOpWins, measurePeerDeposits, measurePeers } from "./peers.ts";
import { APPEND, calldataFloor, EXECUTE_7, EXECUTE_256, type Figures, measureQueue, SIZE } from "./scenarios.ts";

/** One column for each set of figures, and one row for each scenario in any of them. */
function printFigures(title: string, columns: Record<string, Figures>): void {
  const format = (gas?: number): string =>
    gas === undefined ? "" : formatNumber(gas) + (gas > TRANSACTION_GAS_CAP ? " (over the cap)" : "");
  const scenarios = new Set(Object.values(columns).flatMap(Object.keys));
  const rows = [...scenarios].map((name) => [name, ...Object.values(columns).map((figures) => format(figures[name]))]);
  printTable(title, ["", ...Object.keys(columns)], rows);
}

function gasTargets(hardfork: Hardfork, limits: Figures, figures: Figures): Target[] {
  return Object.entries(limits).map(([scenario, most]) => {
    const gas = figures[scenario] ?? Number.NaN;
    const [measured, wanted] = [formatNumber(gas), `at most ${formatNumber(most)}`];
    return { name: `${hardfork}: ${scenario}`, measured, wanted, holds: gas <= most };
  });
}

async function compareInboxes(hardfork: Hardfork): Promise<Target[]> {
  const bare = await measureInbox(await startChain(hardfork), SIZE);
  const proxied = await measureInbox(await startChain(hardfork), SIZE, { proxy: true });
  const peers = await measurePeers(await startChain(hardfork));
  printFigures(`${hardfork}: whole transactions`, { Bare: bare, "Behind a proxy": { ...proxied, ...peers } });
  for (const [form, figures] of Object.entries({ bare, "behind a proxy": proxied })) {
    const baseFee = await baseFeeWhereOpWins(await startChain(hardfork), figures[REQUEST] ?? Number.NaN);
    console.log(`OP's deposit is cheaper than our request, ${form}: ${baseFee ? `from ${baseFee} gwei` : "never"}`);
  }
  const hatch = await measureHatch(await startChain(hardfork), SIZE);
  printFigures(`${hardfork}: the escape hatch`, { Gas: hatch });

  const targets = gasTargets(hardfork, INBOX_TARGETS[hardfork], bare);
  if (hardfork !== "osaka") return targets;
  const lead = Math.min(...Object.values(peers)) / (proxied[REQUEST] ?? Number.NaN);
  return [
    ...targets,
    atLeast("osaka: the cheapest peer's request, over ours behind a proxy", lead, 1, "×"),
    ...gasTargets(hardfork, HATCH_TARGETS, hatch),
  ];
}

async function compareBridges(hardfork: Hardfork): Promise<Target[]> {
  const bare = await measureBridge(hardfork, SIZE);
  const proxied = await measureBridge(hardfork, SIZE, { proxy: true });
  const peers = await measurePeerDeposits(await startChain(hardfork));
  printFigures(`${hardfork}: the bridge`, { Bare: bare, "Inbox behind a proxy": { ...proxied, ...peers } });
  return hardfork === "amsterdam" ? gasTargets(hardfork, BRIDGE_TARGETS, proxied) : [];
}

async function compareTrees(hardfork: Hardfork): Promise<Target[]> {
  const chain = await startChain(hardfork);
  const results: Record<string, Figures> = {};
  for (const contender of contenders) results[contender.name] = await measureQueue(chain, contender, SIZE);
  // What the two queues cost does not depend on their size.
  for (const tree of [ours, eraTree]) results[`${tree.name} at 1,000`] = await measureQueue(chain, tree, 1000);
  printFigures(`${hardfork}: the queues alone, less the base cost of ${formatNumber(chain.baseGas)}`, results);

  if (hardfork !== "osaka") return [];
  const gas = ({ name }: Contender, scenario: string): number => results[name]?.[scenario] ?? Number.NaN;
  const cheaperThanEra = (scenario: string, factor: number): Target =>
    atLeast(`osaka: ${scenario}, Era's tree over ours`, gas(eraTree, scenario) / gas(ours, scenario), factor, "×");
  const overFloor = 100 * (gas(ours, EXECUTE_256) / calldataFloor(256) - 1);
  return [
    cheaperThanEra(APPEND, 7),
    cheaperThanEra(EXECUTE_7, 2.7),
    atMost(`osaka: ${EXECUTE_256}, above its items' calldata floor`, overFloor, 5, "%"),
  ];
}

const PARTS = { inbox: compareInboxes, bridge: compareBridges, tree: compareTrees };
const [only] = process.argv.slice(2);
const chosen = Object.entries(PARTS).filter(([name]) => only === undefined || name === only);
if (chosen.length === 0) throw new Error(`There is no part "${only}". Choose from: ${Object.keys(PARTS).join(", ")}.`);

const targets: Target[] = [];
for (const [, compare] of chosen) for (const hardfork of HARDFORKS) targets.push(...(await compare(hardfork)));
reportTargets(targets);
