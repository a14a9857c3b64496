// Whether the prover can do its work: read the chain, trust its nodes, and pay for transactions.

import type { NetworkStatus, VerdictReason } from "@priority-tree/client";
import { LAYERS, optionName } from "@priority-tree/rpc";
import { formatEther } from "viem";
import type { Problem } from "../records.ts";
import { type HealthFacts, networkOf } from "./facts.ts";
import { counted, nodeInUse, type Rule, reasonAt, risk, roughly, type Subject, trouble } from "./reason.ts";
import { headAge, LAGGING, levelOfFunds, levelOfHead, SILENT_AFTER } from "./thresholds.ts";

const PROBLEMS_OF_NODES: Problem["code"][] = [
  "node_unreachable",
  "gateway_unreachable",
  "log_mismatch",
  "logs_missing",
  "deep_reorg",
  "finality_stalled",
];

/** Requests arrive on L1 wherever the chain settles. */
function isInUse({ status }: HealthFacts, { layer }: NetworkStatus): boolean {
  return layer === "l1" || status.settlement !== "l1";
}

function subjectOfProblem(facts: HealthFacts): Subject {
  const { problem, firstUnexecuted } = facts.status;
  if (problem?.code === "needs_snapshot") return { operation: firstUnexecuted };
  const network = networkOf(facts, facts.problemLayer);
  return network && problem && PROBLEMS_OF_NODES.includes(problem.code) ? nodeInUse(network) : {};
}

export const reading: Rule = (facts) => {
  const { state, problem, blockNumber, networks } = facts.status;
  const subject = subjectOfProblem(facts);
  if (state === "halted")
    return [trouble("halted", problem?.message ?? "The prover has stopped work on this chain.", subject)];
  if (problem)
    return [trouble(problem.code === "finality_stalled" ? problem.code : "problem", problem.message, subject)];
  if (state === "syncing") return [risk("syncing", `L1 is read up to block ${blockNumber}. Figures may be behind.`)];
  return networks.map((network) => isInUse(facts, network) && lagging(facts, network));
};

function lagging({ lag = 0 }: HealthFacts, network: NetworkStatus): VerdictReason | undefined {
  const { layer, unreadFor = 0, silentFor } = network;
  const say = (finding: string): VerdictReason | undefined =>
    risk("lagging", `${finding}. Figures may be behind.`, nodeInUse(network));
  if (layer === "l1" && lag > LAGGING.blocks) return say(`L1 is read ${counted(lag, "block")} behind its head`);
  // A silent node has a reason of its own.
  if (unreadFor < LAGGING.seconds || silentFor >= SILENT_AFTER) return undefined;
  return say(`The prover last read ${LAYERS[layer].name} up to its head ${roughly(unreadFor)} ago`);
}

export const nodes: Rule = (facts) =>
  facts.status.networks.flatMap((network) => {
    const { layer, silentFor, finalityStalled } = network;
    const { name, option } = LAYERS[layer];
    const stored = facts.problemLayer === layer ? facts.status.problem?.code : undefined;
    return [
      isInUse(facts, network) && staleHead(facts, network),
      silentFor >= SILENT_AFTER &&
        !stored?.endsWith("_unreachable") &&
        risk("node_silent", `No node of ${name} answers now, so new blocks go unseen.`, nodeInUse(network)),
      finalityStalled &&
        stored !== "finality_stalled" &&
        trouble("finality_stalled", `Blocks of ${name} have stopped becoming final.`, nodeInUse(network)),
      ...network.nodes.map((state, at) => {
        const subject = { layer, node: at + 1 };
        const node = `Node ${at + 1} of ${name}`;
        if (state === "forked")
          return trouble(
            "node_forked",
            `${node} is on another chain or fork. Fix or remove its ${optionName(option)}.`,
            subject,
          );
        const isUnfit = state === "behind" || state === "unreachable";
        return isUnfit && risk("node_unfit", `${node} is ${state}, and could not take over.`, subject);
      }),
    ];
  });

function staleHead({ now, thresholds }: HealthFacts, network: NetworkStatus): VerdictReason | undefined {
  const { layer, head } = network;
  const age = headAge(network, now);
  const advice =
    layer === "l1"
      ? "Check the node, and this prover's clock."
      : "The Gateway is idle, or its node stands still and would hide a move.";
  const message = `The newest block of ${LAYERS[layer].name}, ${head?.number}, is ${roughly(age)} old. ${advice}`;
  return reasonAt(levelOfHead(layer, age, thresholds), "head_stale", message, nodeInUse(network));
}

export const funds: Rule = ({ status, nextLayer, permissionless }) =>
  status.networks.flatMap(({ layer, accounts }) =>
    accounts.map(({ address: account, roles, balance, transactionsLeft: left }) => {
      const isNeeded =
        (roles.includes("executor") && layer === nextLayer && !permissionless) ||
        (roles.includes("relayer") && status.settlement !== "l1");
      const has = `The ${roles.join(" and ")} ${account} has ${formatEther(BigInt(balance))} ETH on ${LAYERS[layer].name}`;
      const message = `${has}, ${reachInWords(left ?? 0)}. Send it funds.`;
      return reasonAt(levelOfFunds(left, isNeeded), left ? "funds_low" : "no_funds", message, { layer, account });
    }),
  );

export function reachInWords(transactions: number): string {
  return transactions > 0 ? `enough for about ${counted(transactions, "transaction")}` : "too little for a transaction";
}
