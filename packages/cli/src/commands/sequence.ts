import { describe } from "@priority-tree/rpc";
import { fileJournal, runSequencer, SequencerError } from "@priority-tree/sequencer";
import type { Command } from "commander";
import { CommandError } from "../errors.ts";
import { connectProver } from "../inspect/prover.ts";
import { callbacksOf } from "../sequence/callbacks.ts";
import { L2Endpoint } from "../sequence/l2-endpoint.ts";
import { sequencerSettings, sequenceSettings } from "../sequence/settings.ts";
import { createLogger } from "../service/logger.ts";
import { readToken } from "../service/token.ts";
import { defineCommand } from "../settings/define.ts";
import { flagOf, resolveValues } from "../settings/setting.ts";
import { onShutdown, stopOnSignals, stopping } from "../shutdown.ts";

/** The option that each of these problems names. Elsewhere, `firstBatch` is a field of a proof. */
const OPTIONS: Partial<Record<string, string>> = {
  history_gone: "firstBatch",
  diverged: "firstBatch",
  prover_behind: "firstBatch",
  proof_failed: "proofTimeout",
};

function inWords(error: Error & { code: string }): string {
  const option = OPTIONS[error.code];
  return option ? describe(error).replaceAll(option, flagOf(option)) : describe(error);
}

export function define(command: Command): void {
  defineCommand(command, {
    description:
      "Runs L1's operations on an L2 in any language, and hands its batches and proofs to the prover. " +
      "L2 answers JSON posts to /execute and /rollback, and may answer /prove and /head. " +
      "The command keeps the journal, recovers from crashes, reorgs and restores, and waits for an L2 or a prover that fails.",
    settings: sequenceSettings,
    examples: [
      "sequence --prover-url http://127.0.0.1:8480 --chain 270 --l2-url http://127.0.0.1:9000 --journal batches.db",
    ],
    async action(values, { output, tiers }) {
      stopOnSignals();
      const { chain, journal, l2Url } = values;
      const logger = await createLogger(values);
      const prover = connectProver(values, readToken(tiers));
      const l2 = new L2Endpoint(l2Url);
      logger.info({}, `Sequencing chain ${chain} for the L2 at ${l2.origin}, with the journal ${journal}`);
      if (output.json) output.result({ chain, journal });
      const running = runSequencer({
        ...resolveValues(sequencerSettings, tiers),
        ...callbacksOf(l2, logger),
        prover,
        journal: fileJournal(journal),
        retryL2: true,
        signal: stopping,
        log: (line) => logger.info({}, line),
        onProblem: (problem) => logger.warn({ code: problem.code }, inWords(problem)),
      });
      onShutdown(() => running.catch(() => {}));
      await running.catch((error) => {
        throw error instanceof SequencerError ? new CommandError(inWords(error), { cause: error }) : error;
      });
    },
  });
}
