import { readFileSync } from "node:fs";
import { expect } from "chai";
import { serviceSettings } from "../../packages/cli/src/service/settings.ts";
import { variableOf } from "../../packages/cli/src/settings/setting.ts";
import {
  chainSchema,
  problemCodes,
  reasonCodes,
  verdictLevels,
  waitingForSchema,
} from "../../packages/client/src/schemas.ts";
import { startProxy } from "../support/fault-proxy.ts";
import { cleanUp, deployRollup, runProver, startNode } from "../support/rollup.ts";
import { until } from "../support/until.ts";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const all = (text, pattern) =>
  [...text.matchAll(pattern)].map((match) => (match.length > 2 ? match.slice(1) : match[1]));

const rules = read("deploy/alerts.yml").split("- alert: ").slice(1);
const runbook = read("docs/runbook.md");

describe("the files for operators", () => {
  afterEach(cleanUp);

  it("alert on metrics, labels and values that a prover really has", async () => {
    const node = await startNode();
    const [rollup, proxy] = [await deployRollup(node), await startProxy(node)];
    const prover = await runProver(rollup, { rpcUrls: [proxy.url] });
    proxy.fault = ({ method }) => (method === "eth_sendRawTransaction" ? { error: { message: "no" } } : undefined);
    await prover.put(1, await rollup.request(1));
    await prover.batchBecomes(1, { waitingFor: "stuck_transaction" });
    const scrape = await until(async () => /^priority_tree_signer_balance/m.exec(await prover.metrics())?.input);

    const samples = all(scrape, /^(priority_tree_\w+)((?:\{.*\})?) /gm);
    const valuesOf = (metric, label) =>
      samples.flatMap(([name, labels]) =>
        name === metric ? all(labels, new RegExp(`\\b${label}="([^"]*)"`, "g")) : [],
      );
    // No one scrape shows every value of these.
    const documented = {
      state: chainSchema.shape.state.options,
      settlement: chainSchema.shape.settlement.options,
      problem: problemCodes,
      code: reasonCodes,
      level: verdictLevels,
      reason: waitingForSchema.options,
    };

    expect(rules).not.to.be.empty;
    for (const rule of rules.filter((text) => !text.startsWith("ProverDown"))) {
      const selectors = all(rule, /(priority_tree_\w+)((?:\{.*?\})?)/g);
      const named = [...all(rule, /\$labels\.(\w+)/g), ...all(rule, /by \((\w+)\)/g)].filter((it) => it !== "instance");
      expect(selectors, rule).not.to.be.empty;
      for (const [metric, matchers] of selectors) {
        expect(samples.map(([name]) => name)).to.include(metric);
        for (const label of named) expect(valuesOf(metric, label), `${metric} by ${label}`).not.to.be.empty;
        for (const [label, values] of all(matchers, /(\w+)=~?"(.*?)"/g)) {
          expect(valuesOf(metric, label), `${metric} by ${label}`).not.to.be.empty;
          expect(documented[label] ?? valuesOf(metric, label)).to.include.members(values.split("|"));
        }
      }
    }
    const manual = read("docs/http-api.md");
    for (const metric of all(scrape, /^# TYPE (\w+)/gm)) expect(manual).to.include(`| \`${metric}\` |`);
  });

  it("explain each reason, problem, wait and alert in the runbook", () => {
    for (const name of [...reasonCodes, ...problemCodes, ...waitingForSchema.options])
      expect(runbook).to.match(new RegExp(`^\\| \`${name}\` \\|.+\\|.+\\|$`, "m"), name);
    for (const rule of rules) expect(runbook).to.include(`\`${rule.split("\n")[0]}\``);
  });

  it("name only variables that the command reads", () => {
    const named = all(read("deploy/priority-tree.service") + runbook, /(PRIORITY_TREE_\w+)/g);
    const variables = Object.entries(serviceSettings).flatMap(([name, { env }]) => (env ? variableOf(name) : []));
    expect(variables).to.include.members(named);
  });
});
