import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline/promises";
import * as Keystore from "ox/Keystore";
import type { Hex } from "viem";
import { CommandError, quote } from "../errors.ts";
import { readSecretFile, readTextFile } from "../settings/text-file.ts";

/** The file of a Foundry account. */
export function accountPath(name: string): string {
  const folder = join(homedir(), ".foundry", "keystores");
  const names = existsSync(folder) ? readdirSync(folder) : [];
  if (names.includes(name)) return join(folder, name);
  const cure = names.length > 0 ? `Choose from: ${names.join(", ")}.` : `Make one with "cast wallet import".`;
  throw new CommandError(`No account in ${folder} is named ${quote(name)}. ${cure}`);
}

function parseKeystore(path: string): Keystore.Keystore {
  const text = readTextFile(path, "keystore");
  let why = "";
  try {
    // ethers writes "Crypto".
    const { version, Crypto, crypto = Crypto } = JSON.parse(text);
    const known = crypto.cipher === "aes-128-ctr" && ["scrypt", "pbkdf2"].includes(crypto.kdf);
    if (Number(version) === 3 && known) return { version: 3, id: "", crypto };
  } catch (error) {
    // The parser's message quotes the file, which may be a bare key.
    if (error instanceof SyntaxError) why = text.trim() === "" ? ": it is empty" : ": it is not valid JSON";
  }
  throw new CommandError(`${path} is not a version 3 keystore${why}. Make one with "cast wallet import" or geth.`);
}

async function askPassword(path: string): Promise<string> {
  if (!process.stdin.isTTY) {
    throw new CommandError(`${path} needs a password, and there is no terminal to ask on. Give --password-file.`);
  }
  // With no output stream, nothing that is typed shows.
  const terminal = createInterface({ input: process.stdin, terminal: true });
  process.stderr.write(`Password for ${path}: `);
  try {
    return await new Promise((resolve, reject) => {
      terminal.once("line", resolve).once("close", () => reject(new CommandError("No password was given.")));
    });
  } finally {
    terminal.close();
    process.stderr.write("\n");
  }
}

export async function openKeystore(path: string, passwordFile: string | undefined): Promise<Hex> {
  const keystore = parseKeystore(path);
  const typed = passwordFile === undefined ? await askPassword(path) : readSecretFile(passwordFile, "password");
  // A password may end in a space, but more often an editor left it there. ethers normalises before it encrypts.
  for (const password of new Set([typed, typed.trim(), typed.normalize("NFKC")])) {
    try {
      return Keystore.decrypt(keystore, await Keystore.toKeyAsync(keystore, { password }));
    } catch {
      // Try the next spelling.
    }
  }
  const cure =
    typed === "" ? "The password that was given is empty." : "Check the password, and that the file is whole.";
  throw new CommandError(`The password does not open ${path}. ${cure}`);
}
