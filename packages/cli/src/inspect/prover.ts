import type { ChainStatus } from "@priority-tree/client";
import { ProverClient } from "@priority-tree/client";
import { DEFAULT_ADDRESS } from "@priority-tree/prover";
import { CommandError } from "../errors.ts";
import { missing, type Settings, type Tier, type Values } from "../settings/setting.ts";
import { address, type rpcUrl } from "../settings/shared.ts";
import * as parse from "../settings/values.ts";

const DEFAULT_URL = `http://${DEFAULT_ADDRESS.host}:${DEFAULT_ADDRESS.port}`;

export const proverSettings = {
  proverUrl: {
    about: `a running prover; ${DEFAULT_URL} by default`,
    value: "url",
    parse: parse.httpUrl,
    secret: true,
    env: true,
  },
  chain: { about: "the L2 chain id, if the prover has several", value: "id", parse: parse.integer(), env: true },
  address,
} as const satisfies Settings;

type Choice = Values<typeof proverSettings>;

export function connectProver({ proverUrl }: Pick<Choice, "proverUrl">, token?: string): ProverClient {
  try {
    return new ProverClient({ url: proverUrl ?? DEFAULT_URL, token });
  } catch (error) {
    throw new CommandError((error as TypeError).message);
  }
}

/** The inbox and its nodes, if the user would rather ask them than a running prover. */
export function withoutProver(
  values: Choice & Values<{ rpcUrl: typeof rpcUrl }>,
  [flags = {}]: Tier[],
): { address: NonNullable<Choice["address"]>; rpcUrls: string[] } | undefined {
  const askedForNode = "rpcUrl" in flags && !("proverUrl" in flags);
  if (askedForNode && !values.address) throw missing("address", address);
  if (!values.address || !values.rpcUrl || (values.proverUrl && !askedForNode)) return undefined;
  return { address: values.address, rpcUrls: values.rpcUrl };
}

function list(chains: ChainStatus[]): string {
  const ids = chains.slice(0, 10).map(({ l2ChainId }) => l2ChainId);
  return `${ids.join(", ")}${chains.length > ids.length ? ", …" : ""}`;
}

/** The prover's chains that fit `--chain` or `--address`: at least one. */
export async function matchingChains(prover: ProverClient, { chain, address }: Choice): Promise<ChainStatus[]> {
  if (chain !== undefined) return [await prover.chain(chain)];
  const all = await prover.chains();
  const matching = all.filter((status) => address === undefined || status.address.toLowerCase() === address);
  if (matching.length > 0) return matching;
  throw new CommandError(`The prover does not serve ${address ?? "any inbox"}. Its L2 chain ids are: ${list(all)}.`);
}

export async function onlyChain(prover: ProverClient, choice: Choice): Promise<ChainStatus> {
  const chains = await matchingChains(prover, choice);
  if (chains.length === 1) return chains[0] as ChainStatus;
  throw new CommandError(`The prover serves ${chains.length} chains. Choose one with --chain: ${list(chains)}.`);
}
