import { execFile, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect } from "chai";
import { Metrics } from "../../packages/prover/src/metrics.ts";
import { addChainGauges } from "../../packages/prover/src/service/chain-gauges.ts";
import { addNetworkGauges } from "../../packages/prover/src/service/network-gauges.ts";
import { healthFacts } from "../support/health-facts.ts";
import { cleanUp, tempFolder } from "../support/rollup.ts";
import { RISK, TROUBLE, WELL } from "./verdict-cases.ts";

const pathOf = (file) => fileURLToPath(new URL(`../../${file}`, import.meta.url));
const RULES = pathOf("deploy/alerts.yml");
const promtool = ["promtool", pathOf(".tools/prometheus/usr/bin/promtool")].find(
  (program) => spawnSync(program, ["--version"]).status === 0,
);

/** Longer than any rule waits. */
const MINUTES = 65;
const steady = (value) => `${value}+0x${MINUTES}`;
const UP = { 'up{job="priority-tree"}': steady(1) };

/** What a prover with these facts would serve, from its real gauges. */
async function seriesOf(changes) {
  const [facts, metrics] = [healthFacts(changes), new Metrics()];
  const networks = facts.status.networks.map(({ chainId, nodes: states, ...view }) => ({
    chainId,
    view,
    rpc: { nodePool: { states } },
  }));
  addChainGauges(metrics, async () => ({ chains: [facts], storeUp: true }), { byteLength: 0 });
  addNetworkGauges(metrics, () => networks);
  const samples = [...(await metrics.registry.metrics()).matchAll(/^(priority_tree_.*) ([\d.]+)$/gm)];
  return { ...UP, ...Object.fromEntries(samples.map(([, series, value]) => [series, steady(value)])) };
}

/** In each case, exactly the alerts `firing` fire at the end. */
async function expectAlerts(cases) {
  const tests = cases.map(({ name, series, firing }) => ({
    interval: "1m",
    input_series: Object.entries(series).map(([series, values]) => ({ series, values })),
    promql_expr_test: [
      {
        // A failure quotes the expression, so that has the name.
        expr: `group by (alertname, severity) (ALERTS{alertstate="firing", case!=${JSON.stringify(name)}})`,
        eval_time: `${MINUTES}m`,
        exp_samples: firing.map((alert) => {
          const [alertname, severity = "warning"] = alert.split(" ");
          return { labels: `{alertname="${alertname}", severity="${severity}"}`, value: 1 };
        }),
      },
    ],
  }));
  const file = join(tempFolder(), "tests.json");
  writeFileSync(file, JSON.stringify({ rule_files: [RULES], evaluation_interval: "5m", tests }));
  await promisify(execFile)(promtool, ["test", "rules", file]).catch(({ stdout, stderr }) =>
    expect.fail(stdout + stderr),
  );
}

/** What fires on each reason, by its level. All trouble fires ChainInTrouble too. */
const ALERTS = {
  in_trouble: {
    halted: ["ChainHalted critical"],
    problem: ["ChainNotLive"],
    head_stale: ["HeadStale critical"],
    finality_stalled: ["FinalityStalled critical"],
    node_forked: ["NodeForked critical"],
    no_funds: ["BalanceLow"],
    batch_blocked: ["BatchBlocked critical"],
    transaction_stuck: ["TransactionStuck critical"],
    message_stalled: ["MoveStalled"],
    batch_invalid: ["BatchesInvalid critical"],
    batch_replaced: ["BatchesInvalid critical"],
    batch_refused: ["BatchesInvalid critical"],
    operation_overdue: ["OperationOverdue critical"],
    reported_late: ["HatchDeadlineNear critical", "OperationReported"],
    hatch_open: ["HatchOpen critical"],
  },
  at_risk: {
    syncing: ["ChainNotLive"],
    lagging: ["ProverLagging"],
    no_progress: ["NoProgress"],
    node_unfit: ["StandbyUnfit"],
    no_funds: ["BalanceLow"],
    funds_low: ["BalanceLow"],
    reported_late: ["OperationReported"],
    hatch_unread: ["HatchUnread"],
    hatch_unusable: ["HatchUnusable"],
    paused: ["ChainPaused"],
    forced_resume: ["ForcedResume"],
    backlog: ["OperationBacklog"],
  },
};

describe("the alerts, in promtool", () => {
  before(function () {
    if (!promtool && process.env.CI) throw new Error("promtool is missing. .ci/run installs it.");
    if (!promtool) this.skip();
  });
  afterEach(cleanUp);

  it("are silent on a chain that is well", async () => {
    const cases = Object.entries(WELL).map(async ([name, changes]) => ({
      name,
      series: await seriesOf(changes),
      firing: [],
    }));
    await expectAlerts(await Promise.all(cases));
  });

  it("follow each reason of the verdict, and are critical exactly for trouble", async () => {
    const cases = [];
    for (const [level, list] of Object.entries({ in_trouble: TROUBLE, at_risk: RISK })) {
      for (const [code, changes, , words] of list) {
        // A return that waits for its anchor is healthy, and one that waits for the admin is not.
        const firing = changes.status?.awaiting === "resume" ? ["MoveStalled"] : [...(ALERTS[level][code] ?? [])];
        if (level === "in_trouble") firing.push("ChainInTrouble critical");
        cases.push({ name: `${code}: ${words}`, series: await seriesOf(changes), firing });
      }
    }
    await expectAlerts(cases);
  });

  it("name a forged Gateway, a prover or a database that is down, and what happens too often", async () => {
    const forged = await seriesOf({ status: { problem: { code: "gateway_forged", message: "Why." } } });
    const rising = (step) => `0+${step}x${MINUTES}`;
    const cases = [
      [forged, "GatewayForged critical", "ChainInTrouble critical", "ChainNotLive"],
      [{ 'up{job="priority-tree"}': steady(0) }, "ProverDown critical"],
      [{ priority_tree_store_up: steady(0) }, "StoreDown critical"],
      [{ priority_tree_node_switches_total: rising(1) }, "NodesFlapping"],
      [{ priority_tree_rpc_errors_total: rising(3), priority_tree_rpc_calls_total: rising(10) }, "RpcErrors"],
      [{ priority_tree_rpc_errors_total: rising(1), priority_tree_rpc_calls_total: rising(10) }],
      [{ priority_tree_reorgs_total: rising(0.1) }, "FrequentReorgs"],
      [{ priority_tree_invalidations_total: rising(1) }, "BatchesWereInvalid"],
      [{ 'priority_tree_transactions_total{outcome="reverted"}': rising(0.1) }, "TransactionsReverting"],
      [{ priority_tree_fee_per_gas_wei: steady(450e9) }, "FeePerGasHigh"],
      [{ priority_tree_fees_paid_wei_total: rising(1e16) }, "FeeSpendHigh"],
    ];
    await expectAlerts(
      cases.map(([series, ...firing]) => ({ name: `${firing}`, series: { ...UP, ...series }, firing })),
    );
  });
});

describe("the runbook", () => {
  it("names each reason's alerts in its row", () => {
    const rows = readFileSync(pathOf("docs/runbook.md"), "utf8").split("\n");
    for (const [code, alerts] of Object.values(ALERTS).flatMap(Object.entries)) {
      const row = rows.find((line) => line.startsWith(`| \`${code}\` |`));
      for (const alert of alerts) expect(row).to.include(`\`${alert.split(" ")[0]}\``);
    }
  });
});
