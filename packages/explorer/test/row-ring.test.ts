import { expect } from "chai";
import * as fc from "fast-check";
import {
  addNewer,
  addOlder,
  positionAfter,
  RING_ROWS,
  refreshRange,
  sliceRing,
  startRing,
} from "../src/model/row-ring.ts";
import { pageOf } from "./pages.ts";

const limit = 300;
const operations = (from, to) => Array.from({ length: to - from }, (_, n) => ({ index: 3 * (from + n), data: "0x" }));
const indices = (rows) => rows.map((row) => row.index);

describe("explorer: the ring of rows", () => {
  it("is always a bounded, unbroken run of the matches, and knows what lies beyond each end", async () => {
    const step = fc.oneof(fc.constantFrom("older", "older", "newer"), fc.integer({ min: 0, max: 2 * limit }));
    const walk = (steps) => {
      const stored = operations(0, 2500);
      let ring = startRing(pageOf(stored, { limit }));
      for (const next of steps) {
        if (next === "older" && ring.older !== undefined) {
          ring = addOlder(ring, pageOf(stored, { to: ring.older, limit }));
        } else if (next === "newer" && ring.newer !== undefined) {
          ring = addNewer(ring, pageOf(stored, { from: ring.newer, limit, order: "asc" }));
        } else if (typeof next === "number") {
          stored.push(...operations(stored.length, stored.length + next));
          const range = { from: ring.rows[20].index, to: ring.newer === undefined ? undefined : ring.rows[5].index };
          ring = refreshRange(ring, range, pageOf(stored, { ...range, limit }));
        }
        const covered = stored.filter(({ index }) => index >= (ring.older ?? 0) && index < (ring.newer ?? Infinity));
        expect(indices(ring.rows).join()).to.equal(indices(covered).reverse().join());
        expect(ring.rows.length).to.be.at.most(RING_ROWS);
      }
    };
    await fc.assert(fc.property(fc.array(step, { minLength: 30, maxLength: 60 }), walk), { seed: 8, numRuns: 50 });
  });

  it("knows what lies beyond a slice of itself, and finds a row again among others", () => {
    const stored = operations(0, 100);
    const ring = startRing(pageOf(stored, { limit }));
    const slice = sliceRing(ring, 10, 30);
    const grown = addNewer(slice, pageOf(stored, { from: slice.newer, limit, order: "asc" }));
    expect(addOlder(grown, pageOf(stored, { to: slice.older, limit })).rows).to.deep.equal(ring.rows);
    expect(sliceRing(ring, 0, 200)).to.deep.equal({ ...ring, newer: undefined });
    expect(positionAfter(slice, grown, 2.5)).to.equal(12.5);
    expect([5, 50].map((position) => positionAfter(ring, slice, position))).to.deep.equal([0, 20]);
  });

  it("lets go of the rows below one that has stopped matching", () => {
    const ring = startRing(pageOf(operations(0, 100), { limit }));
    const range = { from: ring.rows[20].index };
    const fresh = refreshRange(ring, range, pageOf(operations(98, 100), { ...range, limit }));
    expect(fresh).to.deep.include({ rows: [{ index: 297 }, { index: 294 }], older: range.from });
  });
});
