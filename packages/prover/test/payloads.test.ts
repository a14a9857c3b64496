import { MAX_TRANSACTION_BYTES } from "@priority-tree/client";
import { expect } from "chai";
import * as fc from "fast-check";
import { size, zeroHash } from "viem";
import { inboxAdapter } from "../src/adapters/inbox.ts";
import { coveredRuns, payloadOf, payloadRuns, usablePayloads } from "../src/decisions/payloads.ts";
import { roomForPayload } from "../src/decisions/route.ts";

/** From words like `1-3`, or `1-3!` for one that was refused. */
const payloadsOf = (text, size = 65) =>
  [...text.matchAll(/(\d+)-(\d+)(!?)/g)].map(([, first, last, mark]) => ({
    firstBatch: Number(first),
    lastBatch: Number(last),
    size,
    refusal: mark || null,
  }));
const inWords = (payloads) => payloads.map((it) => (it ? `${it.firstBatch}-${it.lastBatch}` : "none")).join(" ");
const batchesOf = (count, operations = 1) =>
  Array.from({ length: count }, (_, at) => ({ number: at + 1, from: at * operations, to: (at + 1) * operations }));

describe("the runs that payloads allow", () => {
  for (const [name, text, { size, layer = "l1", known = 6, least = 1, most = 6 }, expected] of [
    ["end only where a payload does", "1-2 3-3 4-6", {}, ["1-2", "1-2 3-3", "1-2 3-3 4-6"]],
    ["stop at a gap", "1-1 3-4", {}, ["1-1"]],
    ["take either of two that overlap", "1-1 2-2 1-3 3-4", {}, ["1-1", "1-1 2-2", "1-3", "1-1 2-2 3-4"]],
    ["go round a refused one", "1-1! 2-2 1-3", {}, ["1-3"]],
    ["try a refused one if there is no other", "1-1! 2-2", {}, ["1-1", "1-1 2-2"]],
    ["keep to the usual length", "1-2 3-4", { most: 3 }, ["1-2"]],
    ["pass it for one payload", "1-4 5-5", { most: 3 }, ["1-4"]],
    ["meet a hatch's quota", "1-1 2-4", { least: 2, most: 2 }, ["1-1 2-4"]],
    ["end where the transaction is full", "1-1 2-2 3-3", { size: 50_000 }, ["1-1", "1-1 2-2"]],
    ["wait for the first payload", "2-3", {}, ["verifier", "Batch 1 has no payload"]],
    ["wait for the one that a quota needs", "1-2", { least: 3 }, ["verifier", "Batch 3 has no payload"]],
    ["wait for what a Gateway lacks", "1-3", { layer: "gateway", known: 2 }, ["checkpoint", "batches 1 to 3"]],
    ["refuse one that fitted only L1", "1-1", { layer: "gateway", size: 100_000 }, ["revert", "no room for batch 1"]],
  ]) {
    it(name, () => {
      const { runs, wait } = payloadRuns({ layer, waiting: batchesOf(6), known }, payloadsOf(text, size), {
        least,
        most,
      });
      if (!wait) return void expect(runs.map(({ payloads }) => inWords(payloads))).to.eql(expected);
      expect([runs, wait.waitingFor]).to.eql([[], expected[0]]);
      expect(wait.reason).to.include(expected[1]);
    });
  }

  it("fit a transaction when the payload takes all its room, with the longest paths", () => {
    const longestPaths = 2 * 64 * 32;
    for (const [layer, count, operations] of [
      ["l1", 1, 3500],
      ["l1", 600, 0],
      ["gateway", 1, 2800],
      ["gateway", 7, 100],
    ]) {
      const batches = batchesOf(count, operations).map((batch) => ({
        ...batch,
        priorityOperationsHash: zeroHash,
        commitment: zeroHash,
      }));
      batches[count - 1].payload = `0x${"ff".repeat(roomForPayload(layer, batches))}`;
      const proof = { treeSize: 0, leftPath: [], rightPath: [], itemHashes: [] };
      const bytes = size(inboxAdapter.encodeExecution(batches, proof, {})) + count * operations * 32 + longestPaths;
      expect(bytes).to.be.within(MAX_TRANSACTION_BYTES[layer] - 3000, MAX_TRANSACTION_BYTES[layer] - 200);
    }
  });
});

describe("the payload that a batch shows", () => {
  const shown = (payloads, head, count = 4) =>
    batchesOf(count).map(({ number }) => payloadOf(number, usablePayloads(payloads, head)));

  for (const [name, text, head, expected] of [
    ["is there before those of earlier batches", "3-4", 0, "none none 3-4 3-4"],
    ["is one that is not refused, if there is any", "1-1! 1-2 3-3!", 0, "1-2 1-2 3-3 none"],
    ["stays once it has executed", "1-2", 2, "1-2 1-2 none none"],
    ["is none that an execution has overtaken", "1-3", 1, "none none none none"],
    ["is none that the batches before it can never lead to", "1-2 2-4", 0, "1-2 1-2 none none"],
  ])
    it(name, () => expect(inWords(shown(payloadsOf(text), head))).to.equal(expected));

  it("is missing or refused for the first batch that no run reaches, whatever was put", async () => {
    const put = fc.option(fc.record({ more: fc.nat(3), refusal: fc.constantFrom(null, null, "wrong") }));
    const property = fc.property(fc.array(put, { minLength: 8, maxLength: 8 }), fc.nat(3), (puts, head) => {
      const payloads = puts.flatMap((it, at) =>
        it ? [{ firstBatch: Math.max(1, at + 1 - it.more), lastBatch: at + 1, refusal: it.refusal }] : [],
      );
      const good = payloads.filter(({ refusal }) => refusal === null);
      const reach = head + (coveredRuns(head + 1, good).at(-1)?.count ?? 0);
      const refusals = shown(payloads, head, 9).map((payload) => payload?.refusal);
      expect(refusals.slice(head, reach)).to.eql(Array(reach - head).fill(null));
      expect(refusals[reach]).not.to.equal(null);
    });
    await fc.assert(property, { seed: 25, numRuns: 500 });
  });
});
