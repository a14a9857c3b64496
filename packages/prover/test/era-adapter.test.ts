import { existsSync, readFileSync } from "node:fs";
import { eraAdapter } from "@priority-tree/prover";
import { PriorityTree } from "@priority-tree/tree";
import { expect } from "chai";

const folder = new URL("../../../../shared/data/", import.meta.url);
const recorded = (name) => JSON.parse(readFileSync(new URL(name, folder), "utf8"));
const decode = (log) => eraAdapter.decodeLog(log, { l2ChainId: 324 });

(existsSync(folder) ? describe : describe.skip)("the Era adapter on recorded logs", () => {
  it("decodes each, from 2023 on", () => {
    const logs = recorded("era-logs.json");
    expect(logs).not.to.be.empty;
    for (const { expected, ...log } of logs) {
      expect(decode(log)).to.include({
        index: Number(expected.txId),
        hash: expected.txHash,
        timestamp: Number(expected.expirationTimestamp),
      });
    }
  });

  it("refuses each once a bit of its transaction is flipped", () => {
    for (const log of recorded("era-logs.json")) {
      const at = 2 + 64 * 9 - 1;
      const data =
        log.data.slice(0, at) + (Number.parseInt(log.data[at], 16) ^ 1).toString(16) + log.data.slice(at + 1);
      expect(() => decode({ ...log, data })).to.throw("hash does not match");
    }
  });

  it("arrives at the root that the diamond stored", () => {
    const logs = recorded("era-logs.json");
    const { address, root } = recorded("era-roots.json").find((record) =>
      logs.some((log) => log.address === record.address),
    );
    const tree = new PriorityTree();
    for (const log of logs.filter((one) => one.address === address)) tree.append(decode(log).hash);
    expect(tree.root()).to.equal(root);
  });
});
