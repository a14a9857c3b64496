import { execFile } from "node:child_process";
import { cpSync, globSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect } from "chai";
import { build } from "esbuild";
import { cleanUp, tempFolder } from "./support/rollup.ts";

const ROOT = join(import.meta.dirname, "..");
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const find = (pattern) => globSync(pattern, { cwd: ROOT });

/** Lints a workspace of these files, and gives those that the linter's output names, in their order. */
async function blamedBy(linter, args, config, files) {
  const cwd = tempFolder();
  const write = (path, text = "") => {
    mkdirSync(dirname(join(cwd, "packages", path)), { recursive: true });
    writeFileSync(join(cwd, "packages", path), text);
  };
  cpSync(join(ROOT, config), join(cwd, config));
  mkdirSync(join(cwd, "node_modules/@priority-tree"), { recursive: true });
  for (const name of ["tree", "sender", "sequencer", "prover", "cli"]) {
    write(`${name}/package.json`, read(`packages/${name}/package.json`));
    write(`${name}/src/index.ts`);
    symlinkSync(join(cwd, "packages", name), join(cwd, "node_modules/@priority-tree", name));
  }
  for (const path of ["prover/src/api/app.ts", "sender/src/node.ts", "sequencer/src/ledger.ts"]) write(path);
  for (const [path, text] of Object.entries(files)) write(path, text);

  const lint = promisify(execFile)(join(ROOT, "node_modules/.bin", linter), [...args, "packages"], { cwd });
  const { code, stdout } = await lint.catch((error) => error);
  expect(code).to.be.above(0);
  return Object.keys(files).filter((path) => new RegExp(`${path}( →|,line=)`).test(stdout));
}

describe("the layout", () => {
  afterEach(cleanUp);

  it("is enforced by the linter, whichever way an import is spelt", async () => {
    const right = {
      "cli/src/right.ts": "@priority-tree/prover",
      "prover/src/service/right.ts": "../api/app.ts",
      "sender/src/driver.ts": "./node.ts",
    };
    const wrong = {
      "tree/src/by-name.ts": "@priority-tree/prover",
      "tree/src/by-path.ts": "../../prover/src/index.ts",
      "cli/src/inner-file.ts": "@priority-tree/prover/api/app",
      "cli/src/inner-path.ts": "../../prover/src/api/app.ts",
      "prover/src/store/upwards.ts": "../api/app.ts",
      "prover/src/decisions/io.ts": "node:fs",
      "sequencer/src/decisions/io.ts": "../ledger.ts",
      "sender/src/account.ts": "./node.ts",
      "cli/src/there.ts": "./back.ts",
      "cli/src/back.ts": "./there.ts",
    };
    const imports = Object.entries({ ...right, ...wrong });
    const files = Object.fromEntries(imports.map(([path, target]) => [path, `import type { Any } from "${target}";`]));
    expect(await blamedBy("depcruise", [], ".dependency-cruiser.mjs", files)).to.deep.equal(Object.keys(wrong));
    expect(JSON.parse(read("package.json")).scripts.lint).to.include("depcruise packages/*/src");
  });

  it("keeps clients and the clock out of decisions", async () => {
    const using = (name, from) => `import { ${name} } from "${from}";\nexport const used = ${name};\n`;
    const right = {
      "prover/src/decisions/pure.ts": using("retryWait", "@priority-tree/rpc"),
      "sender/src/driver.ts": using("realClock", "@priority-tree/rpc"),
    };
    const wrong = {
      "prover/src/decisions/client.ts": using("connect", "@priority-tree/rpc"),
      "prover/src/decisions/verdict/clock.ts": using("unixTime", "@priority-tree/rpc"),
      "prover/src/decisions/viem.ts": using("createPublicClient", "viem"),
      "sequencer/src/decisions/client.ts": using("ProverClient", "@priority-tree/client"),
      "sequencer/src/decisions/clock.ts": "export const now = Date.now();\n",
      "sender/src/account.ts": "export const now = performance.now();\n",
    };
    const args = ["lint", "--vcs-enabled=false", "--reporter=github"];
    expect(await blamedBy("biome", args, "biome.json", { ...right, ...wrong })).to.deep.equal(Object.keys(wrong));
  });

  it("lets no library tell its caller of a flag", async () => {
    // The bundle holds all that the libraries can reach, and no comments.
    const { outputFiles } = await build({
      entryPoints: ["index", "client", "prover", "sequencer"].map((name) => join(ROOT, `dist/${name}.js`)),
      outdir: "unwritten",
      write: false,
      bundle: true,
      minifyWhitespace: true,
      format: "esm",
      platform: "node",
      packages: "external",
    });
    const code = outputFiles.map(({ text }) => text).join("\n");
    // A whole command line, in quotes, is of use to anyone.
    const flags = code.replace(/"priority-tree [^"]*"/g, "").match(/(?<=[ "`(])--[a-z][\w.-]*\w/g);
    const ofNodes = ["--proofs-history", "--history.trienode", "--rpc.eth-proof-window"];
    expect([...new Set(flags)]).to.have.members(ofNodes);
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
