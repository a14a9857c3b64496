// Whether a contract can be an inbox's verifier.
import { batchVerifierAbi, escapeHatchAbi, priorityInboxAbi } from "@priority-tree/client";
import { hasContract, type Network, optionName } from "@priority-tree/rpc";
import { rollingHash } from "@priority-tree/tree";
import { type Address, getAbiItem, getAddress, getContractAddress, toFunctionSelector, zeroHash } from "viem";
import { type GatewayInbox, type Inbox, ifAnswered, readerOf, readLatest, requireCode } from "../contracts/open.ts";
import { hasProveAndExecute, readVerifierKind } from "../contracts/verifier.ts";
import { readHatchSettings } from "../hatch/read.ts";
import { IMMUTABLE } from "../proxy/stock-build.ts";
import { StepRefusedError } from "./refusal.ts";

const IS_PROVEN = toFunctionSelector(getAbiItem({ abi: batchVerifierAbi, name: "isProven" }));

/**
 * The inboxes that a verifier reads: the one that its `inbox()` gives, or else those among its immutables.
 * Empty if it reads none, or keeps the address in storage without telling.
 */
export async function readNamedInboxes(network: Network, verifier: Address): Promise<Address[]> {
  const readOf = (address: Address) => readLatest({ network, address });
  const named = await ifAnswered(readOf(verifier)({ abi: escapeHatchAbi, functionName: "inbox" }));
  if (named) return [named];
  const code = await network.client.getCode({ address: verifier });
  const inboxes: Address[] = [];
  for (const digits of new Set(code?.match(IMMUTABLE))) {
    const address = getAddress(`0x${digits}`);
    if (await ifAnswered(readOf(address)({ abi: priorityInboxAbi, functionName: "status" }))) inboxes.push(address);
  }
  return inboxes;
}

/** A verifier that reads another inbox refuses true batches, and passes a fork from that inbox's last commitment. */
export async function requireOwnVerifier(inbox: Inbox | GatewayInbox, verifier: Address): Promise<void> {
  const named = await readNamedInboxes(inbox.network, verifier);
  if (named.length === 0 || named.includes(inbox.address)) return;
  const finding = `The verifier ${getAddress(verifier)} reads the inbox ${named[0]}, not ${inbox.address}.`;
  throw new StepRefusedError("verifier_of_another_inbox", finding, inbox);
}

/**
 * Which contract is too old to pass on the validity proofs that the rollup's verifier wants, if one is. `verifier` is
 * what the inbox asks: the rollup's own, or a hatch around that.
 */
export async function findUnableToAsk(
  { network, address }: Inbox | GatewayInbox,
  verifier: Address,
): Promise<"inbox" | "hatch" | undefined> {
  const hatch = await readHatchSettings(readerOf(network), verifier);
  if ((await readVerifierKind(network, hatch?.verifier ?? verifier)) !== "validity") return undefined;
  if (!(await hasProveAndExecute(network, address))) return "inbox";
  return hatch && (await readVerifierKind(network, verifier)) !== "validity" ? "hatch" : undefined;
}

export async function requireAskable(inbox: Inbox | GatewayInbox, verifier: Address): Promise<void> {
  const unable = await findUnableToAsk(inbox, verifier);
  if (!unable) return;
  const address = unable === "inbox" ? inbox.address : getAddress(verifier);
  const finding = `The verifier takes its proofs through proveAndExecute, which the ${unable} ${address} lacks, so no batch could execute.`;
  throw new StepRefusedError(`${unable}_cannot_verify`, finding, inbox);
}

/** `caller` is who will ask it: the inbox, or a hatch. */
export async function requireVerifier(inbox: Inbox | GatewayInbox, verifier: Address, caller: Address): Promise<void> {
  await requireCode(inbox.network, verifier, optionName("verifier"));
  await requireOwnVerifier(inbox, verifier);
  await requireAskable(inbox, verifier);
  // A validity verifier is not tried out, since a sound one may revert on a made-up proof.
  if ((await readVerifierKind(inbox.network, verifier)) === "validity") return;
  if (!(await answersIsProven(inbox.network, verifier, caller, (await inbox.read.lastBatch()) + 1n))) {
    throw notAVerifier(verifier);
  }
}

/**
 * For an inbox that is still to be deployed, so the verifier may name only an address without code. Given the
 * `deployer` whose next transaction makes the inbox, it may name only that one.
 */
export async function requireVerifierOfNewInbox(
  network: Network,
  verifier: Address,
  deployer?: Address,
): Promise<void> {
  await requireCode(network, verifier, optionName("verifier"));
  const [named] = await readNamedInboxes(network, verifier);
  if (named && (deployer ? named !== (await nextContractOf(network, deployer)) : await hasContract(network, named))) {
    const finding = `The verifier ${getAddress(verifier)} reads the inbox ${named}, not the one that would be deployed.`;
    throw new StepRefusedError("verifier_of_another_inbox_at_deployment", finding);
  }
  if ((await readVerifierKind(network, verifier)) === "validity") return;
  if (await answersIsProven(network, verifier, undefined, 1n)) return;
  // One that reads its inbox cannot answer before that exists.
  const code = await network.client.getCode({ address: verifier });
  if (!code?.includes(IS_PROVEN.slice(2))) throw notAVerifier(verifier);
}

async function nextContractOf({ client }: Network, from: Address): Promise<Address> {
  const nonce = await client.getTransactionCount({ address: from, blockTag: "pending" });
  return getContractAddress({ from, nonce: BigInt(nonce) });
}

async function answersIsProven(
  { client }: Network,
  address: Address,
  account: Address | undefined,
  number: bigint,
): Promise<boolean> {
  const batch = { number, operationCount: 0n, priorityOperationsHash: rollingHash([]), commitment: zeroHash };
  const call = { abi: batchVerifierAbi, address, account, functionName: "isProven", args: [batch] } as const;
  return (await ifAnswered(client.readContract(call))) !== undefined;
}

function notAVerifier(verifier: Address): StepRefusedError {
  const finding = `${getAddress(verifier)} neither answers isProven with true or false, nor reports IValidityVerifier by ERC-165, so no batch could execute.`;
  return new StepRefusedError("not_a_verifier", finding);
}
