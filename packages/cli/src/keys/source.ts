import { CommandError, quote } from "../errors.ts";
import {
  type Environment,
  kebab,
  resolveValues,
  type Tier,
  tidy,
  type Values,
  variableOf,
} from "../settings/setting.ts";
import { relayerKeySettings, relayerName, serviceKeySettings } from "./settings.ts";

type KeyValues = Values<typeof serviceKeySettings>;

export type KeySource =
  | { kind: "privateKey"; text: string; variable: string }
  | { kind: "keystore" | "account"; name: string; passwordFile?: string }
  | { kind: "remote"; url: string; gatewayUrl?: string; address?: KeyValues["signerAddress"] };

const SOURCES = ["keystore", "account", "signerUrl", "privateKey", "privateKeyEnv"] as const;

/** The settings that name a key in vain, since a stronger tier names another. */
export function overruledKeys(tiers: Tier[]): string[] {
  return [[...SOURCES], SOURCES.map(relayerName)].flatMap((names) => {
    const chosen = tiers.find((tier) => names.some((name) => name in tier)) ?? {};
    return names.filter((name) => !(name in chosen));
  });
}

/** The first tier that names any key wins as a whole, so `--keystore` beats a key in the environment. */
export function chooseKey(
  tiers: Tier[],
  role: "signer" | "relayer" = "signer",
  environment: Environment = process.env,
): KeySource | undefined {
  const nameOf = (name: string): string => (role === "relayer" ? relayerName(name) : name);
  const [source, rival] =
    tiers.map((tier) => SOURCES.filter((name) => nameOf(name) in tier)).find((named) => named.length > 0) ?? [];
  const firstWith = (name: string): number => tiers.findIndex((tier) => nameOf(name) in tier);
  const second = firstWith("gatewaySignerUrl");
  if (second >= 0 && source !== "signerUrl" && !(source && firstWith(source) < second)) {
    throw new CommandError(`${kebab(nameOf("gatewaySignerUrl"))} names a remote signer for the Gateway alone.`, {
      cure: `Name L1's with ${kebab(nameOf("signerUrl"))}, in place of any other key.`,
    });
  }
  if (!source) return undefined;
  if (rival) {
    throw new CommandError(`Both ${kebab(nameOf(source))} and ${kebab(nameOf(rival))} name a key. Keep one of them.`);
  }
  const values: Tier = resolveValues(role === "relayer" ? relayerKeySettings : serviceKeySettings, tiers);
  const get = <K extends keyof KeyValues>(name: K): KeyValues[K] => values[nameOf(name)] as KeyValues[K];
  const given = get(source) as string;
  switch (source) {
    case "signerUrl":
      return { kind: "remote", url: given, gatewayUrl: get("gatewaySignerUrl"), address: get("signerAddress") };
    case "privateKey":
      return { kind: "privateKey", text: given, variable: variableOf(nameOf(source)) };
    case "privateKeyEnv": {
      const text = tidy(environment[given] ?? "");
      if (text === "") throw new CommandError(`No environment variable is named ${quote(given)}. Set it to the key.`);
      return { kind: "privateKey", text, variable: given };
    }
    default:
      return { kind: source, name: given, passwordFile: get("passwordFile") };
  }
}
