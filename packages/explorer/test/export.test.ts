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

  it("gives a spreadsheet dates, a tip that it cannot round, and word of data that no cell holds", async () => {
    const operations = [
      { index: 2, timestamp: 1_798_102_800, expirationTimestamp: 1_798_189_200, layer2Tip: "12345678901234567" },
      { index: 1, expirationTimestamp: 2 ** 53 - 1, result: { status: "failed", transactionHash: "0xab" } },
      { index: 0, expirationTimestamp: 0, data: `0x${"00".repeat(16_383)}` },
    ];
    const { file, longRows } = await exportOperations("csv", async () => ({ operations }));
    const lines = (await file.text()).split("\r\n").slice(0, -1);
    expect(lines.map((line) => line.split(",").slice(13).join())).to.deep.equal([
      "requestedAtUtc,expiresAtUtc,layer2TipExact,l2Result,l2TransactionHash",
      "2026-12-24 09:00:00,2026-12-25 09:00:00,12345678901234567 wei,,",
      ",Never,,failed,0xab",
      ",,,,",
    ]);
    expect(longRows).to.equal(1);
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
