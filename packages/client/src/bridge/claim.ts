import {
  type Account,
  type Address,
  BaseError,
  type Client,
  ContractFunctionRevertedError,
  type Hash,
  isAddressEqual,
  parseEventLogs,
} from "viem";
import { readContract } from "viem/actions";
import type { RpcHeader } from "../proving/header.ts";
import { BridgeError } from "./bridge-error.ts";
import { nameOfNode } from "./halves.ts";
import { refuseBridgeOrToken } from "./recipient.ts";
import { type Call, checkParameters, sendAndWait, type WaitOptions } from "./sending.ts";
import { findBlock, type GetWithdrawalParameters, readWithdrawal, type WithdrawalReading } from "./withdrawal.ts";
import { proveWithdrawal } from "./withdrawal-proof.ts";

export interface ClaimWithdrawalParameters extends GetWithdrawalParameters, WaitOptions {
  /** Another address to pay. Only the recipient's own account may name one. */
  to?: Address;
  /** Pins the commitment before the first try. That saves a claim which reverts, where batches come every few blocks. */
  pin?: boolean;
  /** Any funded account. The client's own by default. */
  account?: Account | Address;
}

/** The errors with which a payment fails, where the recipient or the token gives none of its own. */
const PAYMENT_ERRORS = ["FailedCall", "SafeERC20FailedOperation", "Error", "Panic"];

function revertIn(error: unknown): ContractFunctionRevertedError | undefined {
  const found = error instanceof BaseError && error.walk((cause) => cause instanceof ContractFunctionRevertedError);
  return found instanceof ContractFunctionRevertedError ? found : undefined;
}

async function readReady(
  client: Client,
  parameters: GetWithdrawalParameters,
): Promise<WithdrawalReading & { block: RpcHeader }> {
  const reading = await readWithdrawal(client, parameters);
  const { status, sentence } = reading.withdrawal;
  if (status === "ready" && reading.block) return { ...reading, block: reading.block };
  throw new BridgeError(status === "claimed" ? "already_done" : "not_ready", sentence);
}

/**
 * Pays a withdrawal on L1, and gives the transaction's hash once that is mined. If a batch outdates its proof first, it
 * pins the new commitment and claims against that, which no batch can outdate.
 *
 * @throws BridgeError if it is not ready, the node of L2 lacks the state, or the payment is refused.
 */
export async function claimWithdrawal(client: Client, parameters: ClaimWithdrawalParameters): Promise<Hash> {
  const names = ["bridge", "l2", "hash", "position", "to", "pin", "patience", "signal"];
  const account = checkParameters("claimWithdrawal", client, parameters, names);
  const { l2, to } = parameters;
  const { contracts, withdrawal, block } = await readReady(client, parameters);
  if (to) refuseBridgeOrToken(to, "L1", contracts, withdrawal.token);
  const l1Bridge = { ...contracts.l1Bridge, account };

  async function callAgainst(block: RpcHeader): Promise<Call> {
    const proof = await proveWithdrawal(l2, contracts, withdrawal, block);
    return { ...l1Bridge, functionName: to ? "claimTo" : "claim", args: [withdrawal, proof, ...(to ? [to] : [])] };
  }

  async function claim(call: Call): Promise<Hash> {
    const { transactionHash } = await sendAndWait(client, call, parameters).catch((error) => {
      const revert = revertIn(error);
      if (!revert?.signature && !PAYMENT_ERRORS.includes(revert?.data?.errorName ?? "")) throw error;
      const finding = `The payment to ${to ?? withdrawal.recipient} is refused (${revert?.signature ?? revert?.reason ?? revert?.data?.errorName}).`;
      const cure = "It stays claimable, and its recipient may name another address with to.";
      throw new BridgeError("payment_refused", `${finding} ${cure}`);
    });
    return transactionHash;
  }

  async function pin(): Promise<RpcHeader> {
    const { logs, transactionHash: hash } = await sendAndWait(client, { ...l1Bridge, functionName: "pin" }, parameters);
    const own = logs.filter(({ address }) => isAddressEqual(address, l1Bridge.address));
    const [event] = parseEventLogs({ abi: l1Bridge.abi, eventName: "Pinned", logs: own });
    const pinned = event && (await findBlock(l2, event.args.commitment));
    if (pinned) return pinned;
    throw new BridgeError("state_missing", `${nameOfNode(l2)} lacks the block that transaction ${hash} pinned.`);
  }

  // The proof comes first, so that nothing is paid for a pin that the node cannot serve.
  const call = await callAgainst(block);
  const isPinned = await readContract(client, { ...contracts.l1Bridge, functionName: "isPinned", args: [block.hash] });
  if (isPinned) return claim(call);
  if (!parameters.pin) {
    try {
      return await claim(call);
    } catch (error) {
      const hasReverted = error instanceof BridgeError && error.code === "reverted";
      if (!hasReverted && revertIn(error)?.data?.errorName !== "BlockNotCommitted") throw error;
      // This throws if someone else has claimed it meanwhile.
      const { block: newest } = await readReady(client, parameters);
      if (newest.hash === block.hash) throw error;
    }
  }
  return claim(await callAgainst(await pin()));
}
