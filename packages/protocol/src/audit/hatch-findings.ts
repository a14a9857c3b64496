// What keeps a layer's hatch, or the verifier inside it, from serving a user. There is no I/O here.
import { MAX_BATCH_OPERATIONS } from "@priority-tree/client";
import type { LayerFacts } from "./facts.ts";
import type { HatchFacts } from "./hatch-facts.ts";
import type { Note } from "./note.ts";

function* flawsOfHatch({ hasRole, wrapsHatch, isOurBuild, planted }: HatchFacts): Generator<Note> {
  if (!hasRole) yield ["hatch_without_role", "The hatch lacks the executor role, so it can execute nothing."];
  if (wrapsHatch) yield ["nested_hatch", "The hatch wraps another, and the two can block each other."];
  if (!isOurBuild) {
    yield [
      "unknown_hatch_code",
      "The hatch's code is not what this package deploys. Verify its source before you rely on it.",
    ];
  }
  if (planted) {
    yield ["planted_hatch_storage", `Another constructor than ours made the hatch, and left in it ${planted}.`];
  }
}

function* flawsOfVerifier(facts: LayerFacts, settles: boolean): Generator<Note> {
  const { address, admin, verifier, verifierKind, unableToAsk, verifierInboxes = [], hatch, parent } = facts;
  if (!verifier)
    yield ["no_verifier", "There is no verifier, so an executor can call operations executed that L2 never ran."];
  if (verifierInboxes.length > 0 && !verifierInboxes.includes(address)) {
    yield [
      "verifier_of_other_inbox",
      `The verifier ${verifier} reads the inbox ${verifierInboxes.join(", ")}, so it refuses true batches and passes a fork.`,
    ];
  }
  if (unableToAsk) {
    yield [
      "verifier_cannot_be_asked",
      `The verifier ${verifier} takes its proofs through proveAndExecute, which the ${unableToAsk} lacks, so no batch can execute.`,
    ];
  }
  const bindsParent = hatch !== undefined || verifierKind === "validity";
  // A Gateway that does not settle gets its commitment with the next entry.
  if (bindsParent && parent === "unknown" && settles) {
    const end = admin ? " until the admin states it" : ", and there is no admin to state it";
    yield [
      "parent_unknown",
      `The last batch's commitment is unknown, so a verifier that binds the parent passes nothing${end}.`,
    ];
  }
}

/** What leaves users without a way out while this layer settles. */
export function* hatchFlawsOf(facts: LayerFacts, settles: boolean): Generator<Note> {
  const { layer, hatch, messenger } = facts;
  yield* flawsOfVerifier(facts, settles);
  if (!hatch) {
    yield ["no_hatch", "There is no escape hatch, so the executors can leave an operation waiting for ever."];
    return;
  }
  yield* flawsOfHatch(hatch);
  if (hatch.isOlder && hatch.quota > MAX_BATCH_OPERATIONS[layer]) {
    yield [
      "quota_too_large",
      `The hatch's quota of ${hatch.quota} never falls, and a transaction here holds ${MAX_BATCH_OPERATIONS[layer]} operations, so it can freeze once it is open.`,
    ];
  }
  if (layer === "gateway" && messenger?.relayers) {
    yield [
      "hatch_over_relayer",
      "The hatch rests on a relayed messenger. A relayer can withhold a user's checkpoint, or alone forge an " +
        "operation, open the hatch for it and execute it.",
    ];
  }
}

export function* hatchRisksOf({ hatch, parent }: LayerFacts): Generator<Note> {
  if (hatch?.isOlder) {
    yield [
      "older_hatch",
      "The hatch is of release 2. Each operation ahead of a user adds a step to the wait, without limit, " +
        "and a quota that L2 cannot fit in one transaction freezes it. A new hatch has neither fault.",
    ];
  }
  if (hatch && parent === "unsupported") {
    yield [
      "parent_unbound",
      "The inbox cannot tell a verifier a batch's parent, so the hatch is safe only if batches cannot fork.",
    ];
  }
}
