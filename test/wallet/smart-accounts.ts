// Stand-ins for a Safe and an entry point: code that makes the calls and emits the events that a test lists.
import {
  concat,
  encodeAbiParameters,
  encodeEventTopics,
  pad,
  parseAbi,
  parseAbiParameters,
  size,
  slice,
  toHex,
} from "viem";
import { entryPoint07Abi } from "viem/account-abstraction";

const push = (value) => concat(["0x7f", pad(typeof value === "string" ? value : toHex(value))]);

/** Writes the data to memory from 0. */
const store = (data) =>
  Array.from({ length: Math.ceil(size(data) / 32) }, (_, word) => [
    push(pad(slice(data, word * 32, word * 32 + 32), { dir: "right" })),
    push(word * 32),
    "0x52",
  ]).flat();

export const call = ({ to, data = "0x", value = 0n }) =>
  concat([...store(data), ...[0, 0, size(data), 0, value, to].map(push), "0x5af150"]);

const emit = (topics, data) =>
  concat([...store(data), ...[...topics.toReversed(), size(data), 0].map(push), toHex(0xa0 + topics.length)]);

/** How a Safe ends a call. Before version 1.4 the hash is not indexed. */
export function safeEvent(hash, { eventName = "ExecutionSuccess", indexed = true } = {}) {
  const abi = parseAbi([`event ${eventName}(bytes32 ${indexed ? "indexed " : ""}txHash, uint256 payment)`]);
  const topics = encodeEventTopics({ abi, eventName, args: indexed ? [hash] : [] });
  return emit(topics, concat([indexed ? "0x" : hash, pad("0x")]));
}

export function userOperationEvent(userOpHash, sender, success = true) {
  const args = { userOpHash, sender, paymaster: pad("0x", { size: 20 }) };
  return emit(
    encodeEventTopics({ abi: entryPoint07Abi, eventName: "UserOperationEvent", args }),
    encodeAbiParameters(parseAbiParameters("uint256, bool, uint256, uint256"), [0n, success, 0n, 0n]),
  );
}

/** Gives the address these steps as its code, and ether. It takes refunds, as a call with ether runs none of them. */
export async function install(node, address, steps) {
  await node.rpc("anvil_setCode", address, concat(["0x3415600657005b", ...steps]));
  await node.rpc("anvil_setBalance", address, toHex(10n ** 18n));
  return address;
}
