// An OP Stack Gateway: its two anchors, and how they advance.
import {
  opDisputeGameAnchorAbi,
  opDisputeGameAnchorBytecode,
  opL1BlockAnchorAbi,
  opL1BlockAnchorBytecode,
} from "@priority-tree/client";
import type { Block, View } from "@priority-tree/rpc";
import { type Address, concat, type Hex, keccak256, parseAbi, zeroHash } from "viem";
import { type BoundCall, callTo } from "../../contracts/calls.ts";
import { ifAnswered } from "../../contracts/open.ts";
import { type AnchorKind, type AnchorSite, readOn, type Stack } from "./anchor-kind.ts";
import { findBlockAt, readStateProof } from "./state-proof.ts";

export const OP_L1_BLOCK: Address = "0x4200000000000000000000000000000000000015";
export const MESSAGE_PASSER: Address = "0x4200000000000000000000000000000000000016";

const abi = parseAbi([
  "function number() view returns (uint64)",
  "function hash() view returns (bytes32)",
  "function disputeGameFactory() view returns (address)",
  "function isGameClaimValid(address game) view returns (bool)",
  "function respectedGameType() view returns (uint32)",
  "function rootClaim() view returns (bytes32)",
  "function rootClaimByChainId(uint256 chainId) view returns (bytes32)",
  "function gameCount() view returns (uint256)",
  "function gameAtIndex(uint256 index) view returns (uint32 gameType, uint64 createdAt, address game)",
  "function l2SequenceNumber() view returns (uint256)",
  "function l2BlockNumber() view returns (uint256)",
]);

const WEEK = 7 * 86_400;
/** As many reads as share one call. */
const GAMES_PER_PAGE = 40;
/** A game of a super root names a time where others name a block. No chain has this many blocks. */
const EARLIEST_TIME = 1_600_000_000;

const opL1Block: AnchorKind = {
  name: "op-l1-block",
  abi: opL1BlockAnchorAbi,
  bytecode: opL1BlockAnchorBytecode,
  source: {
    option: "opL1Block",
    name: "L1Block",
    what: "the OP Stack's L1Block",
    usual: OP_L1_BLOCK,
    probe: (read) => read({ abi, functionName: "hash" }),
  },
  trusts: "whoever can upgrade the Gateway",
  awaits: "the Gateway's L1Block to reach it",
  usualLag: 180,
  async offer({ to: { network }, address, source }) {
    const read = readOn(network, source);
    const [number, hash] = await Promise.all([
      read({ abi, functionName: "number" }),
      read({ abi, functionName: "hash" }),
    ]);
    if (hash === zeroHash) return undefined;
    const advance = async () => callTo({ abi: opL1BlockAnchorAbi, address, network }, "advance", []);
    return { number: Number(number), hash, advance };
  },
};

export interface Game {
  game: Address;
  createdAt: number;
  /** The number of its block, or its time. */
  sequence: number;
}

/** A game, and the parts of its block's output root that the anchor asks for. */
export interface ConfirmedGame extends Omit<Game, "sequence"> {
  number: number;
  header: Hex;
  passerRoot: Hex;
}

type ListedGame = readonly [type: number, createdAt: bigint, game: Address];

/** The factory's games in pages, newest first. */
async function* gamePages({ to: { network }, source }: AnchorSite): AsyncGenerator<ListedGame[]> {
  const factory = readOn(network, await readOn(network, source)({ abi, functionName: "disputeGameFactory" }));
  for (let end = Number(await factory({ abi, functionName: "gameCount" })); end > 0; end -= GAMES_PER_PAGE) {
    const indices = Array.from({ length: Math.min(end, GAMES_PER_PAGE) }, (_, back) => BigInt(end - 1 - back));
    yield await Promise.all(indices.map((index) => factory({ abi, functionName: "gameAtIndex", args: [index] })));
  }
}

async function readGame({ to }: AnchorSite, [, createdAt, game]: ListedGame): Promise<Game> {
  const read = readOn(to.network, game);
  const sequence =
    (await ifAnswered(read({ abi, functionName: "l2SequenceNumber" }))) ??
    (await read({ abi, functionName: "l2BlockNumber" }));
  return { game, createdAt: Number(createdAt), sequence: Number(sequence) };
}

function covers({ sequence }: Game, wanted: Block | undefined): boolean {
  return !wanted || sequence >= (sequence < EARLIEST_TIME ? wanted.number : wanted.timestamp);
}

