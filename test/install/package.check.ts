import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { findNode } from "./nodes.ts";
import { createProject, environment, gitUrl, install, pinned, ROOT, readJson, run, tarball } from "./support.ts";

const SOURCES = { "npm pack": tarball, git: gitUrl };
const BIN = "node_modules/.bin/priority-tree";

async function firstDocument(child) {
  let text = "";
  for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
    text += chunk;
    if (/^(\{.*)?\}\n/m.test(text)) return JSON.parse(text);
  }
  throw new Error(`The command ended after printing: ${text}`);
}

async function fetchText(url) {
  const response = await fetch(url);
  expect(response.status, `${url}`).to.equal(200);
  return response.text();
}

for (const version of ["20.19", "24"]) {
  for (const [source, locate] of Object.entries(SOURCES)) {
    describe(`installed from ${source} on Node ${version}`, () => {
      let node;
      let folder;
      let installed;

      before(async () => {
        node = await findNode(version);
        folder = createProject(`${source.replace(" ", "-")}-${version}`, "consumer");
        installed = join(folder, "node_modules/priority-tree");
        await install(folder, [await locate(), pinned("@types/node")], node);
        expect(await run(folder, "node", ["--version"], node)).to.include(`v${version}.`);
      });

      it("holds the licence, the manual and the examples, and no tests", () => {
        const files = readdirSync(installed, { recursive: true });
        const wanted = ["LICENSE", "docs/reference.md", "deploy/priority-tree.service", "examples/sequencer.ts"];
        expect(files).to.include.members(wanted);
        expect(files.filter((file) => /(^|\/)(test|bench)\/|\.(test\.ts|t\.sol)$/.test(file))).to.deep.equal([]);
      });

      it("pulls in no Hardhat and no compiler", () => {
        const packages = Object.keys(readJson(folder, "package-lock.json").packages);
        expect(packages).to.include("node_modules/viem");
        const tools = /hardhat|@nomicfoundation|\/(solc|typescript|esbuild|vite|mocha|forge)$/;
        expect(packages.filter((name) => tools.test(name))).to.deep.equal([]);
      });

      it("passes the demo", async () => {
        const { checks } = JSON.parse(await run(folder, BIN, ["demo", "--json"], node));
        expect(checks).to.not.be.empty;
        expect(checks.filter(({ same }) => !same)).to.deep.equal([]);
      });

      it("has types under both module resolutions, and its entry points work together", async () => {
        copyFileSync(join(installed, "examples/sequencer.ts"), join(folder, "sequencer.ts"));
        const tsc = (...flags) => run(folder, join(ROOT, "node_modules/.bin/tsc"), flags);
        await tsc("--module", "preserve", "--moduleResolution", "bundler", "--noEmit");
        await tsc("--module", "nodenext");
        expect(await run(folder, "node", ["main.js"], node)).to.equal("ok\n");
      });

      it("serves the explorer and the rescue page, with the licences of what they bundle", async () => {
        const dev = spawn(BIN, ["dev", "--rpc-port", "0", "--port", "0", "--json"], {
          cwd: folder,
          env: environment(node),
          stdio: ["ignore", "pipe", "inherit"],
        });
        const exited = once(dev, "exit");
        try {
          const { url } = await firstDocument(dev);
          const links = [...(await fetchText(url)).matchAll(/(?:src|href)="\.\/([^"]+)"/g)].map(([, link]) => link);
          expect(links.join(" "))
            .to.match(/\.js\b/)
            .and.match(/\.css\b/);
          for (const link of links) {
            const shipped = readFileSync(join(installed, "dist/explorer", link), "utf8");
            expect(await fetchText(new URL(link, url))).to.equal(shipped);
          }
          const licences = await fetchText(new URL("licenses.md", url));
          for (const name of ["preact", "uplot", "@noble/hashes"]) expect(licences).to.include(`## ${name} `);
          const rescuePage = readFileSync(join(installed, "dist/rescue.html"), "utf8");
          expect(await fetchText(new URL("rescue.html", url)))
            .to.equal(rescuePage)
            .and.include("## viem ");
        } finally {
          dev.kill();
          await exited;
        }
      });
    });
  }
}
