import { expect } from "chai";
import { formatGwei, parseGwei } from "viem";
import { classifyRefusal } from "../../rpc/src/nodes/refusal.ts";
import { gasLimit, lackedGas } from "../src/gas.ts";
import { marketOf, typicalTip } from "../src/market.ts";
import { nextNonce } from "../src/nonces.ts";
import { afterBroadcast, afterSigning, feesToOutbid, isDue, reviewFee } from "../src/transaction.ts";

const gwei = (amount) => (amount === undefined ? undefined : parseGwei(amount.toFixed(9)));
const quoteOf = (baseFee, suggested, paid) => ({
  baseFee: gwei(baseFee),
  suggested: gwei(suggested),
  paid: gwei(paid),
});
const termsOf = (tip, cap, gas = 100_000n) => ({
  gas,
  fees: { maxPriorityFeePerGas: gwei(tip), maxFeePerGas: gwei(cap) },
});

describe("the tip to offer, in gwei", () => {
  for (const [name, quote, tip, leastTip] of [
    ["is the suggestion where blocks confirm it", quoteOf(10, 2, 1.5), 2],
    ["is no more than doubles the price, whatever is suggested", quoteOf(1, 200, 1), 3],
    ["is the suggestion, whatever blocks are said to have paid", quoteOf(1, 1, 200), 1],
    ["is at most 1 gwei with no history", quoteOf(0.1, 200), 1],
    ["is at most the base fee with no history, if that is more", quoteOf(30, 200), 30],
    ["is the gas price without EIP-1559", quoteOf(undefined, 20), 20],
    ["is the operator's least tip", quoteOf(1, 1, 1), 25, 25],
  ])
    it(name, () => expect(marketOf(quote, gwei(leastTip)).tip).to.equal(gwei(tip)));

  it("takes the middle of the blocks that paid, and nothing from empty ones", () => {
    expect([[0n, 900n, 3n, 0n, 20n], [0n, 0n], []].map(typicalTip)).to.deep.equal([20n, undefined, undefined]);
  });
});