export function isGameValid({ to, source }: AnchorSite, game: Address): Promise<boolean> {
  return readOn(to.network, source)({ abi, functionName: "isGameClaimValid", args: [game] });
}

/** Anyone can make a game about an old block, so the last valid one need not be the one with the newest block. */
async function findBestGame(site: AnchorSite, wanted?: Block): Promise<Game | undefined> {
  const since = wanted?.timestamp ?? (site.to.network.view as View).head.timestamp;
  const readIfValid = async (listed: ListedGame): Promise<Game[]> =>
    (await isGameValid(site, listed[2])) ? [await readGame(site, listed)] : [];
  let best: Game | undefined;
  for await (const page of gamePages(site)) {
    const valid = await Promise.all(page.map(readIfValid));
    for (const game of valid.flat()) if (!best || game.sequence > best.sequence) best = game;
    // No game that is older than a block can be about it. Those before it only show how long a game takes.
    const oldest = Number(page.at(-1)?.[1]);
    if (best ? covers(best, wanted) || oldest < since : oldest < since - 2 * WEEK) break;
  }
  return best;
}

/**
 * The games of the respected type about `wanted` or a later block, valid yet or not, oldest first. The search ends with
 * the page that reaches back to `since`.
 */
export async function listGames(site: AnchorSite, wanted: Block | undefined, since: number): Promise<Game[]> {
  const respected = await readOn(site.to.network, site.source)({ abi, functionName: "respectedGameType" });
  const games: Game[] = [];
  for await (const page of gamePages(site)) {
    const listed = page.filter(([type]) => type === respected);
    games.push(...(await Promise.all(listed.map((one) => readGame(site, one)))));
    if (Number(page.at(-1)?.[1]) < Math.max(since, wanted?.timestamp ?? 0)) break;
  }
  return games.filter((game) => covers(game, wanted)).reverse();
}

async function blockNumberOf({ from }: AnchorSite, { sequence }: Game): Promise<number> {
  return sequence < EARLIEST_TIME ? sequence : (await findBlockAt(from.network.view as View, sequence)).number;
}

/** Undefined unless the game claims the node's own block. Anyone can make a game with a false claim. */
export async function confirmGame(site: AnchorSite, found: Game): Promise<ConfirmedGame | undefined> {
  const { from, to } = site;
  const { game, createdAt } = found;
  const number = await blockNumberOf(site, found);
  const { header, storageRoot, accountProof } = await readStateProof(
    from.network,
    { number },
    MESSAGE_PASSER,
    zeroHash,
  );
  const stateRoot = keccak256(accountProof[0] as Hex);
  const outputRoot = keccak256(concat([zeroHash, stateRoot, storageRoot, keccak256(header)]));
  const read = readOn(to.network, game);
  const claims = await Promise.all([
    read({ abi, functionName: "rootClaim" }),
    ifAnswered(read({ abi, functionName: "rootClaimByChainId", args: [BigInt(from.network.chainId)] })),
  ]);
  return claims.includes(outputRoot) ? { game, createdAt, number, header, passerRoot: storageRoot } : undefined;
}

export function advanceToGame(
  { to: { network }, address }: AnchorSite,
  { game, passerRoot, header }: Pick<ConfirmedGame, "game" | "passerRoot" | "header">,
): BoundCall {
  return callTo({ abi: opDisputeGameAnchorAbi, address, network }, "advance", [game, passerRoot, header]);
}

export const opDisputeGame: AnchorKind = {
  name: "op-dispute-game",
  abi: opDisputeGameAnchorAbi,
  bytecode: opDisputeGameAnchorBytecode,
  takesChainId: true,
  source: {
    option: "opRegistry",
    name: "AnchorStateRegistry",
    what: "an AnchorStateRegistry with disputeGameFactory()",
    probe: (read) => read({ abi, functionName: "disputeGameFactory" }),
  },
  trusts: "the Gateway's dispute games, its guardian, and whoever can upgrade them",
  awaits: "a dispute game about it or a later block to be resolved, and to pass its finality delay",
  usualLag: WEEK,
  async offer(site, wanted) {
    const best = await findBestGame(site, wanted);
    if (!best) return undefined;
    const number = await blockNumberOf(site, best);
    return {
      number,
      async advance() {
        const { storageRoot, header } = await readStateProof(site.from.network, { number }, MESSAGE_PASSER, zeroHash);
        return advanceToGame(site, { game: best.game, passerRoot: storageRoot, header });
      },
    };
  },
};

export const opStack: Stack = { l1: opDisputeGame, gateway: opL1Block };
