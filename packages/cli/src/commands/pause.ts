import type { Command } from "commander";
import { connectProver, onlyChain, proverSettings } from "../inspect/prover.ts";
import { readToken, tokenSettings } from "../service/token.ts";
import { defineCommand } from "../settings/define.ts";
import * as parse from "../settings/values.ts";

export function define(command: Command): void {
  defineCommand(command, {
    description:
      "Stops a chain's sending, on every prover of the database and across restarts. A transaction in flight is still " +
      "followed, and may be mined. Requests and batches are still taken, and an escape hatch's deadlines still run.",
    settings: {
      reason: { about: "why; anyone who reads the API sees it", value: "text", parse: parse.text },
      ...proverSettings,
      ...tokenSettings,
    },
    examples: ["pause", `pause --chain 270 --reason "Checking batch 812" --token-file token.txt`],
    async action({ reason, ...choice }, { output, tiers }) {
      const prover = connectProver(choice, readToken(tiers));
      const { l2ChainId, pause } = await onlyChain(prover, choice);
      const status = await prover.pause(l2ChainId, { reason });
      // The whole verdict is shown, since a hatch's deadline does not wait for the pause to end.
      const reasons = status.verdict.reasons.map(({ message }) => message);
      output.result(
        status,
        [`Chain ${l2ChainId} ${pause ? "was paused already" : "is paused"}.`, ...reasons].join("\n"),
      );
    },
  });
}
