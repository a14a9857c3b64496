#!/usr/bin/env node
import { nameOptionsWith } from "@priority-tree/rpc";
import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { commands } from "./commands/index.ts";
import { looksSecret } from "./errors.ts";
import { flagOf } from "./settings/setting.ts";
import { fail, loseOutput, shutdown } from "./shutdown.ts";

nameOptionsWith(flagOf);
process.on("uncaughtException", fail);
process.on("unhandledRejection", fail);
process.stdout.on("error", loseOutput);
process.stderr.on("error", () => {});

/** One line, without the value of an unknown `--flag=value` or `-fvalue`, or a word that looks like a secret. */
function outputError(text: string, write: (text: string) => void): void {
  const words = process.argv.slice(2);
  const shown = (word: string): string =>
    /^--[^=]*|^-./.exec(word)?.[0] ?? (looksSecret(word) ? "(not shown: it may be a secret)" : word);
  const line = words
    .reduce((rest, word) => rest.replaceAll(`'${word}'`, () => `'${shown(word)}'`), text)
    .replace(/\s*\n\s*/g, " ");
  const cure = words.map(shown).includes("--private-key") ? "Put the key in PRIORITY_TREE_PRIVATE_KEY." : "See --help.";
  write(`${line.trim().replace(/(?<![.)])$/, ".")} ${cure}\n`);
}

const program = new Command("priority-tree")
  .description(manifest.description)
  .version(manifest.version)
  .option("--json", "print one JSON document on stdout, and all else on stderr")
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError })
  .exitOverride()
  .addHelpText(
    "after",
    "\nExit codes: 0 done, 1 failed, 70 an unknown error, 75 failed for now (such as a node that is down).",
  )
  .addHelpText("after", "To see it all work on local chains: priority-tree demo");

try {
  const chosen = process.argv.slice(2).find((word) => !word.startsWith("-") && word !== "help");
  for (const { name, summary, load } of commands) {
    const command = program.command(name).summary(summary);
    if (name === chosen) (await load()).define(command);
  }
  await program.parseAsync();
  await shutdown(0);
} catch (error) {
  await (error instanceof CommanderError ? shutdown(error.exitCode) : fail(error));
}
