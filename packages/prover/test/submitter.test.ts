import { expect } from "chai";
import * as fc from "fast-check";
import { chooseFees } from "../../sender/src/fees.ts";
import { longestPassing } from "../src/decisions/longest-passing.ts";

const GWEI = 10n ** 9n;

describe("choosing fees", () => {
  const wei = fc.oneof(fc.bigInt(0n, 20n), fc.bigInt(0n, 300n * GWEI));
  const market = fc.record({ baseFee: fc.option(wei, { nil: undefined }), tip: wei });

  it("gives a replacement that geth takes, within the ceiling and 1 ETH, whenever one exists", async () => {
    const gas = fc.bigInt(21_000n, 2n ** 24n);
    const property = fc.property(market, gas, wei, wei, wei, (now, gas, ceiling, tip, above) => {
      const previous = { maxPriorityFeePerGas: tip, maxFeePerGas: tip + above };
      const outbids = (fee, old) => fee > old && fee * 10n >= old * 11n;
      const most = ceiling * gas <= 10n ** 18n ? ceiling : 10n ** 18n / gas;
      const fees = chooseFees(now, gas, ceiling, previous);
      expect(fees !== undefined).to.equal(outbids(most, previous.maxFeePerGas) && most >= (now.baseFee ?? 0n));
      if (!fees) return;
      const { maxFeePerGas: cap, maxPriorityFeePerGas: newTip } = fees;
      expect(outbids(cap, previous.maxFeePerGas) && outbids(newTip, tip)).to.equal(true);
      expect(newTip <= cap && (now.baseFee ?? 0n) <= cap && cap <= most).to.equal(true);
    });
    await fc.assert(property, { seed: 5, numRuns: 2000 });
  });

  it("offers twice the base fee and the tip at first", () => {
    expect(chooseFees({ baseFee: 10n * GWEI, tip: GWEI }, 100_000n, 500n * GWEI)).to.deep.equal({
      maxFeePerGas: 21n * GWEI,
      maxPriorityFeePerGas: GWEI,
    });
  });
});

describe("the longest run that passes", () => {
  it("is found for every length and limit up to 40, with the next one's failure, in few tries", async () => {
    for (let most = 1; most <= 40; most++) {
      for (let limit = 0; limit <= most; limit++) {
        let tries = 0;
        const attempt = async (count) => (++tries && count <= limit ? { count } : { failure: `at ${count}` });
        const { passed, failure } = await longestPassing(most, attempt);
        expect([passed?.count ?? 0, failure]).to.deep.equal([limit, limit < most ? `at ${limit + 1}` : undefined]);
        expect(tries).to.be.at.most(limit === most ? 1 : limit === 0 ? 2 : 2 + Math.ceil(Math.log2(most)));
      }
    }
  });
});
