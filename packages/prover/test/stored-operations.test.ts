import { hash } from "node:crypto";
import { expect } from "chai";
import * as fc from "fast-check";
import { onEachDatabase } from "../../../test/support/postgres.ts";
import { cleanUp, defer } from "../../../test/support/rollup.ts";
import { SEGMENT } from "../src/store/lookups.ts";
import { deleteOperations, firstIndexAt, insertRuns, readHashes, readPlace } from "../src/store/operations.ts";
import { packRuns, RUN_LENGTH, SEARCHED_FIELDS } from "../src/store/run.ts";
import { findNewestIndices, findOperations } from "../src/store/search.ts";
import { toHex } from "../src/store/sql.ts";
import { Store } from "../src/store/store.ts";

const hexOf = (text, bytes) => `0x${hash("sha256", text).slice(0, bytes * 2)}`;
const ZERO = `0x${"00".repeat(20)}`;
const FIRST = 2 ** 40 - 77;

/** Busy, middling and rare values, fields that are missing, and now and then much data. `fork` tells histories apart. */
function operationAt(index, fork) {
  const base = { index, hash: hexOf(`${fork} ${index}`, 32), timestamp: Math.floor(index / 5) };
  if (index % 1013 < 3) return base;
  const party = (name, step) =>
    index % 3001 === 5 ? ZERO : hexOf(`${name} ${index % step === 0 ? "busy" : `${fork} ${index % 701}`}`, 20);
  return {
    ...base,
    transactionHash: hexOf(`transaction ${fork} ${Math.floor(index / 3)}`, 32),
    sender: party("sender", 4),
    target: party("target", 6),
    data: `0x${"ab".repeat(index % 997 === 0 ? 20_000 : index % 4)}`,
    blockNumber: Math.floor(index / 5),
    expirationTimestamp: index + 1,
    gasLimit: BigInt(index),
    layer2Tip: 2n ** 191n + BigInt(index),
  };
}

const span = (from, to, fork) => Array.from({ length: to - from }, (_, at) => operationAt(from + at, fork));

function asGiven(stored) {
  const restore = (value) =>
    Buffer.isBuffer(value) ? toHex(value) : typeof value === "string" ? BigInt(value) : value;
  return Object.fromEntries(
    Object.entries(stored).flatMap(([name, value]) => (value === null ? [] : [[name, restore(value)]])),
  );
}

const queries = fc.record({
  ends: fc.tuple(fc.nat(), fc.nat()),
  whole: fc.boolean(),
  like: fc.tuple(fc.nat(), fc.nat(), fc.boolean()),
  fields: fc.oneof(fc.subarray(SEARCHED_FIELDS, { maxLength: 2 }), fc.constant(["sender", "target"])),
  order: fc.constantFrom("asc", "desc"),
  limit: fc.constantFrom(1, 40, 1001),
});

/** Compares every kind of read with a plain array. */
function expectSameAs(store, model, seed) {
  const pick = (number) => model[number % model.length];
  const answersAlike = ({ ends, whole, like, fields, order, limit }) =>
    store.read(async (db) => {
      const scope = { db, chain: 1 };
      const [from, last] = (whole ? [model[0], model.at(-1)] : ends.map(pick))
        .map(({ index }) => index)
        .sort((a, b) => a - b);
      const range = { from, to: last + 1 };
      const inRange = model.slice(from - model[0].index, range.to - model[0].index);
      const search = Object.fromEntries(
        fields.map((field, at) => [
          field,
          pick(like[like[2] ? at : 0])[field] ?? (field.endsWith("ash") ? hexOf("none", 32) : ZERO),
        ]),
      );
      const matches = inRange.filter((operation) => fields.every((field) => operation[field] === search[field]));
      const expected = (order === "asc" ? matches : matches.reverse()).slice(0, limit);

      const lookup = { ...range, search, order, limit };
      expect((await findOperations(scope, lookup)).map(asGiven)).to.deep.equal(expected);
      if (fields.length > 0) {
        const all = matches.map(({ index }) => index).sort((a, b) => b - a);
        const { indices, restBelow } = await findNewestIndices(scope, lookup, limit);
        expect(indices).to.deep.equal(all.filter((index) => index >= (restBelow ?? 0)));
        expect(indices.length).to.be.within(Math.min(limit, all.length), limit * RUN_LENGTH);
        expect(restBelow !== undefined).to.equal(indices.length < all.length);
      }

      const { index, timestamp, blockNumber = null, expirationTimestamp = null } = pick(like[0]);
      expect(await readPlace(scope, index)).to.deep.equal({ blockNumber, timestamp, expirationTimestamp });
      expect(await firstIndexAt(scope, range, timestamp)).to.equal(
        inRange.find((it) => it.timestamp >= timestamp)?.index ?? range.to,
      );
      const head = inRange.slice(0, 70);
      expect(await readHashes(scope, { from, to: from + head.length })).to.deep.equal(head.map((it) => it.hash));
    });
  return fc.assert(fc.asyncProperty(queries, answersAlike), { seed, numRuns: 50, endOnFailure: true });
}

