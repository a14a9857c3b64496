import { toHex, zeroHash } from "viem";
import { deployPair } from "../prover/moves/support.ts";
import { accounts } from "../support/anvil.ts";
import { rivalCall } from "../support/rival.ts";
import { deployRollup, startNode } from "../support/rollup.ts";
import { deploySignatureVerifier, signBatches } from "../support/signatures.ts";
import { adminOf } from "./moves.ts";

export const FINALITY = 16;
const RIVAL = accounts[3].address;

/** The sequencer's own commitments begin with a zero byte. */
export const isRivals = (commitment) => commitment.startsWith("0xff");

/**
 * An L1 with users and a rival executor on it, and a Gateway if there are `trips` to make.
 * With `proofs`, each layer demands a signature. Only the drill mines, so a reorg never races with a block.
 */
export async function startWorld(dice, counts, { trips, proofs }) {
  // Like a full node, it soon forgets old state.
  const options = { finality: FINALITY, flags: ["--prune-history", 48] };
  const pair = trips > 0 ? await deployPair({}, options.flags, FINALITY) : undefined;
  const rollup = pair?.rollup ?? (await deployRollup(await startNode(options)));
  const { node } = rollup;
  const inboxes = pair ? [rollup, pair.gateway] : [rollup];
  const nodes = inboxes.map((inbox) => inbox.node);
  if (proofs) {
    await rollup.write("setLastBatchCommitment", [0, zeroHash]);
    for (const inbox of inboxes)
      await inbox.write("setVerifier", [(await deploySignatureVerifier(inbox.node)).address]);
  }
  await rollup.write("grantRole", [await rollup.read("EXECUTOR_ROLE"), RIVAL]);
  for (const { finalize, rpc } of nodes) {
    await finalize();
    await rpc("evm_setAutomine", false);
  }
  const mine = (blocks) => Promise.all(nodes.map((one) => one.mine(blocks)));

  const request = (count) =>
    node.submit(rollup.requestTransaction(count, { data: toHex(dice.below(2 ** 32), { size: 4 }) }));

  async function keepBusy({ lastBatch }) {
    if (world.wantsRequest(Number(lastBatch), Number(await rollup.read("totalOperations")))) await request(1);
  }

  const admin = pair && adminOf(pair, trips, keepBusy);

  let rivalCalls = 0;
  /** Its batches are empty, short or long, and it waits for no confirmation. It outbids the prover. */
  async function rival() {
    const commitment = `0xff${toHex(rivalCalls++, { size: 31 }).slice(2)}`;
    const { to, data, gas } = await rivalCall(rollup, dice.pick([0, 1, 2, 3, 150]), commitment, proofs && signBatches);
    const fees = { maxFeePerGas: toHex(10n ** 13n), maxPriorityFeePerGas: toHex(10n ** 12n) };
    await node.rpc("eth_sendTransaction", { from: RIVAL, to, data, gas: toHex(gas), ...fees });
  }

  const world = {
    node,
    rollup,
    gateway: pair?.gateway,
    /** Whether a layer has executed all that the drill wants to see there. */
    isDoneWith: async (_inbox) => true,
    /** Until then it gets another request, whenever this says so. */
    wantsRequest: (_lastBatch, _totalOperations) => true,

    /** The `BatchExecuted` events of these layers. */
    async executions(layers = inboxes) {
      const eventsOf = ({ node, abi, address }) =>
        node.client.getContractEvents({ abi, address, eventName: "BatchExecuted", fromBlock: 0n });
      return (await Promise.all(layers.map(eventsOf))).flat().map(({ args }) => args);
    },

    /** One block with no trouble in it. True once the chain is back on L1 for good, and the drill is done with that. */
    async calmStep() {
      const isBack = (await admin?.act(true, await world.isDoneWith(pair.gateway))) ?? true;
      const isDone = isBack && (await world.isDoneWith(rollup));
      if (isBack && !isDone) await keepBusy(await rollup.read("status"));
      await mine(isBack ? 1 : 3);
      return isDone;
    },

    /** One block. Now and then its requests outdate every proof, or the pool forgets all that it held. */
    async step() {
      if (dice.oneIn(12)) {
        counts.droppedTransactions += Number((await node.rpc("txpool_status")).pending);
        await node.rpc("anvil_dropAllTransactions");
      }
      if (dice.oneIn(2)) await request(dice.oneIn(60) ? 130 : 1 + dice.below(4));
      if (dice.oneIn(8)) await rival();
      await admin?.act(dice.oneIn(6), await world.isDoneWith(pair.gateway));
      // A message is carried only once it is final, so more blocks pass while the chain is away.
      await mine(pair && !(await rollup.read("status")).settling ? 3 : 1);
    },

    /** Replaces the last blocks. Some of their transactions come back in other blocks, and the rest vanish. */
    async reorg() {
      const node = dice.oneIn(3) ? nodes.at(-1) : rollup.node;
      const depth = 1 + dice.below(dice.oneIn(4) ? FINALITY - 1 : 3);
      const head = await node.head();
      const hashes = [];
      for (let block = head - depth + 1; block <= head; block++)
        hashes.push(...(await node.rpc("eth_getBlockByNumber", toHex(block), false)).transactions);
      const kept = hashes.slice(0, Math.ceil((hashes.length * dice.below(4)) / 3));
      const raws = await Promise.all(kept.map((hash) => node.rpc("eth_getRawTransactionByHash", hash)));

      await node.rpc("anvil_rollback", depth);
      // The prover may have sent its own again by now.
      for (const raw of raws) await node.rpc("eth_sendRawTransaction", raw).catch(() => {});
      if (dice.oneIn(2)) await request(1 + dice.below(3));
      if (dice.oneIn(6)) await rival();
      await node.mine(depth);
      counts.reorgs++;
    },
  };
  return world;
}
