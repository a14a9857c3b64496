import { decodeReceipt, type RequestedOperation } from "@priority-tree/client";
import { openInbox, requestCall } from "@priority-tree/protocol";
import type { Command } from "commander";
import { openSender } from "../administer.ts";
import { CommandError } from "../errors.ts";
import { keySettings } from "../keys/settings.ts";
import { connect } from "../nodes.ts";
import { defineCommand } from "../settings/define.ts";
import { anyCase, inboxSettings, required } from "../settings/shared.ts";
import * as parse from "../settings/values.ts";

export function define(command: Command): void {
  defineCommand(command, {
    description: "Requests one operation on L1, pays its fee, and prints its index and hash.",
    settings: {
      ...inboxSettings,
      target: required(anyCase("the L2 address to call")),
      data: { about: "the L2 calldata", value: "hex", parse: parse.bytes, default: "0x" },
      gasLimit: { about: "L2 gas for the call", value: "gas", parse: parse.integer(), default: "1000000" },
      tip: { about: "paid to the operator on top of the fee", value: "amount", parse: parse.wei, default: "0" },
      ...keySettings,
    },
    examples: [
      "request --address 0x5FbD…0aa3 --target 0x7099…79C8",
      "request --address 0x5FbD…0aa3 --target 0x7099…79C8 --data 0xd09de08a --tip 5gwei --json",
    ],
    async action({ address, rpcUrl, target, data, gasLimit, tip }, context) {
      const sender = await openSender(context);
      const inbox = await openInbox(await connect("l1", rpcUrl), address);
      const length = (data.length - 2) / 2;
      const [maxLength, maxGas] = await Promise.all([inbox.read.MAX_DATA_LENGTH(), inbox.read.MAX_GAS_LIMIT()]);
      if (length > maxLength) throw new CommandError(`--data has ${length} bytes. Send at most ${maxLength}.`);
      if (gasLimit > maxGas) throw new CommandError(`--gas-limit ${gasLimit} is too high. Ask for at most ${maxGas}.`);

      const fee = await inbox.read.quote([BigInt(gasLimit), BigInt(length)]);
      // Other requests can raise the fee before this one is mined. The inbox refunds what is left.
      const value = fee + fee / 4n + tip;
      const receipt = await sender.send(await requestCall(inbox, [target, BigInt(gasLimit), tip, data], value));
      const { index, hash } = decodeReceipt(receipt, address)[0] as RequestedOperation;
      const { transactionHash, blockNumber, gasUsed } = receipt;
      context.output.result(
        { index, hash, transactionHash, blockNumber: Number(blockNumber), gasUsed: Number(gasUsed) },
        `Operation ${index} is requested in block ${blockNumber}. Its hash is ${hash}.`,
      );
    },
  });
}
