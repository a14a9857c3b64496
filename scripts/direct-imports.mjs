// esbuild splits chunks by the files that an entry can reach, not by the names that it uses. Through a package's index,
// a command would reach, and load, all of that package. So for the command each name is imported from its own file.
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";

const NAMED_IMPORT = /^import \{([^}]*)\} from "(@priority-tree\/\w+)";/gm;
const REEXPORT = /^export (?:\*|\{([^}]*)\}) from "(\..*)";/gm;

const valuesIn = (list) =>
  list
    .split(",")
    .map((name) => name.trim())
    .filter((name) => name && !name.startsWith("type "));

/** The file of each name that the index exports by name. */
async function homesOf(index) {
  const homes = [];
  for (const [, names, path] of (await readFile(index, "utf8")).matchAll(REEXPORT)) {
    const file = join(dirname(index), path);
    homes.push(...(names === undefined ? await homesOf(file) : valuesIn(names).map((name) => [name, file])));
  }
  return homes;
}

/** An esbuild plugin. `indexOf` gives a package's index file, which keeps any name whose own file is not known. */
export function directImports(indexOf) {
  async function load({ path }) {
    let contents = await readFile(path, "utf8");
    for (const [statement, names, from] of [...contents.matchAll(NAMED_IMPORT)]) {
      const homes = new Map(await homesOf(indexOf(from)));
      const imports = valuesIn(names).map(
        (name) => `import { ${name} } from ${JSON.stringify(homes.get(name) ?? from)};`,
      );
      contents = contents.replace(statement, () => imports.join(" "));
    }
    return { contents, loader: "ts" };
  }
  return {
    name: "direct-imports",
    setup: (build) => build.onLoad({ filter: /packages[\\/]\w+[\\/]src[\\/].*\.ts$/ }, load),
  };
}
