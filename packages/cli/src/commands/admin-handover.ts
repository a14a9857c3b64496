// The commands that hand a contract over to another admin.
import { acceptanceChange, openMessenger, transferCalls } from "@priority-tree/protocol";
import type { Command } from "commander";
import { getAddress } from "viem";
import { administer } from "../administer.ts";
import { CommandError } from "../errors.ts";
import { defineCommand } from "../settings/define.ts";
import { eitherLayer, openOnLayer } from "../settings/layer.ts";
import type { Values } from "../settings/setting.ts";
import { party, required, toggle } from "../settings/shared.ts";

const settings = { messenger: toggle("the inbox's relayed messenger, which has an admin of its own"), ...eitherLayer };

async function open(values: Values<typeof settings>) {
  const inbox = await openOnLayer(values);
  return values.messenger ? openMessenger(inbox) : inbox;
}

export function defineHandover(admin: Command): void {
  defineCommand(admin.command("transfer").summary("name the next admin, such as a timelock"), {
    description:
      "Names the next admin, which takes over with admin accept. Naming the present admin withdraws that. Each " +
      "layer's inbox is handed over by itself, and so is a relayed messenger.",
    settings: { to: required(party("the next admin")), ...settings },
    examples: ["admin transfer --address 0x5FbD…0aa3 --to 0x7099…79C8"],
    async action(values, context) {
      const [contract, to] = [await open(values), getAddress(values.to)];
      const done =
        to === (await contract.read.defaultAdmin())
          ? `${to} is the admin of ${contract.address}, and no other is named.`
          : `${to} becomes the admin of ${contract.address} once it has run "priority-tree admin accept".`;
      const plan = async () => ({ calls: await transferCalls(contract, to), done });
      await administer(context, { contract, purpose: "name the next admin", request: [to], followsState: true, plan });
    },
  });

  defineCommand(admin.command("accept").summary("take over as the admin"), {
    description: "The account that admin transfer named takes over. For a timelock, its proposer signs.",
    settings,
    examples: ["admin accept --address 0x5FbD…0aa3 --safe-file accept.json"],
    async action(values, context) {
      const contract = await open(values);
      const change = await acceptanceChange(contract);
      if (!change) {
        const finding = `The admin of ${contract.address} is ${await contract.read.defaultAdmin()}, and no other is named.`;
        throw new CommandError(finding, { cure: `To name one, have it run "priority-tree admin transfer".` });
      }
      const done = `${change.nextAdmin} is the admin of ${contract.address}.`;
      await administer(context, { ...change, plan: async (planning) => ({ ...(await change.plan(planning)), done }) });
    },
  });
}
