// What a node lacks, of all that the prover would ask it.
import { type Network, rpcErrorIn, type View } from "@priority-tree/rpc";
import { numberToHex, zeroAddress, zeroHash } from "viem";
import type { ProverSettings } from "../options.ts";
import { failed, type Outcome, type Report, warning } from "./report.ts";

interface Probe {
  /** By default, the method's name. */
  lacks?: string;
  call: [method: string, ...params: unknown[]];
  /** What follows without it. */
  so: string;
  isVital?: true;
}

/** `eth_sendRawTransaction` is not among them, since doctor sends nothing. */
function probesFor({ rpc, view, layer }: Network, { chains, confirmations }: ProverSettings): Probe[] {
  const { head, finalized } = view as View;
  const sends = chains.some(({ signer, relayer }) => signer ?? relayer);
  const toSend = { so: "no transaction can be sent", isVital: true } as const;
  const probes: (Probe | false | undefined)[] = [
    { call: ["eth_call", { to: zeroAddress }, "latest"], so: "no contract can be read", isVital: true },
    {
      lacks: "calls by block hash (EIP-1898)",
      call: ["eth_getBalance", zeroAddress, { blockHash: head.hash }],
      so: "each read takes one more call",
    },
    finalized && {
      lacks: "the state of its finalized block",
      call: ["eth_getBalance", zeroAddress, numberToHex(finalized.number)],
      so: "a new database works it out from the logs",
    },
    layer === "l1" &&
      confirmations === "safe" && {
        lacks: "the safe tag",
        call: ["eth_getBlockByNumber", "safe", false],
        so: "operations wait until they are finalized",
      },
    {
      call: ["eth_getBlockReceipts", numberToHex(head.number)],
      so: "nothing stands in where eth_getLogs refuses a block",
    },
    rpc.label.startsWith("ws") && { call: ["eth_subscribe", "newHeads"], so: "its head is polled" },
    sends && { call: ["eth_estimateGas", { from: zeroAddress, to: zeroAddress }], ...toSend },
    sends && { call: ["eth_getTransactionCount", zeroAddress, "pending"], ...toSend },
    sends && { call: ["eth_getTransactionReceipt", zeroHash], so: "what a transaction did stays unknown" },
    sends &&
      head.baseFee !== undefined && { call: ["eth_maxPriorityFeePerGas"], so: "its gas price stands in for a tip" },
    sends &&
      head.baseFee !== undefined && {
        call: ["eth_feeHistory", "0x1", "latest", [50]],
        so: "its tips are not compared with those that blocks paid",
      },
  ];
  return probes.filter((probe): probe is Probe => Boolean(probe));
}

/** Undefined if the node has it. */
async function tryProbe(
  { rpc }: Network,
  { call: [method, ...params], lacks = method, so, isVital }: Probe,
): Promise<Outcome | undefined> {
  try {
    await rpc.request(method, params);
    return undefined;
  } catch (error) {
    const failure = rpcErrorIn(error);
    if (!failure || failure.refusal === "unreachable" || failure.refusal === "rate-limited") throw error;
    // The node ran the call, and only disliked our zero address.
    if (failure.refusal === "reverted" || failure.refusal === "insufficient-funds") return undefined;
    const message = `The node at ${rpc.label} lacks ${lacks}, so ${so} (${failure.details}).`;
    return isVital
      ? failed(message, "Enable it, or use another node.")
      : warning(message, "Prefer a node that has it.");
  }
}

/** Adds a check for each thing that the node lacks, and none if it has all. */
export async function checkMethods(report: Report, network: Network, settings: ProverSettings): Promise<void> {
  for (const probe of probesFor(network, settings)) await report.check("methods", () => tryProbe(network, probe));
}
