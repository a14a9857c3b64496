import { startProver } from "@priority-tree/prover";
import type { Command } from "commander";
import { CommandError } from "../errors.ts";
import { createLogger } from "../service/logger.ts";
import { proverOptions, withConfig } from "../service/options.ts";
import { describeOrigins } from "../service/origins.ts";
import { loadCommit, sealAll } from "../service/sealing.ts";
import { config, logSettings, serviceSettings } from "../service/settings.ts";
import { defineCommand } from "../settings/define.ts";
import { resolveValues } from "../settings/setting.ts";
import { onShutdown, reportErrorsWith, stopOnSignals, stopping, untilStopped } from "../shutdown.ts";

export function define(command: Command): void {
  defineCommand(command, {
    description:
      "Watches each inbox, keeps its tree, takes batches from the sequencer over HTTP and executes them. " +
      "Without a key it only watches and proves. A flag beats the environment, which beats the config file; " +
      "what a [[chain]] of that file sets for itself holds for that chain.",
    settings: { config, ...serviceSettings },
    examples: [
      "run --rpc-url http://127.0.0.1:8545 --address 0x5FbD…0aa3 --account executor",
      "run --config priority-tree.toml --log-format json",
      "run --address 0x5FbD…0aa3 --account me --permissionless --seal ./commit.js",
    ],
    async action(_, { output, tiers }) {
      stopOnSignals();
      const sources = withConfig(tiers);
      const logging = resolveValues(logSettings, sources.tiers);
      const logger = await createLogger(logging);
      if (logging.logFormat === "json" && logging.logLevel !== "silent") {
        reportErrorsWith((trace, line) => logger.error(trace, line));
      }
      const options = await proverOptions(sources);
      const { seal } = resolveValues({ seal: serviceSettings.seal }, sources.tiers);
      if (seal && !options.chains.every(({ permissionless }) => permissionless))
        throw new CommandError("--seal would withdraw a sequencer's batches. Add --permissionless, or leave it out.");
      const commit = seal && (await loadCommit(seal));
      // Sealing withdraws every other batch, so it must never share a database with a sequencer.
      const prover = await startProver({ ...options, ...(seal && { db: ":memory:" }), logger });
      onShutdown(() => {
        logger.info({}, "Stopping");
        return prover.stop();
      });
      logger.info({}, describeOrigins(sources));
      if (seal) logger.info({}, "With --seal, this prover keeps its record in memory, and opens no database.");
      logger.info({}, `Listening on ${prover.url}`);
      if (output.json) output.result({ url: prover.url });
      if (commit) await sealAll({ url: prover.url, token: options.token }, commit, logger, stopping);
      else if (options.chains.some(({ permissionless }) => permissionless))
        logger.info({}, "Without --seal, this prover sends only the batches that a sequencer puts.");
      await untilStopped();
    },
  });
}
