import { readFileSync } from "node:fs";
import { expect } from "chai";
import { PAGES, REPORT, surfaceDocuments } from "../../scripts/surface/documents.ts";

describe("the public surface", () => {
  let documents;

  before(async () => {
    documents = await surfaceDocuments();
  });

  for (const path of [REPORT, ...PAGES]) {
    it(`is as ${path} says`, () => {
      const cure = "If the change is meant, and breaks no user, run ./run surface and commit the result";
      expect(documents.get(path), cure).to.equal(readFileSync(path, "utf8"));
    });
  }

  for (const [entry, workspace] of Object.entries({
    "": "tree/src/public",
    "/client": "client/src/public",
    "/prover": "prover/src/public",
  })) {
    it(`is reported with every value that priority-tree${entry} exports at run time`, async () => {
      const [, declarations] = documents.get(REPORT).split(`## Exports of priority-tree${entry}\n`);
      const reported = declarations.split("\n## ")[0].match(/(?<=^export (class|function|const) )\w+/gm);
      expect(reported).to.have.members(Object.keys(await import(`../../packages/${workspace}.ts`)));
    });
  }
});
