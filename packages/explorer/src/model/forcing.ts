// What the escape hatch can do for one operation, in a visitor's words, and the step that is due.
import type { ChainStatus, Explanation } from "@priority-tree/client";
import { formatTime } from "./format.ts";
import { readAddress, readHash } from "./typed-input.ts";

export type ForcingStep = "report" | "open" | "execute";

export interface Forcing {
  standing: string;
  /** When it has executed or the hatch can open, if work on the queue can put the opening off. */
  latest?: string;
  /** What anyone can do now. */
  step?: ForcingStep;
}

/** All that the page says of the hatch comes from here, so no part can contradict another. `now` is its layer's time. */
export function forcingOf(
  { operation, hatch, deadline, expired }: Explanation,
  settlement: ChainStatus["settlement"],
  now: number,
): Forcing {
  if (settlement === "away") return { standing: "Unknown: the chain has left L1, and its Gateway is not read." };
  if (!hatch) return { standing: "None is known, so only the operator can execute it." };
  if (hatch.lacksRole) return { standing: "Nothing can force it: the escape hatch lacks the executor role." };
  if (settlement === "moving") return { standing: "Nothing can force it until the chain has finished its move." };
  if (hatch.open && operation.index < hatch.due) {
    return { standing: "Open: anyone may execute it in a proven batch.", step: "execute" };
  }
  if (!deadline) {
    const when = hatch.layer === "gateway" ? "once a checkpoint has taken it to the Gateway" : "now";
    return expired
      ? { standing: `Anyone can report it late ${when}, which starts the hatch's clock.`, step: "report" }
      : { standing: "Once it has expired, anyone can report it late, which starts the hatch's clock." };
  }
  const { opensAt, executeBy, operationsPerHour } = deadline;
  // The prover gives no rate once the report has run out.
  if (operationsPerHour === undefined || opensAt <= now) {
    return { standing: `The report ran out at ${formatTime(opensAt)}. Anyone can open the hatch.`, step: "open" };
  }
  const standing = `Anyone can open it from ${formatTime(opensAt)}`;
  if (executeBy <= opensAt) return { standing: `${standing}.` };
  return {
    standing: `${standing}, unless more operations execute.`,
    latest: `By ${formatTime(executeBy)} it has executed, or the hatch can open.`,
  };
}

export interface Command {
  line: string;
  /** The environment variables that it reads, each with what it must hold. */
  needs: Record<string, string>;
}

/** The reader pastes this into a shell, so of the prover's words only hex and digits get in. */
export function commandFor(step: ForcingStep, inbox: string, { operation, hatch, deadline }: Explanation): Command {
  const onGateway = hatch?.layer === "gateway";
  const executes = step === "execute";
  const action = executes
    ? 'run --permissionless --seal "$SEAL" --port 0'
    : `escape ${Number(deadline?.index ?? operation.index)}`;
  const nodes = `--rpc-url "$ETH_RPC_URL"${onGateway ? ' --gateway-rpc-url "$GATEWAY_RPC_URL"' : ""}`;
  return {
    line: `priority-tree ${action} --address ${readAddress(inbox) ?? "INBOX"} ${nodes}`,
    needs: {
      ...(executes && { SEAL: "the file of the rollup's proving module" }),
      ETH_RPC_URL: "the URL of an L1 node",
      ...(onGateway && { GATEWAY_RPC_URL: "the URL of a Gateway node" }),
      PRIORITY_TREE_PRIVATE_KEY: `any key with funds on ${onGateway ? "both chains" : "L1"}, unless you add a keystore's flags`,
    },
  };
}

/** The prover serves the rescue page beside the explorer. */
export const RESCUE_PAGE = "rescue.html";

export function rescueLink(
  { l1ChainId, address }: Pick<ChainStatus, "l1ChainId" | "address">,
  { index, transactionHash = "" }: { index: number; transactionHash?: string },
  more?: { bridge: string; panel: string },
): string {
  const tx = readHash(transactionHash);
  const query = { chain: `${l1ChainId}`, inbox: address, operation: `${index}`, ...(tx && { tx }), ...more };
  return `${RESCUE_PAGE}#${new URLSearchParams(query)}`;
}
