import { readStatus } from "@priority-tree/protocol";
import type { Network, View } from "@priority-tree/rpc";
import type { Address } from "viem";
import { deadlinesOf, timeInWords } from "../decisions/hatch.ts";
import { levelOfDeadline } from "../decisions/verdict/thresholds.ts";
import { type HatchTerms, readHatchRecord, readHatchTerms } from "../watcher/hatch-reader.ts";
import { failed, type Outcome, ok, outcomeAt, type Report, warning } from "./report.ts";

/** A prover with a role needs no hatch, so it gets no check where there is none. */
export async function checkHatch(
  report: Report,
  network: Network,
  inbox: Address,
  permissionless = false,
): Promise<void> {
  const view = network.view as View;
  const terms = readHatchTerms(view, inbox);
  if (
    !permissionless &&
    (await terms.then(
      (found) => !found,
      () => false,
    ))
  )
    return;
  await report.check("hatch", async () => {
    const found = await terms;
    if (found) return examine(view, found, network.chainId, permissionless);
    return warning(
      `The inbox ${inbox} of chain ${network.chainId} has no escape hatch, so a permissionless prover can send nothing there.`,
      `Only its admin can install one, with "priority-tree hatch deploy".`,
    );
  });
}

async function examine(view: View, terms: HatchTerms, chainId: number, permissionless: boolean): Promise<Outcome> {
  const read = view.read(terms.inbox);
  const [{ hatch }, { firstUnexecuted, move }] = await Promise.all([readHatchRecord(view, terms), readStatus(read)]);
  const subject = `The escape hatch ${terms.address} of chain ${chainId}`;
  if (hatch.lacksRole) {
    const cure = `Have the admin run "priority-tree admin grant --to ${terms.address}".`;
    return failed(`${subject} lacks the executor role, so nothing would pass through it.`, cure);
  }
  // The head of a layer that does not settle is stale.
  if (!move.settling) return ok(`${subject} is idle while the chain does not settle there.`);

  // What is trouble for the operator is what a permissionless prover waits for.
  const outcome: typeof outcomeAt = permissionless ? (_, message) => ok(message) : outcomeAt;
  if (firstUnexecuted < hatch.due) {
    const cure = `Seal and prove operations [${firstUnexecuted}, ${hatch.due}). The prover sends them through it.`;
    return outcome("in_trouble", `${subject} is open until operation ${hatch.due - 1} has executed.`, cure);
  }
  const [nearest] = deadlinesOf(hatch, hatch.reports, firstUnexecuted, view.head.timestamp);
  if (!nearest) return ok(`${subject} is closed, and no operation is reported late.`);
  return outcome(
    levelOfDeadline(nearest.opensAt - view.head.timestamp),
    `${subject} can open from ${timeInWords(nearest.opensAt)}, for operation ${nearest.index}.`,
    `Execute the reported operations. "priority-tree status" shows the rate that it takes.`,
  );
}
