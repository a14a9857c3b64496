import type { Command } from "commander";
import { connectProver, onlyChain, proverSettings } from "../inspect/prover.ts";
import { readToken, tokenSettings } from "../service/token.ts";
import { defineCommand } from "../settings/define.ts";

export function define(command: Command): void {
  defineCommand(command, {
    description: "Starts the sending of a paused chain again, on every prover of the database.",
    settings: { ...proverSettings, ...tokenSettings },
    examples: ["resume", "resume --chain 270 --token-file token.txt"],
    async action(choice, { output, tiers }) {
      const prover = connectProver(choice, readToken(tiers));
      const { l2ChainId, pause } = await onlyChain(prover, choice);
      output.result(await prover.resume(l2ChainId), `Chain ${l2ChainId} ${pause ? "sends again" : "was not paused"}.`);
    },
  });
}
