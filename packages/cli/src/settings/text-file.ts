import { readFileSync, statSync } from "node:fs";
import { CommandError, quote } from "../errors.ts";

const MAX_BYTES = 4 * 2 ** 20;
const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "this user may not read it",
};

/** Windows PowerShell writes UTF-16, and Notepad adds a byte order mark or writes Windows-1252. */
function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff || (bytes[0] !== 0 && bytes[1] === 0)) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Reads a small file however it was saved. Lines end in `\n`. */
export function readTextFile(path: string, what: string): string {
  try {
    if (statSync(path).size > MAX_BYTES) throw new Error("it is larger than 4 MiB");
    return decode(readFileSync(path)).replace(/\r\n?/g, "\n");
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
