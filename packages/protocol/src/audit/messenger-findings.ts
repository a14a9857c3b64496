// Who can withhold or forge the messages that a layer takes. There is no I/O here.
import type { LayerName } from "@priority-tree/rpc";
import { anchorKindNamed, STACKS } from "../moves/proven/stacks.ts";
import type { LayerFacts } from "./facts.ts";
import type { AnchorFacts } from "./messenger-facts.ts";
import type { Note } from "./note.ts";

/** With these risks on a Gateway, nothing shows that a user could carry a checkpoint there. */
export const UNJUDGED = ["messenger_unread", "anchor_unread"];

const MESSAGES: Record<LayerName, string> = {
  l1: "the record of a return",
  gateway: "the checkpoints without which no operation can be reported here",
};

function anchorRisk({ address, kind: named, source }: AnchorFacts, layer: LayerName): Note {
  const kind = anchorKindNamed(named);
  if (!kind) {
    return [
      "anchor_unread",
      `Messages are proven, with no relayer, but this audit does not judge the anchor ${address}. ` +
        `Whoever chooses its blocks can withhold or forge ${MESSAGES[layer]}.`,
    ];
  }
  const { name: sourceName, usual: usualSource } = kind.source;
  if (usualSource && source !== usualSource) {
    return [
      "unusual_anchor_source",
      `The anchor believes ${source}, but the stack's ${sourceName} is ${usualSource}. ` +
        `Whoever can write to that contract can withhold or forge ${MESSAGES[layer]}.`,
    ];
  }
  const check = usualSource ? "" : ` Check that it is the ${sourceName} that the Gateway's withdrawals use today.`;
  return [
    "trusted_anchor",
    `Messages are proven, with no relayer. The anchor believes the ${sourceName} ${source}, ` +
      `so ${MESSAGES[layer]} depend${layer === "l1" ? "s" : ""} on ${kind.trusts}.${check}`,
  ];
}

/** Who could make a layer's messages fail. */
export function* messengerRisksOf({ layer, messenger }: LayerFacts): Generator<Note> {
  if (messenger?.relayers) {
    const who = messenger.relayers.join(", ") || "nobody, as things are";
    yield [
      "trusted_relayer",
      `Relayers (${who}) can withhold or forge ${MESSAGES[layer]}. The messenger's admin names them.`,
    ];
  } else if (messenger?.proven) {
    yield anchorRisk(messenger.proven.anchor, layer);
  } else if (messenger) {
    yield [
      "messenger_unread",
      `This audit does not judge the messenger ${messenger.address}. Check who can withhold or forge its messages.`,
    ];
  }
  if (messenger?.handover) {
    yield ["handover_pending", `The role of the messenger's admin is being handed over to ${messenger.handover.to}.`];
  }
}

/** What keeps a proven messenger from taking the other layer's messages. `other` is absent if it was not read. */
export function* messengerFlawsOf({ layer, messenger }: LayerFacts, other?: LayerFacts): Generator<Note> {
  if (!messenger?.proven) return;
  const { twin, twinChainId, anchor } = messenger.proven;
  if (other && (twin !== other.messenger?.address || twinChainId !== other.chainId)) {
    yield [
      "wrong_twin",
      `The messenger believes ${twin} on chain ${twinChainId}, ` +
        `but the other inbox sends through ${other.messenger?.address} on chain ${other.chainId}.`,
    ];
  }
  if (anchor.kind && !STACKS.some((stack) => stack[layer].name === anchor.kind)) {
    yield ["wrong_anchor", `The anchor ${anchor.address} is of the kind ${anchor.kind}, which is for the other layer.`];
  }
  if (anchor.gatewayChainId !== undefined && anchor.gatewayChainId !== twinChainId) {
    yield [
      "wrong_anchor",
      `The anchor ${anchor.address} is for chain ${anchor.gatewayChainId}, but the twin is on chain ${twinChainId}.`,
    ];
  }
}
