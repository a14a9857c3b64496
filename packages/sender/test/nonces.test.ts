import { expect } from "chai";
import { afterUse, NO_FAILURES, raisedGas, waitAfterFailures } from "../src/failures.ts";
import { planNonces } from "../src/nonces.ts";

describe("what to do with each open nonce, when 5 are mined", () => {
  const own = (nonce, age = 0, more = {}) => ({ nonce, signedFor: "own", age, idle: age, sawBlock: true, ...more });
  const other = (nonce, age) => own(nonce, age, { signedFor: "other" });

  // biome-ignore format: It is a table.
  for (const [name, open, key, actions, stuck, gap] of [
    ["settles the used and pushes the rest", [own(4), own(5), own(6)], {}, "settle push push"],
    ["calls the first overdue one stuck", [own(5, 1), own(6, 1)], {}, "push push", 5],
    ["calls nothing stuck that no block has passed over", [own(5, 9, { sawBlock: false })], { pooled: 6 }, "push"],
    ["calls stuck what the pool lacks, block or no block", [own(5, 1, { sawBlock: false })], { pooled: 5 }, "push", 5],
    ["leaves a gap alone at first", [own(7)], {}, "push"],
    ["fills a gap from the bottom once ours is overdue", [own(7, 1)], {}, "push", 7, 5],
    ["cancels what a pool holds in the gap", [own(7, 1)], { pooled: 8 }, "push", 7, 5],
    ["does not, if it may outbid nobody", [own(7, 1)], { pooled: 8, outbidsOthers: false }, "push", 7],
    ["fills one nonce at a time", [own(5, 0, { signedFor: "filler" }), own(7, 2)], {}, "push push", 7],
    ["abandons what lies past the widest gap", [own(22, 1)], {}, "abandon"],
    ["abandons nothing before it is overdue", [own(22)], {}, "pass-on"],
    ["neither abandons nor cancels its way up to what only the pool's count reaches", [own(500, 1)], { pooled: 501 }, "push", 500],
    ["abandons nothing that our other nonces reach", [own(5), own(20), own(35, 1)], {}, "push push push", 35],
    ["passes on another prover's bytes, and leaves it their outcome", [other(4), other(5, 3)], { shared: true }, "leave pass-on", 5],
    ["takes over from a prover that is gone", [other(4, 11), other(5, 11), other(6, 11)], { shared: true }, "settle clear pass-on", 5],
    ["clears an overdue nonce of a chain that is served no more", [other(5, 1)], {}, "clear", 5],
  ]) {
    it(name, () => {
      const plan = planNonces(open, { mined: 5, pooled: 5, shared: false, outbidsOthers: true, ...key });
      expect(plan).to.deep.equal({ actions: actions.split(" "), stuck, gap });
    });
  }
});

describe("transactions that are paid for and fail", () => {
  const failed = { succeeded: false, gasUsed: 90n, gas: 90n };
  const passed = (gasUsed) => ({ succeeded: true, gasUsed, gas: 150n });
  const times = (count, use) => new Array(count).fill(use);

  // biome-ignore format: It is a table.
  for (const [name, uses, next, gas, wait] of [
    ["change nothing while there are none", [[1, passed(125n)]], 2, 1600n, 0],
    ["raise the limit by half", [[1, failed]], 1, 2400n, 0],
    ["keep the higher limit while it is needed", [[1, failed], [1, passed(111n)], [2, passed(111n)]], 3, 2400n, 0],
    ["go back to the usual limit when it would do", [[1, failed], [1, passed(83n)], [2, passed(83n)]], 3, 1600n, 0],
    ["wait after the third", times(3, [1, failed]), 1, 5400n, 8],
    ["wait longer after the fourth", times(4, [1, failed]), 1, 8100n, 32],
    ["raise and wait no further from the fifth on", times(9, [1, failed]), 1, 8100n, 128],
    ["hold no other batch up", times(3, [1, failed]), 2, 5400n, 0],
    ["count without a receipt", times(3, [1, undefined]), 1, 5400n, 8],
    ["count against a receipt that says success", times(3, [1, passed(150n)]), 1, 1600n, 8],
    ["are not counted among messages that arrive", times(5, [0, passed(125n)]), 0, 1600n, 0],
  ]) {
    it(name, () => {
      const after = uses.reduce((state, [work, receipt], nonce) => afterUse(state, { nonce, work, receipt }, 100), NO_FAILURES);
      const waitsAt = (now) => waitAfterFailures(after, next, now) !== undefined;
      expect(raisedGas(1600n, after, 10_000n)).to.equal(gas);
      expect([waitsAt(100), waitsAt(Math.max(100, 99.5 + wait)), waitsAt(100 + wait)]).to.deep.equal([wait > 0, wait > 0, false]);
    });
  }

  it("count once if a reorg has them mined twice", () => {
    const once = afterUse(NO_FAILURES, { nonce: 3, work: 1, receipt: failed }, 0);
    expect(afterUse(once, { nonce: 3, work: 1, receipt: failed }, 1)).to.equal(once);
  });
});
