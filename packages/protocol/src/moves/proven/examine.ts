// Whether a message could be proven in one direction, found out before any is sent.
import { provenMessengerAbi as abi } from "@priority-tree/client";
import { LAYERS, type View } from "@priority-tree/rpc";
import { isAddressEqual, zeroAddress, zeroHash } from "viem";
import { ifAnswered } from "../../contracts/open.ts";
import { simulate } from "../../contracts/simulate.ts";
import { roughly } from "../delivery.ts";
import type { Crossing } from "../message.ts";
import { type Anchor, proveAtUsualLag, readAnchor } from "./anchor.ts";
import { type AnchorSite, readOn } from "./anchor-kind.ts";
import { confirmGame, listGames, opDisputeGame } from "./op-stack.ts";
import { readStateProof, UnprovableError, unprovable } from "./state-proof.ts";

/** About how many seconds old a block is when a game is made about it. */
const PROPOSAL_LAG = 3600;
/** Anyone can make a game with a false claim, so one game says little. */
const GAMES_TRIED = 8;

export interface CrossingHealth {
  /** It is `unserved` if another node would cure it, and `mislinked` if no message could ever arrive. */
  state: "provable" | "uncertain" | "unserved" | "mislinked";
  finding: string;
  cure?: string;
}

async function areTwins({ from, to }: Crossing): Promise<boolean> {
  const read = readOn(to.network, to.messenger);
  const [twin, chainId, twinsTwin] = await Promise.all([
    read({ abi, functionName: "twin" }),
    read({ abi, functionName: "twinChainId" }),
    ifAnswered(readOn(from.network, from.messenger)({ abi, functionName: "twin" })),
  ]);
  const namesUs = twinsTwin !== undefined && isAddressEqual(twinsTwin, to.messenger);
  return namesUs && isAddressEqual(twin, from.messenger) && Number(chainId) === from.network.chainId;
}

/** Tries the kind of proof that a move would need now. */
async function tryProof(crossing: Crossing, { address, latest, ours }: Anchor): Promise<CrossingHealth> {
  const { network, messenger } = crossing.from;
  const view = network.view as View;
  const way = `A message to ${LAYERS[crossing.to.network.layer].name}`;
  // A buffer's newest block may be of any age, and a move asks for a new one.
  const offer = ours?.kind.prompt ? undefined : await ours?.kind.offer(ours.site);
  const block = ours ? offer : latest;
  if (block) await readStateProof(network, block, messenger, zeroHash);
  // A game names no block hash, so only the anchor can tell whether it is about the node's chain.
  const outcome = offer && (await simulate(crossing.to.network, zeroAddress, await offer.advance()));
  if (outcome?.failure !== undefined && outcome.errorName === "OutputRootNotClaimed")
    throw new UnprovableError(network, "fork", `has another block ${offer?.number} than a valid dispute game claims`);
  const number = block?.number ?? (await proveAtUsualLag(crossing, ours?.kind ?? { usualLag: 0 }));
  const proves = `the node at ${network.rpc.label} proves block ${number}`;
  if (!block && !ours) {
    const finding = `The anchor ${address} has no block yet, so it is unknown how old a state its proofs need; ${proves}.`;
    return { state: "uncertain", finding, cure: "Have whoever runs it advance it, and check again." };
  }
  const lag = block ? view.head.timestamp - (await view.block(number)).timestamp : (ours?.kind.usualLag ?? 0);
  return { state: "provable", finding: `${way} waits about ${roughly(lag)} for the anchor ${address}, and ${proves}.` };
}

/** A node without the state of a valid game's block will do, if it proves the blocks of young games. */
async function tryYoungGames(site: AnchorSite): Promise<CrossingHealth> {
  const { network } = site.from;
  const games = (await listGames(site, undefined, Number.POSITIVE_INFINITY)).reverse();
  let number = games.length === 0 ? await proveAtUsualLag(site, { usualLag: PROPOSAL_LAG }) : undefined;
  let trouble = new UnprovableError(network, "fork", "has other blocks than the newest dispute games claim");
  for (const game of games.slice(0, GAMES_TRIED)) {
    const confirmed = await confirmGame(site, game).catch(unprovable);
    if (confirmed instanceof UnprovableError) trouble = confirmed;
    else number = confirmed?.number;
    if (number !== undefined) break;
  }
  if (number === undefined) throw trouble;
  const waits = `A message to L1 waits about ${roughly(opDisputeGame.usualLag)} for the anchor ${site.address}.`;
  const proves = `The node at ${network.rpc.label} proves block ${number} and keeps no state for that long`;
  return { state: "provable", finding: `${waits} ${proves}, so a prover must run when the message's game is made.` };
}

/** Undefined if the receiving messenger is not a proven one. */
export async function examineCrossing(crossing: Crossing): Promise<CrossingHealth | undefined> {
  const anchor = await readAnchor(crossing);
  if (!anchor) return undefined;
  if (!(await areTwins(crossing))) {
    const finding = `The messengers ${crossing.from.messenger} and ${crossing.to.messenger} are not each other's twins.`;
    return { state: "mislinked", finding, cure: `Deploy a new pair with "priority-tree gateway deploy --replace".` };
  }
  let health = await tryProof(crossing, anchor).catch(unprovable);
  if (health instanceof UnprovableError && health.lack === "state" && anchor.ours?.kind === opDisputeGame)
    health = await tryYoungGames(anchor.ours.site).catch(unprovable);
  if (!(health instanceof UnprovableError)) return health;
  const state = ({ state: "unserved", fork: "mislinked", passing: "uncertain" } as const)[health.lack];
  return { state, finding: health.finding, cure: health.cure };
}
