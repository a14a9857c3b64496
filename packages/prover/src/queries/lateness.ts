// What `explain` says of the escape hatch.
import type { Deadline, HatchStatus } from "@priority-tree/client";
import { timeInWords } from "../decisions/hatch.ts";

/** A report covers all that lies ahead of it, so the operation's deadline is the nearest of those from its index on. */
export function deadlineFor(hatch: HatchStatus | undefined, index: number): Deadline | undefined {
  return hatch?.deadlines.find((deadline) => deadline.index >= index);
}

/** What forces a pending operation to execute, if there is anything to say of that yet. */
export function remedyInWords(hatch: HatchStatus | undefined, index: number, expired: boolean): string | undefined {
  if (!hatch)
    return expired ? "It keeps its place, but no escape hatch is known that could force it through." : undefined;
  if (hatch.lacksRole)
    return expired ? "Nothing can force it: the inbox has an escape hatch that lacks the executor role." : undefined;
  const command = `"priority-tree escape ${index}"`;
  if (hatch.open && index < hatch.due)
    return `The escape hatch is open for it: anyone may execute it in a proven batch, with "priority-tree run --permissionless --seal FILE", where FILE is the rollup's proving module.`;
  const deadline = deadlineFor(hatch, index);
  if (!deadline && !expired) return undefined;
  return [
    deadline ? deadlineInWords(deadline, index) : `Anyone can start the escape hatch's clock for it, with ${command}.`,
    hatch.problem,
  ]
    .filter(Boolean)
    .join(" ");
}

function deadlineInWords(deadline: Deadline, asked: number): string {
  const { index, reportedAt, opensAt, executeBy, operationsLeft, operationsPerHour } = deadline;
  const reported = `${index === asked ? "It" : `Operation ${index}, behind it,`} was reported late at ${timeInWords(reportedAt)}`;
  if (operationsPerHour === undefined)
    return `${reported}, and anyone can open the escape hatch, with "priority-tree escape ${index}".`;
  return (
    `${reported}. If nothing executes, anyone can open the escape hatch at ${timeInWords(opensAt)}. To keep it shut, ` +
    `the operator must execute ${operationsLeft} by ${timeInWords(executeBy)}, at ${operationsPerHour} an hour or more.`
  );
}
