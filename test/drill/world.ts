import { toHex } from "viem";
import { accounts } from "../support/anvil.ts";
import { rivalCall } from "../support/rival.ts";
import { deployRollup, startNode } from "../support/rollup.ts";

const FINALITY = 16;
const RIVAL = accounts[2].address;

/** The sequencer's own commitments begin with a zero byte. */
export const isRivals = (commitment) => commitment.startsWith("0xff");

/** An L1 with users and a rival executor on it. Only the drill mines, so a reorg never races with a block. */
export async function startWorld(dice, counts) {
  // Like a full node, it soon forgets old state.
  const node = await startNode({ finality: FINALITY, flags: ["--prune-history", 48] });
  const rollup = await deployRollup(node);
  await rollup.write("grantRole", [await rollup.read("EXECUTOR_ROLE"), RIVAL]);
  await node.finalize();
  await node.rpc("evm_setAutomine", false);

  const request = (count) =>
    node.submit(rollup.requestTransaction(count, { data: toHex(dice.below(2 ** 32), { size: 4 }) }));

  let rivalCalls = 0;
  /** Its batches are empty, short or long, and it waits for no confirmation. It outbids the prover. */
  async function rival() {
    const commitment = `0xff${toHex(rivalCalls++, { size: 31 }).slice(2)}`;
    const { to, data, gas } = await rivalCall(rollup, dice.pick([0, 1, 2, 3, 150]), commitment);
    const fees = { maxFeePerGas: toHex(10n ** 13n), maxPriorityFeePerGas: toHex(10n ** 12n) };
    await node.rpc("eth_sendTransaction", { from: RIVAL, to, data, gas: toHex(gas), ...fees });
  }

  return {
    node,
    rollup,

    /** One block. Now and then its requests outdate every proof, or the pool forgets all that it held. */
    async step() {
      if (dice.oneIn(12)) {
        counts.droppedTransactions += Number((await node.rpc("txpool_status")).pending);
        await node.rpc("anvil_dropAllTransactions");
      }
      if (dice.oneIn(2)) await request(dice.oneIn(60) ? 130 : 1 + dice.below(4));
      if (dice.oneIn(8)) await rival();
      await node.mine();
    },

    /** Replaces the last blocks. Some of their transactions come back in other blocks, and the rest vanish. */
    async reorg() {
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
}
