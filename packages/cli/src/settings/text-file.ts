import { readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { CommandError, quote } from "../errors.ts";

const MAX_BYTES = 4 * 2 ** 20;
const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "this user may not read it",
};

/** Reads a small file as UTF-8, or as its byte order mark says: Windows PowerShell writes UTF-16. Lines end in `\n`. */
export function readTextFile(path: string, what: string): string {
  try {
    if (statSync(path).size > MAX_BYTES) throw new Error("it is larger than 4 MiB");
    return legacyHookDecode(readFileSync(path)).replace(/\r\n?/g, "\n");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const reason = code ? (REASONS[code] ?? code) : message;
    throw new CommandError(`Cannot read the ${what} at ${quote(path)}: ${reason}. Check the path.`);
  }
}

/** A password or token: the file's text, without the line ending that editors add. */
export function readSecretFile(path: string, what: string): string {
  return readTextFile(path, what).replace(/\n+$/, "");
}
