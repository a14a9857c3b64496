import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { CommandError, looksSecret, quote } from "../errors.ts";
import { addHeaders, headersInUse } from "./headers.ts";
import { text as anyText, BadValue, type Parser } from "./values.ts";

/** Declared once, it is a flag, and where it says so an environment variable and a config key too. */
export interface Setting<T = unknown> {
  about: string;
  parse: Parser<T>;
  /** The placeholder in help, such as `url`. Without it, the flag is a switch. */
  value?: string;
  short?: string;
  /** May be given several times, or as a list. */
  many?: true;
  /** What parts the items of a list. By default, commas or spaces before an address or a URL. */
  separator?: RegExp;
  /** Settings that each command with this one takes too. */
  companions?: Settings;
  /** For URLs: the companion that gives their headers. */
  headers?: string;
  /** A switch that this flag turns on. */
  implies?: string;
  /** Read from `PRIORITY_TREE_<NAME>`; and, if this is a name, from that variable next. */
  env?: true | string;
  /** Has no flag, since other users of a machine can read a command line. */
  noFlag?: true;
  /** Never shown in an error. */
  secret?: true;
  /** Whether the value names a file, which a config file gives relative to itself. */
  isPath?: (text: string) => boolean;
  /** A variable may not contradict the config file, since one that is left over would lose state or a guarantee. */
  mustAgree?: true;
  required?: true;
  /** As the user would type it. */
  default?: string;
}

export type Settings = Record<string, Setting>;

type ValueOf<S extends Setting> = S extends { many: true } ? ReturnType<S["parse"]>[] : ReturnType<S["parse"]>;

export type Values<S extends Settings> = {
  [K in keyof S]: S[K] extends { required: true } | { default: string } ? ValueOf<S[K]> : ValueOf<S[K]> | undefined;
};

/** What one source gives: the flags, the environment, or a table of the config file. */
export type Tier = Record<string, unknown>;

export type Environment = Record<string, string | undefined>;

/** Where each setting of a tier was given, such as the variable's name. */
export const places = new WeakMap<Tier, Record<string, string>>();

const LIST_SEPARATOR = /[\s,]+(?=0x|(?:http|ws)s?:\/\/)/i;

/** Kubernetes sets `NAME_PORT=tcp://…` in each pod beside a Service of that name. It is no setting of ours. */
const SERVICE_LINK = /_PORT=(tcp|udp|sctp):\/\//;

export function withCompanions<S extends Settings>(settings: S): S {
  const entries = Object.entries(settings).flatMap((entry) => [entry, ...Object.entries(entry[1].companions ?? {})]);
  return Object.fromEntries(entries) as S;
}

export const always = (): boolean => true;

export function kebab(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** The flag for an option that a library names. A list such as `rpcUrls` is given by repeating its flag. */
export function flagOf(option: string): string {
  return `--${kebab(option.replace(/(?<=Url|Id)s$/, ""))}`;
}

export function variableOf(name: string): string {
  return `PRIORITY_TREE_${kebab(name).replaceAll("-", "_").toUpperCase()}`;
}

/** Drops the spaces and invisible marks that pasting brings, and the quotes that `docker --env-file` keeps. */
export function tidy(text: string): string {
  const bare = text.replace(/[\u200b-\u200f\u2060\ufeff]/g, "").trim();
  return bare.replace(/^(["'])(.*)\1$/s, "$2").trim();
}

/** `place` names where the texts stand, for the error. */
export function parseSetting(setting: Setting, texts: string[], place: string, folder = "."): unknown {
  const parseOne = (text: string): unknown => {
    const isPath = text !== "" && setting.isPath?.(text);
    const meant = isPath ? resolve(folder, text.replace(/^~(?=[/\\])/, homedir())) : text;
    // Any text would pass for a path or a name, and later errors would show it.
    const isName = setting.parse === anyText && !setting.secret;
    if (looksSecret(text) && (isPath ? !existsSync(meant) : isName)) {
      const finding = `${place}: the value is not shown, since it looks like a key, a password or a URL.`;
      throw new CommandError(finding, { cure: `Give ${isPath ? "the path of a file" : `a ${setting.value}`}.` });
    }
    try {
      return setting.parse(meant);
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      throw new CommandError(`${place}: ${setting.secret ? "the value" : quote(text)} is not ${error.message}.`);
    }
  };
  const tidied = texts.map(tidy);
  if (!setting.many) return parseOne(tidied.at(-1) ?? "");
  return tidied.flatMap((text) => text.replace(/,$/, "").split(setting.separator ?? LIST_SEPARATOR)).map(parseOne);
}

/** Our own variables, then the ecosystem's. An empty variable counts as unset. */
export function environmentTiers(settings: Settings, environment: Environment): Tier[] {
  const read = (nameOf: (name: string, setting: Setting) => string | undefined): Tier => {
    const tier: Tier = {};
    const variables: Record<string, string> = {};
    places.set(tier, variables);
    for (const [name, setting] of Object.entries(settings)) {
      const variable = nameOf(name, setting);
      const text = variable && environment[variable];
      if (!variable || !text || tidy(text) === "" || SERVICE_LINK.test(`${variable}=${text}`)) continue;
      variables[name] = variable;
      // Parsed only if it is used: a bad variable is no matter where a flag overrides it.
      Object.defineProperty(tier, name, { enumerable: true, get: () => parseSetting(setting, [text], variable) });
    }
    return tier;
  };
  return [
    read((name, { env }) => env && variableOf(name)),
    read((_, { env }) => (typeof env === "string" ? env : undefined)),
  ];
}

/** The first tier that gives a setting wins. */
export function resolveValues<S extends Settings>(settings: S, tiers: Tier[]): Values<S> {
  const values: Tier = {};
  const headerNames = Object.values(settings).map(({ headers }) => headers);
  for (const [name, setting] of Object.entries(settings)) {
    if (headerNames.includes(name)) continue;
    values[name] = tiers.find((tier) => name in tier)?.[name];
    const headers = values[name] && setting.headers && headersInUse(tiers, name, setting.headers)?.[setting.headers];
    if (headers) values[name] = addHeaders(values[name] as string[], headers as [string, string][]);
    if (setting.default !== undefined) values[name] ??= parseSetting(setting, [setting.default], name);
    if (setting.required && values[name] === undefined) throw missing(name, setting);
  }
  return values as Values<S>;
}

export function missing(name: string, { env, about }: Setting): CommandError {
  const variable = env ? `, or set ${env === true ? variableOf(name) : env}` : "";
  return new CommandError(`Give --${kebab(name)} (${about.split(/[;.(]/)[0]?.trim()})${variable}.`);
}
