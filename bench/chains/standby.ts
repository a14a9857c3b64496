// How long two provers on one PostgreSQL send nothing, after a failure under traffic.
import { startPair } from "../../test/prover/scale/support.ts";
import { startPostgres } from "../../test/support/postgres.ts";
import { cleanUp } from "../../test/support/rollup.ts";
import { until } from "../../test/support/until.ts";
import { atMost, formatNumber, printMachine, printTable, reportRegressions } from "../support/report.ts";

/** The default on a real chain. Anvil would get a tenth of it. */
const FLAGS = ["--poll-interval", 1000];

const postgres = await startPostgres();
const failures = {
  "kill -9": ({ first }) => first.stop("SIGKILL"),
  SIGSTOP: ({ first }) => process.kill(first.pid, "SIGSTOP"),
  SIGTERM: ({ first }) => first.stop("SIGTERM"),
  "kill -9, and a crash of the database": async ({ first }) => {
    await Promise.all([first.stop("SIGKILL"), postgres.stop()]);
    await postgres.start();
  },
};

async function measure(fail) {
  const pair = await startPair(postgres, 1, FLAGS);
  const { traffic, second, proxy } = pair;
  traffic.client = second.prover;
  await traffic.flows();
  const { blockNumber } = await second.prover.chain(1);

  const failedAt = performance.now();
  await fail(pair);
  await until(() => proxy.count("eth_sendRawTransaction") > 0);
  const seconds = (performance.now() - failedAt) / 1000;
  await traffic.verify();
  const queries = proxy.calls.filter(({ method }) => method === "eth_getLogs");
  const reread = blockNumber + 1 - Math.min(...queries.map(({ params }) => Number(params[0].fromBlock)));
  return { seconds, reread: Math.max(0, reread) };
}

printMachine();
const runs = [];
for (const [name, fail] of Object.entries(failures)) runs.push({ name, ...(await measure(fail).finally(cleanUp)) });
printTable(
  "The active prover fails. Every acknowledged batch then executes once",
  ["Failure", "Seconds until the standby sends", "Stored blocks read again"],
  runs.map(({ name, seconds, reread }) => [name, formatNumber(seconds, 1), formatNumber(reread)]),
);
reportRegressions([atMost("Slowest takeover", Math.max(...runs.map(({ seconds }) => seconds)), 15, " s")]);
// The server would keep the process alive. It is removed on exit.
process.exit();
