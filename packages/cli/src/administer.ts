import { writeFile } from "node:fs/promises";
import type { Administered, BoundCall } from "@priority-tree/protocol";
import { demandPassing, requireAdmin, Sender } from "@priority-tree/protocol";
import type { Address } from "viem";
import { CommandError, quote } from "./errors.ts";
import { feeSettings } from "./keys/settings.ts";
import { requireSigner } from "./keys/signer.ts";
import { type SafeCall, safeFileOf } from "./safe-file.ts";
import type { Context } from "./settings/define.ts";
import { resolveValues } from "./settings/setting.ts";
import { safeFile } from "./settings/shared.ts";

export async function openSender({ tiers, output }: Context): Promise<Sender> {
  const { maxFeePerGas: ceiling, minPriorityFee: leastTip } = resolveValues(feeSettings, tiers);
  return new Sender(await requireSigner(tiers), output.progress, { ceiling, leastTip });
}

/** The call as a multisig takes it. */
function unsignedOf({ network, to, value, data }: BoundCall): SafeCall {
  return { chainId: network.chainId, to: to as Address, value, data };
}

/** Prints the call for a multisig, once it is known to pass. */
export async function printUnsigned(context: Context, contract: Administered, call: BoundCall): Promise<void> {
  const admin = await contract.read.defaultAdmin();
  // A multisig may get the value only together with the call.
  if (call.value === 0n) await demandPassing(call, admin);
  context.output.result(unsignedOf(call));
  await writeSafeFile(context, call.purpose, admin, [call]);
}

/** Prints calls that the admin must send in order, beside `fields`. A later one may need an earlier one to pass. */
export async function printUnsignedCalls(
  context: Context,
  { contract, calls, purpose }: { contract: Administered; calls: BoundCall[]; purpose: string },
  fields: object,
): Promise<void> {
  const { output } = context;
  output.result({ ...fields, calls: calls.map(unsignedOf) });
  if (calls.length === 0) return output.progress(`There is nothing left to sign to ${purpose}.`);
  output.progress("Have the admin send these calls, in this order.");
  await writeSafeFile(context, purpose, await contract.read.defaultAdmin(), calls);
}

/** Writes the file that `--safe-file` names, if it names one. */
async function writeSafeFile(
  { tiers, output }: Context,
  purpose: string,
  safe: Address,
  calls: BoundCall[],
): Promise<void> {
  const path = resolveValues({ safeFile }, tiers).safeFile;
  if (path === undefined) return;
  const file = safeFileOf(`priority-tree: ${purpose}`, safe, calls.map(unsignedOf), Date.now());
  await writeFile(path, `${JSON.stringify(file, null, 2)}\n`).catch((cause) => {
    const cure = "Check its folder. The call is printed all the same.";
    throw new CommandError(`Cannot write ${quote(path)} (${cause.code}).`, { cause, cure });
  });
  output.progress(
    `Import ${path} into the Transaction Builder of the Safe ${safe}, on chain ${calls[0]?.network.chainId}.`,
  );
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
