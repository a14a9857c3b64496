import { carryCommitment, DEFAULT_EXPIRY_DAYS, deployInbox, readHandover } from "@priority-tree/protocol";
import type { Command } from "commander";
import { openSender } from "../administer.ts";
import { CommandError } from "../errors.ts";
import { keySettings } from "../keys/settings.ts";
import { connect } from "../nodes.ts";
import { defineCommand } from "../settings/define.ts";
import { anyCase, party, required, rpcUrl } from "../settings/shared.ts";
import * as parse from "../settings/values.ts";

const MAX_EXPIRY_MS = (2 ** 32 - 1) * 1000;

export function define(command: Command): void {
  defineCommand(command, {
    description: "Deploys a PriorityInbox on any JSON-RPC chain.",
    settings: {
      l2ChainId: { about: "the rollup's chain id", value: "id", parse: parse.integer(1), required: true },
      rpcUrl: required(rpcUrl),
      admin: party("sets the fee, grants roles and moves the chain; the deployer by default"),
      executor: party("the prover's account; the deployer by default"),
      verifier: party("a contract that must call each batch proven; without it, the executor is trusted"),
      startIndex: { about: "the index of the first operation", value: "index", parse: parse.integer(), default: "0" },
      lastBatch: { about: "the last batch that has executed", value: "number", parse: parse.integer(), default: "0" },
      fromInbox: anyCase(
        "an inbox to replace: go on from its commitment and last batch. Stop its prover's sending first",
      ),
      expiryPeriod: {
        about: "from a request to its expiry",
        value: "time",
        parse: parse.duration("s", 1000, MAX_EXPIRY_MS),
        default: `${DEFAULT_EXPIRY_DAYS}d`,
      },
      ...keySettings,
    },
    examples: [
      "deploy --l2-chain-id 270 --rpc-url http://127.0.0.1:8545 --account deployer",
      "deploy --l2-chain-id 270 --start-index 81000 --last-batch 500000 --admin 0x7099…79C8 --json",
    ],
    async action(values, context) {
      const { l2ChainId, startIndex, fromInbox } = values;
      if (fromInbox && startIndex + values.lastBatch > 0) {
        throw new CommandError("--from-inbox sets the start index and the last batch. Leave those flags out.");
      }
      const sender = await openSender(context);
      const network = await connect("l1", values.rpcUrl);
      const handover = fromInbox && (await readHandover(network, fromInbox, l2ChainId));
      const { address, blockNumber } = await deployInbox(network, sender, {
        ...values,
        expirySeconds: Math.ceil(values.expiryPeriod / 1000),
        commitment: { startIndex, treeSize: 0, firstUnexecuted: startIndex, peaks: [] },
        ...handover,
      });
      if (handover) await carryCommitment(network, address, handover, sender, context.output.progress);
      context.output.result(
        { chainId: network.chainId, l2ChainId, address, blockNumber },
        `The inbox of L2 chain ${l2ChainId} is at ${address}, in block ${blockNumber} of chain ${network.chainId}.\n` +
          `Next: priority-tree run --address ${address}`,
      );
    },
  });
}
