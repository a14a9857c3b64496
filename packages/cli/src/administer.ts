import { writeFile } from "node:fs/promises";
import type { Administered, BoundCall } from "@priority-tree/protocol";
import { demandPassing, requireAdmin, Sender } from "@priority-tree/protocol";
import type { Address } from "viem";
import { CommandError, quote } from "./errors.ts";
import { feeSettings } from "./keys/settings.ts";
import { requireSigner } from "./keys/signer.ts";
import { safeFileOf } from "./safe-file.ts";
import type { Context } from "./settings/define.ts";
import { resolveValues } from "./settings/setting.ts";
import { safeFile } from "./settings/shared.ts";

export async function openSender({ tiers, output }: Context): Promise<Sender> {
  const { maxFeePerGas: ceiling, minPriorityFee: leastTip } = resolveValues(feeSettings, tiers);
  return new Sender(await requireSigner(tiers), output.progress, { ceiling, leastTip });
}

/** Prints the call as a multisig takes it, once it is known to pass, and writes the file that `--safe-file` names. */
export async function printUnsigned(
  { tiers, output }: Context,
  contract: Administered,
  call: BoundCall,
): Promise<void> {
  const admin = await contract.read.defaultAdmin();
  // A multisig may get the value only together with the call.
  if (call.value === 0n) await demandPassing(call, admin);
  const transaction = { chainId: call.network.chainId, to: call.to as Address, value: call.value, data: call.data };
  output.result(transaction);

  const path = resolveValues({ safeFile }, tiers).safeFile;
  if (path === undefined) return;
  const file = safeFileOf(`priority-tree: ${call.purpose}`, admin, transaction, Date.now());
  await writeFile(path, `${JSON.stringify(file, null, 2)}\n`).catch((cause) => {
    const cure = "Check its folder. The call is printed all the same.";
    throw new CommandError(`Cannot write ${quote(path)} (${cause.code}).`, { cause, cure });
  });
  output.progress(`Import ${path} into the Transaction Builder of the Safe ${admin}, on chain ${transaction.chainId}.`);
}

/** All of a command that makes one call as the admin. `done` tells people what has changed. */
export async function administer(
  context: Context,
  step: { contract: Administered; call: BoundCall; unsigned: boolean | undefined; done: string },
): Promise<void> {
  const { contract, call } = step;
  if (step.unsigned) return printUnsigned(context, contract, call);
  const sender = await openSender(context);
  await requireAdmin(contract, sender.address);
  const { transactionHash, blockNumber } = await sender.send(call);
  context.output.result(
    { chainId: call.network.chainId, transactionHash, blockNumber: Number(blockNumber) },
    step.done,
  );
}
