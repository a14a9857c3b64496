// Prints our gas beside that of other rollups and queues. The snapshots in test/gas/ catch a regression.
// With "inbox", "bridge" or "tree" as its argument, it measures only that.
import { type Hardfork, TRANSACTION_GAS_CAP } from "@priority-tree/evm-node";
import { formatNumber, printTable } from "../support/report.ts";
import { measureBridge } from "./bridge.ts";
import { HARDFORKS, startChain } from "./chain.ts";
import { contenders, eraTree, ours } from "./contenders.ts";
import { measureHatch } from "./hatch.ts";
import { measureInbox, REQUEST } from "./inbox.ts";
import { baseFeeWhereOpWins, measurePeerDeposits, measurePeers } from "./peers.ts";
import { type Figures, measureQueue, SIZE } from "./scenarios.ts";

/** One column for each set of figures, and one row for each scenario in any of them. */
function printFigures(title: string, columns: Record<string, Figures>): void {
  const format = (gas?: number): string =>
    gas === undefined ? "" : formatNumber(gas) + (gas > TRANSACTION_GAS_CAP ? " (over the cap)" : "");
  const scenarios = new Set(Object.values(columns).flatMap(Object.keys));
  const rows = [...scenarios].map((name) => [name, ...Object.values(columns).map((figures) => format(figures[name]))]);
  printTable(title, ["", ...Object.keys(columns)], rows);
}

async function compareInboxes(hardfork: Hardfork): Promise<void> {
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
}

async function compareBridges(hardfork: Hardfork): Promise<void> {
  const bare = await measureBridge(hardfork, SIZE);
  const proxied = await measureBridge(hardfork, SIZE, { proxy: true });
  const peers = await measurePeerDeposits(await startChain(hardfork));
  printFigures(`${hardfork}: the bridge`, { Bare: bare, "Inbox behind a proxy": { ...proxied, ...peers } });
}

async function compareTrees(hardfork: Hardfork): Promise<void> {
  const chain = await startChain(hardfork);
  const results: Record<string, Figures> = {};
  for (const contender of contenders) results[contender.name] = await measureQueue(chain, contender, SIZE);
  // What the two queues cost does not depend on their size.
  for (const tree of [ours, eraTree]) results[`${tree.name} at 1,000`] = await measureQueue(chain, tree, 1000);
  printFigures(`${hardfork}: the queues alone, less the base cost of ${formatNumber(chain.baseGas)}`, results);
}

const PARTS = { inbox: compareInboxes, bridge: compareBridges, tree: compareTrees };
const [only] = process.argv.slice(2);
const chosen = Object.entries(PARTS).filter(([name]) => only === undefined || name === only);
if (chosen.length === 0) throw new Error(`There is no part "${only}". Choose from: ${Object.keys(PARTS).join(", ")}.`);

for (const [, compare] of chosen) for (const hardfork of HARDFORKS) await compare(hardfork);
