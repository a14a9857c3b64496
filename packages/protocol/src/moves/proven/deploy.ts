import { blockAnchorAbi, opL1BlockAnchorAbi, provenMessengerAbi, provenMessengerBytecode } from "@priority-tree/client";
import { type LayerName, type Network, optionName, ProverError, type Read } from "@priority-tree/rpc";
import { type Address, encodeDeployData, type Hex, isAddressEqual } from "viem";
import { deployContract } from "../../contracts/deploy.ts";
import { ifAnswered, readLatest, requireCode } from "../../contracts/open.ts";
import type { Sender } from "../../contracts/sender.ts";
import { Leftovers, MOST_PAIRS, nextAddress } from "../leftovers.ts";
import type { AnchorKind, SourceOption } from "./anchor-kind.ts";
import { readMessengerArguments } from "./messenger.ts";
import { creationCodeOf, STACKS } from "./stacks.ts";

/** Either two anchors that exist, or the contracts of one stack, for which ours are deployed. */
export type AnchorConfig = Partial<Record<"l1Anchor" | "gatewayAnchor" | SourceOption, Address>>;

/** The contract that an option names for one layer: an anchor, or the source for one of ours. */
interface AnchorPlan {
  option: string;
  address: Address;
  what: string;
  /** A read that only the right kind of contract answers. */
  probe(read: Read): Promise<unknown>;
  ours?: { kind: string; code: Hex };
}

export type AnchorPlans = Record<LayerName, AnchorPlan>;

function existing(option: string, address: Address): AnchorPlan {
  const probe = (read: Read) => read({ abi: blockAnchorAbi, functionName: "latestBlock" });
  return { option, address, what: "an IBlockAnchor", probe };
}

function ourAnchor(kind: AnchorKind, config: AnchorConfig, gatewayChainId: number): AnchorPlan | undefined {
  const { option, usual, what, probe } = kind.source;
  const address = config[option] ?? usual;
  if (!address) return undefined;
  const code = creationCodeOf(kind, address, BigInt(gatewayChainId));
  return { option, address, what, probe, ours: { kind: kind.name, code } };
}

/** Undefined if no anchor is named. */
export function planAnchors(config: AnchorConfig, gatewayChainId: number): AnchorPlans | undefined {
  const { l1Anchor, gatewayAnchor } = config;
  const named = STACKS.filter(({ l1, gateway }) => config[l1.source.option] ?? config[gateway.source.option]);
  const ways = named.map(({ l1, gateway }) => [l1, gateway].map((kind) => ourAnchor(kind, config, gatewayChainId)));
  if (l1Anchor ?? gatewayAnchor)
    ways.push([l1Anchor && existing("l1Anchor", l1Anchor), gatewayAnchor && existing("gatewayAnchor", gatewayAnchor)]);
  if (ways.length === 0) return undefined;
  const [l1, gateway] = ways[0] ?? [];
  if (ways.length === 1 && l1 && gateway) return { l1, gateway };
  const stacks = STACKS.map((stack) => optionName(stack.l1.source.option)).join(", ");
  throw new ProverError("Proven messages need one anchor on each chain.", {
    cure: `Give one of: ${stacks}, or both ${optionName("l1Anchor")} and ${optionName("gatewayAnchor")}.`,
  });
}

async function checkPlan(network: Network, { option, address, what, probe }: AnchorPlan): Promise<void> {
  await requireCode(network, address, optionName(option));
  if ((await ifAnswered(probe(readLatest({ network, address })))) !== undefined) return;
  throw new ProverError(`The contract at ${address} on chain ${network.chainId} is not ${what}.`, {
    cure: `Check ${optionName(option)}.`,
  });
}

async function provideAnchor(network: Network, sender: Sender, { address, ours }: AnchorPlan): Promise<Address> {
  if (!ours) return address;
  const left = await new Leftovers(network, sender.address).recent(async (candidate) => {
    const read = readLatest({ network, address: candidate });
    const kind = await read({ abi: opL1BlockAnchorAbi, functionName: "KIND" });
    return (
      kind === ours.kind && isAddressEqual(await read({ abi: opL1BlockAnchorAbi, functionName: "source" }), address)
    );
  });
  return left ?? (await deployContract(network, sender, "the anchor", ours.code)).address;
}

/** The twin of the messenger at `address`, if that is a proven one with this anchor and this other chain. */
async function twinOf(
  network: Network,
  address: Address,
  anchor: Address,
  other: Network,
): Promise<Address | undefined> {
  const found = await readMessengerArguments(network, address);
  return found && isAddressEqual(found[0], anchor) && Number(found[1]) === other.chainId ? found[2] : undefined;
}

/**
 * Deploys the anchors and two messengers that name each other, and takes up what an earlier run left. L1's comes first
 * and names an address to come, since the key is more likely to be idle on the Gateway.
 */
export async function deployProvenMessengers(
  { l1, gateway }: Record<LayerName, Network>,
  sender: Sender,
  plans: AnchorPlans,
): Promise<Record<LayerName, Address>> {
  await checkPlan(l1, plans.l1);
  await checkPlan(gateway, plans.gateway);
  const l1Anchor = await provideAnchor(l1, sender, plans.l1);
  const gatewayAnchor = await provideAnchor(gateway, sender, plans.gateway);
  const deploy = async (on: Network, anchor: Address, other: Network, twin: Address): Promise<Address> => {
    const args = [anchor, BigInt(other.chainId), twin] as const;
    const data = encodeDeployData({ abi: provenMessengerAbi, bytecode: provenMessengerBytecode, args });
    return (await deployContract(on, sender, "the messenger", data)).address;
  };

  for (let tries = 0; tries < MOST_PAIRS; tries++) {
    const next = await nextAddress(gateway, sender.address);
    const twinOnGateway = (here: Address) => twinOf(l1, here, l1Anchor, gateway);
    const isPaired = async (here: Address): Promise<boolean> => {
      const there = await twinOnGateway(here);
      return there !== undefined && (await twinOf(gateway, there, gatewayAnchor, l1)) === here;
    };
    const left = new Leftovers(l1, sender.address);
    const here =
      (await left.recent(async (address) => (await twinOnGateway(address)) === next || isPaired(address))) ??
      (await deploy(l1, l1Anchor, gateway, next));
    if ((await twinOnGateway(here)) === next) await deploy(gateway, gatewayAnchor, l1, here);
    // L1 believes whatever stands at its twin's address, so this is what makes the pair safe to link.
    if (await isPaired(here)) return { l1: here, gateway: (await twinOnGateway(here)) as Address };
  }
  throw new ProverError(`Other transactions of ${sender.address} took the messenger's address ${MOST_PAIRS} times.`, {
    cure: "Stop whatever else sends with this key on the Gateway, and run this again.",
    temporary: true,
  });
}
