import { aliasAddress, decodeReceipt, hashOperation, ProverClient } from "@priority-tree/client";
import { expect } from "chai";
import { admin, cleanUp, deployRollup, startNode } from "../support/rollup.ts";

describe("the client's helpers", () => {
  after(cleanUp);

  it("hash, alias and decode as the contract does, whatever the letter case", async () => {
    const node = await startNode();
    const rollup = await deployRollup(node);
    const receipt = await node.send(rollup.requestTransaction(2));
    const [, { index, hash, operation }] = decodeReceipt(receipt, ` ${rollup.address.toUpperCase()} `);
    expect(index).to.equal(1);
    expect(hashOperation(270, index, { ...operation, target: operation.target.toUpperCase() })).to.equal(hash);
    expect(hashOperation(271, index, operation)).not.to.equal(hash);
    expect(operation.sender).to.equal(aliasAddress(node.spammer.address));
    expect(decodeReceipt(receipt, admin.address)).to.deep.equal([]);
  });

  it("wrap an alias around, and refuse what is no address or URL", () => {
    expect(aliasAddress(`0x${"f".repeat(40)}`)).to.equal("0x1111000000000000000000000000000000001110");
    expect(() => aliasAddress("0x1234")).to.throw("40 hex digits");
    expect(() => new ProverClient({ url: "localhost:8480" })).to.throw("http://");
  });
});
