// What a command prints about an admin's change, whoever signs it.
import { writeFile } from "node:fs/promises";
import type { AdminChange, BoundCall, ChangeOutcome, Plan, Signing, TimelockStatus } from "@priority-tree/protocol";
import { makeChange, Sender, type UnsignedCalls } from "@priority-tree/protocol";
import { type Address, zeroAddress } from "viem";
import { CommandError, quote } from "./errors.ts";
import { feeSettings } from "./keys/settings.ts";
import { requireSigner } from "./keys/signer.ts";
import { type Output, spanOf, timeOf } from "./output.ts";
import { type SafeCall, safeFileOf } from "./safe-file.ts";
import type { Context } from "./settings/define.ts";
import { resolveValues } from "./settings/setting.ts";
import { again, safeFile, unsigned } from "./settings/shared.ts";

export interface CommandPlan extends Plan {
  /** They join the JSON result. */
  fields?: object;
  /** Tells people what has changed. Without it, the command prints that result itself. */
  done?: string;
}

export interface CommandChange extends AdminChange<CommandPlan> {
  /** `--unsigned` prints `calls` even if there is only one. */
  listsCalls?: boolean;
}

export async function openSender({ tiers, output }: Context): Promise<Sender> {
  const { maxFeePerGas: ceiling, minPriorityFee: leastTip } = resolveValues(feeSettings, tiers);
  return new Sender(await requireSigner(tiers), output.progress, { ceiling, leastTip });
}

export function signingOf(context: Context): Signing {
  let sender: Promise<Sender> | undefined;
  return {
    ...resolveValues({ unsigned, again }, context.tiers),
    sender: () => (sender ??= openSender(context)),
    say: context.output.progress,
  };
}

/** Takes the step of the change that is due, and prints its result. True if the change is now in force. */
export async function administer(context: Context, change: CommandChange): Promise<boolean> {
  return printOutcome(context, change, await makeChange(change, signingOf(context)));
}

export async function printOutcome(
  context: Context,
  { contract, purpose, listsCalls }: Omit<CommandChange, "plan" | "request">,
  { plan, receipts, unsigned: toSign, timelock }: ChangeOutcome<CommandPlan>,
): Promise<boolean> {
  const { output } = context;
  const receipt = receipts.at(-1);
  const result = {
    chainId: contract.network.chainId,
    ...(receipt && { transactionHash: receipt.transactionHash, blockNumber: Number(receipt.blockNumber) }),
    ...plan?.fields,
    timelock,
  };
  const news = timelock && timelockInWords(timelock, purpose);
  if (!signingOf(context).unsigned) {
    if (news ?? plan?.done) output.result(result, news ?? plan?.done);
    return news === undefined;
  }
  const path = resolveValues({ safeFile }, context.tiers).safeFile;
  if (toSign && path !== undefined) requireSafeAmongSigners(toSign);
  const calls = toSign?.calls.map(safeCallOf) ?? [];
  const isList = listsCalls || timelock || calls.length !== 1;
  output.result({ ...result, ...((timelock || !listsCalls) && calls[0]), ...(isList && { calls }) });
  if (news) output.progress(news);
  if (toSign) await handOver(output, purpose, toSign, path);
  else output.progress(`There is nothing to sign ${news ? "now" : `to ${purpose}`}.`);
  return false;
}

/** What has happened and what comes next. Undefined once this run has executed the operation. */
export function timelockInWords(status: TimelockStatus, purpose: string): string | undefined {
  const { address, delay, operation, state, readyAt = 0 } = status;
  const subject = `Operation ${operation}, to ${purpose},`;
  const later = `Run this command again from ${timeOf(readyAt)} to execute it.`;
  return {
    unscheduled: `${subject} is not scheduled yet. This call schedules it in the timelock ${address}. Run this command again ${spanOf(delay)} after that.`,
    scheduled: `${subject} is scheduled in the timelock ${address}. ${later}`,
    waiting: `${subject} waits in the timelock ${address}. ${later}`,
    ready: `${subject} is due in the timelock ${address}, and this call executes it.`,
    executed: undefined,
    done: `${subject} was executed by the timelock ${address} already. To repeat it, add --again.`,
  }[state];
}

function safeCallOf({ network, to, value, data }: BoundCall): SafeCall {
  return { chainId: network.chainId, to: to as Address, value, data };
}

/** The Safe that proposed a call may lack the role for the next step. */
function requireSafeAmongSigners({ role, signers, multisigs }: UnsignedCalls): void {
  if (!role || multisigs.length > 0 || signers.includes(zeroAddress)) return;
  throw new CommandError(`No Safe has the timelock's ${role} role, which is held by ${signers.join(" and ")}.`, {
    cure: "Run this with such a key, and without --safe-file.",
  });
}

/** Says who must send the calls, and writes them to `path` for a Safe. */
async function handOver(output: Output, purpose: string, toSign: UnsignedCalls, path?: string): Promise<void> {
  const { calls, signers, multisigs } = toSign;
  const who = signers.includes(zeroAddress) ? "anyone" : signers.join(" or ");
  const what = calls.length === 1 ? "this call" : "these calls, in this order,";
  const chain = `on chain ${calls[0]?.network.chainId}`;
  if (path === undefined) return output.progress(`Have ${who} send ${what} ${chain}.`);
  const safes = multisigs.length > 0 ? multisigs : signers.slice(0, 1);
  const file = safeFileOf(`priority-tree: ${purpose}`, safes[0] as Address, calls.map(safeCallOf), Date.now());
  await writeFile(path, `${JSON.stringify(file, null, 2)}\n`).catch((cause) => {
    const cure = "Check its folder. The call is printed all the same.";
    throw new CommandError(`Cannot write ${quote(path)} (${cause.code}).`, { cause, cure });
  });
  const owner = safes[0] === zeroAddress ? "any Safe" : `the Safe ${safes.join(" or ")}`;
  output.progress(`Import ${path} into the Transaction Builder of ${owner}, ${chain}.`);
}
