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
      "a remedy for each failure. It changes nothing, so the prover may be running. What the verdict calls trouble " +
      "fails a check, and the exit code is then 1; a risk is only a warning. It checks every page of a SQLite file, " +
      "which run does only up to 64 MiB. It does not try eth_sendRawTransaction. With --json it prints " +
      "{ ok, checks: [{ name, chain?, status, message, cure?, stack? }] }, where status is ok, warning, failed or skipped.",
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
