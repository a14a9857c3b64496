// The commands that give and take the roles of executors and relayers.
import {
  contractWithRole,
  type GatewayInbox,
  grantRoleCall,
  type Inbox,
  makeChange,
  openGateway,
  type RoleName,
  renounceRoleCall,
  revokeRoleCall,
  type Signing,
} from "@priority-tree/protocol";
import { asProverError, LAYERS } from "@priority-tree/rpc";
import type { Command } from "commander";
import { type Address, getAddress, zeroAddress } from "viem";
import { administer, type CommandChange, openSender, printOutcome, signingOf, timelockInWords } from "../administer.ts";
import { CommandError } from "../errors.ts";
import { connect } from "../nodes.ts";
import { type Context, defineCommand } from "../settings/define.ts";
import { eitherLayer, openOnLayer } from "../settings/layer.ts";
import type { Values } from "../settings/setting.ts";
import { party, required } from "../settings/shared.ts";
import * as parse from "../settings/values.ts";

const role = {
  about: "executor, on the inbox, or relayer, on its messenger",
  value: "role",
  parse: parse.oneOf("executor", "relayer"),
  default: "executor",
} as const;

const { unsigned: _, ...ownKeySettings } = eitherLayer;
const renounceSettings = { role, ...ownKeySettings };
type RoleValues = Values<typeof renounceSettings>;

function roleInWords(inbox: Inbox | GatewayInbox, name: RoleName): string {
  return `the ${name} role on ${LAYERS[inbox.network.layer].name}`;
}

async function roleChange(
  verb: "grant" | "revoke",
  inbox: Inbox | GatewayInbox,
  name: RoleName,
  account: Address,
): Promise<CommandChange> {
  const isGrant = verb === "grant";
  const step = () => (isGrant ? grantRoleCall : revokeRoleCall)(inbox, name, account);
  const done = `${getAddress(account)} ${isGrant ? "has" : "does not have"} ${roleInWords(inbox, name)}.`;
  return {
    contract: await contractWithRole(inbox, name),
    purpose: `${verb} the ${name} role`,
    request: [account],
    isUndone: async () => (await step()).isHeld !== isGrant,
    plan: async () => ({ calls: [(await step()).call], done }),
  };
}

/** A key that has leaked must not keep its role on the other layer, unless the user has chosen one layer. */
async function reachesGateway(inbox: Inbox | GatewayInbox, { tiers }: Context): Promise<boolean> {
  return !tiers.some((tier) => "layer" in tier) && (await inbox.read.status()).link.inbox !== zeroAddress;
}

/** This comes last, so that it cannot hold L1's up. */
async function revokeOnGateway(inbox: Inbox, account: Address, values: RoleValues, signing: Signing): Promise<void> {
  const { say } = signing;
  const next = `Next: "priority-tree admin revoke --role ${values.role} --from ${getAddress(account)} --layer gateway".`;
  if (!values.gatewayRpcUrl) return say(`It may have that role on the Gateway too. ${next}`);
  try {
    const gateway = await openGateway(inbox, await connect("gateway", values.gatewayRpcUrl));
    if (!(await revokeRoleCall(gateway, values.role, account)).isHeld) return;
    if (signing.unsigned) return say(`It has that role on the Gateway too. ${next}`);
    const change = await roleChange("revoke", gateway, values.role, account);
    const { timelock } = await makeChange(change, signing);
    const news = timelock && timelockInWords(timelock, `${change.purpose} on the Gateway`);
    say(news ?? "It has lost that role on the Gateway too.");
  } catch (error) {
    say(`It was not revoked on the Gateway. ${asProverError(error).message} ${next}`);
  }
}

async function revoke(values: RoleValues & { from: Address }, context: Context): Promise<void> {
  const inbox = await openOnLayer(values);
  const change = await roleChange("revoke", inbox, values.role, values.from);
  const signing = signingOf(context);
  const outcome = await makeChange(change, signing);
  await printOutcome(context, change, outcome);
  if (["unscheduled", "scheduled", "waiting"].includes(outcome.timelock?.state ?? "")) {
    signing.say(
      `A key that has leaked can give the role up at once: "priority-tree admin renounce --role ${values.role}".`,
    );
  }
  if (await reachesGateway(inbox, context)) await revokeOnGateway(inbox as Inbox, values.from, values, signing);
}

async function renounce(values: RoleValues, context: Context): Promise<void> {
  const { output } = context;
  const inbox = await openOnLayer(values);
  const sender = await openSender(context);
  const renounced: object[] = [];
  const renounceOn = async (layer: Inbox | GatewayInbox): Promise<void> => {
    const { call, isHeld } = await renounceRoleCall(layer, values.role, sender.address);
    if (!isHeld) return;
    const { transactionHash, blockNumber } = await sender.send(call);
    renounced.push({ chainId: layer.network.chainId, transactionHash, blockNumber: Number(blockNumber) });
    // Said at once, so that it is known if the other layer fails.
    output.progress(`${sender.address} has given up ${roleInWords(layer, values.role)}.`);
  };
  await renounceOn(inbox);
  if (await reachesGateway(inbox, context)) {
    const { gatewayRpcUrl } = values;
    if (gatewayRpcUrl) await renounceOn(await openGateway(inbox as Inbox, await connect("gateway", gatewayRpcUrl)));
    else output.progress("Warning: it may have that role on the Gateway. Run this again with --gateway-rpc-url.");
  }
  // The wrong key must not pass for a leak that is closed.
  if (renounced.length === 0) {
    throw new CommandError(`${sender.address} has no ${values.role} role to give up.`, {
      cure: `Sign with the key that is to lose it. "priority-tree audit" lists who has it.`,
    });
  }
  output.result(
    { ...renounced[0], account: sender.address, role: values.role, renounced },
    `Only the admin can give it back. For a new key: "priority-tree admin grant --role ${values.role} --to …".`,
  );
}

export function defineRoles(admin: Command): void {
  defineCommand(admin.command("grant").summary("give an account a role"), {
    description: "Gives an account a role.",
    settings: { to: required(party("the account that gets the role")), role, ...eitherLayer },
    examples: [
      "admin grant --address 0x5FbD…0aa3 --to 0x7099…79C8",
      "admin grant --address 0x5FbD…0aa3 --to 0x7099…79C8 --role relayer --layer gateway --unsigned",
    ],
    async action(values, context) {
      await administer(context, await roleChange("grant", await openOnLayer(values), values.role, values.to));
    },
  });

  defineCommand(admin.command("revoke").summary("take a role from an account"), {
    description: "Takes a role from an account. Without --layer it does so on L1, and then on a linked Gateway.",
    settings: { from: required(party("the account that loses the role")), role, ...eitherLayer },
    examples: ["admin revoke --address 0x5FbD…0aa3 --from 0x7099…79C8"],
    action: revoke,
  });

  defineCommand(admin.command("renounce").summary("give up the role of a key that has leaked"), {
    description:
      "The key that signs gives up its own role at once, with no admin and no timelock. Without --layer it does so " +
      "on L1, and then on a linked Gateway.",
    settings: renounceSettings,
    examples: ["admin renounce --address 0x5FbD…0aa3 --account executor"],
    action: renounce,
  });
}
