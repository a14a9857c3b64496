import { decodeReceipt, type EscapeReading, type GetEscapeParameters, readEscape } from "@priority-tree/client";
import { type Address, type Client, formatLog } from "viem";
import type { Link } from "../model/link.ts";
import { networkName } from "../model/networks.ts";
import { Finding } from "../model/problems.ts";

export interface OperationReading extends EscapeReading {
  /** How many operations the link's transaction requested, if the operation was found through that. */
  requested?: number;
}

type Options = Pick<GetEscapeParameters, "gateway" | "fromBlock"> & { trustsClock: boolean };

/** Finds the link's operation anew each time, since a reorg can change a transaction's index. */
export async function readOperation(
  l1: Client,
  { inbox, tx, operation }: Link & { inbox: Address },
  { trustsClock, ...options }: Options,
): Promise<OperationReading | "not_mined"> {
  const receipt = tx && (await l1.request({ method: "eth_getTransactionReceipt", params: [tx] }));
  const fromBlock = options.fromBlock ?? (receipt ? Number(receipt.blockNumber) : undefined);
  const read = (index: number): Promise<EscapeReading> =>
    readEscape(l1, { ...options, inbox, index, fromBlock }, trustsClock);
  if (operation !== undefined) return read(operation);
  if (!receipt) {
    if (tx && (await l1.request({ method: "eth_getTransactionByHash", params: [tx] }))) return "not_mined";
    throw new Finding(
      "That transaction is not known",
      `Your wallet's node on ${networkName(l1.chain?.id ?? 0)} has none with this hash. If your wallet sped it up, or a multisig sent it, it has another hash. The operation's number serves too.`,
    );
  }
  if (Number(receipt.status) !== 1) {
    throw new Finding("That transaction reverted", "It queued nothing, so make the request again.");
  }
  const requested = decodeReceipt({ logs: receipt.logs.map((log) => formatLog(log)) }, inbox);
  const last = requested.at(-1);
  if (!last) throw new Finding("That transaction made no request here", "Check the hash and the inbox's address.");
  return { ...(await read(last.index)), requested: requested.length };
}
