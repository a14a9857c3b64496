// What can be wrong with a node's replies.
import { toHex } from "viem";

const isCount = ({ method, params }) => method === "eth_getTransactionCount" && params[1] !== "pending";
const isPending = ({ method, params }) => method === "eth_getTransactionCount" && params[1] === "pending";
const named = (name) => (call) => call.method === name;
const isSend = named("eth_sendRawTransaction");
const anything = () => true;

const changed = (change) => (answer) => {
  const reply = answer();
  return reply.result == null ? reply : { result: change(reply.result) };
};
const plus = (amount) => changed((count) => toHex(Math.max(0, Number(count) + amount)));
const percent = (share) => (amount) => toHex((BigInt(amount) * BigInt(share)) / 100n);
const refusal = (error) => () => ({ error });
const history = (change) => changed(({ reward }) => ({ reward: reward.map((row) => row.map(change)) }));

/**
 * Each fault hits some calls, and answers in the node's place; `answer()` does the work and gives the true reply.
 *
 * `misleads` marks those that make a price look too low or too high. Two of them at once look just like a real rise,
 * so they take turns. `waste` is how many paid transactions that achieve nothing the fault may cost for each rollup,
 * if it lasts: no fault may cost any by a single reply, except for a short estimate.
 */
export const FAULTS = {
  "is down": { hits: anything, reply: () => ({ silence: true }) },
  "loses its replies": { hits: anything, reply: (answer) => answer() && { silence: true } },
  "is slow": { hits: anything, reply: (answer) => ({ ...answer(), late: true }) },
  "answers null": { hits: anything, reply: () => ({ result: null }) },
  "limits the rate": { hits: anything, reply: refusal("too many requests") },
  "refuses in new words": { hits: anything, reply: refusal("E417: no can do") },
  lags: { hits: anything, reply: (answer) => answer(3), misleads: true },

  "counts null": { hits: isCount, reply: () => ({ result: null }) },
  "counts 0": { hits: isCount, reply: () => ({ result: "0x0" }), misleads: true, waste: 2, miscounts: true },
  "counts 1 too few": { hits: isCount, reply: plus(-1), misleads: true },
  "counts 3 too many": { hits: isCount, reply: plus(3), misleads: true, waste: 8, miscounts: true },
  "counts 100,000 too many": { hits: isCount, reply: plus(100_000), misleads: true, waste: 2, miscounts: true },
  "has a pending count of 0": { hits: isPending, reply: () => ({ result: "0x0" }) },
  "has 5 too many pending": { hits: isPending, reply: plus(5), waste: 12 },
  "has 100,000 too many pending": { hits: isPending, reply: plus(100_000) },

  "estimates a quarter short": { hits: named("eth_estimateGas"), reply: changed(percent(75)), waste: 2, once: 1 },
  "estimates a tenth": { hits: named("eth_estimateGas"), reply: changed(percent(10)), waste: 6, once: 1 },
  "estimates a hundred times": { hits: named("eth_estimateGas"), reply: changed(percent(10_000)) },
  "sees no funds": { hits: named("eth_getBalance"), reply: () => ({ result: "0x0" }) },
  "has no receipts": { hits: named("eth_getTransactionReceipt"), reply: () => ({ result: null }) },
  "calls each receipt a success": {
    hits: named("eth_getTransactionReceipt"),
    reply: changed((receipt) => ({ ...receipt, status: "0x1" })),
    misreports: true,
    // It hides that a limit was short, so only the waits bound those failures.
    waste: 4,
  },
  "calls each receipt a failure": {
    hits: named("eth_getTransactionReceipt"),
    reply: changed((receipt) => ({ ...receipt, status: "0x0" })),
    misreports: true,
  },

  "suggests 1 wei": { hits: named("eth_maxPriorityFeePerGas"), reply: () => ({ result: "0x1" }), misleads: true },
  "suggests a hundred times": {
    hits: named("eth_maxPriorityFeePerGas"),
    reply: changed(percent(10_000)),
    misleads: true,
  },
  "has seen tips of 1 wei": { hits: named("eth_feeHistory"), reply: history(() => "0x1"), misleads: true },
  "has seen tips a hundred times": { hits: named("eth_feeHistory"), reply: history(percent(10_000)), misleads: true },
  "has no fee history": { hits: named("eth_feeHistory"), reply: refusal("the method does not exist") },

  "passes nothing on": { hits: isSend, reply: () => ({ result: `0x${"ab".repeat(32)}` }), misleads: true },
  "knows every transaction": { hits: isSend, reply: refusal("already known"), misleads: true },
  "calls everything underpriced": { hits: isSend, reply: refusal("transaction underpriced"), misleads: true },
  "calls every nonce too low": { hits: isSend, reply: refusal("nonce too low") },
  "has the address reserved": { hits: isSend, reply: refusal("address already reserved") },
  "has no pool": { hits: isSend, reply: refusal("Transaction pool not enabled") },
  "wants funds": { hits: isSend, reply: refusal("insufficient funds for gas * price + value") },
  "calls everything oversized": { hits: isSend, reply: refusal("oversized data"), waste: 1 },
};

/** A first node may go on like this for ever, beside a sound one. */
export const LASTING = ["is down", "answers null", "has no pool", "passes nothing on"];
