import { expect } from "chai";
import { judgeGateway } from "../src/decisions/gateway-check.ts";

// L1 left in epoch 2 with head 4 and last batch 1, and has 20 operations. Its first 6 leaves cannot be had.
const L1 = {
  epoch: 2,
  settling: false,
  startIndex: 0,
  importedSize: 2,
  totalOperations: 20,
  firstUnexecuted: 4,
  lastBatch: 1,
  rootAt: async (size) => (size < 6 ? undefined : `root ${size}`),
  rollingHashOf: async ({ from, to }) => (from < 6 ? undefined : `hash ${from} ${to}`),
};
const entry = (more) => ({ epoch: 2, firstUnexecuted: 4, lastBatch: 1, blockNumber: 1, ...more });
const checkpoint = (treeSize, more) => ({ startIndex: 0, treeSize, root: `root ${treeSize}`, blockNumber: 1, ...more });
const batch = (number, from, to, priorityOperationsHash = `hash ${from} ${to}`) => ({
  number,
  from,
  to,
  priorityOperationsHash,
  blockNumber: 10 * number,
});
const TRUE = [batch(2, 4, 6), batch(3, 6, 9)];
const falsely = (treeSize, blockNumber) => checkpoint(treeSize, { root: "false", blockNumber });

function judge({ entries = [entry()], checkpoints = [checkpoint(10)], batches = TRUE, l1, ...before }) {
  const last = batches.at(-1);
  const reached = { firstUnexecuted: last.to, lastBatch: last.number };
  return judgeGateway({ entries, checkpoints, ...before }, { ...L1, ...l1 }, { batches, reached });
}

describe("a Gateway compared with L1", () => {
  // biome-ignore format: a table
  const CASES = [
    ["all is true", {}, undefined, 9],
    ["a false peak, and only true batches", { checkpoints: [checkpoint(10), falsely(11, 50)] }, "forged", 9],
    ["a false peak behind a larger true one", { checkpoints: [falsely(7, 50), checkpoint(10)] }, "forged", 9],
    ["a false batch, and a true one after it", { batches: [...TRUE, batch(4, 9, 10, "false"), batch(5, 10, 12)] }, "forged", 9],
    ["a batch without leaves that came after a false peak", { checkpoints: [falsely(7, 20)] }, "forged", 4],
    ["an entry that skips operations", { entries: [entry({ firstUnexecuted: 6 })] }, "forged", 4],
    ["an entry with another last batch", { entries: [entry({ lastBatch: 0 })] }, "forged", 4],
    ["an entry with L1's parent", { entries: [entry({ parent: "0x01" })], l1: { parent: "0x01" } }, undefined, 9],
    ["an entry with another parent", { entries: [entry({ parent: "0x02" })], l1: { parent: "0x01" } }, "forged", 4],
    ["an entry whose parent was taken out", { entries: [entry({ parent: null })], l1: { parent: "0x01" } }, "forged", 4],
    ["an entry with a parent where L1 knows none", { entries: [entry({ parent: "0x02" })], l1: { parent: null } }, "forged", 4],
    ["a Gateway of release 1, which keeps no parent", { entries: [entry({ parent: "ignored" })], l1: { parent: "0x01" } }, undefined, 9],
    ["a false entry of an earlier epoch", { entries: [entry({ epoch: 1, lastBatch: 0 }), entry()] }, undefined, 9],
    ["a tree with another start", { checkpoints: [checkpoint(10, { startIndex: 1, blockNumber: 50 })] }, "forged", 9],
    ["a size below the imported one", { checkpoints: [checkpoint(1, { blockNumber: 50 })] }, "forged", 9],
    ["a size whose leaves cannot be had", { checkpoints: [falsely(5, 1)] }, undefined, 9],
    ["a size that L1 has not reached", { checkpoints: [checkpoint(21, { blockNumber: 50 })] }, "ahead", 9],
    ["a batch that L1 has not reached", { batches: [...TRUE, batch(4, 9, 21)] }, "ahead", 9],
    ["an epoch that L1 has not reached", { entries: [entry(), entry({ epoch: 3 })] }, "ahead", 9],
    ["one size ahead and another false", { checkpoints: [checkpoint(21, { blockNumber: 50 }), falsely(11, 50)] }, "forged", 9],
  ];
  for (const [name, given, kind, head] of CASES) {
    it(`${kind ?? "agrees"}, with head ${head}: ${name}`, async () => {
      const { doubt, vouched } = await judge(given);
      expect([doubt?.kind, vouched.firstUnexecuted]).to.deep.equal([kind, head]);
    });
  }

  it("keeps the largest true checkpoint and all in doubt, and drops a doubt once L1 has caught up", async () => {
    const first = await judge({ checkpoints: [checkpoint(25), checkpoint(8), checkpoint(10)] });
    expect(first.checkpoints).to.deep.equal([checkpoint(25), checkpoint(10, { holds: true })]);
    const lasting = await judge({ ...first, doubt: { ...first.doubt, lasts: true } });
    expect(lasting.doubt).to.include({ kind: "ahead", lasts: true });
    const later = await judge({ ...lasting, l1: { totalOperations: 25 } });
    expect(later).to.deep.include({ doubt: undefined, checkpoints: [checkpoint(25, { holds: true })] });
  });
});
