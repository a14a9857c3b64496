// The contracts that one key calls: each rollup's inbox and hatch, a relayed messenger, and a payee.
import { priorityInboxAbi, relayedMessengerAbi } from "@priority-tree/client";
import { topicOf } from "@priority-tree/protocol";
import { concat, encodeAbiParameters, pad, toHex } from "viem";

const address = (number) => toHex(number, { size: 20 });
export const KEY = `0x${"11".repeat(20)}`;
export const inboxOf = (rollup) => address(0x100 + rollup);
export const hatchOf = (rollup) => address(0x200 + rollup);
export const MESSENGER = address(0x300);
export const PAYEE = address(0x400);
export const CALL_GAS = 100_000n;

/** Where a batch's operations end. Batches take 3, 2, 1 and no operations in turn. */
export const endOf = (batch) => 6 * Math.floor(batch / 4) + [0, 3, 5, 6][batch % 4];

/** A proof names the first and last of the batches that it proves. A wrong one has a byte more. */
export const proofOf = (first, last, isWrong) =>
  concat([toHex(first, { size: 2 }), toHex(last, { size: 2 }), isWrong ? "0x00" : "0x"]);

/** The batch at which the first wrong proof ends. */
export function findWrongProof(batches) {
  const ends = batches.filter(({ payload }) => payload);
  const firstOf = (at) => (at === 0 ? batches[0].number : ends[at - 1].number + 1);
  return ends.find(({ number, payload }, at) => payload !== proofOf(firstOf(at), number))?.number;
}

/** The last byte says whether the payloads prove every batch. */
export function encodeRun(batches) {
  const [from, to] = [batches[0].number, batches.at(-1).number + 1];
  const isProven = batches.at(-1).payload !== undefined && findWrongProof(batches) === undefined;
  return concat([toHex(from, { size: 2 }), toHex(to, { size: 2 }), toHex(isProven, { size: 1 })]);
}

/** What a call asks for. A rollup's call of five bytes executes the batches `[from, to)`. */
export function decode({ to, data = "0x" }) {
  const [kind, rollup] = [Number(to) >> 8, Number(to) & 0xff];
  if (to === KEY) return { type: "cancellation" };
  if (to === PAYEE) return { type: "payment", id: Number(data) };
  // The payload is the last word, and holds the tree's size.
  if (to === MESSENGER) return { type: "relay", size: Number(`0x${data.slice(-64)}`) };
  if (data.length > 12) return { type: "checkpoint" };
  const [numbers, isProven] = [Number(data.slice(0, 10)), data.endsWith("01")];
  return { type: "execution", rollup, viaHatch: kind === 2, from: numbers >> 16, to: numbers & 0xffff, isProven };
}

export function describeCall({ type, rollup, viaHatch, from, to, id, size }) {
  if (type === "execution") return `batches [${from}, ${to}) of rollup ${rollup}${viaHatch ? " by its hatch" : ""}`;
  return `a ${type}${id || size ? ` (${id ?? size})` : ""}`;
}

/** `known` is how many operations the layer has heard of. On a Gateway, checkpoints raise it. */
export function genesis(rollups, known) {
  return {
    rollups: rollups.map((rules) => ({ ...rules, executedBy: [], due: 0 })),
    known,
    sent: { size: 0, block: 1 },
    payments: [],
  };
}

export function changeRollup(state, rollup, change) {
  return { ...state, rollups: state.rollups.with(rollup, { ...state.rollups[rollup], ...change }) };
}

/** The fewest operations that a call must take now, or undefined if the key may make none. */
export function leastTaken({ executedBy, due, quota, hasRole }) {
  const head = endOf(executedBy.length);
  if (head < due) return Math.min(quota, due - head);
  return hasRole ? 0 : undefined;
}

/** The state after a call, with its logs and whether it achieved anything. Undefined if it reverts. */
export function run(state, call, { hash, block, requested }) {
  if (call.type === "cancellation") return { state };
  if (call.type === "payment") return { state: { ...state, payments: [...state.payments, call.id] }, achieves: true };
  if (call.type === "relay")
    return { state: { ...state, known: Math.max(state.known, call.size) }, achieves: call.size > state.known };
  if (call.type === "checkpoint") {
    const sent = { size: requested, block };
    return { state: { ...state, sent }, logs: checkpointLogs(requested), achieves: requested > state.sent.size };
  }
  const rollup = state.rollups[call.rollup];
  const { executedBy, due, hasRole } = rollup;
  const [head, end] = [endOf(executedBy.length), endOf(call.to - 1)];
  const isAllowed = call.viaHatch ? head < due && end - head >= leastTaken(rollup) : hasRole && end >= due;
  if (call.from !== executedBy.length + 1 || end > state.known || !isAllowed) return undefined;
  if (rollup.needsProofs && !call.isProven) return undefined;
  const executed = [...executedBy, ...new Array(call.to - call.from).fill(hash)];
  return { state: changeRollup(state, call.rollup, { executedBy: executed }), achieves: true };
}

function checkpointLogs(size) {
  const [inbox, word] = [inboxOf(0), toHex(size, { size: 32 })];
  const route = [pad("0x2"), pad(inbox), pad(inbox)];
  const payload = encodeAbiParameters([{ type: "bytes" }], [word]);
  return [
    { address: inbox, topics: [topicOf(priorityInboxAbi, "CheckpointSent"), pad("0x01")], data: word },
    { address: MESSENGER, topics: [topicOf(relayedMessengerAbi, "MessageSent"), ...route], data: payload },
  ];
}
