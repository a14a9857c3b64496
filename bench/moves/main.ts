// The gas of moving to a Gateway and back, by backlog and by messenger: whole transactions, under Osaka rules.
import {
  BACKLOGS,
  MESSENGERS,
  measureMoves,
  measureRequest,
  stepsOverBudget,
  stepsTooDearProven,
} from "../../test/gateway/move-gas.ts";
import { formatNumber, printTable, reportTargets } from "../support/report.ts";
import { measureAnchors, measureDepth } from "./proofs.ts";

// The last has the most peaks that a tree of that height can have.
const runs = [];
for (const pending of [...BACKLOGS, 2 ** 22 - 2]) {
  const relayed = await measureMoves(pending, MESSENGERS.relayed);
  const proven = await measureMoves(pending, MESSENGERS.proven);
  runs.push({ relayed, proven, request: await measureRequest(pending) });
}

const kinds = ["proven", "relayed"];
const row = (name, read) => [name, ...runs.map((run) => formatNumber(read(run)))];
printTable(
  "Gas of a first round trip",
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

const anchors = Object.entries(await measureAnchors()).map(([name, gas]) => [name, formatNumber(gas)]);
printTable("Gas of anchoring a block", ["Anchor", "advance"], anchors);

const depths = [];
for (const slots of [0, 16, 256, 4096]) {
  const { nodes, gas } = await measureDepth(slots);
  depths.push([slots, nodes, gas].map((figure) => formatNumber(figure)));
}
printTable("Gas of a relay, by the depth of its proofs", ["Other slots in the twin", "Trie nodes", "relay"], depths);

const none = (name, found) => ({ name, measured: String(found.length), wanted: "0", holds: found.length === 0 });
reportTargets([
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
    runs.filter(({ request }) => request.away !== request.home),
  ),
]);
