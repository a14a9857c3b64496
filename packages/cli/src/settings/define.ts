import { type Command, Option } from "commander";
import { Output } from "../output.ts";
import {
  environmentTiers,
  kebab,
  parseSetting,
  places,
  resolveValues,
  type Setting,
  type Settings,
  type Tier,
  type Values,
  variableOf,
  withCompanions,
} from "./setting.ts";

export interface Context {
  output: Output;
  /** The flags, then the environment. */
  tiers: Tier[];
}

interface Definition<S extends Settings> {
  description: string;
  /** The setting that is given by position instead of by a flag. */
  argument?: keyof S & string;
  settings: S;
  /** Command lines, without the program's name. */
  examples: string[];
  action: (values: Values<S>, context: Context) => Promise<void>;
}

/** What each command takes, for the reference and the report of the public surface. */
export const definitions = new WeakMap<Command, { settings: Settings; argument?: string }>();

function optionOf(name: string, setting: Setting): Option {
  const { short, value, env } = setting;
  const notes = [
    setting.required && "required",
    setting.many && "repeatable",
    setting.default !== undefined && `default: ${setting.default}`,
    env && `env: ${variableOf(name)}${env === true ? "" : `, ${env}`}`,
  ].filter(Boolean);
  const flags = `${short ? `-${short}, ` : ""}--${kebab(name)}${value ? ` <${value}>` : ""}`;
  const option = new Option(flags, notes.length > 0 ? `${setting.about} (${notes.join("; ")})` : setting.about);
  // Commander only collects the text: its own errors would repeat a value that may be secret.
  return value ? option.argParser((text, earlier: string[] = []) => [...earlier, text]) : option;
}

/** Gives a command its flags, help and action. */
export function defineCommand<const S extends Settings>(command: Command, definition: Definition<S>): void {
  const { argument } = definition;
  const settings = withCompanions(definition.settings);
  definitions.set(command, { settings, argument });
  const options = new Map<string, Option>();
  const variables: string[] = [];
  for (const [name, setting] of Object.entries(settings)) {
    if (name === argument) command.argument(`<${setting.value}>`, setting.about);
    else if (setting.noFlag) variables.push(`  ${variableOf(name)}\n      ${setting.about}`);
    else options.set(name, optionOf(name, setting));
  }
  for (const option of options.values()) command.addOption(option);
  if (variables.length > 0) command.addHelpText("after", `\nEnvironment only:\n${variables.join("\n")}`);
  command.addHelpText(
    "after",
    `\nExamples:\n${definition.examples.map((line) => `  priority-tree ${line}`).join("\n")}`,
  );

  command.description(definition.description).action(async () => {
    const flags: Tier = {};
    if (argument) flags[argument] = parseSetting(settings[argument] as Setting, command.args, command.name());
    for (const [name, option] of options) {
      if (command.getOptionValueSource(option.attributeName()) !== "cli") continue;
      const setting = settings[name] as Setting;
      const texts = setting.value ? command.getOptionValue(option.attributeName()) : ["true"];
      flags[name] = parseSetting(setting, texts, `--${kebab(name)}`);
      if (setting.implies) flags[setting.implies] = true;
    }
    places.set(flags, Object.fromEntries(Object.keys(flags).map((name) => [name, "its flag"])));
    const tiers = [flags, ...environmentTiers(settings, process.env)];
    const output = new Output(command.optsWithGlobals().json === true);
    await definition.action(resolveValues(settings, tiers), { output, tiers });
  });
}
