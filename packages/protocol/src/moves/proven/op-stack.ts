// How the two anchors of an OP Stack Gateway advance.
import { opDisputeGameAnchorAbi, opL1BlockAnchorAbi } from "@priority-tree/client";
import type { Block, Network, View } from "@priority-tree/rpc";
import { type Address, parseAbi, zeroHash } from "viem";
import { callTo } from "../../contracts/calls.ts";
import { ifAnswered } from "../../contracts/open.ts";
import { type AnchorKind, type AnchorSite, readOn } from "./anchor-kind.ts";
import { findBlockAt, readStateProof } from "./state-proof.ts";

export const OP_L1_BLOCK: Address = "0x4200000000000000000000000000000000000015";
const MESSAGE_PASSER: Address = "0x4200000000000000000000000000000000000016";

export const opStackAbi = parseAbi([
  "function number() view returns (uint64)",
  "function hash() view returns (bytes32)",
  "function disputeGameFactory() view returns (address)",
  "function isGameClaimValid(address game) view returns (bool)",
  "function gameCount() view returns (uint256)",
  "function gameAtIndex(uint256 index) view returns (uint32 gameType, uint64 createdAt, address game)",
  "function l2SequenceNumber() view returns (uint256)",
  "function l2BlockNumber() view returns (uint256)",
]);
const abi = opStackAbi;

const WEEK = 7 * 86_400;
/** As many reads as share one call. */
const GAMES_PER_PAGE = 40;
/** A game of a super root names a time where others name a block. No chain has this many blocks. */
const EARLIEST_TIME = 1_600_000_000;

export const opL1Block: AnchorKind = {
  name: "op-l1-block",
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

interface ValidGame {
  game: Address;
  /** The number of its block, or its time. */
  sequence: number;
}

async function readValidGame(l1: Network, registry: Address, game: Address): Promise<ValidGame[]> {
  if (!(await readOn(l1, registry)({ abi, functionName: "isGameClaimValid", args: [game] }))) return [];
  const read = readOn(l1, game);
  const sequence =
    (await ifAnswered(read({ abi, functionName: "l2SequenceNumber" }))) ??
    (await read({ abi, functionName: "l2BlockNumber" }));
  return [{ game, sequence: Number(sequence) }];
}

/** Anyone can make a game about an old block, so the last valid one need not be the one with the newest block. */
async function findBestGame({ to: { network }, source }: AnchorSite, wanted?: Block): Promise<ValidGame | undefined> {
  const factory = readOn(network, await readOn(network, source)({ abi, functionName: "disputeGameFactory" }));
  const since = wanted?.timestamp ?? (network.view as View).head.timestamp;
  const covers = ({ sequence }: ValidGame): boolean =>
    !wanted || sequence >= (sequence < EARLIEST_TIME ? wanted.number : wanted.timestamp);
  let best: ValidGame | undefined;
  for (let end = Number(await factory({ abi, functionName: "gameCount" })); end > 0; end -= GAMES_PER_PAGE) {
    const indices = Array.from({ length: Math.min(end, GAMES_PER_PAGE) }, (_, back) => BigInt(end - 1 - back));
    const page = await Promise.all(
      indices.map((index) => factory({ abi, functionName: "gameAtIndex", args: [index] })),
    );
    const valid = await Promise.all(page.map(([, , game]) => readValidGame(network, source, game)));
    for (const game of valid.flat()) if (!best || game.sequence > best.sequence) best = game;
    // No game that is older than a block can be about it. Those before it only show how long a game takes.
    const oldest = Number(page.at(-1)?.[1]);
    if (best ? covers(best) || oldest < since : oldest < since - 2 * WEEK) break;
  }
  return best;
}

export const opDisputeGame: AnchorKind = {
  name: "op-dispute-game",
  awaits: "a dispute game about it or a later block to be resolved, and to pass its finality delay",
  usualLag: WEEK,
  async offer(site, wanted) {
    const best = await findBestGame(site, wanted);
    if (!best) return undefined;
    const { from, to, address } = site;
    const { game, sequence } = best;
    const number =
      sequence < EARLIEST_TIME ? sequence : (await findBlockAt(from.network.view as View, sequence)).number;
    return {
      number,
      async advance() {
        const { storageRoot, header } = await readStateProof(from.network, { number }, MESSAGE_PASSER, zeroHash);
        const anchor = { abi: opDisputeGameAnchorAbi, address, network: to.network };
        return callTo(anchor, "advance", [game, storageRoot, header]);
      },
    };
  },
};
