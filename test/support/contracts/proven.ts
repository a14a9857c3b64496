// Proofs of messages between simulated chains. This shares no code with the prover's planner.
import { AbiCoder, encodeRlp, getCreateAddress, keccak256, toBeArray, toQuantity } from "ethers";

/** In the order of their encoding. A `#` marks a number, which has no leading zeros. The last two are Amsterdam's. */
const HEADER_FIELDS = [
  ...["parentHash", "sha3Uncles", "miner", "stateRoot", "transactionsRoot", "receiptsRoot", "logsBloom"],
  ...["#difficulty", "#number", "#gasLimit", "#gasUsed", "#timestamp", "extraData", "mixHash", "nonce"],
  ...["#baseFeePerGas", "withdrawalsRoot", "#blobGasUsed", "#excessBlobGas", "parentBeaconBlockRoot", "requestsHash"],
  ...["blockAccessListHash", "#slotNumber"],
];

export const hashOf = (types, values) => keccak256(AbiCoder.defaultAbiCoder().encode(types, values));

/** The chain's newest block. With `changes`, the header is of a block that never was. */
export async function headOf(chain, changes = {}) {
  const block = { ...(await chain.rpc("eth_getBlockByNumber", "latest", false)), ...changes };
  const fields = HEADER_FIELDS.filter((field) => field.replace("#", "") in block);
  const header = encodeRlp(
    fields.map((field) => (field[0] === "#" ? toBeArray(BigInt(block[field.slice(1)])) : block[field])),
  );
  return { number: Number(block.number), hash: block.hash, stateRoot: block.stateRoot, header };
}

export function messageId({ chainId, destinationChainId, sender, receiver, payload }) {
  const types = ["uint256", "uint256", "address", "address", "bytes32"];
  return hashOf(types, [chainId, destinationChainId, sender, receiver, keccak256(payload)]);
}

/** What a node says of the message's slot in `outbox` at that block, whether or not the slot is set. */
export async function proofOf(chain, outbox, message, { number, header }) {
  const slot = hashOf(["bytes32", "uint256"], [messageId(message), 0]);
  const { accountProof, storageProof } = await chain.rpc("eth_getProof", outbox.target, [slot], toQuantity(number));
  return { header, accountProof, storageProof: storageProof[0].proof };
}

/** The anchor of a proven messenger, which must be a stand-in. */
export async function anchorOf(chain, messenger) {
  return chain.ethers.getContractAt("StandInAnchor", await messenger.anchor());
}

/** Has the messenger's anchor take the source's newest block, and returns that. */
export async function anchorHead(source, destination, messenger) {
  const head = await headOf(source);
  await (await anchorOf(destination, messenger)).set(head.number, head.hash);
  return head;
}

/** A kind of messenger for `Gateway.deploy`. A stranger relays, with a proof at the source's newest block. */
export const PROVEN = {
  async deploy(l1, gateway) {
    const anchors = await Promise.all([l1, gateway].map(({ ethers }) => ethers.deployContract("StandInAnchor")));
    const second = getCreateAddress({ from: gateway.admin.address, nonce: await gateway.admin.getNonce() });
    const first = await l1.ethers.deployContract("ProvenMessenger", [anchors[0], gateway.chainId, second]);
    return [first, await gateway.ethers.deployContract("ProvenMessenger", [anchors[1], l1.chainId, first.target])];
  },

  async relay({ source, outbox, destination, messenger }, message) {
    const proof = await proofOf(source, outbox, message, await anchorHead(source, destination, messenger));
    return messenger.connect(destination.user).relay(message.sender, message.receiver, message.payload, proof);
  },
};