describe("what to do about a transaction that is not mined", () => {
  const limits = { ceiling: gwei(500) };
  const usual = termsOf(1, 3);

  /** Each send is `[time, refusal, nodes]`, at block 1. The decision is that at the last one's time, by default at block 2. */
  function decisionAfter(sends, { terms = usual, quote = quoteOf(1, 1, 1), ...conditions } = {}) {
    let state = { nonce: 7, terms };
    for (const [time, refusal, nodes = 1] of sends)
      state = afterBroadcast(state, { rejection: refusal && { refusal, details: "" }, block: 1, nodes }, time);
    const decision = reviewFee(
      state,
      { block: 2, quote, gas: terms.gas, queued: false, ...conditions },
      limits,
      sends.at(-1)[0],
    );
    if (decision.action !== "sign") return decision.reason ?? "wait";
    const { gas, fees } = decision.terms;
    return `tip ${formatGwei(fees.maxPriorityFeePerGas)}, cap ${formatGwei(fees.maxFeePerGas)}, gas ${gas}${decision.probe ? ", as a probe" : ""}`;
  }
  const pooled = [[0], [1]];
  const refused = (refusal) => [
    [0, refusal],
    [50, refusal],
  ];

  // biome-ignore format: It is a table.
  for (const [name, sends, world, decision] of [
    ["raises by a tenth what blocks pass over", pooled, {}, "tip 1.1, cap 3.3, gas 100000"],
    ["waits while no block has come", pooled, { block: 1 }, "wait"],
    ["waits until a pool has had it for a period", [[0, "unfamiliar"], [5], [5.9]], {}, "wait"],
    ["gives pools that are new to it a period too", [[0], [1, undefined, 2]], {}, "wait"],
    ["waits behind an earlier nonce", pooled, { queued: true }, "wait"],
    ["keeps up with the base fee behind an earlier nonce", pooled, { queued: true, quote: quoteOf(5, 1, 1) }, "tip 1.1, cap 11.1, gas 100000"],
    ["leaps from a tip of 1 wei", pooled, { terms: termsOf(1e-9, 2), quote: quoteOf(1, 1e-9) }, "tip 0.1, cap 2.2, gas 100000"],
    ["follows what blocks paid by two fifths at a time", pooled, { quote: quoteOf(1, 1, 50) }, "tip 1.8, cap 3.8, gas 100000"],
    ["stops at twice the market", pooled, { terms: termsOf(2.9, 9) }, /well above the market.*`minPriorityFee`/],
    ["outruns the base fee even then", pooled, { terms: termsOf(3, 3), quote: quoteOf(2.5, 1, 0.1) }, "tip 3.3, cap 8.3, gas 100000"],
    ["raises a short gas limit even then", pooled, { terms: termsOf(3, 9), gas: 200_000n }, "tip 3.3, cap 9.9, gas 200000"],
    ["stops at the ceiling", pooled, { terms: termsOf(1, 480) }, /above the ceiling of 500 gwei/],
    ["starts again at the market if it lacks gas there", pooled, { terms: termsOf(1, 480), gas: 200_000n }, "tip 1, cap 3, gas 200000"],
    ["takes a higher estimate", pooled, { gas: 150_000n }, "tip 1.1, cap 3.3, gas 150000"],
    ["takes no lower estimate", pooled, { gas: 30_000n }, "tip 1.1, cap 3.3, gas 100000"],
    ["lowers a limit that would put the cost over 1 ETH", pooled, { terms: termsOf(1, 80, 12_000_000n), gas: 120_000n }, "tip 1.1, cap 88, gas 120000"],
    ["raises what is called underpriced, with no block", [[0, "underpriced"]], { block: 1 }, "tip 1.1, cap 3.3, gas 100000"],
    ["raises a short gas limit before it outbids a pool", [[0, "underpriced"]], { gas: 200_000n }, "tip 1, cap 3, gas 200000"],
    ["only probes far above the market", [[0, "underpriced"]], { terms: termsOf(10, 12) }, "tip 11, cap 13.2, gas 100000, as a probe"],
    ["never raises what no pool takes", refused("unfamiliar"), {}, "wait"],
    ["never raises for lack of funds", refused("insufficient-funds"), {}, "wait"],
    ["leaves a used nonce alone", refused("nonce-too-low"), { quote: quoteOf(50, 1, 1) }, "wait"],
    ["follows the market down with what no pool takes", refused("unfamiliar"), { terms: termsOf(9, 29) }, "tip 1, cap 3, gas 100000"],
    ["follows the market up with what no pool takes", refused("unfamiliar"), { quote: quoteOf(5, 1, 1) }, "tip 1, cap 11, gas 100000"],
    ["estimates again what no pool takes", refused("unfamiliar"), { gas: 400_000n }, "tip 1, cap 3, gas 400000"],
  ]) {
    it(name, () => expect(decisionAfter(sends, world))[decision instanceof RegExp ? "match" : "equal"](decision));
  }

  it("is due at first, then each period, and sooner if it is underpriced", () => {
    const fresh = { nonce: 7, terms: usual };
    const sent = (rejection) => afterBroadcast(fresh, { rejection, block: 1, nodes: 1 }, 10);
    expect([isDue(fresh, 0), isDue(sent(), 10.9), isDue(sent(), 11)]).to.deep.equal([true, false, true]);
    expect([10.1, 10.2].map((now) => isDue(sent({ refusal: "underpriced" }), now))).to.deep.equal([false, true]);
  });

  it("outbids only what a pool may hold", () => {
    const refuse = (state) => afterBroadcast(state, { rejection: { refusal: "unfamiliar" }, block: 1, nodes: 1 }, 0);
    const stored = { nonce: 7, terms: usual };
    const replaced = refuse(afterSigning(stored, termsOf(2, 6)));
    expect([stored, refuse(stored), replaced].map(feesToOutbid)).to.deep.equal([usual.fees, undefined, usual.fees]);
  });
});

