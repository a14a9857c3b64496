import { MAX_BATCH_OPERATIONS } from "@priority-tree/client";
import {
  type GatewayInbox,
  HATCH_DEFAULTS,
  type Inbox,
  planHatch,
  provideHatch,
  readerOf,
  readHatchSettings,
  readParentBinding,
  requireFundsStayGuarded,
} from "@priority-tree/protocol";
import { LAYERS } from "@priority-tree/rpc";
import type { Command } from "commander";
import { administer } from "../administer.ts";
import { spanOf, table } from "../output.ts";
import { bridgeChoicesOf, commitmentChecks } from "../settings/bridge-funds.ts";
import { defineCommand } from "../settings/define.ts";
import { eitherLayer, openWithL1 } from "../settings/layer.ts";
import type { Setting } from "../settings/setting.ts";
import { party, toggle, unsigned } from "../settings/shared.ts";
import * as parse from "../settings/values.ts";
import { unknownParentWarnings } from "../unknown-parent.ts";

const seconds = (about: string, usual: number): Setting<number> => ({
  about: `${about}; that of an earlier hatch, or else ${spanOf(usual)}`,
  value: "time",
  parse: parse.period,
});

async function warningsOf(inbox: Inbox | GatewayInbox): Promise<string[]> {
  if ((await readParentBinding(inbox)) !== "unsupported") return unknownParentWarnings(inbox);
  return [
    "This inbox is of release 1, and cannot tell a verifier a batch's parent. " +
      "A hatch is safe on it only if batches cannot fork.",
  ];
}

export function define(hatch: Command): void {
  hatch.description("Manages the escape hatch, by which users get past an operator that ignores their operations.");

  defineCommand(hatch.command("deploy").summary("deploy a hatch around the verifier, and install it"), {
    description:
      "Deploys a hatch around the rollup's verifier, gives it the executor role, and makes it the inbox's verifier. " +
      "An earlier hatch is unwrapped and loses its role; if it has these very settings and is of this release, it stays. " +
      "Each layer needs a hatch of its own.",
    settings: {
      grace: seconds("from a report to the opening, if nothing executes", HATCH_DEFAULTS.grace),
      step: seconds("what each executed operation adds to that", HATCH_DEFAULTS.step),
      quota: {
        about: `the fewest operations of a call while the hatch is open; that of an earlier hatch, or else ${HATCH_DEFAULTS.quota}`,
        value: "number",
        parse: parse.integer(1, MAX_BATCH_OPERATIONS.l1),
      },
      verifier: party("the rollup's verifier; by default the one in use"),
      dropReports: toggle("replace a hatch although reports stand, which end with it"),
      ...commitmentChecks,
      ...eitherLayer,
      unsigned: { ...unsigned, about: "deploy, but print { address, calls } for a multisig instead of installing" },
    },
    examples: [
      "hatch deploy --address 0x5FbD…0aa3",
      "hatch deploy --address 0x5FbD…0aa3 --grace 2d --step 1m --quota 100 --layer gateway --unsigned",
    ],
    async action(values, context) {
      const [l1, inbox] = await openWithL1(values);
      await administer(context, {
        contract: inbox,
        purpose: "install the escape hatch",
        request: [values.verifier, values.grace, values.step, values.quota],
        followsState: true,
        listsCalls: true,
        async plan(planning) {
          const plan = await planHatch(inbox, values);
          await requireFundsStayGuarded(l1, inbox, plan.config.verifier, bridgeChoicesOf(values, context));
          const { address, calls } = await provideHatch(inbox, plan, planning);
          const warnings = await warningsOf(inbox);
          for (const warning of warnings) context.output.progress(`Warning: ${warning}`);

          const { verifier, grace, step, quota } = plan.config;
          const maxDelay = (await readHatchSettings(readerOf(inbox.network), address))?.maxDelay;
          const rows = [
            [`Hatch on ${LAYERS[inbox.network.layer].name}`, address],
            ["Around the verifier", verifier],
            ["Grace", spanOf(grace)],
            ["Step", spanOf(step)],
            ["Quota", quota],
            ["Can open at the latest", maxDelay && `${spanOf(maxDelay)} after a report`],
          ];
          const last = calls.length === 0 ? "It was installed already" : "It is installed";
          const done = `${table(rows)}\n${last}. "priority-tree audit" shows what it promises.`;
          return { calls, fields: { address, verifier, grace, step, quota, warnings }, done };
        },
      });
    },
  });
}
