import { expect } from "chai";
import { csvCell, exportOperations } from "../src/model/export.ts";
import { pageOf } from "./pages.ts";

const stored = Array.from({ length: 25 }, (_, index) => ({ index, hash: "0x01", status: "seen", data: "0xabcd" }));
const readPage = async (to) => pageOf(stored, { to, limit: 10 });

describe("explorer: export", () => {
  it("lets no cell start a formula, whichever separator a spreadsheet splits at", () => {
    for (const sign of ["=", "+", "-", "@", "＝"]) {
      for (const lead of ["", " ", "\t", "\r", "\n", '"', "a,", "a;", 'a;"', "a\t "]) {
        const cell = csvCell(`${lead}${sign}cmd()`);
        for (const piece of cell.replaceAll('"', "").split(/[,;\t\r\n]/)) {
          expect(piece.trim().startsWith(sign), cell).to.equal(false);
        }
      }
    }
  });

  it("quotes what needs it, and leaves the rest alone", () => {
    expect(["0xab", 0, undefined, 'a,"b"'].map(csvCell)).to.deep.equal(["0xab", "0", "", '"a,""b"""']);
  });

  it("follows the pages to the end", async () => {
    const { file, restBelow } = await exportOperations("json", readPage, { rows: 25, bytes: 1e6 });
    expect(JSON.parse(await file.text())).to.deep.equal(stored.toReversed());
    expect(restBelow).to.equal(undefined);
  });

  it("stops at either limit with a whole file, and says where the rest begins", async () => {
    for (const limits of [
      { rows: 20, bytes: 1e6 },
      { rows: 1e6, bytes: 700 },
    ]) {
      const { file, rows, restBelow } = await exportOperations("json", readPage, limits);
      expect(rows).to.be.within(1, limits.rows);
      expect(file.size).to.be.at.most(limits.bytes);
      expect(JSON.parse(await file.text())).to.deep.equal(stored.slice(restBelow).toReversed());
      expect(restBelow).to.equal(25 - rows);
    }
  });
});
