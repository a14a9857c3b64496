import {
  ADMIN_KEY,
  deployLocalInbox,
  L1_CHAIN_ID,
  startAnvil,
  startLocalProver,
  startSequencer,
} from "@priority-tree/dev";
import { defaults } from "@priority-tree/prover";
import type { Command } from "commander";
import { table } from "../output.ts";
import { createLogger } from "../service/logger.ts";
import { logSettings } from "../service/settings.ts";
import { defineCommand } from "../settings/define.ts";
import { toggle } from "../settings/shared.ts";
import * as parse from "../settings/values.ts";
import { onShutdown, stackLifetime, untilStopped } from "../shutdown.ts";

const port = parse.integer(0, 65_535);

export function define(command: Command): void {
  defineCommand(command, {
    description:
      "Runs a local chain with an inbox, a prover and the sample sequencer, until it is stopped. It sends no " +
      "traffic of its own, and its addresses are the same every time. It prints them once all is ready.",
    settings: {
      rpcPort: { about: "the chain's port; 0 takes a free one", value: "number", parse: port, default: "8545" },
      port: {
        about: "the prover's port; 0 takes a free one",
        value: "number",
        parse: port,
        default: `${defaults.port}`,
      },
      l2ChainId: { about: "the rollup's chain id", value: "id", parse: parse.integer(1), default: "270" },
      seedSize: {
        about: "start with a tree of this many executed operations",
        value: "size",
        parse: parse.integer(0, 2 ** 48),
        default: "0",
      },
      noSequencer: toggle("leave the batches to a sequencer of your own"),
      ...logSettings,
      logLevel: { ...logSettings.logLevel, about: "debug, info, warn, error or silent", default: "warn" },
    },
    examples: ["dev", "dev --seed-size 3200000 --rpc-port 0 --port 0 --json"],
    async action(values, { output }) {
      const life = stackLifetime();
      const { l2ChainId } = values;
      const logger = await createLogger(values);
      const rpcUrl = await startAnvil(life, { port: values.rpcPort, chainId: L1_CHAIN_ID });
      const { address } = await deployLocalInbox(rpcUrl, l2ChainId, values.seedSize);
      const { url, prover } = await startLocalProver(life, { address, rpcUrl, port: values.port, logger });
      if (!values.noSequencer)
        onShutdown(
          startSequencer(life, { prover, chain: l2ChainId, journal: new Map(), log: (line) => logger.info({}, line) }),
        );
      const rows = [
        ["Node", `${rpcUrl} (chain ${L1_CHAIN_ID}, with anvil's funded accounts)`],
        ["Inbox", `${address} (L2 chain ${l2ChainId})`],
        ["Prover and explorer", url],
        ["Admin's key (public)", ADMIN_KEY],
      ];
      output.result(
        { rpcUrl, chainId: L1_CHAIN_ID, l2ChainId, address, url, adminKey: ADMIN_KEY },
        `${table(rows)}\nReady. Stop it with Ctrl-C.`,
      );
      await untilStopped();
    },
  });
}