describe("stored operations", () => {
  afterEach(cleanUp);

  onEachDatabase((newDatabase) => {
    async function setUp() {
      const store = await Store.open(await newDatabase());
      defer(() => store.close());
      return {
        store,
        insert: (operations, chain = 1) => store.write((db) => insertRuns({ db, chain }, packRuns(operations))),
        remove: (from, to) => store.write((db) => deleteOperations({ db, chain: 1 }, { from, to })),
        indexed: async () => {
          const rows = await store.read((db) =>
            db.selectFrom("lookups").select("segment").distinct().where("chain", "=", 1).orderBy("segment").execute(),
          );
          return rows.map(({ segment }) => segment - 2 ** 40 / SEGMENT);
        },
      };
    }

    it("read like an array, through appends, a reorg, pruning and a backlog put in front", async () => {
      const { store, insert, remove, indexed } = await setUp();
      let model = span(FIRST, 2 ** 40 + 2 * SEGMENT + 300, "a");
      await insert(span(FIRST, FIRST + 500, "other chain"), 2);
      for (let at = 0, size = 1; at < model.length; at += size, size = (size * 7) % 5003)
        await insert(model.slice(at, at + size));
      expect(await indexed()).to.deep.equal([-1, 0, 1]);
      await expectSameAs(store, model, 1);

      const fork = 2 ** 40 + SEGMENT + 1001;
      await remove(fork, Number.MAX_SAFE_INTEGER);
      model = model.slice(0, fork - FIRST);
      await expectSameAs(store, model, 2);
      const replacement = span(fork, 2 ** 40 + 2 * SEGMENT, "b");
      await insert(replacement);
      model = [...model, ...replacement];
      expect(await indexed()).to.deep.equal([-1, 0, 1]);
      await expectSameAs(store, model, 3);

      const kept = 2 ** 40 + 5003;
      await remove(0, kept);
      model = model.slice(kept - FIRST);
      expect(await store.read((db) => readPlace({ db, chain: 1 }, kept - 1))).to.equal(undefined);
      await expectSameAs(store, model, 4);

      const backlog = span(FIRST, kept, "c");
      await insert(backlog);
      expect(await indexed()).to.deep.equal([-1, 1]);
      await expectSameAs(store, [...backlog, ...model], 5);
    });

    it("keep their own data when their run is cut on both sides, and are all found in many short runs", async () => {
      const { store, insert, remove } = await setUp();
      const sender = hexOf("one", 20);
      const all = Array.from({ length: 400 }, (_, index) => ({
        index,
        hash: hexOf(`${index}`, 32),
        sender,
        data: hexOf(`${index}`, index % 7),
      }));
      await insert(all.slice(0, 32));
      for (const operation of all.slice(32)) await insert([operation]);
      await remove(9, 12);
      const find = (order) =>
        store.read((db) =>
          findOperations({ db, chain: 1 }, { from: 0, to: 400, search: { sender }, order, limit: 999 }),
        );
      expect((await find("asc")).map(asGiven)).to.deep.equal(all.toSpliced(9, 3));
      expect((await find("desc")).map(asGiven)).to.deep.equal(all.toSpliced(9, 3).reverse());
    });

    it("are not found by bytes that lie across two values", async () => {
      const { store, insert } = await setUp();
      const [a, b] = ["aa", "bb"].map((byte) => byte.repeat(10));
      await insert(
        [a + b, a + b].map((sender, index) => ({ index, hash: hexOf(`${index}`, 32), sender: `0x${sender}` })),
      );
      const find = (sender) =>
        store.read(async (db) => {
          const lookup = { from: 0, to: 2, search: { sender }, order: "asc", limit: 9 };
          return (await findOperations({ db, chain: 1 }, lookup)).map(({ index }) => index);
        });
      expect([await find(`0x${a}${b}`), await find(`0x${b}${a}`)]).to.deep.equal([[0, 1], []]);
    });

    it("do not keep their neighbours' data in memory", async () => {
      const { store, insert } = await setUp();
      await insert(
        [4, 65_536].map((bytes, index) => ({ index, hash: hexOf(`${index}`, 32), data: new Uint8Array(bytes) })),
      );
      const lookup = { from: 0, to: 1, search: {}, order: "asc", limit: 1 };
      const [{ data }] = await store.read((db) => findOperations({ db, chain: 1 }, lookup));
      expect(data.buffer.byteLength).to.be.below(65_536 + 4);
    });

    it("tell of a hole wherever it lies in the range", async () => {
      const { store, insert, remove } = await setUp();
      await insert(span(0, 100, "a"));
      await remove(40, 41);
      const read = (from, to) =>
        store
          .read((db) => readHashes({ db, chain: 1 }, { from, to }))
          .then(
            ({ length }) => length,
            ({ message }) => message,
          );
      expect([await read(0, 40), await read(41, 100)]).to.deep.equal([40, 59]);
      for (const [from, to] of [
        [0, 100],
        [40, 50],
        [30, 41],
        [40, 41],
        [90, 101],
      ])
        expect(await read(from, to)).to.include("lacks some");
    });

    // A change to how keys are made would hide every operation that an earlier release has indexed.
    it("have the look-up rows of format 1", async () => {
      const { store, insert } = await setUp();
      await insert(span(SEGMENT - 100, SEGMENT, "a"));
      const rows = await store.read((db) => db.selectFrom("lookups").selectAll().orderBy("bucket").execute());
      const text = rows.map(({ segment, bucket, entries }) => `${segment} ${bucket} ${toHex(entries)}`).join();
      expect(hash("sha256", text)).to.equal("d6e915a66dde1e84aa42c0842e5c85707f4772d34c7916f142ea5e43d6fdd761");
    });
  });
});
