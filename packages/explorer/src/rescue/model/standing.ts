// Where an operation stands, in plain words.
import type { EscapeStatus } from "@priority-tree/client";
import type { Address } from "viem";
import { formatDuration, formatTime, plural } from "../../model/format.ts";
import { networkName } from "./networks.ts";

export interface Standing {
  tone: "info" | "warn" | "good";
  title: string;
  paragraphs: string[];
  /** When to come back, and how long that is from now. */
  comeBack?: { at: string; after: string };
  /** The label of the button that takes the step. */
  action?: string;
  /** For what a wallet cannot do. */
  command?: string;
}

type Stage = "Expiry" | "Checkpoint" | "Report" | "Opening" | "Execution";

const ANYONE = "Any account can do that, and pays only for gas.";

const OF_STEP: Record<NonNullable<EscapeStatus["nextStep"]>, Omit<Standing, "tone"> & { stage: Stage }> = {
  checkpoint: {
    stage: "Checkpoint",
    title: "It is late, and the Gateway has not heard of it",
    paragraphs: [`It can be reported there once a checkpoint from L1 has arrived. Send one. ${ANYONE}`],
    action: "Send a checkpoint",
  },
  report: {
    stage: "Report",
    title: "It is late, and you can report it",
    paragraphs: [
      `A report starts a clock: the operator must execute it in time, or the escape hatch can open. ${ANYONE}`,
    ],
    action: "Report it",
  },
  open: {
    stage: "Opening",
    title: "The operator's time is up",
    paragraphs: [`Open the escape hatch, so that executing it no longer needs the operator. ${ANYONE}`],
    action: "Open the hatch",
  },
};

/** The way through the hatch, and the stage that the operation is at, where that is known. */
export function stagesOf({ state, nextStep, layer }: EscapeStatus): { stages: Stage[]; current: Stage } | undefined {
  const ofState: Partial<Record<EscapeStatus["state"], Stage>> = {
    early: "Expiry",
    in_transit: "Checkpoint",
    waiting: "Opening",
    open: "Execution",
  };
  const current = nextStep ? OF_STEP[nextStep].stage : ofState[state];
  const stages: Stage[] = ["Expiry", "Checkpoint", "Report", "Opening", "Execution"];
  return current && { current, stages: stages.filter((stage) => stage !== "Checkpoint" || layer === "gateway") };
}

/** `now` is by the clock that the status was decided on. */
export function standingOf(status: EscapeStatus, inbox: Address, now: number): Standing {
  const { index, layer, gatewayChainId = 0, comeBackAt = 0, latestAt = 0, callsLeft = 1, quota = 1 } = status;
  const comeBack = { at: formatTime(comeBackAt), after: formatDuration(comeBackAt - now) };
  const flags = `--address ${inbox} --rpc-url L1_URL${gatewayChainId ? " --gateway-rpc-url GATEWAY_URL" : ""} --account NAME`;
  const carrying = {
    text: "The operator normally carries that message, and this page cannot. Where messages are proven, anyone can, with:",
    command: `priority-tree escape ${index} ${flags}`,
  };
  switch (status.state) {
    case "due":
      return { tone: "warn", ...OF_STEP[status.nextStep ?? "report"] };
    case "executed": {
      const word = "That is the Gateway's word, which L1 has yet to confirm.";
      const outcome =
        "Whether its call succeeded shows on L2. You can retry a deposit that failed there, and claim an exit.";
      return { tone: "good", title: "It has executed", paragraphs: layer === "gateway" ? [word, outcome] : [outcome] };
    }
    case "early":
      return {
        tone: "info",
        title: "It is not late yet",
        paragraphs: ["The operator still has time to execute it. If it has not by then, come back to report it."],
        comeBack,
      };
    case "waiting": {
      const delay = `Work on the operations ahead of it can put that off, to ${formatTime(latestAt)} at the latest.`;
      const text = "If the operator has not executed it by then, come back to open the escape hatch.";
      const paragraphs = latestAt > comeBackAt ? [text, delay] : [text];
      return { tone: "info", title: "It is reported, and the clock runs", paragraphs, comeBack };
    }
    case "open": {
      const calls =
        callsLeft === 1 ? "one call" : `at most ${plural(callsLeft, "call")} of ${plural(quota, "operation")}`;
      return {
        tone: "warn",
        title: "The hatch is open, but it has not executed yet",
        paragraphs: [
          `Anyone may now execute it, in ${calls}. A wallet cannot: each batch needs a proof, which takes the rollup's own node and proving software.`,
          "Send this page's link to someone who runs those, or run them yourself. FILE is the rollup's module that proves a batch:",
        ],
        command: `priority-tree run --permissionless --seal FILE ${flags}`,
      };
    }
    case "away":
      return {
        tone: "info",
        title: "It has been sent to the Gateway",
        paragraphs: [
          `This rollup settles on a Gateway now, ${networkName(gatewayChainId)}, so only that network can tell more.`,
          "Your wallet will be asked to switch between the two networks. A step there needs funds there.",
        ],
      };
    case "in_transit":
      return {
        tone: "info",
        title: "Its checkpoint is on the way to the Gateway",
        paragraphs: [
          "It can be reported once that has arrived. No clock runs until then, so look again in an hour.",
          carrying.text,
        ],
        command: carrying.command,
      };
    case "moving": {
      const moving = { tone: "info", title: "The rollup is moving between layers" } as const;
      const text = "Nothing executes, and nothing can be reported, until the move has ended.";
      return status.waitingFor === "admin"
        ? { ...moving, paragraphs: [text, "The rollup's admin must resume on L1, and nothing forces it to."] }
        : { ...moving, paragraphs: [`${text} It waits for a message.`, carrying.text], command: carrying.command };
    }
  }
}
