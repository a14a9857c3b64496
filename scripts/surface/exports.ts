// The libraries' exports, read from the declarations that users get.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { code, codes, type Part, section, table } from "./markdown.ts";

const ENTRIES = {
  "priority-tree": "tree/src/public",
  "priority-tree/client": "client/src/public",
  "priority-tree/prover": "prover/src/public",
  "priority-tree/sequencer": "sequencer/src/public",
};
const DECLARATION = /^(?:export )?(?:declare )?(class|function|const|interface|type) (\w+)/;
const LINK = /^(?:import|export) (?:type )?(?:\{(.*)\}|\*) from "(?:(\..*)\.ts|@priority-tree\/(\w+))";/;

interface Declaration {
  file: string;
  name: string;
  isType: boolean;
  text: string;
}

/** A file's text, in which what it exports under another name is declared under that name. */
function readDeclarations(file: string): string {
  let text = readFileSync(file, "utf8");
  for (const [, local, name] of text.matchAll(/^export \{ (\w+) as (\w+) \};/gm))
    text = text.replace(new RegExp(`^declare (\\w+) ${local}\\b`, "m"), `export declare $1 ${name}`);
  return text;
}

/** What a file declares, and what it imports or passes on from our packages. tsc indents all but a statement's ends. */
function scopeOf(file: string, withImports = true): Declaration[] {
  return readDeclarations(file)
    .split(/\n(?=[a-z])/)
    .flatMap((text): Declaration[] => {
      const [, kind, name] = DECLARATION.exec(text) ?? [];
      if (name) return [{ file, name, isType: kind === "interface" || kind === "type", text: text.trim() }];
      const [, names, path, workspace] = LINK.exec(text) ?? [];
      if (!(path ?? workspace) || (!withImports && text.startsWith("import"))) return [];
      const target = path ? join(dirname(file), path) : file.replace(/^(.*\/)\w+\/src\/.*/, `$1${workspace}/src/index`);
      const linked = scopeOf(`${target}.d.ts`, false);
      return linked.filter(({ name }) => names === undefined || names.split(/\W+/).includes(name));
    });
}

/** The types that `exported` mention: users cannot import them, but depend on their shape. */
function mentionedBy(exported: Declaration[]): Declaration[] {
  const found = new Map(exported.map((declaration) => [declaration.text, declaration]));
  for (const { file, text } of found.values()) {
    const words = new Set(text.split(/\W+/));
    for (const other of scopeOf(file)) if (other.isType && words.has(other.name)) found.set(other.text, other);
  }
  return [...found.values()].slice(exported.length);
}

function signature({ name, text }: Declaration): string {
  if (name.endsWith("Abi")) return `export const ${name}: readonly [/* see its ABI below */];`;
  return text.replace("declare ", "").replace("    #private;\n", "").replaceAll("    ", "  ");
}

export function describeExports(): Part {
  const folder = mkdtempSync(join(tmpdir(), "priority-tree-surface-"));
  try {
    const flags = ["--project", "scripts/build.tsconfig.json", "--removeComments", "--outDir", folder];
    execFileSync("node_modules/.bin/tsc", flags, { stdio: "inherit" });
    const report = [section("Package", [...Object.keys(manifest.exports), `bin ${Object.keys(manifest.bin)}`])];
    const rows = Object.entries(ENTRIES).map(([entry, path]) => {
      const exported = scopeOf(join(folder, `${path}.d.ts`));
      exported.sort((a, b) => a.name.localeCompare(b.name, "en"));
      const mentioned = mentionedBy(exported).map((type) => signature(type).replace(/^export /, ""));
      report.push(section(`Exports of ${entry}`, [...exported.map(signature), ...mentioned], "ts"));
      return [code(entry), codes(exported.filter(({ isType }) => !isType).map(({ name }) => name))];
    });
    return { report, tables: { exports: table(["Import", "Exports, beside their types"], rows) } };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
