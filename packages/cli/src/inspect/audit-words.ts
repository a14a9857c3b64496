// What `audit` prints for people.
import {
  type ChainFacts,
  type Finding,
  type Holder,
  type LayerFacts,
  positionInWords,
  type WorstWait,
} from "@priority-tree/protocol";
import { LAYERS } from "@priority-tree/rpc";
import { formatEther } from "viem";
import { grouped, spanOf, type TableRow, table, timeOf } from "../output.ts";

/** The conditions of the hatch's promise that no node can tell. */
export const ASSUMPTIONS = [
  "The verifier is sound, takes anyone's proofs, binds each batch to its parent, and cannot be paused or changed.",
  "L2's data is public, and L2 can run any operation that the inbox admits, if only as failed.",
  "The inbox's code is what its source says, with no hook that refuses requests or batches.",
  "Each layer includes a stranger's transactions, and a Gateway learns of an L1 block within two hours.",
  "Our own creation code made each proven messenger and anchor: another could have left a message or a block in it.",
];

function holderInWords(holder: Holder | undefined): string {
  if (!holder) return "nobody";
  const kind = holder.isContract ? "a contract" : "a single key";
  return `${holder.address} (${holder.timelock ? `a timelock of ${spanOf(holder.timelock)}` : kind})`;
}

function rowsOf({
  layer,
  chainId,
  address,
  admin,
  handover,
  executors,
  verifier,
  verifierKind,
  hatch,
  proxy,
  messenger,
}: LayerFacts): TableRow[] {
  const earliest = hatch?.reports.reduce((time, { opensAt }) => Math.min(time, opensAt), Number.POSITIVE_INFINITY) ?? 0;
  const reports = hatch?.reports.length
    ? `${grouped(hatch.reports.length)}, the first to run out at ${timeOf(earliest)}`
    : "none";
  const { proven } = messenger ?? {};
  const named = executors.map((executor) => (executor === hatch?.address ? `${executor} (the hatch)` : executor));
  return [
    [`Inbox on ${LAYERS[layer].name}`, `${address}, on chain ${chainId}`],
    ["  Admin", holderInWords(admin)],
    ["  Handover", handover && `to ${handover.to}, from ${timeOf(handover.from)}`],
    [
      "  Proxy owner",
      proxy && (proxy.owner || proxy.isStock ? holderInWords(proxy.owner) : "decided by its implementation"),
    ],
    ["  Implementation", proxy?.implementation && `${proxy.implementation}${proxy.isStock ? " (a stock build)" : ""}`],
    ["  Executors", named.join(", ") || "nobody"],
    ["  Verifier", `${verifier ?? "none"}${verifierKind === "validity" ? " (takes proofs with the batches)" : ""}`],
    ["  Hatch", hatch ? `${hatch.address}${hatch.isOlder ? " (of release 2)" : ""}` : "none"],
    ["    Settings", hatch && `grace ${spanOf(hatch.grace)}, step ${spanOf(hatch.step)}, quota ${hatch.quota}`],
    ["    Open", hatch && (hatch.isOpen ? `until the head reaches ${hatch.due}` : "no")],
    ["    Reports", hatch && reports],
    ["  Messenger", messenger?.address],
    ["    Admin", messenger?.relayers && holderInWords(messenger.admin)],
    ["    Relayers", messenger?.relayers && (messenger.relayers.join(", ") || "nobody")],
    ["    Twin", proven && `${proven.twin}, on chain ${proven.twinChainId}`],
    ["    Anchor", proven?.anchor.address],
    ["      Kind", proven?.anchor.kind && `${proven.anchor.kind}, which believes ${proven.anchor.source}`],
  ];
}

function waitInWords(wait: WorstWait | undefined): string {
  if (!wait) return "Worst wait: no bound can be given.";
  return (
    `Worst wait: an operation requested now, behind ${grouped(wait.ahead)}, and reported when it expires, executes or ` +
    `lets the hatch open within ${spanOf(wait.seconds)}. ` +
    `It then takes ${wait.provingTimes === 1 ? "one call" : `at most ${grouped(wait.provingTimes)} calls of the full quota`}, and the time to prove that.`
  );
}

function listOf(title: string, lines: string[]): string[] {
  return lines.length === 0 ? [] : [[title, ...lines].join("\n- ")];
}

export function auditInWords(audit: ChainFacts & { worstWait?: WorstWait; findings: Finding[] }): string {
  const { oldestPendingAge: age, settlement } = audit;
  const pending = audit.totalOperations - audit.firstUnexecuted;
  const oldest = age === undefined ? "unknown" : spanOf(age);
  const queue = [
    ["L2 chain", audit.l2ChainId],
    ["Pending operations", settlement === "away" ? "unknown" : grouped(pending)],
    ["Age of the oldest", pending === 0 ? undefined : oldest],
    ["Expiry period", spanOf(audit.expiryPeriod)],
    ["Fee of a light request", `${formatEther(audit.fee)} ETH`],
  ];
  const messages = (defeats: boolean): string[] =>
    audit.findings.filter((finding) => finding.defeats === defeats).map(({ message }) => message);
  return [
    `${table(queue)}\n${positionInWords(audit)}`,
    ...audit.layers.map((layer) => table(rowsOf(layer))),
    waitInWords(audit.worstWait),
    ...listOf("This defeats the promise:", messages(true)),
    ...listOf("This could defeat it:", messages(false)),
    ...listOf("No node can tell these, so check them yourself:", ASSUMPTIONS),
  ].join("\n\n");
}
