// Refuses the admin's steps that would lock a bridge's funds, or let an unproven commitment take them.
import type { RpcHeader } from "@priority-tree/client";
import { type Network, optionName, ProverError } from "@priority-tree/rpc";
import { type Address, formatEther, type Hex, zeroAddress } from "viem";
import { readLastCommitment } from "../contracts/last-commitment.ts";
import type { GatewayInbox, Inbox } from "../contracts/open.ts";
import { ROLES, readRoleHolders } from "../contracts/roles.ts";
import type { Say } from "../contracts/submission.ts";
import { StepRefusedError } from "../procedures/refusal.ts";
import { findUsedBridges, type UsedBridge } from "./find.ts";

export interface BridgeChoices {
  /** The bridges whose funds the admin gives up. With `all`, none is looked for. */
  abandonBridge?: (Address | "all")[];
  /** Opened only if a bridge's funds depend on what it says. */
  openL2?: () => Promise<Network>;
  say?: Say;
}

const isFunded = ({ ether, tokens }: UsedBridge): boolean => ether > 0n || tokens.length > 0;

function inWords(bridge: UsedBridge): string {
  const { address, ether, tokens } = bridge;
  if (!isFunded(bridge)) return `The bridge ${address} is empty, but still takes deposits.`;
  const amounts = tokens.map(({ token, amount }) => `${amount ?? "an unknown number of"} units of the token ${token}`);
  return `The bridge ${address} holds ${[...(ether > 0n ? [`${formatEther(ether)} ETH`] : []), ...amounts].join(" and ")}.`;
}

async function findBridges(inbox: Inbox, { abandonBridge = [], say }: BridgeChoices): Promise<UsedBridge[]> {
  return abandonBridge.includes("all") ? [] : findUsedBridges(inbox, abandonBridge, say);
}

/** What a false commitment could take, in words. An empty bridge counts, since a pin lasts until later deposits come. */
async function readStakes(inbox: Inbox, choices: BridgeChoices): Promise<string> {
  return (await findBridges(inbox, choices)).map(inWords).join(" ");
}

/** For a step that ends the inbox's life. */
export async function requireNoFunds(inbox: Inbox, choices: BridgeChoices): Promise<void> {
  const funds = (await findBridges(inbox, choices)).filter(isFunded).map(inWords).join(" ");
  const harm = "A bridge serves one inbox for life, so nothing that is still on L2 could be withdrawn.";
  if (funds) throw new StepRefusedError("strands_bridge", `${funds} ${harm}`, inbox);
}

/** For a step after which batches execute without a verifier. */
export async function requireNoBridge(inbox: Inbox, choices: BridgeChoices): Promise<void> {
  const stakes = await readStakes(inbox, choices);
  const harm = "Without a verifier, an executor could commit a state that L2 never had, and later claim it all.";
  if (stakes) throw new StepRefusedError("unguards_bridge", `${stakes} ${harm}`, inbox);
}

export async function requireBlockOfL2({ rpc }: Network, commitment: Hex): Promise<RpcHeader> {
  const block = await rpc.request<RpcHeader | null>("eth_getBlockByHash", [commitment, false]);
  // A node also knows by their hash the blocks that it has rolled back.
  const inChain = block && (await rpc.request<RpcHeader | null>("eth_getBlockByNumber", [block.number, false]));
  if (inChain?.hash === commitment.toLowerCase()) return inChain;
  throw new ProverError(`The commitment ${commitment} is not the hash of a block of this L2.`, {
    cure: `The bridge needs each batch to commit its block's hash. Check that, and that ${optionName("l2RpcUrls")} has caught up.`,
  });
}

async function compareWithL2(inbox: Inbox, commitment: Hex, stakes: string, { openL2 }: BridgeChoices): Promise<void> {
  if (!openL2) {
    const finding = `${stakes} Claims would be paid against ${commitment}, which no verifier has seen.`;
    throw new StepRefusedError("commitment_unproven", finding, inbox);
  }
  const l2 = await openL2();
  await requireOwnL2(inbox, l2);
  await requireBlockOfL2(l2, commitment);
}

export async function requireOwnL2(inbox: Inbox, l2: Network): Promise<void> {
  const l2ChainId = Number(await inbox.read.l2ChainId());
  if (l2.chainId === l2ChainId) return;
  const finding = `The inbox serves chain ${l2ChainId}, but ${optionName("l2RpcUrls")} is a node of chain ${l2.chainId}.`;
  throw new ProverError(finding, { cure: "Give a node of that L2." });
}

/** For a commitment that the inbox is to take on somebody's word. */
export async function requireTrueCommitment(inbox: Inbox, commitment: Hex, choices: BridgeChoices): Promise<void> {
  const stakes = await readStakes(inbox, choices);
  if (stakes) await compareWithL2(inbox, commitment, stakes, choices);
}

/** For the commitment that L1 is to take from a stay. Without a verifier on L1, it counts only once one is set. */
export async function requireTrueReturn(
  inbox: Inbox,
  gateway: GatewayInbox,
  commitment: Hex | null | undefined,
  choices: BridgeChoices,
): Promise<void> {
  const own = await readLastCommitment(inbox);
  if (!commitment || commitment === own || (await inbox.read.verifier()) === zeroAddress) return;
  // A Gateway's verifier proves nothing from a parent that L1 did not know.
  const isProven = own !== null && (await gateway.read.verifier()) !== zeroAddress;
  if (!isProven) await requireTrueCommitment(inbox, commitment, choices);
}

/** For a change of `inbox`'s verifier, on either layer. What its executor stated without one counts once there is one. */
export async function requireFundsStayGuarded(
  l1: Inbox,
  inbox: Inbox | GatewayInbox,
  verifier: Address,
  choices: BridgeChoices,
): Promise<void> {
  const [had, gets] = [(await inbox.read.verifier()) !== zeroAddress, verifier !== zeroAddress];
  if (had && !gets) return requireNoBridge(l1, choices);
  // A Gateway that does not settle gets its commitment with the next entry.
  if (had || !gets || (inbox.network.layer !== "l1" && !(await inbox.read.status()).settling)) return;
  const stakes = await readStakes(l1, choices);
  if (!stakes) return;
  const executors = await readRoleHolders(inbox.network, inbox.address, ROLES.EXECUTOR_ROLE);
  if (executors.length > 0) {
    const finding = `${stakes} Until the verifier is set, ${executors.join(" and ")} can commit any state, and then claim it all.`;
    throw new StepRefusedError("executor_unchecked", finding, inbox);
  }
  const commitment = await readLastCommitment(inbox);
  if (commitment) await compareWithL2(l1, commitment, stakes, choices);
}
