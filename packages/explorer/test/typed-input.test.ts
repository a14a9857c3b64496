import { contractBehind } from "@priority-tree/client";
import { expect } from "chai";
import { aliasOf } from "../src/model/alias.ts";
import { parseFilter } from "../src/model/filter.ts";
import { formatDecimal, formatDuration, formatTime } from "../src/model/format.ts";
import { links, ownLinkIn, parseRoute } from "../src/model/route.ts";
import { faultOfHex, readAddress, readHash, readIndex, readNamedNumber } from "../src/model/typed-input.ts";
import { faultOfTime, readTime } from "../src/model/typed-time.ts";

const ADDRESS = `0x${"ab".repeat(20)}`;
const HASH = `0x${"1c".repeat(32)}`;

describe("explorer: what people type", () => {
  it("reads an index however it is grouped", () => {
    for (const text of ["1234567", " #1234567 ", "1,234,567", "1 234 567", "1_234_567"]) {
      expect(readIndex(text), text).to.equal(1_234_567);
    }
    for (const text of ["", "-1", "1.5", "1,23", "1e3", "0x10", "9007199254740993"]) {
      expect(readIndex(text), text).to.equal(undefined);
    }
  });

  it("reads an operation or a batch by the name that the pages give it", () => {
    for (const text of ["1042", "Operation #1042", " operation 1,042.", "op: 1042", "Index #1042"]) {
      expect(readNamedNumber(text), text).to.deep.equal({ kind: "operation", number: 1042 });
    }
    expect(readNamedNumber("Batch 7")).to.deep.equal({ kind: "batch", number: 7 });
    for (const text of ["Operation", "block 7"]) expect(readNamedNumber(text), text).to.equal(undefined);
  });

  it("includes the day, month or year that a span ends with, but not a time", () => {
    for (const [until, end] of [
      ["2026-12-30", "2026-12-31T00:00Z"],
      ["30 Dec 2026 +02:00", "2026-12-30T22:00Z"],
      ["2026-12", "2027-01-01T00:00Z"],
      ["2027", "2028-01-01T00:00Z"],
      ["2026-12-31 0:00", "2026-12-31T00:00Z"],
    ]) {
      const { filter, errors } = parseFilter(`${new URLSearchParams({ since: "2026-12-30", until })}`);
      expect([filter.until, errors], until).to.deep.equal([Date.parse(end) / 1000, {}]);
    }
  });

  it("reads an address in any case, quoted, or without its prefix", () => {
    for (const text of [ADDRESS.toUpperCase(), ` "${ADDRESS}"\n`, ADDRESS.slice(2)]) {
      expect(readAddress(text), text).to.equal(ADDRESS);
    }
    expect(readAddress(`${ADDRESS}0`)).to.equal(undefined);
  });

  it("reads a time as UTC unless it names a zone, and reads back the times it shows", () => {
    const noon = Date.UTC(2026, 0, 31, 12) / 1000;
    for (const text of [`${noon}`, "2026-01-31 12:00", "2026-01-31T14:00:00+02:00", formatTime(noon)]) {
      expect(readTime(text), text).to.equal(noon);
    }
    expect(readTime("2026-01-31")).to.equal(noon - 12 * 3600);
    for (const text of ["2026-02-30", "2026-13-01", "2026-01-31 25:00", "1969-01-01", "yesterday"]) {
      expect(readTime(text), text).to.equal(undefined);
    }
  });

  it("reads a time in the forms of people, logs and block explorers", () => {
    const nine = Date.UTC(2026, 11, 24, 9) / 1000;
    const atNine = [
      "2026-12-24 9:00",
      "2026/12/24  09:00:00",
      "2026-12-24 9am",
      "24.12.2026, 9:00",
      "202612240900",
      "20261224T090000Z",
      "20261224 9:00",
      "2026-12-24 11:00 +0200",
      "2026-12-24 4:00 UTC-5",
      "2026-12-24T09:00:00.000Z",
      "Dec-24-2026 09:00:00 AM +UTC",
      "24 December 2026 9:00 GMT",
      "2026-12-24 2:30 pm +05:30",
      `${nine}123`,
    ];
    for (const text of atNine) expect(readTime(text), text).to.equal(nine);
    for (const text of ["20261224", "Dec 24, 2026", "2026-12-24 12:00 AM"]) {
      expect(readTime(text), text).to.equal(nine - 9 * 3600);
    }
    expect(["2026", "2026-1", "2026-1-1"].map(readTime)).to.deep.equal(Array(3).fill(Date.UTC(2026, 0) / 1000));
  });

  it("names the cause where it cannot read a time", () => {
    for (const [text, cause] of [
      ["20261324", "no such date"],
      ["2026-12-24 13:00 pm", "no such date or time"],
      ["1969-12-31", "before 1970"],
      ["01/02/2026", "either way round"],
      ["9:00", "lacks a date"],
      ["2026-12-24 9:00 CET", "as its offset"],
    ]) {
      expect(readTime(text), text).to.equal(undefined);
      expect(faultOfTime(text), text).to.include(cause);
    }
  });

  it("finds a hash or an address in a sentence or a URL, or says what is wrong with it", () => {
    for (const text of [
      `${HASH}.`,
      `tx: (${HASH}),`,
      `\`${HASH}\``,
      `https://etherscan.io/tx/${HASH}#eventlog`,
      `https://explorer.test/search?q=%20${HASH}&from=${ADDRESS}`,
      `${HASH.slice(0, 30)}\n  ${HASH.slice(30)}`,
      `${HASH.slice(0, 30)}\u200b${HASH.slice(30)}`,
    ]) {
      expect(readHash(text), text).to.equal(HASH);
    }
    expect(readAddress(`https://etherscan.io/address/${ADDRESS}#code`)).to.equal(ADDRESS);
    expect(readIndex("1,042.")).to.equal(1042);
    for (const [text, cause] of [
      [HASH.slice(0, -1), "has 63"],
      ["0x1c1c1c…1c1c1c", "shortened"],
      [`${HASH.slice(0, -1)}O`, '"O" is not a hex digit'],
      [`${HASH} ${HASH.replace("1", "2")}`, "several"],
    ]) {
      expect(readHash(text) ?? readAddress(text), text).to.equal(undefined);
      expect(faultOfHex(text), text).to.include(cause);
    }
  });

  it("keeps an operation's hash in its link, and takes no link that was cut short for the index alone", () => {
    const link = links.operation(270, 5, { hash: HASH, transactionHash: HASH });
    expect(parseRoute(link)).to.include({ index: 5, hash: HASH, transactionHash: HASH });
    expect(parseRoute(link.slice(0, 60)).view).to.equal("unknown");
    expect(parseRoute(`#/chains/270/operations/${HASH}`)).to.include({ view: "search", text: HASH });
    expect(ownLinkIn(`see http://prover.test/${link}.`)).to.equal(link);
  });

  it("filters by a contract's alias, and finds the contract again where the sum wraps round", () => {
    expect(parseFilter(`sender=${ADDRESS}&alias=true`).filter.sender).to.equal(`0xbcbc${"ab".repeat(16)}bcbc`);
    for (const contract of [ADDRESS, `0x${"ff".repeat(20)}`, `0x${"00".repeat(20)}`, `0xee${"00".repeat(19)}`]) {
      expect(contractBehind(aliasOf(contract))).to.equal(contract);
    }
  });

  it("names each filter that it cannot read, with the value and the cure", () => {
    const { filter, errors } = parseFilter("status=Executed&batch=0&sender=bob&since=20&until=10&utm_source=x");
    expect(filter).to.include({ status: "executed", batch: 0 });
    expect(errors).to.have.keys("sender", "until");
    expect(errors.sender).to.equal('"bob" does not work for sender: write 0x and 40 hex digits.');
  });

  it("finds its own links again, and no page for a broken one", () => {
    expect(parseRoute(links.search(270, "a&b?#/"))).to.deep.equal({ view: "search", chain: 270, text: "a&b?#/" });
    expect(parseRoute(`${links.operation(270, 0)}/`)).to.deep.equal({ view: "operation", chain: 270, index: 0 });
    expect(parseRoute(links.batches(270, 9))).to.deep.equal({ view: "batches", chain: 270, to: 9 });
    expect(parseRoute("")).to.deep.equal({ view: "chains" });
    for (const fragment of ["#/chains/x", "#/chains/1/batches/-1", "#/chains/1/other", "#/%"]) {
      expect(parseRoute(fragment).view, fragment).to.equal("unknown");
    }
  });

  it("formats the extremes that a chain can hold", () => {
    expect([-5, 59.9, 60, 3725, 90_000].map(formatDuration)).to.deep.equal(["0s", "59s", "1m", "1h 2m", "1d 1h"]);
    expect(formatTime(2 ** 53)).to.equal("Never");
    expect(formatDecimal("18446744073709551615")).to.equal("18,446,744,073,709,551,615");
  });
});
