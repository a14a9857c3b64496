import type { ChainOptions, ProverOptions } from "@priority-tree/prover";
import type { Signer } from "@priority-tree/sender";
import { CommandError } from "../errors.ts";
import { openSigner } from "../keys/signer.ts";
import { chooseKey, type KeySource } from "../keys/source.ts";
import { type Config, readConfig } from "../settings/config-file.ts";
import { kebab, missing, places, resolveValues, type Setting, type Tier } from "../settings/setting.ts";
import { loadChainAdapter } from "./adapter.ts";
import { chainSettings, config, proverSettings, serviceSettings } from "./settings.ts";
import { readToken } from "./token.ts";

/** Every source of settings, strongest first, and the config file's chains. */
export interface Sources {
  tiers: Tier[];
  chains: Config["chains"];
}

/** Puts the config file, if one is named, below the flags and the environment. */
export function withConfig(tiers: Tier[]): Sources {
  const path = resolveValues({ config }, tiers).config;
  if (path === undefined) return { tiers, chains: [] };
  const { top, chains } = readConfig(path, { top: serviceSettings, chain: chainSettings });
  const addresses = [...((top.address ?? []) as unknown[]), ...chains.map((chain) => chain.address)];
  if (addresses.length > 0) top.address = addresses;
  places.set(top, { address: path, ...places.get(top) });
  refuseLeftovers(tiers, top);
  return { tiers: [...tiers, top], chains };
}

/** A flag is typed on purpose, but a variable may be left over from another chain or an earlier command. */
function refuseLeftovers([flags = {}, ...environment]: Tier[], file: Tier): void {
  const spelt = (value: unknown): string => [value].flat().sort().join();
  for (const [name, { mustAgree }] of Object.entries<Setting>(serviceSettings)) {
    if (!mustAgree || name in flags || !(name in file)) continue;
    const variables = environment.find((tier) => name in tier);
    if (!variables || spelt(variables[name]) === spelt(file[name])) continue;
    const [variable, place] = [variables, file].map((tier) => places.get(tier)?.[name]);
    throw new CommandError(`${variable} and ${place} disagree about ${kebab(name)}.`, {
      cure: `Unset the variable, or take the setting out of the file. To overrule both, give --${kebab(name)}.`,
    });
  }
}

/** Headers that stand above the chains, with no URL beside them, would go to the Gateway of each. */
function refuseSharedHeaders({ tiers, chains }: Sources): void {
  const isShared = (name: string): boolean => tiers.some((tier) => name in tier);
  const heirs = chains.filter((chain) => "gatewayRpcUrl" in chain && !("gatewayRpcHeaders" in chain));
  const hosts = new Set(heirs.map((chain) => new URL((chain.gatewayRpcUrl as [string])[0]).origin));
  if (hosts.size < 2 || !isShared("gatewayRpcHeaders") || isShared("gatewayRpcUrl")) return;
  const finding = `gateway-rpc-headers would go to ${[...hosts].join(" and ")} alike.`;
  throw new CommandError(finding, { cure: "Set it in the [[chain]] whose Gateway it is for." });
}

/** Opens the keys and adapters that the settings name. */
export async function proverOptions(sources: Sources): Promise<ProverOptions> {
  const { rpcUrl, corsOrigin, address: addresses } = resolveValues(serviceSettings, sources.tiers);
  if (!addresses) throw missing("address", serviceSettings.address);
  if (!rpcUrl) throw missing("rpcUrl", serviceSettings.rpcUrl);
  const repeated = addresses.find((address, index) => addresses.indexOf(address) !== index);
  if (repeated) throw new CommandError(`The inbox ${repeated} is listed twice. Keep one.`);
  refuseSharedHeaders(sources);

  // A keystore takes seconds to open, and may ask for its password: once is enough for all chains.
  const signers = new Map<string, Signer>();
  const open = async (source: KeySource | undefined): Promise<Signer | undefined> => {
    const id = JSON.stringify(source);
    if (source && !signers.has(id)) signers.set(id, await openSigner(source));
    return signers.get(id);
  };

  const chains: ChainOptions[] = [];
  for (const address of addresses) {
    const tiers = [sources.chains.find((chain) => chain.address === address) ?? {}, ...sources.tiers];
    const { adapter, executeVia, fromBlock, otherL2ChainId, gatewayRpcUrl, bridgeOptions, bridgeFee, permissionless } =
      resolveValues(chainSettings, tiers);
    chains.push({
      address,
      adapter: await loadChainAdapter(adapter, address, executeVia),
      fromBlock,
      otherL2ChainIds: otherL2ChainId,
      signer: await open(chooseKey(tiers)),
      permissionless,
      relayer: await open(chooseKey(tiers, "relayer")),
      gatewayRpcUrls: gatewayRpcUrl,
      bridgeOptions,
      bridgeFee,
    });
  }
  return {
    ...resolveValues(proverSettings, sources.tiers),
    rpcUrls: rpcUrl,
    chains,
    corsOrigins: corsOrigin,
    token: readToken(sources.tiers),
  };
}
