import { readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { keepSecret } from "@priority-tree/rpc";
import { CommandError, quote } from "../errors.ts";

const MAX_BYTES = 4 * 2 ** 20;
const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "this user may not read it",
};

/** As UTF-8, or as its byte order mark says: Windows PowerShell writes UTF-16. Lines end in `\n`. */
function read(path: string, refuse: (reason: string) => CommandError): string {
  try {
    if (statSync(path).size <= MAX_BYTES) return legacyHookDecode(readFileSync(path)).replace(/\r\n?/g, "\n");
  } catch (error) {
    // Node's error is no cause to keep: it repeats the path.
    const { code = "its error has no code" } = error as NodeJS.ErrnoException;
    throw refuse(REASONS[code] ?? code);
  }
  throw refuse("it is larger than 4 MiB");
}

export function readTextFile(path: string, what: string): string {
  return read(
    path,
    (reason) => new CommandError(`Cannot read the ${what} at ${quote(path)}: ${reason}. Check the path.`),
  );
}

/** A password or token, without the line ending that editors add. People put the secret itself where its path belongs. */
export function readSecretFile(path: string, secret: "password" | "token"): string {
  const variable = secret === "password" ? " ETH_PASSWORD is a path too." : "";
  const cure = `Give the path of a file that holds the ${secret}, not the ${secret} itself.${variable}`;
  const refuse = (reason: string): CommandError =>
    new CommandError(`Cannot read the ${secret} file (its path is not shown): ${reason}.`, { cure });
  const text = read(path, refuse).replace(/\n+$/, "");
  keepSecret(text.trim());
  return text;
}
