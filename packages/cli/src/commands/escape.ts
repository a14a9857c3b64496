import { decodeReceipt } from "@priority-tree/client";
import { Escape, findPendingIndex, type Inbox, openGateway, openInbox } from "@priority-tree/protocol";
import type { Command } from "commander";
import { type Hex, type TransactionReceipt, TransactionReceiptNotFoundError } from "viem";
import { openSender } from "../administer.ts";
import { CommandError } from "../errors.ts";
import { escapeInWords } from "../inspect/escape-words.ts";
import { readTruth } from "../inspect/gateway-truth.ts";
import { keySettings } from "../keys/settings.ts";
import { connect } from "../nodes.ts";
import { defineCommand } from "../settings/define.ts";
import { bridgeSettings, gatewayRpcUrl, inboxSettings, operation } from "../settings/shared.ts";

/** Of several operations in one transaction it takes the last, whose report covers the others. */
function indexIn(receipt: TransactionReceipt, inbox: Inbox): number {
  const last = decodeReceipt(receipt, inbox.address).at(-1);
  if (last) return last.index;
  const what = receipt.status === "success" ? `requested nothing from ${inbox.address}` : "reverted";
  const cure = receipt.status === "success" ? "Check --address." : "It queued nothing, so make the request again.";
  throw new CommandError(`Transaction ${receipt.transactionHash} ${what}.`, { cure });
}

async function locate(hash: Hex, inbox: Inbox): Promise<{ index: number; fromBlock?: bigint }> {
  const receipt = await inbox.network.client.getTransactionReceipt({ hash }).catch((error) => {
    if (!(error instanceof TransactionReceiptNotFoundError)) throw error;
  });
  if (receipt) return { index: indexIn(receipt, inbox), fromBlock: receipt.blockNumber };
  const index = await findPendingIndex(inbox, hash);
  if (index !== undefined) return { index };
  throw new CommandError(`The node knows no mined transaction, and no pending operation, with the hash ${hash}.`, {
    cure: "If the request was mined, check --rpc-url and --address. For an operation that has executed, give its index.",
  });
}

export function define(command: Command): void {
  defineCommand(command, {
    description:
      "For a user whose operation waits. Takes whichever step is due to force it through the escape hatch " +
      "(checkpoint, relay, report, open), then says what comes next and when. It needs no prover, and a key only " +
      "when a step is due. Run it as often as you like: it takes no step twice.",
    argument: "operation",
    settings: { operation, ...inboxSettings, gatewayRpcUrl, ...bridgeSettings, ...keySettings },
    examples: ["escape 0x9c1f…7be2 --address 0x5FbD…0aa3", "escape 1042 --address 0x5FbD…0aa3 --account me --json"],
    async action(values, context) {
      const { address, rpcUrl: rpcUrls, bridgeOptions, bridgeFee } = values;
      const inbox = await openInbox(await connect("l1", rpcUrls), address);
      const gatewayRpcUrls = (await inbox.read.status()).settling ? undefined : values.gatewayRpcUrl;
      const gateway = gatewayRpcUrls && (await openGateway(inbox, await connect("gateway", gatewayRpcUrls)));

      const given = values.operation;
      const { index, fromBlock } = typeof given === "number" ? { index: given } : await locate(given, inbox);
      const { problem, vouched } = gateway ? await readTruth(inbox, gateway) : {};
      if (problem && index >= (vouched?.firstUnexecuted ?? Number(await inbox.read.firstUnexecuted()))) {
        const finding = `L1 does not confirm that operation ${index} has executed, and no step on this Gateway is safe.`;
        throw new CommandError(`${finding} ${problem.message}`);
      }
      const outcome = await new Escape({
        inbox,
        gateway,
        index,
        fromBlock,
        bridgeOptions,
        bridgeFee,
        openSender(step) {
          context.output.progress(`Operation ${index} is pending, and a step is due: ${step}.`);
          return openSender(context);
        },
      }).run();
      context.output.result(outcome, escapeInWords(index, outcome, inbox.address));
    },
  });
}
