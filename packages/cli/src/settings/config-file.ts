import { dirname } from "node:path";
import { closest } from "fastest-levenshtein";
import { parse, TomlError } from "smol-toml";
import { CommandError, quote } from "../errors.ts";
import { kebab, parseSetting, places, type Settings, type Tier, variableOf } from "./setting.ts";
import { readTextFile } from "./text-file.ts";

export interface Config {
  top: Tier;
  /** One for each `[[chain]]`. */
  chains: Tier[];
}

interface Schema {
  top: Settings;
  chain: Settings;
}

type Table = Record<string, unknown>;

/** `rpc-url`, `rpc_url`, `rpcUrl` and `RPC-URL` are one key. */
const fold = (key: string): string => key.toLowerCase().replace(/[-_\s]/g, "");
const isChainKey = (key: string): boolean => /^chains?$/.test(fold(key));
const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);

const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#.*/.source;

function replaceInSyntax(text: string, pattern: RegExp, replace: (match: string) => string): string {
  return text.replace(
    new RegExp(`(${STRING_OR_COMMENT})|${pattern.source}`, "gi"),
    (match, kept) => kept ?? replace(match),
  );
}

function parseToml(text: string, path: string): Table {
  // Web pages hand out no-break spaces. TOML reads bare hex as a number, which would lose an address's leading zeros.
  const spaced = replaceInSyntax(text, /\u00a0/, () => " ");
  const quoted = replaceInSyntax(spaced, /\b0x[0-9a-f]+\b/, (hex) => `"${hex}"`);
  try {
    return parse(quoted, { integersAsBigInt: "asNeeded" });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The rest of the message quotes the file, which may hold a secret.
    const reason = error.message.split("\n")[0]?.replace("Invalid TOML document: ", "");
    const cure = `Write each setting once, as name = "value", and a path with backslashes in single quotes.`;
    throw new CommandError(`${path} line ${error.line}: this is not valid TOML (${reason}). ${cure}`);
  }
}

/** The parser keeps no positions. Finds the line of each key: first at the top, then in each chain's table. */
function findLines(text: string): Map<string, number>[] {
  const top = new Map<string, number>();
  const tables = [top];
  for (const [index, line] of text.split("\n").entries()) {
    const header = /^\s*\[+\s*["']?([\w-]+)/.exec(line)?.[1];
    const key = header ?? /^\s*["']?([\w\s-]+)["']?\s*[=.]/.exec(line)?.[1];
    const lines = header ? top : (tables.at(-1) ?? top);
    if (key !== undefined && !lines.has(fold(key))) lines.set(fold(key), index + 1);
    if (header && isChainKey(header)) tables.push(new Map([["", index + 1]]));
  }
  return tables;
}

function unknownKey(key: string, settings: Settings, schema: Schema): string {
  const named = (among: Settings): string | undefined => Object.keys(among).find((name) => fold(name) === fold(key));
  const name = named(settings) ?? named(schema.top);
  if (name && schema.top[name]?.noFlag) return `secrets do not belong in this file. Set ${variableOf(name)} instead.`;
  if (name) return `${kebab(name)} holds for all chains. Move it above the first [[chain]].`;
  const valid = Object.keys(settings).filter((name) => !settings[name]?.noFlag);
  const nearest = closest(kebab(key).slice(0, 100), [
    ...valid.map(kebab),
    ...(settings === schema.top ? ["chain"] : []),
  ]);
  return `${quote(key)} is not a setting. The nearest is "${nearest}".`;
}

/** Reads a TOML file whose keys are the names of flags. Paths in it are relative to the file. */
export function readConfig(path: string, schema: Schema): Config {
  const text = readTextFile(path, "config file");
  const document = parseToml(text, path);
  const [topLines, ...chainLines] = findLines(text);
  const at = (line: number | undefined): string => (line === undefined ? path : `${path} line ${line}`);

  const readTable = (entries: [string, unknown][], settings: Settings, placeOf: (key: string) => string): Tier => {
    const tier: Tier = {};
    const lines: Record<string, string> = {};
    places.set(tier, lines);
    for (const [key, value] of entries) {
      const [name, setting] = Object.entries(settings).find(([name]) => fold(name) === fold(key)) ?? [];
      if (!name || !setting || setting.noFlag) {
        throw new CommandError(`${placeOf(key)}: ${unknownKey(key, settings, schema)}`);
      }
      const place = `${placeOf(key)}, ${kebab(name)}`;
      const items: unknown[] = Array.isArray(value) && setting.many ? value : [value];
      if (name in tier) throw new CommandError(`${place}: it is set twice. Keep one.`);
      if (items.length === 0 || items.some((item) => typeof item === "object")) {
        throw new CommandError(`${place}: write ${setting.many ? "a value, or a list of them" : "a single value"}.`);
      }
      lines[name] = placeOf(key);
      tier[name] = parseSetting(setting, items.map(String), place, dirname(path));
    }
    return tier;
  };

  const entries = Object.entries(document);
  const topEntries = entries.filter(([key]) => !isChainKey(key));
  const top = readTable(topEntries, schema.top, (key) => at(topLines?.get(fold(key))));
  const tables = entries.filter(([key]) => isChainKey(key)).flatMap(([, value]) => value);
  const chains = tables.map((table, index) => {
    const lines = chainLines[index];
    const start = lines?.get("") ?? topLines?.get("chain") ?? topLines?.get("chains");
    if (!isTable(table)) throw new CommandError(`${at(start)}: start each chain with the line [[chain]].`);
    const chain = readTable(Object.entries(table), schema.chain, (key) => at(lines?.get(fold(key)) ?? start));
    if (!chain.address) throw new CommandError(`${at(start)}: this chain has no address. Add address = "0x…".`);
    return chain;
  });
  return { top, chains };
}
