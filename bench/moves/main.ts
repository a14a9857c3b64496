// The gas of moving to a Gateway and back, by backlog and by messenger: whole transactions.
// The Gateway has Osaka's rules throughout, and so has L1 wherever no fork is named.
import { network } from "hardhat";
import {
  BACKLOGS,
  MESSENGERS,
  measureMoves,
  measureRequest,
  stepsOverBudget,
  stepsTooDearProven,
} from "../../test/gateway/move-gas.ts";
import { chainOf, startChain } from "../../test/support/contracts/rollup.ts";
import { startEvmNode } from "../../test/support/evm-node.ts";
import { formatNumber, printTable, reportRegressions } from "../support/report.ts";
import { measureAnchors, measureDepth } from "./proofs.ts";

const kinds = ["proven", "relayed"];

/** Measures and prints a first round trip for each backlog. */
async function measureRoundTrips(hardfork, startL1) {
  const runs = [];
  // The last has the most peaks that a tree of that height can have.
  for (const pending of [...BACKLOGS, 2 ** 22 - 2]) {
    const relayed = await measureMoves(pending, MESSENGERS.relayed, startL1);
    const proven = await measureMoves(pending, MESSENGERS.proven, startL1);
    runs.push({ relayed, proven, request: await measureRequest(pending, startL1) });
  }
  const row = (name, read) => [name, ...runs.map((run) => formatNumber(read(run)))];
  printTable(
    `Gas of a first round trip, with L1 under ${hardfork}`,
    row("Operations pending", (run) => run.relayed.pending),
    [
      row("peaks", (run) => run.relayed.peaks),
      ...Object.keys(runs[0].relayed.gas).flatMap((step) =>
        kinds.map((kind) => row(`${step}, ${kind}`, (run) => run[kind].gas[step])),
      ),
      row("a request, at home", (run) => run.request.home),
      row("the same, while away", (run) => run.request.away),
    ],
  );
  return runs;
}

const nodes = [];
const amsterdamRuns = await measureRoundTrips("Amsterdam", async (chainId) => {
  const node = await startEvmNode({ chainId });
  nodes.push(node);
  return chainOf(chainId, await network.create({ network: "localhost", override: { url: node.url, chainId } }));
});
for (const node of nodes) await node.stop();
const runs = await measureRoundTrips("Osaka", startChain);

const anchors = Object.entries(await measureAnchors()).map(([name, gas]) => [name, formatNumber(gas)]);
printTable("Gas of anchoring a block", ["Anchor", "advance"], anchors);

const depths = [];
for (const slots of [0, 16, 256, 4096]) {
  const depth = await measureDepth(slots);
  depths.push([slots, depth.nodes, depth.gas].map((figure) => formatNumber(figure)));
}
printTable("Gas of a relay, by the depth of its proofs", ["Other slots in the twin", "Trie nodes", "relay"], depths);

const none = (name, found) => ({ name, measured: String(found.length), wanted: "0", holds: found.length === 0 });
reportRegressions([
  ...kinds.map((kind) =>
    none(
      `Steps that grow by more than their peaks, ${kind}`,
      runs.flatMap((run) => stepsOverBudget(runs[0][kind], run[kind])),
    ),
  ),
  none(
    "Steps to which proofs add more than their budget",
    runs.flatMap(({ relayed, proven }) => stepsTooDearProven(relayed, proven)),
  ),
  none(
    "Requests that cost otherwise while away",
    [...amsterdamRuns, ...runs].filter(({ request }) => request.away !== request.home),
  ),
]);
