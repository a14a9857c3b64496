import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { chainSchema, problemCodes, reasonCodes, waitingForSchema } from "@priority-tree/client/schemas";
import { verdictOf } from "@priority-tree/prover/decisions/verdict/verdict";
import { Metrics } from "@priority-tree/prover/metrics";
import { addChainGauges } from "@priority-tree/prover/service/chain-gauges";
import { addNetworkGauges } from "@priority-tree/prover/service/network-gauges";
import { NODE_STATES } from "@priority-tree/rpc";
import { expect } from "chai";
import { evidenceOf, judged, KEY, NOW, reported } from "../support/evidence.ts";

const DAY = 86_400;
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const headAged = (age) => ({ head: { number: 900, timestamp: NOW - age } });
const holding = (transactionsLeft, ...roles) => ({
  accounts: [{ address: KEY, roles, balance: "0", transactionsLeft }],
});
const failing = (code, state = "syncing") => ({ state, problem: { code, message: "Why." } });
const stalled = (awaiting, waitingFor) => ({
  settlement: "moving",
  awaiting,
  delivery: { waitingFor, reason: "Why.", stalled: true },
});
const AWAY = { status: { settlement: "gateway" }, nextLayer: "gateway" };

describe("the verdict on a chain", () => {
  const WELL = {
    "a batch that waits for its proof": { status: { waitingFor: "verifier" } },
    "a head of three minutes": { l1: headAged(180) },
    "a poll that has taken four seconds": { l1: { silentFor: 4 } },
    "an empty key where gas is free": { l1: holding(undefined, "executor") },
    "an idle Gateway that makes no blocks": {
      ...AWAY,
      status: { ...AWAY.status, totalOperations: 40, oldestPendingAt: undefined },
      gateway: headAged(DAY),
    },
    "a checkpoint on its way": {
      ...AWAY,
      status: { ...AWAY.status, awaiting: "checkpoint", delivery: { stalled: false } },
    },
    "a hatch with no reports": { status: reported(0, 0, { reports: 0, deadlines: [] }) },
    "a wait that its operator allows": {
      status: { oldestPendingAt: NOW - DAY },
      patience: { overdueAfter: 2 * DAY, staleAfter: 180 },
    },
  };
  for (const [name, changes] of Object.entries(WELL))
    it(`is well with ${name}`, () => expect(judged(changes).verdict).to.deep.equal({ level: "well", reasons: [] }));

  const [node, relayer] = [
    { layer: "l1", node: 1 },
    { layer: "gateway", account: KEY },
  ];
  const TROUBLE = [
    ["halted", { status: failing("deep_reorg", "halted") }, node, "Why."],
    ["halted", { status: failing("needs_snapshot", "halted") }, { operation: 40 }, "Why."],
    ["problem", { status: failing("node_unreachable"), l1: { silentFor: 60 } }, node, "Why."],
    ["problem", { status: failing("log_mismatch"), problemLayer: "gateway" }, { layer: "gateway", node: 1 }, "Why."],
    ["problem", { status: failing("store_failure") }, {}, "Why."],
    ["head_stale", { l1: headAged(300) }, node, "900, is 5 minutes old"],
    ["finality_stalled", { status: failing("finality_stalled", "live"), l1: { finalityStalled: true } }, node, "Why."],
    ["finality_stalled", { gateway: { finalityStalled: true } }, { layer: "gateway", node: 1 }, "of the Gateway"],
    ["node_forked", { l1: { nodes: ["in_use", "forked"] } }, { layer: "l1", node: 2 }, "Node 2 of L1"],
    ["no_funds", { l1: holding(0, "executor") }, { layer: "l1", account: KEY }, `${KEY} has 0 ETH on L1`],
    ["no_funds", { ...AWAY, gateway: holding(0, "relayer") }, relayer, "0 ETH on the Gateway"],
    ["batch_blocked", { status: { waitingFor: "revert" }, waitReason: "No role." }, { batch: 7 }, "fixed. No role."],
    ["transaction_stuck", { status: { waitingFor: "cancellation" } }, { batch: 7 }, "cancelled"],
    ["message_stalled", { status: stalled("record", "node") }, { layer: "gateway", node: 1 }, "reach L1. Why."],
    ["message_stalled", { status: stalled("entry", "key"), l1: holding(500, "relayer") }, { account: KEY }, "Why."],
    ["message_stalled", { status: { ...stalled("entry", "anchor"), waitingFor: "move" } }, { batch: 7 }, "Why."],
    ["batch_invalid", { invalid: { number: 8, replaced: false } }, { batch: 8 }, "batch 8 from operation 42"],
    ["batch_replaced", { invalid: { number: 6, replaced: true } }, { batch: 6 }, "another batch 6"],
    ["operation_overdue", { status: { oldestPendingAt: NOW - 4 * DAY } }, { operation: 40 }, "for 4 days."],
    ["operation_overdue", { l1: headAged(-4 * DAY) }, { operation: 40 }, "for 4 days."],
    ["operation_overdue", { expiryPeriod: 30 }, { operation: 40 }, "past its expiry"],
    ["reported_late", { status: reported(3 * 3600, 2) }, { layer: "l1", operation: 43 }, "in 3 hours"],
    ["reported_late", { status: reported(2 * DAY, 10.5) }, { layer: "l1", operation: 43 }, "10.5 an hour"],
    ["reported_late", { status: reported(-1, undefined) }, { layer: "l1", operation: 43 }, "hatch now"],
    ["hatch_open", { status: reported(-1, undefined, { open: true, due: 44 }) }, { layer: "l1", operation: 43 }, "43"],
  ];
  const RISK = [
    ["syncing", { status: { state: "syncing" }, lag: 500 }, {}, "block 900"],
    ["lagging", { lag: 11 }, node, "11 blocks"],
    ["node_silent", { l1: { silentFor: 5 } }, node, "No node of L1"],
    ["node_unfit", { l1: { nodes: ["behind", "in_use"] } }, node, "is behind"],
    ["head_stale", { ...AWAY, gateway: headAged(300) }, { layer: "gateway", node: 1 }, "5 minutes"],
    ["no_funds", { gateway: holding(0, "executor", "relayer") }, relayer, "The executor and relayer"],
    ["no_funds", { l1: holding(0, "executor"), permissionless: true }, { layer: "l1", account: KEY }, "0 ETH"],
    ["funds_low", { gateway: holding(99, "relayer") }, relayer, "about 99 transactions"],
    ["reported_late", { status: reported(2 * DAY, 2) }, { layer: "l1", operation: 43 }, "in 2 days"],
    ["hatch_unread", { status: reported(0, 0, { deadlines: [], problem: "Why." }) }, { layer: "l1" }, "Why."],
    ["moving", { status: { settlement: "moving", awaiting: "resume" } }, {}, "the admin to resume"],
    ["backlog", { status: { totalOperations: 10_041 } }, { operation: 40 }, "10,001 operations"],
    ["backlog", { status: { nextBatch: 108 } }, { batch: 7 }, "101 batches"],
    ["settles_elsewhere", { settlesElsewhere: true, status: { oldestPendingAt: 1 } }, {}, "unknown"],
  ];
  for (const [level, cases] of Object.entries({ in_trouble: TROUBLE, at_risk: RISK })) {
    for (const [code, changes, culprit, words] of cases) {
      it(`is ${level} for ${code}, saying "${words}"`, () => {
        const { verdict } = judged(changes);
        const message = verdict.reasons[0]?.message;
        expect(verdict).to.deep.equal({ level, reasons: [{ code, level, message, ...culprit }] });
        expect(message).to.include(words);
      });
    }
  }

  it("lists trouble before risks, and causes before their effects", () => {
    const status = { waitingFor: "funds", oldestPendingAt: NOW - DAY };
    const { reasons } = judged({
      status,
      lag: 20,
      l1: holding(0, "executor"),
      gateway: holding(0, "executor"),
    }).verdict;
    const codes = reasons.map(({ code }) => code);
    expect(codes).to.deep.equal(["no_funds", "batch_blocked", "operation_overdue", "no_funds", "lagging"]);
  });

  it("has a case above and a row in the runbook for each of its reasons", () => {
    expect([...TROUBLE, ...RISK].map(([code]) => code)).to.include.members([...reasonCodes]);
    const [, section] = read("docs/runbook.md").split(/^## (?:The verdict|Alerts)$/m);
    for (const code of reasonCodes) expect(section).to.include(`| \`${code}\` |`);
  });
});

describe("the critical alerts and the verdict", () => {
  // A prover that is down gives no verdict. The explorer then shows how old its last one is.
  const rules = read("deploy/alerts.yml")
    .split("- alert: ")
    .filter((rule) => rule.includes("severity: critical") && !rule.startsWith("ProverDown"))
    .map((rule) => ({ name: rule.split("\n")[0], expr: /expr:(?: >-)?(.*?)\n\s+(?:for|labels):/s.exec(rule)[1] }));

  let evidence;
  const metrics = new Metrics();
  const storeUp = () => evidence.status.problem?.code !== "store_failure";
  addChainGauges(metrics, async () => ({ chains: [evidence], storeUp: storeUp() }), { byteLength: 0 });
  addNetworkGauges(metrics, () =>
    evidence.status.networks.map(({ chainId, nodes, ...view }) => ({
      chainId,
      view,
      rpc: { roster: { states: nodes } },
    })),
  );

  /**
   * The rules that fire on the real gauges. This stands in for Prometheus, for one chain whose state has lasted: a
   * selector is its highest sample. A function that it lacks throws, and a rule that it misreads never fires.
   */
  const programs = rules.map(({ expr }) =>
    expr
      .replace(/max by \(\w+\)|min_over_time|\[\w+\]/g, "")
      .replace(/(priority_tree_\w+)(?:\{(.*?)\})?/g, (_, name, matchers = "") => `highest("${name}", '${matchers}')`)
      .replace(/\bor\b/g, "||"),
  );
  const evaluate = runInNewContext(`({ highest, time, delta, clamp_min }) => [${programs}]`);
  async function firing() {
    const gauges = await metrics.registry.getMetricsAsJSON();
    const highest = (metric, matchers) => {
      const wanted = [...matchers.matchAll(/(\w+)=~?"(.*?)"/g)];
      const values = gauges
        .find(({ name }) => name === metric)
        .values.filter(({ labels }) => wanted.every(([, label, values]) => values.split("|").includes(labels[label])));
      return values.length > 0 ? Math.max(...values.map(({ value }) => value)) : Number.NaN;
    };
    const delta = (executed) => executed - (evidence.status.firstUnexecuted - evidence.executedInLastHour);
    const fired = evaluate({ highest, delta, time: () => NOW, clamp_min: Math.max });
    return rules.filter((_, at) => fired[at]).map(({ name }) => name);
  }

  // Each span of time is tried on both sides of each threshold in the rules, so that neither can move alone.
  const spans = rules
    .flatMap(({ expr }) => /[<>] ([\d *]+)$/.exec(expr)?.[1] ?? [])
    .flatMap((product) => [-1, 0, 1].map((step) => runInNewContext(product) + step));
  const onEitherLayer = (changes) => [{ l1: changes }, { gateway: changes }];
  const faults = [
    ...waitingForSchema.options.map((waitingFor) => ({ status: { waitingFor } })),
    ...problemCodes.flatMap((code) =>
      chainSchema.shape.state.options.map((state) => ({ status: failing(code, state) })),
    ),
    ...NODE_STATES.flatMap((state) => onEitherLayer({ nodes: ["in_use", state] })),
    ...onEitherLayer({ finalityStalled: true }),
    ...spans.flatMap((span) => [
      ...onEitherLayer(headAged(span)),
      { status: { oldestPendingAt: NOW - span } },
      { status: reported(span, 1) },
    ]),
    ...[10, 10.01, undefined].map((rate) => ({ status: reported(DAY, rate) })),
    { status: reported(DAY, 1, { open: true, due: 44 }) },
    ...[true, false].map((replaced) => ({ invalid: { number: 6, replaced } })),
  ];
  const settings = [
    {},
    AWAY,
    { status: { settlement: "moving", awaiting: "entry" }, nextLayer: "gateway" },
    { status: { state: "syncing" } },
    { settlesElsewhere: true },
    { permissionless: true },
  ];

  it("agree: whatever one of them fires on is trouble", async () => {
    const seen = new Set();
    for (const setting of settings) {
      for (const fault of faults) {
        evidence = evidenceOf({ ...setting, ...fault, status: { ...setting.status, ...fault.status } });
        const fired = await firing();
        for (const name of fired) seen.add(name);
        if (fired.length > 0)
          expect(verdictOf(evidence).level, `${fired} on ${JSON.stringify([setting, fault])}`).to.equal("in_trouble");
      }
    }
    expect([...seen], "each rule needs a fault that it fires on").to.have.members(rules.map(({ name }) => name));
  });

  it("are silent on a chain that is well", async () => {
    evidence = evidenceOf();
    expect(await firing()).to.deep.equal([]);
  });
});
