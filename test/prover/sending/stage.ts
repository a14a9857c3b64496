import { priorityInboxAbi } from "@priority-tree/client";
import { decodeFunctionData, keccak256, parseTransaction, toHex, zeroHash } from "viem";
import { startProxy } from "../../support/fault-proxy.ts";
import { admin, batchOf, deployRollup, executor, runProver } from "../../support/rollup.ts";
import { borrowNode } from "../../support/shared-node.ts";
import { until } from "../../support/until.ts";

export const EXECUTOR_ROLE = keccak256(toHex("EXECUTOR_ROLE"));
/** A resend period that no test outlasts. */
export const NEVER = 600_000;
/** The reply of a node that takes a transaction and forgets it. */
export const swallow = ({ hash }) => ({ result: hash });

/**
 * Rollups with six operations each, behind a proxy. `sent` lists each distinct transaction that was broadcast, with the
 * `batches` in it, and `stage.onSend = (transaction, forward) => reply` may answer in the node's place.
 */
export async function setStage({ chains = 1, ...config } = {}) {
  const node = await borrowNode();
  const rollups = [];
  for (let l2ChainId = 270; l2ChainId < 270 + chains; l2ChainId++) {
    const rollup = await deployRollup(node, { l2ChainId, ...config });
    rollups.push({ ...rollup, requested: await rollup.request(6) });
  }
  const [rollup] = rollups;
  const sent = [];
  const proxy = await startProxy(node, (call, forward) => {
    if (call.method !== "eth_sendRawTransaction") return stage.onCall?.(call, forward);
    const transaction = describeTransaction(call.params[0]);
    if (!sent.some(({ hash }) => hash === transaction.hash)) sent.push(transaction);
    return stage.onSend?.(transaction, () => forward(call));
  });

  const stage = {
    node,
    proxy,
    rollup,
    rollups,
    requested: rollup.requested,
    sent,
    /** The node is down for simulations until one holds this batch, so that all before it are planned together. */
    gatherUpTo(number) {
      stage.onCall = ({ method, params }) => {
        if (method !== "eth_estimateGas") return undefined;
        if (!describeExecution(params[0].data).batches.includes(number)) return "drop";
        stage.onCall = undefined;
      };
    },
    stopMining: () => node.rpc("evm_setAutomine", false),
    nonce: (block = "latest") => node.client.getTransactionCount({ address: executor.address, blockTag: block }),
    /** Waits until the node's pool or chain has this many of the executor's transactions. */
    pooled: (count) => until(async () => (await stage.nonce("pending")) === count),
    /** Mines a block at a time until `check` holds. */
    mineUntil: (check) => until(async () => (await check()) || void (await node.mine()), { interval: 60 }),

    async run(options = {}) {
      const prover = await runProver(rollups, { rpcUrls: [proxy.url], resendAfter: 200, ...options });
      const of = ({ l2ChainId }) => ({
        put: (number, operations) => prover.client.putBatch(l2ChainId, number, batchOf(operations)),
        batch: (number) => prover.client.batch(l2ChainId, number),
      });
      const alarms = () => prover.log.filter(({ level }) => /warn|error/.test(level)).map(({ message }) => message);
      return { ...prover, of, alarms };
    },

    /** The chain's own record, as `[number, from, to]`. */
    async executions({ abi, address } = rollup) {
      const logs = await node.client.getContractEvents({ abi, address, eventName: "BatchExecuted", fromBlock: 0n });
      return logs.map(({ args }) => [args.number, args.from, args.to].map(Number));
    },

    /** The admin executes batch 1 with these operations, as a second executor. */
    async executeAsAdmin(prover, operations) {
      const proof = await prover.client.proof(rollup.l2ChainId, { from: 0, to: operations.length });
      await rollup.write("grantRole", [EXECUTOR_ROLE, admin.address]);
      await rollup.write("executeBatches", [[{ number: 1, commitment: zeroHash, ...batchOf(operations) }], proof]);
    },
  };
  return stage;
}

function describeTransaction(raw) {
  const transaction = parseTransaction(raw);
  return { nonce: 0, ...transaction, raw, hash: keccak256(raw), ...describeExecution(transaction.data) };
}

function describeExecution(data) {
  const [batches = [], proof] = data ? decodeFunctionData({ abi: priorityInboxAbi, data }).args : [];
  return { batches: batches.map(({ number }) => Number(number)), treeSize: Number(proof?.treeSize) };
}

/** Each transaction as `nonce: batches`, with repeats at a higher fee left out. A cancellation has no batches. */
export function story(sent) {
  return [...new Set(sent.map(({ nonce, batches }) => `${nonce}: ${batches.join() || "cancel"}`))];
}
