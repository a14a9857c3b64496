// Whether the prover can do its work: read the chain, trust its nodes, and pay for transactions.

import type { NetworkStatus } from "@priority-tree/client";
import { LAYERS } from "@priority-tree/rpc";
import { formatEther } from "viem";
import { FEW_TRANSACTIONS } from "../funds.ts";
import type { Problem } from "../records.ts";
import type { Culprit, Evidence, Inquiry } from "./evidence.ts";
import { backlogOf, counted, headAge, networkOf, nodeInUse, risk, roughly, trouble } from "./evidence.ts";

const SILENT_AFTER_SECONDS = 5;
const LAGGING_BLOCKS = 10;

const PROBLEMS_OF_NODES: Problem["code"][] = [
  "node_unreachable",
  "gateway_unreachable",
  "log_mismatch",
  "logs_missing",
  "deep_reorg",
  "finality_stalled",
];

function culpritOf(evidence: Evidence): Culprit {
  const { problem, firstUnexecuted } = evidence.status;
  if (problem?.code === "needs_snapshot") return { operation: firstUnexecuted };
  const network = networkOf(evidence, evidence.problemLayer);
  return network && problem && PROBLEMS_OF_NODES.includes(problem.code) ? nodeInUse(network) : {};
}

export const reading: Inquiry = (evidence) => {
  const { state, problem, blockNumber } = evidence.status;
  const { lag = 0 } = evidence;
  if (state === "halted")
    return [trouble("halted", problem?.message ?? "The prover has stopped work on this chain.", culpritOf(evidence))];
  if (problem) {
    const code = problem.code === "finality_stalled" ? "finality_stalled" : "problem";
    return [trouble(code, problem.message, culpritOf(evidence))];
  }
  if (state === "syncing") return [risk("syncing", `L1 is read up to block ${blockNumber}. Figures may be behind.`)];
  const l1 = networkOf(evidence, "l1");
  return [
    lag > LAGGING_BLOCKS &&
      risk(
        "lagging",
        `L1 is read ${counted(lag, "block")} behind its head. Figures may be behind.`,
        l1 && nodeInUse(l1),
      ),
  ];
};

export const nodes: Inquiry = (evidence) =>
  evidence.status.networks.flatMap((network) => {
    const { layer, silentFor, finalityStalled } = network;
    const { name, flag } = LAYERS[layer];
    const stored = evidence.problemLayer === layer ? evidence.status.problem?.code : undefined;
    return [
      ...staleHead(evidence, network),
      silentFor >= SILENT_AFTER_SECONDS &&
        !stored?.endsWith("_unreachable") &&
        risk("node_silent", `No node of ${name} answers now, so new blocks go unseen.`, nodeInUse(network)),
      finalityStalled &&
        stored !== "finality_stalled" &&
        trouble("finality_stalled", `Blocks of ${name} have stopped becoming final.`, nodeInUse(network)),
      ...network.nodes.map((state, at) => {
        const culprit = { layer, node: at + 1 };
        const node = `Node ${at + 1} of ${name}`;
        if (state === "forked")
          return trouble("node_forked", `${node} is on another chain or fork. Mend or remove its ${flag}.`, culprit);
        const isUnfit = state === "behind" || state === "unreachable";
        return isUnfit && risk("node_unfit", `${node} is ${state}, and could not take over.`, culprit);
      }),
    ];
  });

function staleHead(evidence: Evidence, network: NetworkStatus): ReturnType<Inquiry> {
  const { layer, head } = network;
  const age = headAge(network, evidence.now);
  if (!head || age <= evidence.patience.staleAfter) return [];
  const message = `The newest block of ${LAYERS[layer].name}, ${head.number}, is ${roughly(age)} old. Check the node, and this prover's clock.`;
  if (layer === "l1") return [trouble("head_stale", message, nodeInUse(network))];
  // A Gateway may make blocks only on demand. If it ignores a transaction, that is trouble of its own.
  const isAwaited =
    evidence.status.settlement === "moving" || (evidence.nextLayer === layer && backlogOf(evidence) > 0);
  return [isAwaited && risk("head_stale", message, nodeInUse(network))];
}

export const funds: Inquiry = ({ status, nextLayer, permissionless }) =>
  status.networks.flatMap(({ layer, accounts }) =>
    accounts.map(({ address: account, roles, balance, transactionsLeft = FEW_TRANSACTIONS }) => {
      const has = `The ${roles.join(" and ")} ${account} has ${formatEther(BigInt(balance))} ETH on ${LAYERS[layer].name}`;
      if (transactionsLeft > 0) {
        const message = `${has}, enough for about ${counted(transactionsLeft, "transaction")}. Send it more funds.`;
        return transactionsLeft < FEW_TRANSACTIONS && risk("funds_low", message, { layer, account });
      }
      const isNeeded =
        (roles.includes("executor") && layer === nextLayer && !permissionless) ||
        (roles.includes("relayer") && status.settlement !== "l1");
      const message = `${has}, too little for a transaction. Send it funds.`;
      return (isNeeded ? trouble : risk)("no_funds", message, { layer, account });
    }),
  );
