import { expect } from "chai";
import { packRuns, unpackRun } from "../src/store/run.ts";
import { Fold } from "../src/watcher/fold.ts";

const HASH = `0x${"aB".repeat(32)}`;

/** A fold whose adapter gives each log's `fields`, as a user's JavaScript might. */
function newFold() {
  const decodeLog = ({ logIndex, fields }) => ({ type: "operation", index: logIndex, hash: HASH, ...fields });
  const fold = new Fold({ adapter: { decodeLog }, origin: {} }, { blockNumber: 0, totalOperations: 0 }, 0);
  const add = (count, fields, place) => {
    const log = (at) => ({
      topics: [],
      data: "0x",
      blockNumber: 1,
      blockHash: HASH,
      transactionHash: HASH,
      logIndex: fold.counters.totalOperations + at,
      fields,
      ...place,
    });
    fold.add(Array.from({ length: count }, (_, at) => log(at)));
  };
  return { fold, add };
}

describe("a fold", () => {
  const faults = {
    index: [1n, "0"],
    hash: [undefined, HASH.slice(0, -2), HASH.replace("aB", "zz"), HASH.replace("0x", "00")],
    sender: [null, "0x", HASH, new Uint8Array(19)],
    target: [`0x${"1".repeat(39)}g`],
    data: [5, "0x123", "0x12zz", "12"],
    timestamp: [1n, 0.5],
    expirationTimestamp: [1n],
  };
  for (const [name, values] of Object.entries(faults))
    it(`refuses an adapter's ${name} that the store could not hold, and names it`, () => {
      for (const value of values)
        expect(() => newFold().add(1, { [name]: value }), String(value)).to.throw(`as ${name}`);
    });

  it("refuses a node's transaction hash that is not hex", () => {
    expect(() => newFold().add(1, {}, { transactionHash: HASH.replace("aB", "zz") })).to.throw("names no transaction");
  });

  it("gives operations that pack with their times, also one that got its time later", () => {
    const { fold, add } = newFold();
    add(70, { timestamp: 5 });
    add(1, {});
    add(40, { timestamp: 7 });
    fold.operations.find(({ timestamp }) => !timestamp).timestamp = 6;
    const times = packRuns(fold.operations).flatMap((run) =>
      unpackRun(run, () => true).map(({ timestamp }) => timestamp),
    );
    expect(times).to.deep.equal([...Array(70).fill(5), 6, ...Array(40).fill(7)]);
  });
});