describe("the next nonce", () => {
  for (const [name, [mined, pooled, signed, longestQueue = 16], next] of [
    ["follows ours", [5, 7, 7], { nonce: 7 }],
    ["follows the chain's, with an empty database", [5, 5, 0], { nonce: 5 }],
    ["steps past 16 of another program's", [5, 21, 5], { nonce: 21 }],
    ["does not step past 17", [5, 22, 5], { nonce: 5 }],
    ["steps past none while the pool's count is distrusted", [5, 6, 5, 0], { nonce: 5 }],
    ["waits for one of ours that the pool has lost", [5, 6, 7], { dropped: 6 }],
    ["does not wait for a pool that counts less than the chain", [5, 0, 5], { nonce: 5 }],
  ])
    it(name, () => expect(nextNonce({ mined, pooled, signed }, longestQueue)).to.deep.equal(next));
});

describe("a gas limit", () => {
  const CAP = 2n ** 24n;
  const limitOf = (estimate, call, rules) =>
    gasLimit(estimate, { data: "0x", ...call }, { blockLimit: 60_000_000n, awaitsAmsterdam: false, ...rules });
  const beforeFork = { awaitsAmsterdam: true };

  for (const [name, estimate, call, rules, limit] of [
    ["is a fifth above the estimate", 100_000n, {}, {}, 120_000n],
    ["has the call's margin on top", 100_000n, { spareGas: 5000n }, {}, 125_000n],
    ["is never below a transfer's", 0n, {}, {}, 25_200n],
    ["is never below what the call is known to need", 50_000n, { leastGas: 250_000n }, {}, 300_000n],
    ["is never above what a block holds", 900_000n, {}, { blockLimit: 1_000_000n }, 1_000_000n],
    ["is not taken over Osaka's cap by the fifth", 15_000_000n, {}, {}, CAP],
    ["is not taken over it by any other margin", CAP, { spareGas: 1n, leastGas: 2n * CAP }, beforeFork, CAP],
    ["passes that cap where the estimate does", 34_000_000n, {}, {}, 40_800_000n],
    ["then stays within the block", 34_000_000n, {}, { blockLimit: 36_000_000n }, 36_000_000n],
    ["before Amsterdam, covers five times the work", 61_000n, {}, beforeFork, 221_000n],
    ["before Amsterdam, covers ten new slots at most", 1_000_000n, {}, beforeFork, 1_880_000n],
    ["before Amsterdam, covers its floor", 4_021_000n, { data: `0x${"ab".repeat(100_000)}` }, beforeFork, 6_421_000n],
    ["before Amsterdam, adds nothing to a cancellation", 21_000n, {}, beforeFork, 25_200n],
    ["before Amsterdam, adds nothing to a known need", 250_000n, { leastGas: 400_000n }, beforeFork, 480_000n],
  ])
    it(name, () => expect(limitOf(estimate, call, rules)).to.equal(limit));
});

describe("a failed transaction", () => {
  for (const [name, used, limit, limitNow, lacked] of [
    ["lacked gas if it used nearly all", 98_000n, 100_000n, 100_000n, true],
    ["lacked gas if it used the cap, and got the rest back", 2n ** 24n, 30_000_000n, 30_000_000n, true],
    ["lacked gas if the call needs more now", 30_000n, 100_000n, 200_000n, true],
    ["otherwise failed for another reason", 30_000n, 100_000n, 100_000n, false],
  ])
    it(name, () => expect(lackedGas(used, limit, limitNow)).to.equal(lacked));
});

describe("a refusal that is about price", () => {
  for (const [words, isPrice] of [
    ["Gas price below configured minimum gas price", true],
    ["max fee per gas less than block base fee", true],
    ["Transaction maxFeePerGas (7) is too low for the next block", true],
    ["FeeTooLowToCompete", true],
    ["could not replace existing tx", true],
    ["intrinsic gas too low", false],
    ["address already reserved", false],
    ["Transaction pool not enabled", false],
  ])
    it(`${isPrice ? "is" : "is not"} "${words}"`, () =>
      expect(classifyRefusal(words) === "underpriced").to.equal(isPrice));
});
