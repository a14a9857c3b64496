import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { ChainOptions } from "@priority-tree/prover";
import { eraAdapter, executingEraAdapter } from "@priority-tree/prover";
import { describe, redacted } from "@priority-tree/rpc";
import { type Address, isAddressEqual } from "viem";
import { CommandError, quote } from "../errors.ts";

const REQUIRED = ["name", "topics", "decodeLog", "readOrigin", "readState"];

/** An Era chain is only read unless `executeVia` is given, since Era's own sender executes it otherwise. */
export async function loadChainAdapter(
  name: string | undefined,
  address: Address,
  executeVia: Address | undefined,
): Promise<ChainOptions["adapter"]> {
  const adapter = await loadAdapter(name);
  if (executeVia === undefined) return adapter;
  if (adapter === eraAdapter)
    return executingEraAdapter({ timelock: isAddressEqual(executeVia, address) ? undefined : executeVia });
  throw new CommandError(`execute-via is set for ${address}, whose adapter is not era.`, {
    cure: "Give --adapter era, or set execute-via only in the [[chain]] of an Era diamond.",
  });
}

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
