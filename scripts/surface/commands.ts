import { Command } from "commander";
import { commands } from "../../packages/cli/src/commands/index.ts";
import { keySettings, relayerKeySettings } from "../../packages/cli/src/keys/settings.ts";
import { chainSettings, config, serviceSettings } from "../../packages/cli/src/service/settings.ts";
import { definitions } from "../../packages/cli/src/settings/define.ts";
import { kebab, type Setting, type Settings, variableOf } from "../../packages/cli/src/settings/setting.ts";
import { code, codes, type Part, section, sentence, table } from "./markdown.ts";
import { describeReplies } from "./replies.ts";

interface Leaf {
  name: string;
  about: string;
  settings: Settings;
  argument?: string;
}

function leavesOf(command: Command, name: string): Leaf[] {
  const definition = definitions.get(command);
  if (!definition) return command.commands.flatMap((child) => leavesOf(child, `${name} ${child.name()}`));
  return [{ name, about: command.summary() || command.description().replace(/\.( .*)?$/, ""), ...definition }];
}

function flagOf(name: string, { short, value, many }: Setting): string {
  return `${short ? `-${short}, ` : ""}--${kebab(name)}${value ? ` <${value}>` : ""}${many ? "…" : ""}`;
}

function variablesOf(name: string, { env }: Setting): string[] {
  return env ? [variableOf(name), ...(env === true ? [] : [env])] : [];
}

/** Where the prover chooses the default, the setting's help states it in a clause of its own. */
function explain(setting: Setting): { meaning: string; fallback: string } {
  const clauses = setting.about.split("; ");
  const stated = clauses.find((clause) => clause.includes(" by default"));
  return {
    meaning: sentence(clauses.filter((clause) => clause !== stated).join("; ")),
    fallback: setting.default ?? stated?.replace(" by default", "") ?? "",
  };
}

function configPlace(name: string): string {
  if (!(name in serviceSettings) || (serviceSettings as Settings)[name]?.noFlag) return "";
  return name in chainSettings ? "top, chain" : "top";
}

function reportLines({ name: command, settings, argument }: Leaf): string[] {
  const lines = Object.entries(settings).map(([name, setting]) => {
    const { fallback } = explain(setting);
    const notes = [
      name === argument ? `<${setting.value}>` : !setting.noFlag && flagOf(name, setting),
      setting.required && "required",
      fallback && `default ${fallback}`,
      ...variablesOf(name, setting).map((variable) => `$${variable}`),
    ];
    return `  ${notes.filter(Boolean).join("  ")}`;
  });
  return [command, ...lines];
}

/** Groups of flags that many commands share are named once, and so are flags that always come with another. */
function commandRow({ name, about, settings, argument }: Leaf): string[] {
  const takesAll = (group: Settings): boolean => Object.keys(group).every((key) => key in settings);
  const groups: [string, Settings][] = [
    ["the service's settings", { config, ...serviceSettings }],
    ["a key", keySettings],
  ];
  const [label, shared = {}] = groups.find(([, group]) => takesAll(group)) ?? [];
  const companions = Object.values(settings).flatMap((setting) => Object.keys(setting.companions ?? {}));
  const own = Object.entries(settings).filter(
    ([key, { noFlag }]) => key !== argument && !noFlag && !(key in shared) && !companions.includes(key),
  );
  const flags = (required: boolean): string =>
    codes(own.filter(([, setting]) => !!setting.required === required).map(([key]) => `--${kebab(key)}`));
  const usage = argument ? `${name} <${settings[argument]?.value}>` : name;
  return [code(usage), sentence(about), flags(true), [flags(false), label].filter(Boolean).join(", ")];
}

/** The manual gives the rule for a flag's variable and config key, so a row has only what departs from it. */
function settingRow([name, setting]: [string, Setting]): string[] {
  const { meaning, fallback } = explain(setting);
  const { env, noFlag } = setting;
  const usage = code(noFlag ? variableOf(name) : flagOf(name, setting));
  const notes = [
    meaning,
    typeof env === "string" && `Also read from ${code(env)}`,
    !env && "Only a flag or config key can set it",
    !noFlag && !configPlace(name) && "It has no config key",
  ];
  return [`${usage}${name in chainSettings && !noFlag ? " †" : ""}`, fallback, notes.filter(Boolean).join(". ")];
}

export async function describeCommands(): Promise<Part> {
  const leaves: Leaf[] = [];
  for (const { name, summary, load } of commands) {
    const command = new Command(name).summary(summary);
    (await load()).define(command);
    leaves.push(...leavesOf(command, name));
  }
  const keys = Object.keys(serviceSettings).filter(configPlace);
  return {
    report: [
      section("Commands", leaves.flatMap(reportLines)),
      ...describeReplies(leaves.map(({ name }) => name)).report,
      section(
        "Config keys",
        keys.map((name) => `${kebab(name)}  (${configPlace(name)})`),
      ),
    ],
    tables: {
      commands: table(["Command", "Does", "Needs", "Also takes"], leaves.map(commandRow)),
      settings: table(
        ["Setting", "Default", "Meaning"],
        // The relayer's settings repeat the executor's, so the manual gives them in one sentence.
        Object.entries<Setting>({ config, ...serviceSettings })
          .filter(([name]) => !(name in relayerKeySettings))
          .map(settingRow),
      ),
    },
  };
}
