import { expect } from "chai";
import { classifyRefusal } from "../../rpc/src/nodes/refusal.ts";
import { RpcError } from "../../rpc/src/nodes/rpc-error.ts";
import { LogPager } from "../src/watcher/log-pager.ts";

/** A pager on a node without logs, which refuses a range with the words that `refusalOf` gives. */
function pagerOn(refusalOf) {
  const widths = [];
  const rpc = {
    patiently: (calls) => calls(),
    ask: (question) => question(rpc),
    async request(method, [{ fromBlock, toBlock }]) {
      if (method !== "eth_getLogs") throw new RpcError("no such method", "unfamiliar");
      widths.push(toBlock - fromBlock + 1);
      const details = refusalOf(widths.at(-1), Number(fromBlock));
      if (details) throw new RpcError(details, classifyRefusal(details));
      return [];
    },
  };
  const pager = new LogPager(rpc);
  async function readAll(last, backwards = false) {
    for (let first = 0; first <= last; ) {
      const page = await pager.read({ address: [], topics: [] }, first, last, backwards);
      expect(backwards ? page.last : page.first).to.equal(backwards ? last : first);
      if (backwards) last = page.first - 1;
      else first = page.last + 1;
    }
  }
  return { pager, widths, readAll };
}

describe("LogPager", () => {
  it("crosses a million empty blocks in a few calls", async () => {
    const { widths, readAll } = pagerOn(() => undefined);
    await readAll(1_000_000);
    expect(widths).to.have.length.below(10);
  });

  for (const backwards of [false, true]) {
    it(`keeps to a stated limit, and seldom tries more, ${backwards ? "backwards" : "forwards"}`, async () => {
      const { widths, readAll } = pagerOn((width) => width > 1000 && "exceed maximum block range 1000");
      await readAll(99_999, backwards);
      expect(widths.length).to.be.within(100, 116);
    });
  }

  it("grows back after a spell of refusals", async () => {
    const { widths, readAll } = pagerOn((width, first) => first < 20 && width > 1 && "busy");
    await readAll(1_000_000);
    expect(widths).to.have.length.below(70);
  });

  it("names just the blocks that are pruned", async () => {
    const { readAll } = pagerOn((_, first) => first < 654_321 && "pruned history unavailable");
    for (const backwards of [false, true]) {
      expect((await readAll(1_000_000, backwards).catch((error) => error)).message).to.include("blocks 0 to 654320 ");
    }
  });

  it("halves its pages while they are distrusted, then turns to receipts, and recovers", async () => {
    const { pager, readAll } = pagerOn(() => undefined);
    const widths = [];
    do {
      await readAll(15);
      widths.push(pager.width);
    } while (pager.distrust());
    expect(widths.slice(1)).to.deep.equal([8, 4, 2, 1]);
    expect(pager.careful).to.equal(true);
    pager.trust();
    expect([pager.careful, pager.width]).to.deep.equal([false, 2]);
  });
});
