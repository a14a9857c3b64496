import { DEFAULT_MAX_FEE, decodeReceipt, type RequestedOperation, usualOffer } from "@priority-tree/client";
import { type Inbox, openInbox, requestCall } from "@priority-tree/protocol";
import type { Command } from "commander";
import { formatEther, type TransactionReceipt } from "viem";
import { openSender } from "../administer.ts";
import { CommandError } from "../errors.ts";
import { keySettings } from "../keys/settings.ts";
import { connect } from "../nodes.ts";
import { defineCommand } from "../settings/define.ts";
import { inboxSettings, party, required } from "../settings/shared.ts";
import * as parse from "../settings/values.ts";

const gasCostOf = ({ gasUsed, effectiveGasPrice }: TransactionReceipt): bigint => gasUsed * effectiveGasPrice;

/** No log tells the refund, so this is from the sender's balance. Undefined if its block has more of the sender's. */
async function readSpent({ network: { client } }: Inbox, receipt: TransactionReceipt): Promise<bigint | undefined> {
  const accountAt = (blockNumber: bigint): Promise<[bigint, number]> => {
    const account = { address: receipt.from, blockNumber };
    return Promise.all([client.getBalance(account), client.getTransactionCount(account)]);
  };
  const [[before, nonce], [after, next]] = await Promise.all([
    accountAt(receipt.blockNumber - 1n),
    accountAt(receipt.blockNumber),
  ]);
  return next === nonce + 1 ? before - after - gasCostOf(receipt) : undefined;
}

export function define(command: Command): void {
  defineCommand(command, {
    description: "Requests one operation on L1, pays its fee, and prints its index, its hash and what it paid.",
    settings: {
      ...inboxSettings,
      target: required(party("the L2 address to call")),
      data: { about: "the L2 calldata", value: "hex", parse: parse.bytes, default: "0x" },
      gasLimit: { about: "L2 gas for the call", value: "gas", parse: parse.integer(1), default: "1000000" },
      tip: { about: "paid to the operator on top of the fee", value: "amount", parse: parse.amount, default: "0" },
      maxFee: {
        about: `the most to pay as the fee, of which the inbox refunds what is left; needed above ${formatEther(DEFAULT_MAX_FEE)}ether`,
        value: "amount",
        parse: parse.amount,
      },
      ...keySettings,
    },
    examples: [
      "request --address 0x5FbD…0aa3 --target 0x7099…79C8",
      "request --address 0x5FbD…0aa3 --target 0x7099…79C8 --data 0xd09de08a --tip 5gwei --json",
    ],
    async action({ address, rpcUrl, target, data, gasLimit, tip, maxFee }, context) {
      const sender = await openSender(context);
      const inbox = await openInbox(await connect("l1", rpcUrl), address);
      const length = (data.length - 2) / 2;
      const [maxLength, maxGas] = await Promise.all([inbox.read.MAX_DATA_LENGTH(), inbox.read.MAX_GAS_LIMIT()]);
      if (length > maxLength) throw new CommandError(`--data has ${length} bytes. Send at most ${maxLength}.`);
      if (gasLimit > maxGas) throw new CommandError(`--gas-limit ${gasLimit} is too high. Ask for at most ${maxGas}.`);

      const quote = await inbox.read.quote([BigInt(gasLimit), BigInt(length)]);
      const offer = maxFee ?? usualOffer(quote);
      if (offer === undefined || offer < quote) {
        const finding = `The fee is ${formatEther(quote)} ETH, above the limit of ${formatEther(maxFee ?? DEFAULT_MAX_FEE)} ETH.`;
        throw new CommandError(finding, { cure: `To pay it, give --max-fee ${formatEther(quote)}ether or more.` });
      }
      const receipt = await sender.send(await requestCall(inbox, [target, BigInt(gasLimit), tip, data], offer + tip));
      const { index, hash } = decodeReceipt(receipt, address)[0] as RequestedOperation;

      // The request is mined, so a node's failure must not make it look as if it should be sent again.
      const spent = await readSpent(inbox, receipt).catch(() => undefined);
      const fee = spent !== undefined && spent >= tip && spent <= offer + tip ? spent - tip : undefined;
      const paid = { fee, maxFee: offer, tip, gasCost: gasCostOf(receipt) };
      const { transactionHash, blockNumber, gasUsed } = receipt;
      context.output.result(
        { index, hash, transactionHash, blockNumber: Number(blockNumber), gasUsed: Number(gasUsed), ...paid },
        `Operation ${index} is requested in block ${blockNumber}. Its hash is ${hash}.\n` +
          `It paid a fee of ${fee === undefined ? "at most " : ""}${formatEther(fee ?? offer)} ETH, ` +
          `a tip of ${formatEther(tip)} ETH, and ${formatEther(paid.gasCost)} ETH for gas.`,
      );
    },
  });
}
