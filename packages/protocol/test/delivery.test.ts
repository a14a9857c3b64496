import { encodeHeader } from "@priority-tree/client";
import { expect } from "chai";
import { keccak256, zeroAddress, zeroHash } from "viem";
import { deliveryAt, deliveryInWords, roughly } from "../src/moves/delivery.ts";

const [NOW, DAY] = [1_800_000_000, 86_400];
const call = { to: zeroAddress };

describe("what a message waits for", () => {
  const ready = { waitingFor: "relay", reason: "Ready.", call, takes: 0 };
  const anchor = (takes) => ({ waitingFor: "anchor", reason: "Behind.", takes });
  const unserved = { waitingFor: "node", reason: "No state.", stalled: true };
  const young = { unsettled: { reachedAt: 200, stalled: false } };
  const frozen = { unsettled: { reachedAt: 200, stalled: true } };
  const later = (seconds, layer) => ({ headTime: 1000 + seconds, layer });

  for (const [name, action, departure, waitingFor, takes, stalled, isDue = false] of [
    ["a call is due once the message is final", ready, {}, "relay", 0, false, true],
    ["no call is due before that", ready, young, "finality", 800, false],
    ["a push takes its time after finality", { ...anchor(900), call }, young, "finality", 1700, false],
    ["an anchor that is quicker than finality", anchor(180), young, "finality", 800, false],
    ["an anchor that is slower than finality", anchor(7 * DAY), young, "anchor", 7 * DAY, false],
    ["a node that names no final block", ready, { unsettled: { stalled: false } }, "finality", undefined, false],
    ["finality that has stopped", anchor(7 * DAY), frozen, "finality", undefined, true],
    ["a node without the state, even before finality", unserved, young, "node", undefined, true],
    ["a record after 8 days", anchor(60), later(8 * DAY, "gateway"), "anchor", 60, false],
    ["a record after 15 days", anchor(60), later(15 * DAY, "gateway"), "anchor", undefined, true],
    ["an entry after 3 hours", anchor(60), later(3 * 3600, "l1"), "anchor", undefined, true],
    ["an old message that can go now", ready, later(DAY, "l1"), "relay", 0, false, true],
  ]) {
    it(name, () => {
      const delivery = deliveryAt(action, { layer: "l1", block: 9, sentAt: 1000, headTime: 1000, ...departure }, NOW);
      expect(delivery).to.include({ waitingFor, stalled, expectedAt: takes === undefined ? undefined : NOW + takes });
      expect(delivery.call).to.equal(isDue ? call : undefined);
    });
  }

  it("is told in round figures", () => {
    expect([0, 100, 3600, 3 * 3600, 6.6 * DAY].map(roughly).join()).to.equal(
      "a minute,2 minutes,60 minutes,3 hours,7 days",
    );
    expect(deliveryInWords({ reason: "Behind.", expectedAt: NOW + 7 * DAY }, NOW)).to.equal(
      "Behind. Expect about 7 days more, until 2027-01-22T08:00Z.",
    );
    expect(deliveryInWords({ reason: "Ready.", expectedAt: NOW - 5 }, NOW)).to.equal("Ready.");
  });
});

describe("a header", () => {
  const emptyTrie = keccak256("0x80");
  const mainnetGenesis = {
    hash: "0xd4e56740f876aef8c010b86a40d5f56745a118d0906a34e69aec8c0db1cb8fa3",
    parentHash: zeroHash,
    sha3Uncles: keccak256("0xc0"),
    miner: zeroAddress,
    stateRoot: "0xd7f8974fb5ac78d9ac099b9ad5018bedc2ce0a72dad1827a1709da30580f0544",
    transactionsRoot: emptyTrie,
    receiptsRoot: emptyTrie,
    logsBloom: `0x${"00".repeat(256)}`,
    difficulty: "0x400000000",
    number: "0x0",
    gasLimit: "0x1388",
    gasUsed: "0x0",
    timestamp: "0x0",
    extraData: "0x11bbe8db4e347b4e8c937c1c8370e4b5ed33adb3db69cbdb7a38e1e50b1b82fa",
    mixHash: zeroHash,
    nonce: "0x0000000000000042",
  };

  it("is encoded whatever else a node adds, and only if it hashes to its block", () => {
    const header = encodeHeader({ ...mainnetGenesis, baseFeePerGas: null, l1BlockNumber: "0x5" });
    expect(keccak256(header)).to.equal(mainnetGenesis.hash);
    expect(encodeHeader({ ...mainnetGenesis, gasUsed: "0x1" })).to.equal(undefined);
  });
});
