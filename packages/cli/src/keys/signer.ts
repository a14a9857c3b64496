import { keepSecret } from "@priority-tree/rpc";
import type { Signer } from "@priority-tree/sender";
import { privateKeyToAccount } from "viem/accounts";
import { CommandError } from "../errors.ts";
import type { Tier } from "../settings/setting.ts";
import { remoteSigner } from "./remote-signer.ts";
import { chooseKey, type KeySource } from "./source.ts";

function fromPrivateKey(text: string, place: string): Signer {
  const digits = text.replace(/\s/g, "").replace(/^0x/i, "");
  if (!/^[0-9a-f]{64}$/i.test(digits)) {
    const found = /^[0-9a-f]*$/i.test(digits) ? `${digits.length} hex digits` : "characters that are not hex digits";
    throw new CommandError(`${place} holds ${found}. A private key is 64 hex digits, with or without 0x.`);
  }
  keepSecret(digits, digits.toLowerCase(), `${BigInt(`0x${digits}`)}`);
  try {
    return privateKeyToAccount(`0x${digits.toLowerCase()}`);
  } catch {
    // The library's message would show the number.
    throw new CommandError(`${place} is zero or too large to be a private key. Check that it was copied whole.`);
  }
}

export async function openSigner(source: KeySource): Promise<Signer> {
  if (source.kind === "privateKey") return fromPrivateKey(source.text, source.variable);
  if (source.kind === "remote") {
    const signer = await remoteSigner(source.url, source.address);
    return source.gatewayUrl ? { ...signer, gateway: await remoteSigner(source.gatewayUrl, signer.address) } : signer;
  }
  const { accountPath, openKeystore } = await import("./keystore.ts");
  const path = source.kind === "account" ? accountPath(source.name) : source.name;
  return fromPrivateKey(await openKeystore(path, source.passwordFile), path);
}

export function requireSigner(tiers: Tier[]): Promise<Signer> {
  const source = chooseKey(tiers);
  if (source) return openSigner(source);
  throw new CommandError(
    "This needs a key. Set PRIORITY_TREE_PRIVATE_KEY, or give --keystore, --account or --signer-url.",
  );
}
