import { execFile } from "node:child_process";
import { cpSync, globSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect } from "chai";
import { cleanUp, tempFolder } from "./support/rollup.ts";

const ROOT = join(import.meta.dirname, "..");
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const find = (pattern) => globSync(pattern, { cwd: ROOT });

describe("the layout", () => {
  afterEach(cleanUp);

  it("is enforced by the linter, whichever way an import is spelt", async () => {
    const cwd = tempFolder();
    const write = (path, text = "") => {
      mkdirSync(dirname(join(cwd, "packages", path)), { recursive: true });
      writeFileSync(join(cwd, "packages", path), text);
    };
    cpSync(join(ROOT, ".dependency-cruiser.mjs"), join(cwd, ".dependency-cruiser.mjs"));
    mkdirSync(join(cwd, "node_modules/@priority-tree"), { recursive: true });
    for (const name of ["tree", "prover", "cli"]) {
      write(`${name}/package.json`, read(`packages/${name}/package.json`));
      write(`${name}/src/index.ts`);
      symlinkSync(join(cwd, "packages", name), join(cwd, "node_modules/@priority-tree", name));
    }
    write("prover/src/api/app.ts");
    const imports = {
      "cli/src/right.ts": "@priority-tree/prover",
      "prover/src/service/right.ts": "../api/app.ts",
      "tree/src/by-name.ts": "@priority-tree/prover",
      "tree/src/by-path.ts": "../../prover/src/index.ts",
      "cli/src/inner-file.ts": "@priority-tree/prover/api/app",
      "prover/src/store/upwards.ts": "../api/app.ts",
      "prover/src/decisions/io.ts": "node:fs",
    };
    for (const [file, target] of Object.entries(imports)) write(file, `import type { Any } from "${target}";`);

    const lint = promisify(execFile)(join(ROOT, "node_modules/.bin/depcruise"), ["packages"], { cwd });
    const { code, stdout } = await lint.catch((error) => error);
    expect(code).to.be.above(0);
    const blamed = Object.keys(imports).filter((file) => stdout.includes(`${file} →`));
    expect(blamed).to.deep.equal(Object.keys(imports).slice(2));
    expect(JSON.parse(read("package.json")).scripts.lint).to.include("depcruise packages/*/src");
  });

  it("has in the root every dependency of each package, at the same version, for installs from git", () => {
    const thirdParty = (path) => {
      const { dependencies, optionalDependencies, devDependencies } = JSON.parse(read(path));
      const all = Object.entries({ ...dependencies, ...optionalDependencies, ...devDependencies });
      return Object.fromEntries(all.filter(([name]) => !name.startsWith("@priority-tree/")));
    };
    for (const path of find("packages/*/package.json"))
      expect(thirdParty("package.json"), path).to.deep.include(thirdParty(path));
  });
});
