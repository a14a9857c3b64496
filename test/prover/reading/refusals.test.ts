import { existsSync, readFileSync } from "node:fs";
import { expect } from "chai";
import { Rpc } from "../../../packages/rpc/src/nodes/rpc.ts";
import { startProxy } from "../../support/fault-proxy.ts";
import { cleanUp, runProver } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { logQueries, metric, onLogQuery, rangeOf, setUp } from "./support.ts";

const file = new URL("../../../../shared/data/rpc-refusals.json", import.meta.url);
const records = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : [];

describe("real nodes' refusals", () => {
  if (records.length === 0) return void it("need their records");

  let node;
  let rollup;
  before(async () => {
    ({ node, rollup } = await setUp({ finality: 4 }));
    for (let round = 0; round < 3; round++) {
      await rollup.request(2);
      await node.mine(40);
    }
  });
  after(cleanUp);

  const replyOf = ({ httpStatus, error }) => ({ status: httpStatus, error });

  it("are each classified by their meaning", async () => {
    const proxy = await startProxy(node);
    const rpc = new Rpc([proxy.url]);
    for (const record of records) {
      proxy.fault = () => replyOf(record);
      const { refusal } = await rpc.request(record.method).catch((error) => error);
      expect(refusal, record.error.message).to.equal(record.meaning);
    }
  });

  /** The prover has started before the node refuses anything. */
  async function start(fault) {
    const proxy = await startProxy(node);
    const isStep = ({ method }) => method === "eth_getLogs";
    proxy.fault = (call, forward) => (proxy.calls.some(isStep) ? fault(call, forward) : undefined);
    const options = { rpcUrls: [proxy.url], chain: { signer: undefined }, fullHistory: true, ready: false };
    return { proxy, prover: await runProver(rollup, options) };
  }

  async function narrows(record) {
    const { proxy, prover } = await start(onLogQuery(({ width }) => (width > 20 ? replyOf(record) : undefined)));
    await prover.inStep();
    expect(logQueries(proxy)).to.have.length.below(20);
    return prover;
  }

  async function waits(record) {
    const refused = [];
    const { proxy, prover } = await start((call) => {
      const isTag = call.params[0] === "finalized";
      if (call.method !== record.method || (call.method === "eth_getBlockByNumber" && !isTag) || refused.length >= 2)
        return;
      refused.push(performance.now());
      return replyOf(record);
    });
    const heads = [await node.head()];
    // A contract is called once for each head, and the first call may have come before the refusals.
    if (record.method === "eth_call") {
      await prover.inStep();
      await node.mine();
      heads.push(await node.head());
    }
    await until(() => refused.length === 2);
    await prover.inStep();
    expect(refused[1] - refused[0]).to.be.above(15);
    expect(heads).to.include.members(logQueries(proxy).map(({ last }) => last));
    return prover;
  }

  async function asksAnotherNode(record) {
    const proxy = await startProxy(node, (call) => {
      const old = call.method === "eth_call" || (call.method === "eth_getLogs" && rangeOf(call).first < 50);
      return call.method === record.method && old ? replyOf(record) : undefined;
    });
    const prover = await runProver(rollup, { rpcUrls: [proxy.url, node.url], fullHistory: true });
    await prover.inStep();
    return prover;
  }

  const reactions = {
    "range-too-wide": narrows,
    "too-many-results": narrows,
    "rate-limited": waits,
    "unknown-block": waits,
    pruned: asksAnotherNode,
  };
  for (const record of records.filter(({ method }) => method !== "eth_sendRawTransaction")) {
    const reaction = reactions[record.meaning];
    it(`${record.provider}, "${record.error.message.slice(0, 50)}": ${reaction.name}`, async () => {
      const prover = await reaction(record);
      expect(await metric(prover, "rpc_errors_total", record.meaning)).to.be.above(0);
      await prover.stop();
    });
  }
});
