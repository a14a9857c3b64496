// What a dishonest relayer would do to a payload.
import { AbiCoder } from "ethers";

const coder = AbiCoder.defaultAbiCoder();
const PAYLOAD = [
  "(uint256 l2ChainId, uint256 sourceChainId, address source, uint256 destinationChainId, address destination)",
  "bytes",
];
const ENTRY =
  "(uint64 epoch, uint64 lastBatch, (uint64 startIndex, uint64 treeSize, uint64 firstUnexecuted, bytes32[] peaks) commitment)";
const EXIT = "(uint64 epoch, bool arrived, uint64 firstUnexecuted, uint64 lastBatch)";

function change(type, encoded, fields) {
  const [value] = coder.decode([type], encoded);
  const plain = Object.fromEntries(Object.keys(value.toObject()).map((name) => [name, value[name]]));
  return coder.encode([type], [{ ...plain, ...fields }]);
}

function withBody(type) {
  return (message, fields) => {
    const [route, body] = coder.decode(PAYLOAD, message.payload);
    return message.deliver({ payload: coder.encode(PAYLOAD, [route, change(type, body, fields)]) });
  };
}

export const forgeEntry = withBody(ENTRY);
export const forgeExit = withBody(EXIT);

export function forgeRoute(message, fields) {
  const [route, body] = coder.decode(PAYLOAD, message.payload);
  return message.deliver({ payload: coder.encode(PAYLOAD, [{ ...route.toObject(), ...fields }, body]) });
}

/** The record with another commitment, or with none. */
export function withCommitment(payload, commitment) {
  const [route, body] = coder.decode(PAYLOAD, payload);
  const record = coder.encode([EXIT], coder.decode([EXIT], body));
  return coder.encode(PAYLOAD, [route, record + (commitment?.slice(2) ?? "")]);
}

/** What a message holds, read as the two values that the format states. */
export function bodyOf({ payload }, kind) {
  return coder.decode([{ entry: ENTRY, exit: EXIT }[kind], "bytes32"], coder.decode(PAYLOAD, payload)[1]);
}
