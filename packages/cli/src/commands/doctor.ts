import type { Check } from "@priority-tree/prover";
import { diagnose } from "@priority-tree/prover";
import type { Command } from "commander";
import { CommandError } from "../errors.ts";
import { type TableRow, table } from "../output.ts";
import { proverOptions, withConfig } from "../service/options.ts";
import { config, serviceSettings } from "../service/settings.ts";
import { defineCommand } from "../settings/define.ts";

function rowsOf({ status, name, chain, message, cure }: Check): TableRow[] {
  const subject = `${name.replace("_", " ")}${chain === undefined ? "" : ` (${chain})`}`;
  return [
    [status === "failed" ? "FAILED" : status, subject, message],
    ["", "", cure && `Cure: ${cure}`],
  ];
}

export function define(command: Command): void {
  defineCommand(command, {
    description:
      "Checks the nodes, contracts, keys, database and roots that run would use with the same settings, and gives " +
      "a cure for each failure. It changes nothing, so the prover may be running. It exits with 1 if a check fails.",
    settings: { config, ...serviceSettings },
    examples: [
      "doctor --config priority-tree.toml",
      "doctor --rpc-url http://127.0.0.1:8545 --address 0x5FbD…0aa3 --db prover.db --json",
    ],
    async action(_, { output, tiers }) {
      const options = await proverOptions(withConfig(tiers));
      const checks = await diagnose(options);
      const failures = checks.filter(({ status }) => status === "failed").length;
      output.result({ ok: failures === 0, checks }, table(checks.flatMap(rowsOf)));
      for (const { stack } of checks) if (stack) output.progress(stack);
      if (failures > 0)
        throw new CommandError(`${failures} of ${checks.length} checks failed. Each has its cure above.`);
    },
  });
}
