import { type Account, type Address, type Client, encodeFunctionData, type Hash, zeroAddress } from "viem";
import { simulateContract, writeContract } from "viem/actions";
import { prepareRequest } from "../actions.ts";
import { estimateOperation, isContract, senderOnL2 } from "../estimate-operation.ts";
import { readBridge, readHalvesOnL2 } from "./halves.ts";
import { refuseBridgeOrToken, refuseUndeployedWallet } from "./recipient.ts";
import { checkParameters, send } from "./sending.ts";

export interface WithdrawParameters {
  /** The bridge's half on the client's chain. */
  bridge: Address;
  /** In wei, or the token's smallest unit. */
  amount: bigint;
  /** The token's address on L1. Ether by default. */
  token?: Address;
  /** Who is paid on L1. The account by default, unless that is a contract of L2. */
  recipient?: Address;
  /** The client's own by default. */
  account?: Account | Address;
}

export interface ForceWithdrawalParameters extends WithdrawParameters {
  /** A client of L2, which confirms that the balance suffices, and estimates the gas. */
  l2?: Client;
  /** L2 gas, in place of `l2`: for a balance whose deposit still waits in the queue. */
  gasLimit?: bigint;
  /** As for `requestOperation`. */
  maxFee?: bigint;
}

const NAMES = ["bridge", "amount", "token", "recipient"];

/** Burns a balance on L2, for `claimWithdrawal` to pay on L1. `client` is of L2, and so is the hash that it gives. */
export async function withdraw(client: Client, parameters: WithdrawParameters): Promise<Hash> {
  const account = checkParameters("withdraw", client, parameters, NAMES);
  const { amount, token = zeroAddress, recipient = account.address } = parameters;
  const halves = await readHalvesOnL2(client, parameters.bridge);
  if (!parameters.recipient) await refuseUndeployedWallet(client, account);
  if (!parameters.recipient && (await isContract(client, account)))
    throw new TypeError(`${recipient} is a contract, and may be nobody's address on L1. Give a recipient.`);
  refuseBridgeOrToken(recipient, "L1", halves, token);
  return send(client, { ...halves.l2Bridge, account, functionName: "withdraw", args: [token, recipient, amount] });
}

/**
 * Requests `withdraw` through the inbox, where the sequencer cannot leave it out, and gives the hash on L1. `client` is
 * of L1. A contract withdraws its alias's balance. `findWithdrawals` gives L2's transaction once it has run.
 */
export async function forceWithdrawal(client: Client, parameters: ForceWithdrawalParameters): Promise<Hash> {
  const account = checkParameters("forceWithdrawal", client, parameters, [...NAMES, "l2", "gasLimit", "maxFee"]);
  const { l2, amount, token = zeroAddress, recipient = account.address, maxFee } = parameters;
  const contracts = await readBridge(client, parameters.bridge, l2);
  refuseBridgeOrToken(recipient, "L1", contracts, token);
  const { inbox, l2Bridge } = contracts;
  const call = { ...l2Bridge, functionName: "withdraw", args: [token, recipient, amount] } as const;
  const request = { inbox: inbox.address, target: l2Bridge.address, data: encodeFunctionData(call), account };
  let { gasLimit } = parameters;
  if (gasLimit === undefined) {
    if (!l2) throw new TypeError("forceWithdrawal needs l2, a client of L2, or else a gasLimit.");
    // With the ABI, a refusal is told by its name.
    await simulateContract(l2, { ...call, account: await senderOnL2(client, account) });
    ({ gasLimit } = await estimateOperation(client, { ...request, l2 }));
  }
  const prepared = await prepareRequest(client, { ...request, gasLimit, maxFee });
  return writeContract(client, { ...prepared.call, chain: client.chain ?? null });
}
