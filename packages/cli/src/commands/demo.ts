import { setTimeout as sleep } from "node:timers/promises";
import {
  type DemoReport,
  type EscapeReport,
  sequence,
  setStage,
  tellOfCensorship,
  tellStory,
} from "@priority-tree/dev";
import { LAYERS } from "@priority-tree/rpc";
import type { Command } from "commander";
import { CommandError } from "../errors.ts";
import { grouped, table } from "../output.ts";
import { defineCommand } from "../settings/define.ts";
import { kebab } from "../settings/setting.ts";
import { toggle } from "../settings/shared.ts";
import { stackLifetime, stopping } from "../shutdown.ts";

/** A little under the rate at which the default fee starts to climb. */
const KEEP = { requests: 3, everyMs: 3200 };

function inWords({ operations, gasPerRequest, execution, moves, checks }: DemoReport, hatch: EscapeReport): string {
  const executions = (["l1", "gateway"] as const).map((layer) => {
    const { operations, transactions, gasPerOperation } = execution[layer];
    const note = `an operation (${operations} in ${transactions} transaction${transactions === 1 ? "" : "s"})`;
    return [`Execute on ${LAYERS[layer].name}`, grouped(gasPerOperation).padStart(7), note];
  });
  const moved = moves.map(({ to, backlog, gas }) => {
    const parts = Object.entries(gas).map(([step, used]) => `${step} ${grouped(used)}`);
    const total = Object.values(gas).reduce((sum, used) => sum + used, 0);
    return [
      `Move to ${LAYERS[to].name}`,
      grouped(total).padStart(7),
      `with a backlog of ${backlog} (${parts.join(", ")})`,
    ];
  });
  const requested = ["Request", grouped(gasPerRequest).padStart(7), `an operation (mean of ${operations})`];
  const { report, open, execute, claim } = hatch.gas;
  const forced = [
    "Escape",
    grouped(report + open + execute).padStart(7),
    `past a censor (report ${grouped(report)}, open ${grouped(open)}, execute ${grouped(execute)})`,
  ];
  const claimed = ["Claim", grouped(claim).padStart(7), "of a withdrawal, by a storage proof"];
  const compared = checks.map(({ name, same, contract, prover, expected }) => [
    kebab(name).replaceAll("-", " "),
    same ? "same" : "DIFFERS",
    same ? contract : `contract ${contract}, prover ${prover}, expected ${expected}`,
  ]);
  return [
    `\nGas of whole transactions\n${table([requested, ...executions, ...moved, forced, claimed])}`,
    `\nThe contract, the prover, and a tree rebuilt from the receipts\n${table(compared)}`,
  ].join("\n");
}

export function define(command: Command): void {
  defineCommand(command, {
    description:
      "Starts two local chains, a prover and a sequencer. It requests and executes a few hundred " +
      "operations, moves to a Gateway under a backlog and back, and compares the contract with the prover. " +
      "Then a user gets her ether back to L1, past a sequencer that censors her, through the escape hatch.",
    settings: { keep: toggle("then stay up with some traffic, so that you can look at the explorer") },
    examples: ["demo", "demo --keep"],
    async action({ keep }, { output }) {
      const say = output.json ? output.progress : console.log;
      const stage = await setStage(stackLifetime(), say);
      const report = await tellStory(stage, say);
      const hatch = await tellOfCensorship(stage.life, say);
      const { url, rpcUrl, gatewayRpcUrl, inbox } = stage;
      output.result(
        { ...report, hatch, ...(keep && { url, rpcUrl, gatewayRpcUrl, address: inbox.address }) },
        inWords(report, hatch),
      );
      const differing = report.checks.filter(({ same }) => !same).map(({ name }) => name);
      if (differing.length > 0) throw new CommandError(`These differ: ${differing.join(", ")}. That is a bug.`);
      if (!keep) return;

      say(`\nThe explorer is at ${url}\nTraffic keeps flowing. Stop it with Ctrl-C.`);
      sequence(stage);
      while (!stopping.aborted) {
        await stage.traffic.submit(KEEP.requests);
        await sleep(KEEP.everyMs);
      }
    },
  });
}
