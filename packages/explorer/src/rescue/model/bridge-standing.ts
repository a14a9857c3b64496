// Where a deposit, a forced exit and a withdrawal stand, in plain words.
import type { WithdrawalStatus } from "@priority-tree/client";
import { formatUnits } from "viem";
import { formatTime } from "../../model/format.ts";
import type { Unit } from "./bridge-input.ts";

export interface BridgeStanding {
  tone: "info" | "warn" | "good";
  title: string;
  text: string;
  /** The step that is due, or one that is only allowed. */
  step?: "due" | "allowed";
  /** Its operation waits in the queue, and from then on the hatch can force it. */
  comeBackAt?: string;
}

/** Of an operation in the queue. */
export interface Progress {
  /** By L1's record. L2 runs it earlier. */
  hasExecuted: boolean;
  /** The node of L2 has the block that L1 last accepted, so what it lacks of an executed operation did not happen. */
  isNodeInStep: boolean;
  expiry: number;
}

/** Exact, since it is the visitor's money. */
export const formatAmount = (amount: bigint, { symbol, decimals }: Unit): string =>
  `${formatUnits(amount, decimals)} ${symbol}`;

const NODE_BEHIND: BridgeStanding = {
  tone: "warn",
  title: "Your node of L2 is not in step",
  text: "It lacks the block that L1 last accepted, so it cannot tell. Wait until it has caught up, or use another node.",
};

export function depositStanding(facts: Progress & { isCredited: boolean; isRetry: boolean }): BridgeStanding {
  const { isCredited, isRetry, hasExecuted, isNodeInStep, expiry } = facts;
  if (isCredited) return { tone: "good", title: "It is credited on L2", text: "There is nothing more to do." };
  if (!hasExecuted) {
    return {
      tone: "info",
      title: isRetry ? "The retry is in the queue" : "It is not credited yet",
      text: `It may not have run yet, so pay for ${isRetry ? "another" : "a"} retry only if you know that it failed.`,
      step: "allowed",
      comeBackAt: formatTime(expiry),
    };
  }
  if (!isNodeInStep) return NODE_BEHIND;
  return {
    tone: "warn",
    title: isRetry ? "The retry failed too" : "It failed on L2, and you can retry it",
    text: "It ran out of gas, and the bridge still holds the funds. A retry sends it again with more gas, to the same recipient. Any account can do that, and pays only a fee and gas.",
    step: "due",
  };
}

/** Undefined once its withdrawal speaks for it. */
export function exitStanding(facts: Progress & { hasWithdrawal: boolean }): BridgeStanding | undefined {
  if (!facts.hasExecuted) {
    const text = "You can claim it here once it has executed.";
    return { tone: "info", title: "The exit is in the queue", text, comeBackAt: formatTime(facts.expiry) };
  }
  if (facts.hasWithdrawal) return undefined;
  if (!facts.isNodeInStep) return NODE_BEHIND;
  const text = "It withdrew nothing, most likely since the balance was spent first. You can force another exit.";
  return { tone: "warn", title: "The exit failed on L2", text };
}

const OF_WAIT: Record<NonNullable<WithdrawalStatus["waitingFor"]>, BridgeStanding> = {
  batch: {
    tone: "info",
    title: "It waits for a batch",
    text: "You can claim it once the rollup's next batches have executed on L1. This page keeps looking. If none come, forcing any operation through the escape hatch brings one.",
  },
  gateway: {
    tone: "info",
    title: "It waits until the rollup is back on L1",
    text: "The rollup settles on a Gateway now, and no date is set for its return. The withdrawal does not expire.",
  },
  verifier: {
    tone: "warn",
    title: "The bridge pays nothing for now",
    text: "The inbox has no verifier, and only the rollup's admin can set one. The withdrawal does not expire.",
  },
  node: NODE_BEHIND,
};

export function withdrawalStanding(withdrawal: Pick<WithdrawalStatus, "status" | "waitingFor">): BridgeStanding {
  if (withdrawal.status === "waiting") return OF_WAIT[withdrawal.waitingFor ?? "batch"];
  if (withdrawal.status === "claimed")
    return { tone: "good", title: "It is paid", text: "There is nothing more to do." };
  const text = "Any account can do that, and pays only for gas. The funds go to the recipient.";
  return { tone: "warn", title: "You can claim it", text, step: "due" };
}

/** For a withdrawal that is ready, after the visitor's claim has reverted. */
export const OF_PINNING = {
  due: {
    tone: "warn",
    title: "Your claim reverted, and the funds are safe",
    text: "Most likely a new batch outdated its proof. Pin the last batch first, and then claim: no batch can outdate that.",
    step: "due",
  },
  done: { tone: "warn", title: "The batch is pinned", text: "Now you can claim it.", step: "due" },
} satisfies Record<string, BridgeStanding>;
