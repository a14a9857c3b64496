import { expect } from "chai";
import { id, ZeroHash } from "ethers";
import { Gateway } from "../support/contracts/gateway.ts";
import { upgradedRollup } from "../support/contracts/legacy.ts";
import { Rollup, startChain } from "../support/contracts/rollup.ts";
import { readCases, resolver, verdictOf } from "./cases.ts";

const STATUS = ["totalOperations", "firstUnexecuted", "lastBatch", "epoch", "settling", "returned", "sentSize"];

/** L1 and two Gateways, with a method for each action of the model. Layer 0 is L1. */
async function deployWorld({ start, lastBatch }) {
  const [startIndex, treeSize, firstUnexecuted, peaks] = start;
  // Past the import, a leaf is the hash of a real request.
  const leafAt = (at) => (at < treeSize ? id(`leaf ${at}`) : rollup.hashes.get(startIndex + Number(at)));
  const resolve = resolver(leafAt, 0, (index) => rollup.hashes.get(index));
  const commitment = { startIndex, treeSize, firstUnexecuted, peaks: resolve(peaks) };
  const l1 = await startChain(1);
  const rollup =
    firstUnexecuted < startIndex
      ? (await upgradedRollup(l1, startIndex, firstUnexecuted)).rollup
      : await Rollup.deploy(l1, { lastBatch, commitment });
  const layers = [rollup];
  for (const chainId of [505, 506]) layers.push(await Gateway.deploy(rollup, await startChain(chainId)));
  // With one messenger on L1, only its sender tells a record from the other Gateway's.
  layers[2].l1Messenger = layers[1].l1Messenger;

  const [entries, exits] = [[], []];
  let linked;
  const actions = {
    request: () => rollup.request(),
    execute({ inbox, chain }, batches, proof) {
      // The rolling hashes are the model's, so the same verdict means that the contract computed the same ones.
      const committed = resolve(batches).map((batch) => [...batch, ZeroHash]);
      return inbox.connect(chain.executor).executeBatches(committed, resolve(proof));
    },
    async setLink(_, gateway) {
      await layers[gateway].link();
      linked = layers[gateway];
    },
    enter: async () => entries.push(await linked.enter()),
    checkpoint: async () => entries.push(await linked.checkpoint()),
    resume: () => rollup.inbox.resume(),
    discardRecord: () => rollup.inbox.discardRecord(),
    leave: async (gateway, epoch) => exits.push(await gateway.leave(epoch)),
    resend: async (gateway, epoch) => exits.push(await gateway.resend(epoch)),
    deliverEntry: (_, message) => entries[message].deliver(),
    deliverExit: (_, message) => exits[message].deliver(),
  };
  return { layers, actions, resolve };
}

describe("the Lean model's moves", () => {
  for (const moves of readCases("moves")) {
    it(`get the same verdicts and counters from the inboxes: ${moves.title}`, async () => {
      const { layers, actions, resolve } = await deployWorld(moves);
      for (const { action, layer, args, verdict, status, place } of moves.steps) {
        const { inbox } = layers[layer];
        const outcome = await actions[action](layers[layer], ...args).then(
          () => "ok",
          (error) => verdictOf(error, inbox),
        );
        expect(outcome, place).to.equal(verdict);
        if (outcome !== "ok") continue;
        const actual = await inbox.status();
        const fields = STATUS.map((field) => actual[field]);
        expect(fields, place).to.deep.equal(resolve(status));
      }
    });
  }
});
