import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { ChainOptions } from "@priority-tree/prover";
import { eraAdapter } from "@priority-tree/prover";
import { describe, redacted } from "@priority-tree/rpc";
import { CommandError, quote } from "../errors.ts";

const REQUIRED = ["name", "topics", "decodeLog", "readOrigin", "readState"];

/** `name` is `era`, or the absolute path of a module. */
export async function loadAdapter(name: string | undefined): Promise<ChainOptions["adapter"]> {
  if (name === undefined) return undefined;
  if (name.toLowerCase() === "era") return eraAdapter;
  if (!existsSync(name)) throw new CommandError(`There is no adapter at ${quote(name)}. Give era, or a .js file.`);
  const module = await import(pathToFileURL(name).href).catch((error) => {
    throw new CommandError(`The adapter ${name} does not load: ${describe(error)}`, { cause: redacted(error) });
  });
  const lacking = REQUIRED.filter((member) => module.default?.[member] === undefined);
  if (lacking.length === 0) return module.default;
  throw new CommandError(`The default export of ${name} is no adapter. Give it: ${lacking.join(", ")}.`);
}
