import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";

const ROOT = join(import.meta.dirname, "../..");
const read = (path) => readFileSync(join(ROOT, path), "utf8");

describe("the page on gas", () => {
  it("gives every figure of the snapshots, but for the tree alone under Osaka", () => {
    const figures = globSync("snapshots/*/*.json", {
      cwd: ROOT,
      exclude: ["snapshots/osaka/PriorityTree.json"],
    }).flatMap((path) => Object.entries(JSON.parse(read(path))));
    const page = read("docs/gas.md");
    expect(figures).to.not.be.empty;
    expect(figures.filter(([, gas]) => !page.includes(`| ${gas.toLocaleString("en-US")} |`))).to.deep.equal([]);
  });
});
