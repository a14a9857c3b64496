// The Gateway's steps for when a move has gone wrong.

import {
  callTo,
  type Inbox,
  openGateway,
  openInbox,
  positionInWords,
  readLastCommitment,
  readStanding,
} from "@priority-tree/protocol";
import type { Command } from "commander";
import { administer, openSender } from "../administer.ts";
import { CommandError } from "../errors.ts";
import { keySettings } from "../keys/settings.ts";
import { connect } from "../nodes.ts";
import { timeOf } from "../output.ts";
import { type Context, defineCommand } from "../settings/define.ts";
import type { Values } from "../settings/setting.ts";
import { bothLayers, bridgeSettings, inboxSettings, toggle, unsigned } from "../settings/shared.ts";
import * as parse from "../settings/values.ts";

const forceSettings = {
  announce: toggle("start the delay"),
  cancel: toggle("withdraw the announcement"),
  firstUnexecuted: { about: "the Gateway's last head", value: "index", parse: parse.integer() },
  lastBatch: { about: "the Gateway's last batch", value: "number", parse: parse.integer() },
  ...inboxSettings,
  unsigned,
  ...keySettings,
} as const;

async function openAwayInbox({ rpcUrl, address }: Values<typeof inboxSettings>): Promise<Inbox> {
  const inbox = await openInbox(await connect("l1", rpcUrl), address);
  if ((await inbox.read.status()).settling) throw new CommandError("The chain settles on L1: there is nothing to do.");
  return inbox;
}

async function forceResume(values: Values<typeof forceSettings>, context: Context): Promise<void> {
  const { announce, cancel, firstUnexecuted, lastBatch, unsigned } = values;
  const stated = firstUnexecuted !== undefined && lastBatch !== undefined;
  if ([announce, cancel, stated].filter(Boolean).length !== 1) {
    throw new CommandError("Give one of: --announce, --cancel, or both --first-unexecuted and --last-batch.");
  }
  const contract = await openAwayInbox(values);
  const readyAt = await contract.read.forcedResumeAt();
  if (announce) {
    // A second announcement would start the delay anew.
    const line = `A forced resume is announced already, for ${timeOf(readyAt)}.`;
    if (readyAt !== 0n && unsigned) throw new CommandError(`There is nothing to sign. ${line}`);
    if (readyAt !== 0n) return context.output.result({ readyAt: Number(readyAt) }, line);
    const days = Number(await contract.read.FORCED_RESUME_DELAY()) / 86_400;
    const done = `Announced. In ${days} days, run this again with --first-unexecuted and --last-batch.`;
    return administer(context, { contract, call: callTo(contract, "announceForcedResume", []), unsigned, done });
  }
  if (readyAt === 0n) throw new CommandError("No forced resume is announced. Start with --announce.");
  if (!stated) {
    const done = "The announcement is withdrawn.";
    return administer(context, { contract, call: callTo(contract, "cancelForcedResume", []), unsigned, done });
  }
  const { timestamp } = await contract.network.client.getBlock();
  if (timestamp < readyAt) throw new CommandError(`The delay lasts until ${timeOf(readyAt)}. Run this again then.`);
  const call = callTo(contract, "forceResume", [BigInt(firstUnexecuted), BigInt(lastBatch)]);
  const forgets =
    BigInt(lastBatch) !== (await contract.read.lastBatch()) && (await readLastCommitment(contract)) !== undefined;
  const next = `\nNext, if a verifier needs the parent: "priority-tree admin set-commitment --batch ${lastBatch}".`;
  const done = `The chain settles on L1, from operation ${firstUnexecuted} and batch ${lastBatch + 1}.${forgets ? next : ""}`;
  await administer(context, { contract, call, unsigned, done });
}

export function defineRescue(gateway: Command): void {
  defineCommand(gateway.command("resend").summary("send a lost message again"), {
    description: "Sends the entry, a checkpoint or the record again, whichever is due. Any funded key may.",
    settings: { ...bothLayers, ...bridgeSettings, ...keySettings },
    examples: ["gateway resend --address 0x5FbD…0aa3 --gateway-rpc-url http://127.0.0.1:8546"],
    async action(values, context) {
      const { bridgeOptions = "0x", bridgeFee } = values;
      const inbox = await openAwayInbox(values);
      const there = await openGateway(inbox, await connect("gateway", values.gatewayRpcUrl));
      const state = await readStanding(inbox, there);
      if (state.awaiting === "resume") throw new CommandError(`No message is missing. ${positionInWords(state)}`);
      const call =
        state.awaiting === "record"
          ? callTo(there, "resend", [BigInt(state.epoch), bridgeOptions], bridgeFee)
          : callTo(inbox, "checkpoint", [bridgeOptions], bridgeFee);
      const { transactionHash } = await (await openSender(context)).send(call);
      context.output.result({ chainId: call.network.chainId, transactionHash }, "The message is sent again.");
    },
  });

  defineCommand(gateway.command("discard-record").summary("throw away a false record"), {
    description: "Throws away a record on L1 that differs from the Gateway's, so that the true one can arrive.",
    settings: { ...inboxSettings, unsigned, ...keySettings },
    examples: ["gateway discard-record --address 0x5FbD…0aa3"],
    async action(values, context) {
      const contract = await openAwayInbox(values);
      const done = `The record is discarded. Next: "priority-tree gateway leave", and "gateway resend" if it stalls.`;
      await administer(context, {
        contract,
        call: callTo(contract, "discardRecord", []),
        unsigned: values.unsigned,
        done,
      });
    },
  });

  defineCommand(gateway.command("force-resume").summary("resume on L1 without a Gateway that is dead"), {
    description:
      "Resumes on L1 without the Gateway's record, after an announced delay. L1 cannot check the counters that " +
      "you state: too low and operations run twice, too high and they are skipped.",
    settings: forceSettings,
    examples: [
      "gateway force-resume --address 0x5FbD…0aa3 --announce",
      "gateway force-resume --address 0x5FbD…0aa3 --first-unexecuted 1042 --last-batch 88",
    ],
    action: forceResume,
  });
}
