// The gas of moving to a Gateway and back, by backlog: whole transactions, under Osaka rules.
import { BACKLOGS, measureMoves, stepsOverBudget } from "../../test/gateway/move-gas.ts";
import { formatNumber, printTable, reportTargets } from "../support/report.ts";

// The last has the most peaks that a tree of that height can have.
const runs = [];
for (const pending of [...BACKLOGS, 2 ** 22 - 2]) runs.push(await measureMoves(pending));

const row = (name, read) => [name, ...runs.map((run) => formatNumber(read(run)))];
printTable(
  "Gas of a first round trip, through the relayed messenger",
  row("Operations pending", (run) => run.pending),
  [
    row("peaks", (run) => run.peaks),
    ...Object.keys(runs[0].gas).map((step) => row(step, (run) => run.gas[step])),
    row("a request, at home", (run) => run.request.home),
    row("the same, while away", (run) => run.request.away),
  ],
);

const none = (name, count) => ({ name, measured: String(count), wanted: "0", holds: count === 0 });
reportTargets([
  none("Steps that grow by more than their peaks", runs.flatMap((run) => stepsOverBudget(runs[0], run)).length),
  none("Requests that cost otherwise while away", runs.filter(({ request }) => request.away !== request.home).length),
]);
