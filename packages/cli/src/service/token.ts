import { keepSecret } from "@priority-tree/rpc";
import { CommandError } from "../errors.ts";
import type { Tier } from "../settings/setting.ts";
import { readSecretFile } from "../settings/text-file.ts";
import { serviceSettings } from "./settings.ts";

/** For a command that writes to a running prover. */
export const tokenSettings = {
  token: { ...serviceSettings.token, about: "the prover's token, if it demands one" },
  tokenFile: { ...serviceSettings.tokenFile, about: "holds the prover's token" },
} as const;

/** The API's token, from `token` or `tokenFile`. */
export function readToken(tiers: Tier[]): string | undefined {
  const tier = tiers.find((tier) => "token" in tier || "tokenFile" in tier) ?? {};
  const { token, tokenFile } = tier as { token?: string; tokenFile?: string };
  if (token) keepSecret(token);
  if (tokenFile === undefined) return token;
  if (token) throw new CommandError("Both PRIORITY_TREE_TOKEN and PRIORITY_TREE_TOKEN_FILE are set. Keep one of them.");
  const text = readSecretFile(tokenFile, "token").trim();
  if (!/^[ -~]+$/.test(text)) throw new CommandError(`${tokenFile} holds no token. Write one line of ASCII in it.`);
  return text;
}
