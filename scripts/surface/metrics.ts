import { Metrics } from "../../packages/prover/src/metrics.ts";
import { addChainGauges } from "../../packages/prover/src/service/chain-gauges.ts";
import { addNetworkGauges } from "../../packages/prover/src/service/network-gauges.ts";
import { code, codes, type Part, section, table } from "./markdown.ts";

interface Metric {
  name: string;
  help: string;
  type: string;
  labelNames: string[];
}

export function describeMetrics(): Part {
  const declared = new Metrics();
  // Gauges are only declared here, which takes no tree, network or store.
  addChainGauges(declared, undefined as never, undefined as never);
  addNetworkGauges(declared, () => []);
  const metrics = declared.registry.getMetricsAsArray() as unknown as Metric[];
  const lines = metrics.map(({ name, type, labelNames }) => `${type} ${name}{${labelNames.join(", ")}}`);
  const rows = metrics.map(({ name, labelNames, help }) => [code(name), codes(labelNames), help]);
  return {
    report: [section("Metrics", lines)],
    tables: { metrics: table(["Metric", "Labels", "Meaning"], rows) },
  };
}
