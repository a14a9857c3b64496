import { expect } from "chai";
import { depthPolicy, depthsOf } from "../src/views/depths.ts";

const block = (number, seconds = 12) =>
  number === undefined ? undefined : { number, timestamp: 1_700_000_000 + number * seconds };

function depths({ layer = "l1", development = false, head = 1000, final = 936, safe, seconds, ...settings }) {
  const blocks = [head, final ?? undefined, safe].map((number) => block(number, seconds));
  return depthsOf(depthPolicy(layer, development, settings), ...blocks);
}

describe("depths", () => {
  const development = true;
  // The setting, then the last block that is confirmed and the last whose messages are carried.
  const cases = [
    ["wait for finality by default", {}, 936, 936],
    ["count confirmations from the head, and still carry only what is final", { confirmations: 3 }, 997, 936],
    ["confirm nothing on a chain shorter than the count", { confirmations: 2000 }, -1, 936],
    ["take the safe tag", { confirmations: "safe", safe: 968 }, 968, 936],
    ["take the finalized block for a safe tag that is missing", { confirmations: "safe" }, 936, 936],
    ["never confirm past the head", { confirmations: "safe", safe: 1002 }, 1000, 936],
    ["confirm nothing without a finalized block", { final: null }, -1, -1],
    ["move the head up to a tag that has passed it", { confirmations: 0, final: 1001 }, 1001, 1001],
    ["need no confirmations on a Gateway", { layer: "gateway", confirmations: 50 }, 1000, 936],
    ["wait for nothing on a development chain", { development }, 1000, 1000],
    ["keep a stated count on a development chain", { development, confirmations: 3 }, 997, 997],
    ["keep a stated tag on a development chain", { development, confirmations: "finalized" }, 936, 936],
    ["keep a stated finality depth on a development chain", { development, finalityDepth: 64 }, 1000, 936],
    ["keep it on a development Gateway too", { development, layer: "gateway", finalityDepth: 64 }, 1000, 936],
  ];
  for (const [name, setting, confirmedBlock, carriedBlock] of cases)
    it(name, () => expect(depths(setting)).to.include({ confirmedBlock, carriedBlock }));

  it("prefer a stated finality depth to the tag on L1, and the tag on a Gateway", () => {
    const usesTag = (layer, finalityDepth) => depthPolicy(layer, false, { finalityDepth }).usesTag;
    expect([usesTag("l1"), usesTag("l1", 5), usesTag("gateway", 5)]).to.deep.equal([true, false, true]);
  });

  const stalls = [
    ["Ethereum's three epochs", { final: 904 }, false],
    ["a tag over an hour old", { final: 699 }, true],
    ["no tag at all", { final: null }, true],
    ["thousands of quick blocks", { head: 5000, final: 0, seconds: 0.25 }, false],
    ["a few blocks of a quiet chain, hours apart", { final: 995, seconds: 7200 }, false],
    ["a stated depth of hours", { finalityDepth: 900, final: 100 }, false],
    ["that depth, between two readings of its block", { finalityDepth: 900, final: 99 }, false],
    ["that depth, if its block stands still", { finalityDepth: 900, final: 3 }, true],
    ["a development chain that waits for no finality", { development, final: 0 }, false],
    ["one that does, whatever its timestamps", { development, confirmations: "finalized", final: 0, seconds: 0 }, true],
  ];
  for (const [name, setting, stalled] of stalls)
    it(`see ${stalled ? "a" : "no"} stall in ${name}`, () => expect(depths(setting).finalityStalled).to.equal(stalled));
});
