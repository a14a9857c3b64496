import type { Administered, BoundCall } from "@priority-tree/protocol";
import { demandPassing, requireAdmin, Sender } from "@priority-tree/protocol";
import type { Address, Hex } from "viem";
import { requireSigner } from "./keys/signer.ts";
import type { Context } from "./settings/define.ts";

export interface UnsignedTransaction {
  chainId: number;
  to: Address | undefined;
  value: bigint;
  data: Hex;
}

export async function openSender({ tiers, output }: Context): Promise<Sender> {
  return new Sender(await requireSigner(tiers), output.progress);
}

/** The call as a multisig takes it, once it is known to pass. */
export async function unsignedFor(contract: Administered, call: BoundCall): Promise<UnsignedTransaction> {
  // A multisig may get the value only together with the call.
  if (call.value === 0n) await demandPassing(call, await contract.read.defaultAdmin());
  return { chainId: call.network.chainId, to: call.to, value: call.value, data: call.data };
}

/** All of a command that makes one call as the admin. `done` tells people what has changed. */
export async function administer(
  context: Context,
  step: { contract: Administered; call: BoundCall; unsigned: boolean | undefined; done: string },
): Promise<void> {
  const { contract, call } = step;
  if (step.unsigned) return context.output.result(await unsignedFor(contract, call));
  const sender = await openSender(context);
  await requireAdmin(contract, sender.address);
  const { transactionHash, blockNumber } = await sender.send(call);
  context.output.result(
    { chainId: call.network.chainId, transactionHash, blockNumber: Number(blockNumber) },
    step.done,
  );
}
