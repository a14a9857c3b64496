import { provenMessengerAbi as abi } from "@priority-tree/client";
import { LAYERS, type View } from "@priority-tree/rpc";
import { encodeAbiParameters, type Hex, keccak256, parseAbiParameters } from "viem";
import { type BoundCall, callTo } from "../../contracts/calls.ts";
import { type DeliveryAction, type Message, readPayload } from "../message.ts";
import { type Anchor, proveAtUsualLag, readAnchor } from "./anchor.ts";
import type { AnchorSite } from "./anchor-kind.ts";
import { findAnchored, findValid, keepProofs, keptFor, type ProofStore } from "./kept-proofs.ts";
import { advanceToGame, opDisputeGame } from "./op-stack.ts";
import { type BlockName, readStateProof, type StateProof, UnprovableError, unprovable } from "./state-proof.ts";

const ID_FIELDS = parseAbiParameters("uint256, uint256, address, address, bytes32");
const MAPPING_KEY = parseAbiParameters("bytes32, uint256");

/** Where the sending messenger keeps `isSent` for this message. */
function slotOf({ from, to }: Message, payload: Hex): Hex {
  const chains = [BigInt(from.network.chainId), BigInt(to.network.chainId)] as const;
  const id = keccak256(encodeAbiParameters(ID_FIELDS, [...chains, from.inbox, to.inbox, keccak256(payload)]));
  return keccak256(encodeAbiParameters(MAPPING_KEY, [id, 0n]));
}

async function prove(message: Message, payload: Hex, block: BlockName): Promise<StateProof> {
  const { network, messenger } = message.from;
  const proof = await readStateProof(network, block, messenger, slotOf(message, payload));
  if (proof.isSet) return proof;
  const cure = `Run "priority-tree doctor", which checks that the two messengers are twins.`;
  throw new UnprovableError(network, "state", `shows no such message in ${messenger} at block ${block.number}`, cure);
}

function placeOf({ from, block }: Message): string {
  return `The message is in block ${block.number} of ${LAYERS[from.network.layer].name}`;
}

function advanceWith(message: Message, { address }: Anchor, call: BoundCall): DeliveryAction {
  const reason = `${placeOf(message)}, and any funded key may advance the anchor ${address} to it.`;
  return { waitingFor: "anchor", reason, call, takes: 0 };
}

function relayWith(
  { from, to }: Message,
  payload: Hex,
  { header, accountProof, storageProof }: Pick<StateProof, "header" | "accountProof" | "storageProof">,
): DeliveryAction {
  const messenger = { abi, address: to.messenger, network: to.network };
  const call = callTo(messenger, "relay", [from.inbox, to.inbox, payload, { header, accountProof, storageProof }]);
  return { waitingFor: "relay", reason: "The message can be proven, and any funded key may relay it.", call, takes: 0 };
}

/** Any anchored block from the message's own on proves it. */
async function relay(message: Message, payload: Hex, { latest }: Anchor): Promise<DeliveryAction | undefined> {
  if (!latest || latest.number < message.block.number) return undefined;
  return relayWith(message, payload, await prove(message, payload, latest));
}

/** About how many seconds `reached` is behind the message, if the node has that block. */
async function lagBehind({ from, block }: Message, reached: BlockName | undefined): Promise<number | undefined> {
  if (!reached || reached.number >= block.number) return undefined;
  return block.timestamp - (await (from.network.view as View).block(reached.number)).timestamp;
}

/**
 * Gets the anchor to a block that proves the message. No call is paid for unless the node could prove the block that
 * it leads to. `trouble` is why the anchor's own block did not do.
 */
async function advance(
  message: Message,
  payload: Hex,
  anchor: Anchor,
  trouble?: UnprovableError,
): Promise<DeliveryAction> {
  const { from, block } = message;
  const { address, latest, ours } = anchor;
  const place = placeOf(message);
  if (!ours) {
    if (trouble) throw trouble;
    const reason = `${place}, and waits for the anchor ${address} to reach it. That anchor is not ours, so whoever runs it must advance it.`;
    return { waitingFor: "anchor", reason, takes: await lagBehind(message, latest) };
  }
  const { kind, site } = ours;
  const offer = await kind.offer(site, block);
  if (offer && offer.number >= block.number && offer.number > (latest?.number ?? -1)) {
    const call = await prove(message, payload, offer).then(offer.advance).catch(unprovable);
    if (!(call instanceof UnprovableError)) return advanceWith(message, anchor, call);
    trouble = call;
  }
  const reason = `${place}, and waits for ${kind.awaits}.`;
  const call = await kind.prompt?.(site, message);
  if (call) await proveAtUsualLag(message, kind);
  else if (trouble) throw trouble;
  // A stack that has to be asked is behind by however long nobody has asked, which says nothing of its pace.
  const lag = kind.prompt ? undefined : await lagBehind(message, offer);
  const waited = call ? 0 : (from.network.view as View).head.timestamp - block.timestamp;
  const takes = lag ?? (waited < kind.usualLag ? kind.usualLag - waited : undefined);
  return { waitingFor: "anchor", reason, call, takes };
}

/** Proves the message now, in a block that the stack vouches for. */
async function planByNode(message: Message, payload: Hex, anchor: Anchor): Promise<DeliveryAction | UnprovableError> {
  const relayed = await relay(message, payload, anchor).catch(unprovable);
  if (relayed && !(relayed instanceof UnprovableError)) return relayed;
  return advance(message, payload, anchor, relayed).catch(unprovable);
}

/** Over dispute games a message is proven ahead of time, since the node may lack the state once a game is valid. */
async function planByGames(
  message: Message,
  payload: Hex,
  { anchor, site, store }: { anchor: Anchor; site: AnchorSite; store: ProofStore },
): Promise<DeliveryAction | UnprovableError> {
  const slot = slotOf(message, payload);
  const known = keptFor(store, message, slot);
  const anchored = await findAnchored(site, known);
  if (anchored) return relayWith(message, payload, anchored);
  const action = await planByNode(message, payload, anchor);
  const isUnprovable = action instanceof UnprovableError;
  if (isUnprovable ? action.lack === "fork" : action.call) return action;
  const valid = await findValid(site, known);
  if (valid) return advanceWith(message, anchor, advanceToGame(site, valid));

  const { kept, trouble } = await keepProofs(store, site, message, slot);
  if (kept.length === 0) return trouble ?? action;
  const reason = `${placeOf(message)}, and waits for ${opDisputeGame.awaits}.`;
  // Without the state of the games that are valid now, it takes until one of those that were proven is.
  const now = (site.to.network.view as View).head.timestamp;
  const takes = kept.map(({ createdAt }) => createdAt + opDisputeGame.usualLag - now).find((left) => left > 0);
  return isUnprovable ? { waitingFor: "anchor", reason, takes } : action;
}

/** The proven messenger takes a message from anyone, with a proof against a block that its anchor vouches for. */
export async function planProven(message: Message, store: ProofStore): Promise<DeliveryAction | undefined> {
  const anchor = await readAnchor(message);
  const payload = anchor && (await readPayload(message));
  if (!anchor || !payload) return undefined;
  const action = await (anchor.ours?.kind === opDisputeGame
    ? planByGames(message, payload, { anchor, site: anchor.ours.site, store })
    : planByNode(message, payload, anchor));
  return action instanceof UnprovableError
    ? { waitingFor: "node", reason: action.message, stalled: action.lack !== "passing" }
    : action;
}
