import type { Address, Hex, TransactionReceipt } from "viem";
import { CommandError } from "../errors.ts";
import { requireSigner } from "../keys/signer.ts";
import type { Context } from "../settings/define.ts";
import type { Call } from "./contracts.ts";
import { Sender, simulate } from "./sender.ts";

export interface Administered {
  address: Address;
  read: { defaultAdmin: () => Promise<Address> };
}

export interface UnsignedTransaction {
  chainId: number;
  to: Address | undefined;
  value: bigint;
  data: Hex;
}

export async function openSender({ layers, output }: Context): Promise<Sender> {
  return new Sender(await requireSigner(layers), output.progress);
}

export async function requireAdmin(contract: Administered, sender: Sender): Promise<void> {
  const admin = await contract.read.defaultAdmin();
  if (admin === sender.address) return;
  throw new CommandError(
    `${sender.address} is not the admin of ${contract.address}: ${admin} is. Use its key, or --unsigned for a multisig.`,
  );
}

async function sendAsAdmin(contract: Administered, call: Call, sender: Sender): Promise<TransactionReceipt> {
  await requireAdmin(contract, sender);
  return sender.send(call);
}

/** The call as a multisig takes it, once it is known to pass. */
export async function unsignedFor(contract: Administered, call: Call): Promise<UnsignedTransaction> {
  // A multisig may get the value only together with the call.
  if (call.value === 0n) await simulate(call, await contract.read.defaultAdmin());
  return { chainId: call.network.chainId, to: call.to, value: call.value, data: call.data };
}

/** All of a command that makes one call as the admin. `done` tells people what has changed. */
export async function administer(
  context: Context,
  step: { contract: Administered; call: Call; unsigned: boolean | undefined; done: string },
): Promise<void> {
  const { contract, call } = step;
  if (step.unsigned) return context.output.result(await unsignedFor(contract, call));
  const { transactionHash, blockNumber } = await sendAsAdmin(contract, call, await openSender(context));
  context.output.result(
    { chainId: call.network.chainId, transactionHash, blockNumber: Number(blockNumber) },
    step.done,
  );
}
