import { expect } from "chai";
import { parseFilter } from "../src/model/filter.ts";
import { formatDecimal, formatDuration, formatTime } from "../src/model/format.ts";
import { links, parseRoute } from "../src/model/route.ts";
import { readAddress, readIndex, readTime } from "../src/model/typed-input.ts";

const ADDRESS = `0x${"ab".repeat(20)}`;

describe("explorer: what people type", () => {
  it("reads an index however it is grouped", () => {
    for (const text of ["1234567", " #1234567 ", "1,234,567", "1 234 567", "1_234_567"]) {
      expect(readIndex(text), text).to.equal(1_234_567);
    }
    for (const text of ["", "-1", "1.5", "1,23", "1e3", "0x10", "9007199254740993"]) {
      expect(readIndex(text), text).to.equal(undefined);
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
