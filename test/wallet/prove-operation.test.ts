import { proveOperation } from "@priority-tree/client";
import { chooseTreeSize, PriorityTree } from "@priority-tree/tree";
import { expect } from "chai";
import * as fc from "fast-check";
import { keccak256, toHex } from "viem";
import { cleanUp, deployRollup, startNode } from "../support/rollup.ts";
import { failure, limitingLogsTo, watchedClient } from "./support.ts";

const SEED = 26;

describe("proveOperation", () => {
  let node, fresh, imported;

  /** An inbox that starts from `importedSize` leaves, and a tree that holds all of them. */
  async function fill({ startIndex, importedSize }, ...counts) {
    const tree = new PriorityTree({ startIndex });
    for (let leaf = 0; leaf < importedSize; leaf++) tree.append(keccak256(toHex(leaf)));
    const peaks = tree.peaksAt(importedSize);
    const commitment = { startIndex, treeSize: importedSize, firstUnexecuted: startIndex, peaks };
    const rollup = await deployRollup(node, { commitment });
    const operations = new Map();
    async function request(count) {
      for (const { index, hash, operation } of await rollup.request(count)) {
        operations.set(index, { operation, block: await node.head() });
        tree.append(hash);
      }
    }
    for (const count of counts) await request(count);
    return { inbox: rollup.address, startIndex, importedSize, tree, operations, request };
  }

  async function expectProof(client, { inbox, tree, operations, ...origin }, index, more = {}) {
    const treeSize =
      more.treeSize ?? chooseTreeSize({ ...origin, to: index + 1, totalOperations: tree.totalOperations });
    expect(await proveOperation(client, { inbox, index, ...more }), `${index} at ${treeSize}`).to.eql({
      operation: operations.get(index).operation,
      proof: tree.prove(index, index + 1, treeSize),
    });
  }

  /** The positions on both sides of the import, of each window, of the recent sizes and of the tail. */
  function boundariesOf({ importedSize, tree: { size } }) {
    const windows = Array.from({ length: size / 128 + 1 }, (_, window) => window * 128);
    const near = [importedSize, ...windows, size - 128, size].flatMap((edge) => [edge - 1, edge, edge + 1]);
    return [...new Set(near)].filter((position) => position >= importedSize && position < size);
  }

  before(async () => {
    node = await startNode();
    fresh = await fill({ startIndex: 0, importedSize: 0 }, 1, 100, 60, 139);
    imported = await fill({ startIndex: 7, importedSize: 1011 }, 5, 200, 190);
  });
  after(cleanUp);

  it("equals the tree's proof on both sides of every boundary, after an import too", async () => {
    for (const chain of [fresh, imported]) {
      for (const position of boundariesOf(chain))
        await expectProof(watchedClient(node), chain, chain.startIndex + position);
    }
  });

  it("equals it against any size that a Gateway may hold, from any block, under any limit on logs", async () => {
    const head = await node.head();
    const cases = [fresh, imported].map((chain) => {
      const position = fc.oneof(
        fc.constantFrom(...boundariesOf(chain)),
        fc.integer({ min: chain.importedSize, max: chain.tree.size - 1 }),
      );
      return fc.tuple(fc.constant(chain), position, position);
    });
    const block = fc.option(fc.nat(head + 3), { nil: undefined, freq: 2 });
    const limit = fc.constantFrom(1, 3, Infinity);
    const property = fc.asyncProperty(fc.oneof(...cases), block, limit, ([chain, a, b], fromBlock, blocks) =>
      expectProof(watchedClient(node, { refuse: limitingLogsTo(blocks) }), chain, chain.startIndex + Math.min(a, b), {
        treeSize: Math.max(a, b) + 1,
        fromBlock,
      }),
    );
    // The first leaf has a sibling at every level: full, partly filled, and padding.
    const examples = [1024, 1025, 1152, 1281, 1405].map((last) => [[imported, 1011, last], undefined, Infinity]);
    await fc.assert(property, { seed: SEED, numRuns: 40, examples: [...examples, [[fresh, 0, 0], 0, 1]] });
  });

  it("makes no more calls, and reads no more logs, behind a longer backlog", async () => {
    const chain = await fill({ startIndex: 0, importedSize: 0 }, 140, 260);
    const costs = () =>
      Promise.all(
        [{}, { refuse: limitingLogsTo(2), fromBlock: chain.operations.get(130).block }].map(
          async ({ refuse, ...from }) => {
            const client = watchedClient(node, { refuse });
            await expectProof(client, chain, 130, from);
            return client.seen;
          },
        ),
      );
    await node.mine(1000);
    const before = await costs();
    expect(before[0]).to.eql({ calls: 6, logs: 128 });
    await chain.request(800);
    await node.mine(50);
    expect(await costs()).to.eql(before);
  });

  it("finds an old operation by the inbox's counter, or else by going back, where logs are limited", async () => {
    await node.mine(Math.max(0, 1100 - (await node.head())));
    const refuse = limitingLogsTo(40);
    const [archive, pruned] = [watchedClient(node, { refuse }), watchedClient(node, { refuse: lacksOldState })];
    const head = await node.head();
    function lacksOldState(method, params) {
      return method === "eth_call" && params[1] < head ? "missing trie node" : refuse(method, params);
    }
    for (const client of [archive, pruned]) await expectProof(client, fresh, 3);
    expect(archive.seen.calls).to.be.below(pruned.seen.calls);
  });

  it("refuses what is older than the inbox, yet to come, or outside the size", async () => {
    const refusal = (more) => failure(proveOperation(watchedClient(node), { inbox: imported.inbox, ...more }));
    expect(await refusal({ index: 1017 })).to.match(/^older_than_inbox: .* first is 1018/);
    expect(await refusal({ index: 3 })).to.match(/^older_than_inbox/);
    expect(await refusal({ index: 1413n })).to.match(/^unknown_operation: .* number 1413/);
    expect(await refusal({ index: -1 })).to.match(/^TypeError: index/);
    expect(await refusal({ index: 1020, treeSize: 1013 })).to.match(/^RangeError: treeSize must be from 1014 to 1406/);
    expect(await refusal({ index: 1020, treeSize: 1407 })).to.match(/^RangeError/);
  });

  it("believes no node that drops a log or gives another inbox's, and reports one that fails", async () => {
    const prove = (options) => failure(proveOperation(watchedClient(node, options), { inbox: fresh.inbox, index: 3 }));
    const editing = (change) => ({ edit: (method, result) => (method === "eth_getLogs" ? change(result) : result) });
    const without5 = (logs) => logs.filter(({ topics }) => Number(topics[1]) !== 5);
    expect(await prove(editing(without5))).to.equal("logs_missing: The node has no log of operation 5.");

    const twin = await deployRollup(node);
    const { logs } = await node.send(twin.requestTransaction(1, { data: "0x99" }));
    const swapped = (real) => [...real, { ...real[0], data: logs[0].data }];
    expect(await prove(editing(swapped))).to.match(/^logs_missing: .* do not lead to the inbox's root/);
    expect(await prove({ refuse: (method) => method === "eth_getLogs" && "No logs here." })).to.include(
      "No logs here.",
    );
  });
});
