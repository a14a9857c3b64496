import { openInbox, openProxy, upgradeChange } from "@priority-tree/protocol";
import type { Command } from "commander";
import { administer } from "../administer.ts";
import { keySettings } from "../keys/settings.ts";
import { connect } from "../nodes.ts";
import { defineCommand } from "../settings/define.ts";
import { inboxSettings, party, toggle, unsigned } from "../settings/shared.ts";

export function define(command: Command): void {
  defineCommand(command, {
    description:
      "Upgrades an inbox that is a proxy: to --implementation, or else from a stock build to this package's, which it " +
      "deploys. It first rehearses the upgrade in calls, and refuses one that changes what the inbox holds, or that " +
      "would be its last. With --again, an inbox that is up to date gets a new copy of its build, as a drill.",
    settings: {
      ...inboxSettings,
      implementation: party("the contract to upgrade to"),
      dropHooks: toggle("go from your own build to a stock one, which lacks your hooks and functions"),
      reprice: toggle("the implementation is meant to quote another fee"),
      unsigned,
      ...keySettings,
    },
    examples: [
      "upgrade --address 0x5FbD…0aa3",
      "upgrade --address 0x5FbD…0aa3 --implementation 0x9fE4…a6e0 --safe-file upgrade.json",
    ],
    async action(values, context) {
      const proxy = await openProxy(await openInbox(await connect("l1", values.rpcUrl), values.address));
      const change = upgradeChange(proxy, values);
      await administer(context, {
        ...change,
        async plan(planning) {
          const { calls, implementation } = await change.plan(planning);
          const already = values.implementation ? implementation : `this package's build, at ${implementation}`;
          const done = `The inbox ${proxy.inbox.address} ${calls.length > 0 ? `now runs ${implementation}` : `already runs ${already}`}.`;
          return { calls, fields: { address: proxy.inbox.address, implementation }, done };
        },
      });
    },
  });
}
