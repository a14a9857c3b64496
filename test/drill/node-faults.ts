import { toHex } from "viem";

const withLogs = (change) => async (call, forward) => {
  const reply = await forward(call);
  return reply.result ? { result: change(reply.result) } : reply;
};

const ANY_CALL = [
  () => "drop",
  () => ({ status: 502, body: "Bad Gateway" }),
  () => ({ status: 429, error: { code: -32005, message: "request rate exceeded" } }),
  () => ({ error: { code: -32603, message: "the hamster is asleep" } }),
];

const BY_METHOD = {
  eth_getLogs: [
    withLogs(() => []),
    withLogs((logs) => logs.slice(0, logs.length / 2)),
    withLogs((logs) => logs.slice(1)),
    withLogs((logs) => [...logs, ...logs].reverse()),
  ],
  eth_getBlockByNumber: [
    // A node that lags, or whose tags move backwards.
    async (call, forward) => {
      const number = Number((await forward(call)).result.number);
      return /^0x/.test(call.params[0])
        ? { result: null }
        : forward({ ...call, params: [toHex(Math.max(0, number - 2)), false] });
    },
  ],
  eth_getTransactionReceipt: [() => ({ result: null })],
  eth_sendRawTransaction: [
    () => ({ result: toHex(0, { size: 32 }) }),
    () => ({ error: { code: -32000, message: "transaction underpriced" } }),
    (call, forward) => forward(call).then(() => "drop"),
  ],
};

/** The fault that this call meets, if any. */
export function chooseFault(dice, { method }) {
  if (dice.oneIn(600)) return () => "hang";
  if (dice.oneIn(70)) return dice.pick(ANY_CALL);
  const rarity = method === "eth_getBlockByNumber" ? 40 : 8;
  return BY_METHOD[method] && dice.oneIn(rarity) ? dice.pick(BY_METHOD[method]) : undefined;
}
