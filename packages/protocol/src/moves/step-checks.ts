import type { LayerName } from "@priority-tree/rpc";
import { ProverError } from "@priority-tree/rpc";
import { requireTrueReturn } from "../bridge/guards.ts";
import { commitmentIn, type LastCommitment } from "../contracts/last-commitment.ts";
import type { GatewayInbox, Inbox } from "../contracts/open.ts";
import type { Say } from "../contracts/submission.ts";
import { requireInService } from "../procedures/retire.ts";
import { readCrossings } from "./due-delivery.ts";
import { examineCrossing } from "./proven/examine.ts";
import type { DroppedSafeguards } from "./safeguards.ts";

interface Inboxes {
  inbox: Inbox;
  gateway: GatewayInbox;
}

/** Says how long each way takes, before no layer executes. The prover may have better nodes than this command. */
export async function checkProofs({ inbox, gateway }: Inboxes, ways: LayerName[], progress: Say): Promise<void> {
  const crossings = await readCrossings(inbox, gateway);
  for (const to of ways) {
    const health = await examineCrossing(crossings[to]);
    if (!health) continue;
    const { state, finding, cure } = health;
    if (state === "mislinked" && ways.includes("gateway")) throw new ProverError(finding, { cure });
    progress(cure ? `Warning: ${finding} ${cure}` : finding);
  }
}

export async function checkEntry({ inbox, gateway }: Inboxes, epoch: bigint): Promise<void> {
  await requireInService(inbox);
  const [record, head, start] = await Promise.all([
    gateway.read.recordOf([epoch]),
    inbox.read.firstUnexecuted(),
    inbox.read.startIndex(),
  ]);
  if (head < start) {
    throw new ProverError(
      `The legacy queue still holds the operations [${head}, ${start}), which a Gateway cannot read. Execute them first.`,
    );
  }
  if (record.closed) {
    throw new ProverError(
      `The Gateway has closed epoch ${epoch} in advance, so this entry could never arrive. Link a new one: "priority-tree gateway deploy --replace".`,
    );
  }
}

/** A relayer's word is all that stands behind the record on L1, so it is compared with the Gateway itself. */
export async function checkRecord({ inbox, gateway, bridges = {} }: Inboxes & DroppedSafeguards): Promise<void> {
  const returned = await inbox.read.returnedRecord();
  const [kept, keptCommitment, returnedCommitment] = await Promise.all([
    gateway.read.recordOf([returned.epoch]),
    commitmentIn(gateway.read.commitmentOf([returned.epoch])),
    commitmentIn(inbox.read.returnedCommitment()),
  ]);
  const inWords = (
    { arrived, firstUnexecuted, lastBatch }: typeof returned | typeof kept,
    commitment: LastCommitment,
  ): string => {
    if (!arrived) return "an entry that never arrived";
    // Release 1's L1 takes no commitment. Its Gateway sends none, so one that came back from there is forged.
    const rest =
      returnedCommitment === undefined ? "" : ` with ${commitment ? `commitment ${commitment}` : "no commitment"}`;
    return `head ${firstUnexecuted} and last batch ${lastBatch}${rest}`;
  };
  const [onL1, onGateway] = [inWords(returned, returnedCommitment), inWords(kept, keptCommitment)];
  if (kept.closed && onL1 === onGateway) return requireTrueReturn(inbox, gateway, returnedCommitment, bridges);
  throw new ProverError(
    `The record on L1 tells of ${onL1}, but the Gateway of ${kept.closed ? onGateway : "an open epoch"}. ` +
      `Replace the relayer that carried it, then run "priority-tree gateway discard-record" and "gateway resend".`,
  );
}
