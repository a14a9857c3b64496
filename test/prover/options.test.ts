import { diagnose } from "@priority-tree/prover";
import { expect } from "chai";
import { cleanUp, deployRollup, runProver, startNode } from "../support/rollup.ts";

describe("a prover's options", () => {
  let rollup;
  before(async () => {
    rollup = await deployRollup(await startNode());
  });
  after(cleanUp);

  /** What the start and `doctor` each say. */
  function refusalsOf(options) {
    const all = { rpcUrls: [rollup.node.url], chains: [{ address: rollup.address }], db: ":memory:", ...options };
    const start = runProver(rollup, { ...options, ready: false }).then(() => "accepted");
    const doctor = diagnose(all).then((checks) => checks.find(({ status }) => status === "failed")?.message);
    return Promise.all([start, doctor].map((attempt) => attempt.catch(({ message }) => message)));
  }

  for (const [options, words] of [
    ...["leaseTimeout", "rpcTimeout", "resendAfter", "staleAfter", "stalledAfter", "overdueAfter"].map((name) => [
      { [name]: 30 },
      `${name} of 30 ms is too short`,
    ]),
    [{ development: false, pollInterval: 12 }, "pollInterval of 12 ms is too short"],
    [{ development: false, overdueAfter: 21_600 }, "overdueAfter of 21600 ms is too short"],
    [{ leaseTimeout: "30s" }, "a number of milliseconds"],
    [{ rpcTimeout: 2 ** 31 }, "24 days at most"],
    [{ prune: "false" }, "true or false"],
    [{ confirmations: "12" }, "a whole number from 0 up or safe or finalized"],
    [{ maxInFlight: 0 }, "a whole number from 1 up"],
  ]) {
    it(`refuses ${JSON.stringify(options)}`, async () => {
      for (const message of await refusalsOf(options)) expect(message).to.include(words);
    });
  }
});
