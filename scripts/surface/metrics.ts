import type { Shared } from "@priority-tree/prover/chain/chain";
import { addChainGauges } from "@priority-tree/prover/service/chain-gauges";
import { code, codes, type Part, section, table } from "./markdown.ts";

interface Metric {
  name: string;
  help: string;
  type: string;
  labelNames: string[];
}

export function describeMetrics(shared: Shared): Part {
  addChainGauges(shared, new Map());
  const metrics = shared.metrics.registry.getMetricsAsArray() as unknown as Metric[];
  const lines = metrics.map(({ name, type, labelNames }) => `${type} ${name}{${labelNames.join(", ")}}`);
  const rows = metrics.map(({ name, type, labelNames, help }) => [code(name), type, codes(labelNames), help]);
  return {
    report: [section("Metrics", lines)],
    tables: { metrics: table(["Metric", "Type", "Labels", "Meaning"], rows) },
  };
}
