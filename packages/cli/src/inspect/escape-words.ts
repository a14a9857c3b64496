// What `escape` tells a user.

import type { EscapeStep } from "@priority-tree/client";
import type { EscapeOutcome } from "@priority-tree/protocol";
import type { Address } from "viem";
import { grouped, timeOf } from "../output.ts";

const DONE = {
  checkpoint: "Sent the Gateway a checkpoint of the queue",
  advance: "Advanced the anchor towards the message",
  relay: "Relayed the message",
  report: "Reported that the operation is late",
  open: "Opened the hatch",
};

const HELD_UP = {
  finality:
    "The message may be carried only once its block is final, which on Ethereum takes about 15 minutes. Run this again then.",
  anchor: "Run this again once it has, and it will prove the message.",
  node: "Run this again with a node that can prove it.",
  relayer:
    "Only a holder of the relayer's key can carry the message, and your key is not one. " +
    `Nothing forces them to, so no deadline runs yet. "priority-tree audit" names them. Run this again once they have.`,
  bridge: "The chain's bridge carries the message, at its own pace. Run this again once it has arrived.",
  admin: "The admin must resume on L1, and nothing forces it to. Run this again once it has.",
};

function holdInWords({ waitingFor = "bridge", reason, comeBackAt }: EscapeOutcome): string[] {
  const estimate = comeBackAt ? [`Expect that at about ${timeOf(comeBackAt)}.`] : [];
  return [...(reason ? [reason] : []), ...estimate, HELD_UP[waitingFor]];
}

function outcomeInWords(index: number, outcome: EscapeOutcome, inbox: Address): string[] {
  const { state, layer, ahead = 0, comeBackAt = 0, latestAt = 0, callsLeft = 0, quota = 0, quotaHalvesAt } = outcome;
  const pending = `Operation ${index} is pending, with ${ahead === 0 ? "none" : grouped(ahead)} ahead of it.`;
  switch (state) {
    case "executed":
      return [`Operation ${index} has executed. There is nothing more to do.`];
    case "early":
      return [
        pending,
        `It is not late yet. If it has not executed by ${timeOf(comeBackAt)}, run this again to report it.`,
      ];
    case "in_transit":
      return [pending, "It can be reported once a checkpoint has reached the Gateway.", ...holdInWords(outcome)];
    case "moving":
      return [`Operation ${index} is pending, and the chain is moving, so no layer executes.`, ...holdInWords(outcome)];
    case "waiting":
      return [
        pending,
        `A report stands. Run this again at ${timeOf(comeBackAt)} to open the hatch.`,
        ...(latestAt <= comeBackAt
          ? []
          : [`Work on the operations ahead puts that off, to ${timeOf(latestAt)} at the latest.`]),
      ];
    case "open":
      return [
        pending,
        `The hatch is open, so anyone may execute it, in ${callsLeft === 1 ? "one call" : `at most ${grouped(callsLeft)} calls`}.`,
        ...(quotaHalvesAt
          ? [
              `A call must take ${grouped(quota)} operations, or all that are due. ` +
                `If nothing executes by ${timeOf(quotaHalvesAt)}, that halves, and it may take more calls.`,
            ]
          : []),
        "That takes batches which the rollup's verifier calls proven, so you need the rollup's own node and proving software.",
        `This seals and sends them: priority-tree run --permissionless --address ${inbox}${layer === "gateway" ? " --gateway-rpc-url …" : ""} --seal FILE`,
        "FILE is the rollup's module that proves a batch. Without --seal, it sends the batches that your own sequencer puts.",
      ];
  }
}

export function escapeInWords(index: number, outcome: EscapeOutcome & { steps: EscapeStep[] }, inbox: Address): string {
  const done = outcome.steps.map(({ name, transactionHash }) => `${DONE[name]}, in transaction ${transactionHash}.`);
  return [...done, ...outcomeInWords(index, outcome, inbox)].join("\n");
}
