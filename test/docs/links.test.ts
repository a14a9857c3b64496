import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "chai";
import GithubSlugger from "github-slugger";
import { manualPages, ROOT, readText, tokensOf } from "./markdown.ts";

const plainText = ({ tokens, text }) => tokens?.map(plainText).join("") ?? text;

function anchorsOf(page) {
  const slugger = new GithubSlugger();
  const headings = tokensOf(readText(page)).filter(({ type }) => type === "heading");
  return headings.map((heading) => slugger.slug(plainText(heading)));
}

function resolves(page, href) {
  const [path, anchor] = decodeURI(href).split("#");
  const target = path ? join(dirname(page), path) : page;
  if (target.startsWith("..") || !existsSync(join(ROOT, target))) return false;
  return anchor === undefined || anchorsOf(target).includes(anchor);
}

describe("the manual's links", () => {
  for (const page of manualPages()) {
    it(`resolve in ${page}`, () => {
      const links = tokensOf(readText(page)).filter(({ type }) => type === "link" || type === "image");
      const relative = links.map(({ href }) => href).filter((href) => !URL.canParse(href));
      expect(relative.filter((href) => !resolves(page, href))).to.deep.equal([]);
    });
  }

  it("count as broken with a wrong file or anchor", () => {
    const hrefs = ["security.md#roles", "#in-ci", "security.md#role", "#roles", "secure.md", "../.."];
    expect(hrefs.filter((href) => resolves("docs/dev.md", href))).to.deep.equal(hrefs.slice(0, 2));
  });
});
