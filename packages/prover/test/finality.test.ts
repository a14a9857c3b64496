import { expect } from "chai";
import { advanceFinality, afterEmptyBlocks } from "../src/decisions/finality.ts";

const mark = (blockNumber, totalOperations, firstUnexecuted, lastBatch) => ({
  blockNumber,
  blockHash: `hash ${blockNumber}`,
  totalOperations,
  firstUnexecuted,
  lastBatch,
});
const block = (number) => ({ number, hash: `hash ${number}` });

/** Batch 1 is final as of block 10. Batch 2 executed in block 15, and batch 3 in block 20, where the cursor is. */
const [FINAL, MIDDLE, CURSOR] = [mark(10, 5, 2, 1), mark(15, 7, 4, 2), mark(20, 9, 6, 3)];
const recordWith = ({ l1, ...more } = {}) => ({
  checkedOperations: 9,
  confirmedOperations: 5,
  finalizedBatch: 1,
  finalizedOperations: 2,
  l1: { cursor: CURSOR, finalized: FINAL, ...l1 },
  ...more,
});

const link = { chainId: 505, inbox: "0x1" };
const away = (epoch) => ({
  l1: { move: { epoch: 2, settling: false, link } },
  gateway: {
    chainId: 505,
    address: "0x1",
    move: { epoch, settling: true },
    cursor: mark(90, 0, 9, 5),
    finalized: mark(0, 0, 0, 0),
  },
});
const onGateway = { name: "gateway", finalized: block(80), atFinalized: mark(70, 0, 8, 4), atConfirmed: CURSOR };

describe("what is final", () => {
  // The record and the depths, then confirmed operations, the final batch, its end, the layer's final block, and events.
  const cases = {
    "stays without a tag": [{}, {}, [5, 1, 2, 10], []],
    "stays when the tag moves backwards": [
      {},
      { finalized: block(3), atFinalized: mark(1, 0, 0, 0) },
      [5, 1, 2, 10],
      [],
    ],
    "takes the counters at the tag's block": [
      {},
      { finalized: block(17), atFinalized: MIDDLE },
      [5, 2, 4, 17],
      ["finalized 2 3"],
    ],
    "never passes the cursor": [{}, { finalized: block(99), atFinalized: CURSOR }, [5, 3, 6, 20], ["finalized 2 4"]],
    "moves over blocks without a mark": [{}, { finalized: block(12) }, [5, 1, 2, 12], []],
    "confirms the operations at the confirmed block": [{}, { atConfirmed: MIDDLE }, [7, 1, 2, 10], ["confirmed 5 7"]],
    "confirms only what a root has vouched for": [
      { checkedOperations: 6 },
      { atConfirmed: CURSOR },
      [6, 1, 2, 10],
      ["confirmed 5 6"],
    ],
    "takes no confirmation back": [{ confirmedOperations: 9 }, { atConfirmed: MIDDLE }, [9, 1, 2, 10], []],
    "tells of batches that executed": [{}, { lastBatchBefore: 1 }, [5, 1, 2, 10], ["executed 2 4"]],
    "falls with a forced resume": [
      { finalizedBatch: 5, finalizedOperations: 9 },
      { lastBatchBefore: 5 },
      [5, 3, 6, 10],
      ["reorg 3 9"],
    ],
    "follows the Gateway that hosts the chain": [
      away(2),
      { ...onGateway, lastBatchBefore: 5 },
      [5, 4, 8, 80],
      ["finalized 2 5"],
    ],
    "ignores a Gateway of an earlier stay": [away(1), onGateway, [5, 1, 2, 80], []],
  };
  for (const [name, [fields, depths, counts, told]] of Object.entries(cases)) {
    it(name, () => {
      const before = recordWith(fields);
      const [record, events] = advanceFinality(before, { name: "l1", lastBatchBefore: 3, ...depths });
      const { blockNumber } = record[depths.name ?? "l1"].finalized;
      expect([
        record.confirmedOperations,
        record.finalizedBatch,
        record.finalizedOperations,
        blockNumber,
      ]).to.deep.equal(counts);
      expect(events.map(({ type, from, to }) => `${type} ${from} ${to}`)).to.deep.equal(told);
      expect(before).to.deep.equal(recordWith(fields));
    });
  }

  // The record and the tag, then the final block after empty blocks up to 30, or undefined if the step must be stored.
  const empty = {
    "while the tag stands still": [{ confirmedOperations: 9 }, 10, 10],
    "while all is final": [{ confirmedOperations: 9, l1: { finalized: CURSOR } }, 25, 25],
    "when a batch may have become final": [{ confirmedOperations: 9 }, 11, undefined],
    "when an operation may have been confirmed": [{}, 10, undefined],
  };
  for (const [name, [fields, tag, final]] of Object.entries(empty)) {
    it(`has empty blocks ${final ? "passed over" : "stored"} ${name}`, () => {
      const record = recordWith(fields);
      const layer = afterEmptyBlocks(record, "l1", record.l1, mark(30, 9, 6, 3), block(tag));
      expect(layer && [layer.verifiedBlock, layer.finalized.blockNumber]).to.deep.equal(final && [30, final]);
    });
  }
});
