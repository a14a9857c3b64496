import { toHex } from "viem";
import { FAULTS } from "../simulation/faults.ts";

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

const isBlock = (tag) => (call) => call.method === "eth_getBlockByNumber" && call.params[0] === tag;
const atGenesis = (call, forward) => forward({ ...call, params: ["0x0", false] });

/** Faults that last: those that the simulation has for single methods, and those of a node that is no use to read. */
const SPELLS = [
  ...Object.values(FAULTS)
    .filter(({ hits }) => !hits({ method: "any other" }))
    .map(({ hits, reply }) => ({
      hits,
      async fault(call, forward) {
        const truth = call.method === "eth_sendRawTransaction" ? undefined : await forward(call);
        const { result, error } = reply(() => truth);
        return error ? { error: error.message ? error : { code: -32000, message: error } } : { result };
      },
    })),
  { hits: () => true, fault: () => ({ result: null }) },
  { hits: isBlock("latest"), fault: atGenesis },
  { hits: isBlock("finalized"), fault: atGenesis },
];

/** For one node: a function that gives the fault that a call meets, if any. */
export function faultsOf(dice) {
  let spell;
  let callsLeft = 0;
  return (call) => {
    if (--callsLeft < 0) spell = undefined;
    if (!spell && dice.oneIn(60)) [spell, callsLeft] = [dice.pick(SPELLS), 10 + dice.below(80)];
    if (spell?.hits(call)) return spell.fault;
    if (dice.oneIn(600)) return () => "hang";
    if (dice.oneIn(70)) return dice.pick(ANY_CALL);
    const rarity = call.method === "eth_getBlockByNumber" ? 40 : 8;
    return BY_METHOD[call.method] && dice.oneIn(rarity) ? dice.pick(BY_METHOD[call.method]) : undefined;
  };
}
