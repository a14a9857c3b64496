// A claim as single transactions, each of which the visitor sees the cost of. The action would send up to three.
import { type Call, findBlock, proveWithdrawal, readWithdrawal, withGas } from "@priority-tree/client";
import { type Address, type Client, type Hash, parseEventLogs } from "viem";
import { getTransactionReceipt } from "viem/actions";
import { parseAccount } from "viem/utils";
import { withdrawalStanding } from "../model/bridge-standing.ts";
import { Finding } from "../model/problems.ts";
import type { Bridge, ListedWithdrawal } from "./reads.ts";

export interface ClaimStep {
  /** A pin keeps the inbox's last commitment good, where batches outdate a claim before it is mined. */
  purpose: "claim" | "pin";
  /** The transaction of such a pin, once it is mined. */
  pin?: Hash;
}

export async function prepareClaim(
  l1: Client,
  { contracts, l2 }: Bridge,
  { hash, position }: ListedWithdrawal,
  { purpose, pin, account }: ClaimStep & { account: Address },
): Promise<Call & { gas: bigint }> {
  const { l1Bridge } = contracts;
  const { withdrawal, block } = await readWithdrawal(l1, { bridge: l1Bridge.address, l2, hash, position });
  if (withdrawal.status !== "ready" || !block)
    throw new Finding(withdrawalStanding(withdrawal).title, "Nothing was sent.");
  const logs = pin ? (await getTransactionReceipt(l1, { hash: pin })).logs : [];
  const [event] = parseEventLogs({ abi: l1Bridge.abi, eventName: "Pinned", logs });
  const pinned = event && (await findBlock(l2, event.args.commitment));
  // Also before a pin, so that none is paid for that the node cannot serve.
  const proof = await proveWithdrawal(l2, contracts, withdrawal, pinned ?? block);
  const args = purpose === "claim" ? [withdrawal, proof] : [];
  return withGas(l1, { ...l1Bridge, account: parseAccount(account), functionName: purpose, args });
}
