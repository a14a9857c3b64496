import { overruledKeys } from "../keys/source.ts";
import { headersInUse } from "../settings/headers.ts";
import { kebab, places, type Settings, type Tier } from "../settings/setting.ts";
import type { Sources } from "./options.ts";
import { config, serviceSettings } from "./settings.ts";

/** For the start-up log: where each setting in use was given. It shows no value, since any could be a secret. */
export function describeOrigins({ tiers, chains }: Sources): string {
  const settings: Settings = { config, ...serviceSettings };
  const givers = new Map<string, Tier | undefined>();
  for (const [name, { headers }] of Object.entries(settings)) {
    if (!givers.has(name))
      givers.set(
        name,
        tiers.find((tier) => name in tier),
      );
    if (headers) givers.set(headers, headersInUse(tiers, name, headers));
  }
  for (const name of overruledKeys(tiers)) givers.delete(name);
  const given = [...givers].flatMap(([name, tier]) => (tier ? `${kebab(name)} from ${places.get(tier)?.[name]}` : []));
  const own = [...new Set(chains.flatMap(Object.keys))].filter((name) => name !== "address").map(kebab);
  const ofChains = own.length > 0 ? ` Some chains set their own ${own.join(", ")}.` : "";
  return `Settings: ${given.join("; ")}. All others are defaults.${ofChains}`;
}
