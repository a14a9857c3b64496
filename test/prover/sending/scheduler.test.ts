import { connect, realClock, silent } from "@priority-tree/rpc";
import { DEFAULT_FEE_CEILING, memoryStore } from "@priority-tree/sender";
import { expect } from "chai";
import { Scheduler } from "../../../packages/prover/src/submitter/scheduler.ts";
import { admin, cleanUp, executor, startNode } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";

const ignore = () => {};
const counter = { inc: ignore, set: ignore };
const metrics = { balance: counter, feePerGas: counter, transactions: counter, feesPaid: counter };
const settings = { logger: silent, maxInFlight: 64, concurrency: 8, maxFeePerGas: DEFAULT_FEE_CEILING };

describe("a chain whose lease is taken in the middle of a round", () => {
  after(cleanUp);

  it("has its transaction stored under its own lease, and is told of it", async () => {
    const network = await connect("l1", [(await startNode()).url]);
    const { signal } = new AbortController();
    const store = memoryStore();
    const scheduler = new Scheduler({ network, signer: executor, store, metrics, settings, signal, clock: realClock });
    const signedUnder = [];
    const add = (id, requests) =>
      scheduler.add({
        id: `${id} execute`,
        layer: "l1",
        lease: {
          chain: { id, log: ignore },
          readThrough: { l1: 1000 },
          signal,
          onWake: (wake) => wake(),
          isPaused: ignore,
        },
        plan: async () => requests.pop() ?? "idle",
        write: (work) => work(id),
        signed: async (scope) => signedUnder.push(scope),
      });

    const { nextNonce } = store;
    store.nextNonce = () => {
      store.nextNonce = nextNonce;
      add(271, [{ call: { to: admin.address, data: "0x", value: 0n }, gas: 21_000n }]);
      return nextNonce();
    };
    add(270, []);
    await until(async () => (await network.client.getTransactionCount({ address: executor.address })) === 1);
    expect(signedUnder).to.deep.equal([271]);
  });
});
