// A dispute game is valid days after it is made, when few nodes can still prove its block. So a message is proven
// while the game is young, and the proof is kept until the game is valid.
import { blockAnchorAbi } from "@priority-tree/client";
import { type Address, type Hex, keccak256 } from "viem";
import type { Message } from "../message.ts";
import { type AnchorSite, readOn } from "./anchor-kind.ts";
import { type ConfirmedGame, confirmGame, type Game, isGameValid, listGames } from "./op-stack.ts";
import { readStateProof, type StateProof, type UnprovableError, unprovable } from "./state-proof.ts";

/** A message's proof in the block of a game, with all that the anchor needs to take that block. */
export interface KeptProof extends ConfirmedGame, Pick<StateProof, "accountProof" | "storageProof"> {
  /** The sending messenger, and its slot for the message. */
  messenger: Address;
  slot: Hex;
}

/** Holds the proofs of one message, oldest game first. */
export interface ProofStore {
  read(): KeptProof[];
  write(proofs: KeptProof[]): Promise<void>;
}

/** Any game can be blacklisted, and an upgrade retires them all. So the first few are proven, and then one a day. */
const FIRST_GAMES = 3;
const SECONDS_BETWEEN_GAMES = 86_400;
/** The oldest of this many would have been valid long ago. */
const MOST_PROOFS = 16;

export function memoryProofStore(): ProofStore {
  let kept: KeptProof[] = [];
  return {
    read: () => kept,
    async write(proofs) {
      kept = proofs;
    },
  };
}

/** The time before which no further game is worth a proof. */
function nextGameAt(kept: Pick<Game, "createdAt">[]): number {
  const last = kept.at(-1)?.createdAt ?? 0;
  return kept.length < FIRST_GAMES ? last : last + SECONDS_BETWEEN_GAMES;
}

export function keptFor(store: ProofStore, { from }: Message, slot: Hex): KeptProof[] {
  return store.read().filter((proof) => proof.messenger === from.messenger && proof.slot === slot);
}

/** The first whose block the anchor has taken. */
export async function findAnchored(site: AnchorSite, kept: KeptProof[]): Promise<KeptProof | undefined> {
  const read = readOn(site.to.network, site.address);
  const isAnchored = await Promise.all(
    kept.map(({ header }) => read({ abi: blockAnchorAbi, functionName: "isAnchored", args: [keccak256(header)] })),
  );
  return kept[isAnchored.indexOf(true)];
}

/** The first whose game has become valid. */
export async function findValid(site: AnchorSite, kept: KeptProof[]): Promise<KeptProof | undefined> {
  return kept[(await Promise.all(kept.map(({ game }) => isGameValid(site, game)))).indexOf(true)];
}

/** Proves the message for the games that are worth it. `trouble` is the last lack of state that was met. */
export async function keepProofs(
  store: ProofStore,
  site: AnchorSite,
  message: Message,
  slot: Hex,
): Promise<{ kept: KeptProof[]; trouble?: UnprovableError }> {
  const { network, messenger } = message.from;
  const prove = async (game: Game): Promise<KeptProof | undefined> => {
    const confirmed = await confirmGame(site, game);
    if (!confirmed) return undefined;
    const block = { number: confirmed.number, hash: keccak256(confirmed.header) };
    const { isSet, accountProof, storageProof } = await readStateProof(network, block, messenger, slot);
    return isSet ? { ...confirmed, messenger, slot, accountProof, storageProof } : undefined;
  };

  let kept = keptFor(store, message, slot);
  let trouble: UnprovableError | undefined;
  const isWanted = ({ game, createdAt }: Game): boolean =>
    createdAt >= nextGameAt(kept) && kept.every((proof) => proof.game !== game);
  let games = (await listGames(site, message.block, nextGameAt(kept))).filter(isWanted);
  for (let game = games.shift(); game; game = games.shift()) {
    const proof = await prove(game).catch(unprovable);
    if (proof instanceof Error) {
      if (proof.lack !== "state") continue;
      trouble = proof;
      // The next games are likely too old as well, and each try costs calls.
      games = games.slice(Math.floor(games.length / 2));
    } else if (proof) {
      kept = [...kept, proof].slice(-MOST_PROOFS);
      await store.write(kept);
      games = games.filter(isWanted);
    }
  }
  return { kept, trouble };
}
