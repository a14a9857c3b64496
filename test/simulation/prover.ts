// The prover's own code for choosing nodes and for sending, with a store, a watcher and rollups in memory.
import { setImmediate as nextTurn } from "node:timers/promises";
import { Dispatcher } from "@priority-tree/prover/submitter/dispatcher";
import { Wallet } from "@priority-tree/prover/submitter/wallet";
import { DEFAULT_FEE_CEILING, describe, estimate, Network, ProverError, silent } from "@priority-tree/rpc";
import { classifyRefusal } from "@priority-tree/rpc/nodes/refusal";
import { RpcError } from "@priority-tree/rpc/nodes/rpc-error";
import { serializeTransaction } from "viem";
import { callOf, KEY } from "./chain.ts";

const ignore = () => {};
const counter = { inc: ignore, set: ignore };
const metrics = { balance: counter, feePerGas: counter, transactions: counter, feesPaid: counter };

/** What outlives a restart. `sentBy` has, for each rollup's batches, the transaction that was last signed for it. */
export function emptyStore(rollups) {
  return { attempts: [], sentBy: Array.from({ length: rollups }, () => new Map()) };
}

/** `ask(node, call)` gives a node's reply, and `sealed` has each rollup's last batch. */
export function startProver({ chain, store, nodes, ask, sealed, onSigned, onUnknown }) {
  const urls = Array.from({ length: nodes }, (_, node) => `http://127.0.0.1:${node + 1}`);
  const network = new Network("l1", urls);
  for (const [node, { endpoint }] of network.rpc.roster.nodes.entries()) {
    endpoint.request = async (method, params) => {
      const { result, error, silence } = ask(node, { method, params });
      if (silence) throw new RpcError("The node is silent.", "unreachable");
      if (error) throw new RpcError(error, classifyRefusal(error));
      return result;
    };
  }
  let onPoll;
  network.onPoll = (listener) => {
    onPoll = listener;
  };

  // A fault of a node must reach the log as one, and never as an error that the code did not expect.
  const log = (fields, message) => fields?.stack && onUnknown(`${message}\n${fields.stack}`);
  const logger = { ...silent, debug: log, warn: log };
  const signTransaction = async (transaction) => {
    onSigned(transaction);
    return serializeTransaction(transaction);
  };
  const signer = { address: KEY, signTransaction };
  const wallet = new Wallet({
    network,
    signer,
    book: bookOf(store),
    metrics,
    limits: { ceiling: DEFAULT_FEE_CEILING },
  });
  const dispatcher = new Dispatcher(wallet, { logger, maxInFlight: 64, concurrency: 8 }, new AbortController().signal);
  const duties = store.sentBy.map((sentBy, rollup) => dutyOf({ network, rollup, sentBy, sealed, log }));
  for (const duty of duties) dispatcher.add(duty);

  return {
    /** Looks at the head, lets the watchers read it, and runs the rounds that follow to their end. */
    async poll() {
      const node = network.rpc.current;
      network.failure = await network.poll().catch((error) => {
        if (!(error instanceof ProverError)) throw error;
        network.rpc.roster.complain(node, describe(error));
        return error;
      });
      const block = chain.blocks[network.view?.head.number];
      if (block && block.hash === network.view.head.hash) for (const duty of duties) duty.read(block);
      onPoll();
      await nextTurn();
    },
  };
}

function dutyOf({ network, rollup, sentBy, sealed, log }) {
  let [executions, wake, known] = [undefined, ignore, ""];
  const isSentBy = ({ attempts, last }) => attempts.some(({ hash }) => hash === sentBy.get(last.fromBatch));
  const lease = {
    chain: { id: rollup, log: (_level, message, fields) => log(fields, message) },
    signal: new AbortController().signal,
    readThrough: { l1: -1 },
    write: (work) => work({}),
    onWake(listener) {
      wake = listener;
    },
  };
  return {
    kind: "execute",
    layer: "l1",
    lease,
    read(block) {
      executions = block.executions[rollup];
      lease.readThrough.l1 = block.number;
      const before = known;
      known = `${executions.length} ${sealed[rollup]}`;
      if (known !== before) wake();
    },
    async plan() {
      if (!executions || executions.length >= sealed[rollup]) return "idle";
      const fromBatch = executions.length + 1;
      const call = callOf(rollup, fromBatch);
      const { gas } = await estimate(network, KEY, call);
      return gas ? { ...call, gas, covers: { fromBatch, toBatch: fromBatch + 1, treeSize: 0 } } : "later";
    },
    async review(slot) {
      const executedBy = executions?.[slot.last.fromBatch - 1];
      const isWanted = executedBy ? slot.attempts.some(({ hash }) => hash === executedBy) : isSentBy(slot);
      return isWanted ? "wanted" : "obsolete";
    },
    stands: async (_, slot) => isSentBy(slot),
    signed: async (_, { cancels, fromBatch, hash }) => cancels || sentBy.set(fromBatch, hash),
    async settled(_, slot, mined) {
      if (isSentBy(slot) && !(mined?.succeeded && !mined.attempt.cancels)) sentBy.delete(slot.last.fromBatch);
    },
    hold: async () => {},
  };
}

function bookOf(store) {
  const keep = async (wanted) => {
    store.attempts = store.attempts.filter(wanted);
  };
  const find = ({ nonce, attempt }) => store.attempts.find((one) => one.nonce === nonce && one.attempt === attempt);
  return {
    shared: false,
    account: () => ({ network: "l1:1", signer: KEY }),
    nextNonce: async () => Math.max(-1, ...store.attempts.map(({ nonce }) => nonce)) + 1,
    open: async (mined) =>
      store.attempts
        .filter(({ nonce, minedBlock }) => minedBlock === null || nonce >= mined)
        .sort((a, b) => a.nonce - b.nonce || a.attempt - b.attempt),
    raw: async (attempt) => find(attempt).raw,
    insert: async (_, attempt) => !find(attempt) && store.attempts.push(attempt) > 0,
    async setMined(_, { nonce }, minedBlock) {
      store.attempts = store.attempts.map((one) => (one.nonce === nonce ? { ...one, minedBlock } : one));
    },
    delete: (_, { nonce }) => keep((one) => one.nonce !== nonce),
    deleteFinal: (block) => keep(({ minedBlock }) => minedBlock === null || minedBlock > block),
  };
}
