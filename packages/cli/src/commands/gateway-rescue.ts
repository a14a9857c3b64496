// The Gateway's steps for when a move has gone wrong.

import {
  announceForcedResumeCall,
  callTo,
  cancelForcedResumeCall,
  type GatewayWitness,
  type Inbox,
  openGateway,
  openInbox,
  planForcedResume,
  positionInWords,
  readStanding,
  requireAway,
} from "@priority-tree/protocol";
import { isOutage } from "@priority-tree/rpc";
import type { Command } from "commander";
import { administer, openSender } from "../administer.ts";
import { CommandError } from "../errors.ts";
import { readTruth } from "../inspect/gateway-truth.ts";
import { keySettings } from "../keys/settings.ts";
import { connect } from "../nodes.ts";
import { timeOf } from "../output.ts";
import { bridgeChoicesOf, commitmentChecks } from "../settings/bridge-funds.ts";
import { type Context, defineCommand } from "../settings/define.ts";
import type { Values } from "../settings/setting.ts";
import { bothLayers, bridgeSettings, gatewayRpcUrl, inboxSettings, toggle, unsigned } from "../settings/shared.ts";
import * as parse from "../settings/values.ts";

const forceSettings = {
  announce: toggle("start the delay"),
  cancel: toggle("withdraw the announcement"),
  gatewayGone: toggle("go on without the Gateway's node, on your word that it will never execute again"),
  firstUnexecuted: { about: "the Gateway's last head, if it is gone", value: "index", parse: parse.integer() },
  lastBatch: { about: "its last batch", value: "number", parse: parse.integer() },
  gatewayRpcUrl,
  ...commitmentChecks,
  ...inboxSettings,
  unsigned,
  ...keySettings,
} as const;

async function openAwayInbox({ rpcUrl, address }: Values<typeof inboxSettings>): Promise<Inbox> {
  const inbox = await openInbox(await connect("l1", rpcUrl), address);
  await requireAway(inbox);
  return inbox;
}

type ForceValues = Values<typeof forceSettings>;

/** A node that answers is believed before the word that the Gateway is gone. */
async function openWitness(inbox: Inbox, { gatewayRpcUrl, gatewayGone }: ForceValues): Promise<GatewayWitness> {
  let finding = "Without the Gateway's node, nothing shows that it has stopped executing.";
  try {
    if (gatewayRpcUrl) return { gateway: await openGateway(inbox, await connect("gateway", gatewayRpcUrl)), readTruth };
  } catch (error) {
    if (!isOutage(error)) throw error;
    finding = "The Gateway's node cannot be reached, so nothing shows that it has stopped executing.";
  }
  if (gatewayGone) return "gone";
  const cure = "Give one with --gateway-rpc-url. If the Gateway will never make a block again, add --gateway-gone.";
  throw new CommandError(finding, { cure });
}

/** The state of the announcement tells each step of a forced resume whether it is done. */
const BY_STATE = { request: [], followsState: true };

async function announce(contract: Inbox, values: ForceValues, context: Context): Promise<void> {
  const witness = await openWitness(contract, values);
  await administer(context, {
    contract,
    purpose: "announce a forced resume",
    ...BY_STATE,
    async plan() {
      const call = await announceForcedResumeCall(contract, witness);
      const readyAt = await contract.read.forcedResumeAt();
      const days = Number(await contract.read.FORCED_RESUME_DELAY()) / 86_400;
      if (readyAt === 0n)
        return { calls: [call], done: `Announced. In ${days} days, run this again without --announce.` };
      // A second announcement would start the delay anew.
      const done = `A forced resume is announced already, for ${timeOf(readyAt)}.`;
      if (values.unsigned) throw new CommandError(`There is nothing to sign. ${done}`);
      return { calls: [], fields: { readyAt: Number(readyAt) }, done };
    },
  });
}

async function resumeByForce(contract: Inbox, values: ForceValues, context: Context): Promise<void> {
  const { firstUnexecuted: head, lastBatch: batch } = values;
  const stated = head === undefined || batch === undefined ? undefined : { firstUnexecuted: head, lastBatch: batch };
  await administer(context, {
    contract,
    purpose: "resume by force",
    ...BY_STATE,
    async plan() {
      const witness = await openWitness(contract, values);
      const planned = await planForcedResume(contract, witness, stated, bridgeChoicesOf(values, context));
      const { call, firstUnexecuted, lastBatch, commitment } = planned;
      const stating = `"priority-tree admin set-commitment --batch ${lastBatch} --commitment ${commitment ?? "…"}"`;
      // Said first, so that the step that is left is known if only the first call is made.
      if (commitment) context.output.progress(`A second call states the last commitment, as ${stating} does.`);
      if (commitment === null) context.output.progress(`Afterwards, if a verifier needs the parent: ${stating}.`);
      return {
        calls: commitment
          ? [call, callTo(contract, "setLastBatchCommitment", [BigInt(lastBatch), commitment])]
          : [call],
        fields: { firstUnexecuted, lastBatch },
        done: `The chain settles on L1, from operation ${firstUnexecuted} and batch ${lastBatch + 1}.`,
      };
    },
  });
}

async function forceResume(values: ForceValues, context: Context): Promise<void> {
  const counters = [values.firstUnexecuted, values.lastBatch].filter((value) => value !== undefined).length;
  if (counters === 1 || [values.announce, values.cancel, counters].filter(Boolean).length > 1) {
    throw new CommandError("Give at most one of: --announce, --cancel, or both --first-unexecuted and --last-batch.");
  }
  const contract = await openAwayInbox(values);
  if (values.announce) return announce(contract, values, context);
  if (!values.cancel) return resumeByForce(contract, values, context);
  const plan = async () => ({
    calls: [await cancelForcedResumeCall(contract)],
    done: "The announcement is withdrawn.",
  });
  await administer(context, { contract, purpose: "withdraw the announcement", ...BY_STATE, plan });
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
      const plan = async () => ({ calls: [callTo(contract, "discardRecord", [])], done });
      const isUndone = async () => (await contract.read.returnedRecord()).epoch !== 0n;
      await administer(context, { contract, purpose: "discard the record", request: [], isUndone, plan });
    },
  });

  defineCommand(gateway.command("force-resume").summary("resume on L1 without a Gateway that is dead"), {
    description:
      "Resumes on L1 without the Gateway's record, after an announced delay. First close the stay, with gateway leave --no-wait. " +
      "The counters and the last commitment are then read from the Gateway. If that is gone, you state the counters, " +
      "and nothing can check them: too low and operations run twice, too high and they are skipped.",
    settings: forceSettings,
    examples: [
      "gateway force-resume --address 0x5FbD…0aa3 --gateway-rpc-url http://127.0.0.1:8546 --announce",
      "gateway force-resume --address 0x5FbD…0aa3 --gateway-rpc-url http://127.0.0.1:8546",
      "gateway force-resume --address 0x5FbD…0aa3 --gateway-gone --first-unexecuted 1042 --last-batch 88",
    ],
    action: forceResume,
  });
}
