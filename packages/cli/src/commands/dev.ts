import { isIP } from "node:net";
import { startDev } from "@priority-tree/dev";
import { defaults, isLoopback } from "@priority-tree/prover";
import type { Command } from "commander";
import { table } from "../output.ts";
import { createLogger } from "../service/logger.ts";
import { logSettings, serviceSettings } from "../service/settings.ts";
import { defineCommand } from "../settings/define.ts";
import { toggle } from "../settings/shared.ts";
import * as parse from "../settings/values.ts";
import { stackLifetime, untilStopped } from "../shutdown.ts";

const port = parse.integer(0, 65_535);
const PORTS = { l1: 8545, l2: 9545, gateway: 8546 };

/** Anvil takes no names. */
const ipAddress: parse.Parser<string> = (text) => {
  const address = /^localhost$/i.test(text) ? "127.0.0.1" : text.replace(/^\[(.*)\]$/, "$1");
  if (isIP(address)) return address;
  throw new parse.BadValue("an IP address: write one like 127.0.0.1, or 0.0.0.0 for all");
};

const seconds: parse.Parser<number> = (text) => parse.period(/^\d+$/.test(text) ? `${text}s` : text);

export function define(command: Command): void {
  defineCommand(command, {
    description:
      "Runs a local chain with an inbox, a prover and a sequencer, until it is stopped. It sends no " +
      "traffic of its own, and its addresses are the same every time. It prints them once all is ready.",
    settings: {
      // No variable sets it, so that one which is meant for `run` cannot expose the nodes.
      host: {
        about: "where the nodes and the prover listen; 0.0.0.0 in a container",
        value: "address",
        parse: ipAddress,
        default: defaults.host,
      },
      token: serviceSettings.token,
      corsOrigin: {
        about: "lets pages on this origin read the prover, as local ones can; * stands for all",
        value: "origin",
        parse: parse.origin,
        many: true,
      },
      blockTime: {
        about: "seconds between L1's blocks; by default each transaction is mined at once",
        value: "time",
        parse: seconds,
      },
      rpcPort: { about: "the chain's port; 0 takes a free one", value: "number", parse: port, default: `${PORTS.l1}` },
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
      l2: toggle("add an L2 that runs each operation, the bridge, and a verifier that accepts anything"),
      l2RpcPort: {
        about: `L2's port; ${PORTS.l2}, or a free one if --rpc-port is changed`,
        value: "number",
        parse: port,
      },
      gateway: toggle("add a Gateway that the chain can move to"),
      gatewayRpcPort: {
        about: `the Gateway's port; ${PORTS.gateway}, or a free one if --rpc-port is changed`,
        value: "number",
        parse: port,
      },
      noSequencer: toggle("leave the batches to a sequencer of your own"),
      ...logSettings,
      logLevel: { ...logSettings.logLevel, about: "debug, info, warn, error or silent", default: "warn" },
    },
    examples: ["dev", "dev --l2 --gateway", "dev --seed-size 3200000 --rpc-port 0 --port 0 --json"],
    async action(values, { output }) {
      const life = stackLifetime();
      if (!isLoopback(values.host))
        output.progress("Whoever can reach the nodes controls them. Keep their ports to a network that you trust.");
      // Whoever moves L1's port runs beside something else, and the other usual ports may be taken too.
      const usual = (number: number): number => (values.rpcPort === PORTS.l1 ? number : 0);
      const stack = await startDev(life, {
        ...values,
        corsOrigins: values.corsOrigin,
        l2RpcPort: values.l2RpcPort ?? (values.l2 ? usual(PORTS.l2) : undefined),
        gatewayRpcPort: values.gatewayRpcPort ?? (values.gateway ? usual(PORTS.gateway) : undefined),
        withSequencer: !values.noSequencer,
        logger: await createLogger(values),
      });
      // A token that was given may be a real prover's too.
      const madeToken = values.token ? undefined : stack.token;
      const rows = [
        ["Node", `${stack.rpcUrl} (chain ${stack.chainId}, with anvil's funded accounts)`],
        ["Inbox", `${stack.address} (L2 chain ${stack.l2ChainId})`],
        ...(stack.l2RpcUrl
          ? [
              ["L2's node", stack.l2RpcUrl],
              ["Bridge", `${stack.l1Bridge} on L1, ${stack.l2Bridge} on L2`],
            ]
          : []),
        ...(stack.gatewayRpcUrl ? [["Gateway's node", stack.gatewayRpcUrl]] : []),
        ["Prover and explorer", stack.url],
        ["Token for writes", madeToken],
        ["Admin's key (public)", stack.adminKey],
      ];
      output.result({ ...stack, token: madeToken }, `${table(rows)}\nReady. Stop it with Ctrl-C.`);
      await untilStopped();
    },
  });
}
