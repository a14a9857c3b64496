// A chain that makes no progress is never well for long, whatever holds it up.
import { expect } from "chai";
import { keccak256 } from "viem";
import { until } from "../support/until.ts";

/** What goes wrong at every node, if anything does. */
export const STALLS = {
  "the sequencer is gone": undefined,
  "transactions reach no pool": ({ method, params }) =>
    method === "eth_sendRawTransaction" ? { result: keccak256(params[0]) } : undefined,
  "logs never come": ({ method }) => (method === "eth_getLogs" ? "hang" : undefined),
};

/** A standby node that the drill's faults left unfit says nothing of progress. */
async function reasonsOf(prover, { l2ChainId }) {
  return (await prover.chain(l2ChainId)).verdict.reasons
    .map(({ code }) => code)
    .filter((code) => code !== "node_unfit");
}

/** Lets `begin` stall a healthy chain, gives that work, and waits for the verdict to say so. */
export async function expectStallToShow({ rollup, node, calmStep }, prover, name, begin) {
  await until(async () => expect(await reasonsOf(prover, rollup), `before ${name}`).to.be.empty);
  const head = await rollup.read("firstUnexecuted");
  await begin();
  await node.submit(rollup.requestTransaction());
  const shows = async () => {
    await calmStep();
    return expect(await reasonsOf(prover, rollup), `while ${name}`).not.to.be.empty;
  };
  await until(shows, { interval: 250 });
  expect(await rollup.read("firstUnexecuted"), `the head while ${name}`).to.equal(head);
}
