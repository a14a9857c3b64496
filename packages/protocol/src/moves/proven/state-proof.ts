// Headers and proofs from a node, and what to say of one that cannot give them.

import { encodeHeader, type RpcHeader } from "@priority-tree/client";
import { type Block, LAYERS, type Network, optionName, ProverError, rpcErrorIn, type View } from "@priority-tree/rpc";
import { type Address, type Hex, keccak256, numberToHex, size } from "viem";

/** A block that another chain vouches for. Without a hash, it is whichever the node has under that number. */
export interface BlockName {
  number: number;
  hash?: Hex;
}

export interface StateProof {
  header: Hex;
  accountProof: Hex[];
  storageProof: Hex[];
  storageRoot: Hex;
  /** The slot is not zero. */
  isSet: boolean;
}

interface RpcProof {
  accountProof?: Hex[];
  storageHash: Hex;
  storageProof?: { value?: Hex; proof?: Hex[] }[];
}

/**
 * The node lacks the block's `state`; or it has finalized another block in its place, and so is on a `fork`; or it
 * does not have that block yet, which may be `passing`.
 */
type Lack = "state" | "fork" | "passing";

/** A node cannot give what a proof needs. */
export class UnprovableError extends ProverError {
  override readonly name = "UnprovableError";
  readonly lack: Lack;

  constructor({ rpc, layer }: Network, lack: Lack, finding: string, cure?: string) {
    const { option, name } = LAYERS[layer];
    const usualCure = {
      state: `Add to ${optionName(option)} a node that serves eth_getProof that far back: op-reth with --proofs-history, geth with --history.trienode, or reth with an --rpc.eth-proof-window that reaches the block.`,
      fork: `Check that the node and the anchor are both of the linked chain.`,
      passing: "After a reorg this passes by itself. If it lasts, check that the node is in sync.",
    };
    super(`The node of ${name} at ${rpc.label} ${finding}.`, { cure: cure ?? usualCure[lack], temporary: true });
    this.lack = lack;
  }
}

/** The error, if it is one of ours about a proof. Any other is thrown on. */
export function unprovable(error: unknown): UnprovableError {
  if (error instanceof UnprovableError) return error;
  throw error;
}

function readHeader(network: Network, { number, hash }: BlockName): Promise<{ header: Hex; stateRoot: Hex }> {
  const { head, finalized } = network.view as View;
  return network.rpc
    .ask(async (node) => {
      const block = await node.request<RpcHeader>("eth_getBlockByNumber", [numberToHex(number), false]);
      if (hash && block.hash !== hash) {
        const lack = number <= (finalized?.number ?? -1) ? "fork" : "passing";
        const finding = `has another block ${number} than ${hash}, which the other chain vouches for`;
        throw new UnprovableError(network, lack, finding);
      }
      const header = encodeHeader(block);
      if (header) return { header, stateRoot: block.stateRoot };
      const cure = "Try another node. If all agree, the chain's headers have fields that this release does not know.";
      throw new UnprovableError(network, "state", `gives a header that does not hash to its block ${number}`, cure);
    })
    .catch((error) => {
      if (number <= head.number || rpcErrorIn(error)?.refusal !== "unknown-block") throw error;
      throw new UnprovableError(network, "passing", `has no block ${number}, which the other chain vouches for`);
    });
}

/** The block's header, and the way from its state root to one slot of a contract. */
export async function readStateProof(
  network: Network,
  block: BlockName,
  address: Address,
  slot: Hex,
): Promise<StateProof> {
  const { header, stateRoot } = await readHeader(network, block);
  return network.rpc
    .ask(async (node) => {
      // Asked by number, since not every node takes a hash here. The state root shows whether it is the right block.
      const reply = await node.request<RpcProof | null>("eth_getProof", [address, [slot], numberToHex(block.number)]);
      const [root] = reply?.accountProof ?? [];
      const { value = "0x0", proof: storageProof } = reply?.storageProof?.[0] ?? {};
      if (!reply?.accountProof || !root || !storageProof || keccak256(root) !== stateRoot)
        throw new UnprovableError(network, "state", `gives a proof that is not of the state of block ${block.number}`);
      const isSet = /[1-9a-f]/i.test(value.slice(2));
      // A proof may be kept for days before a contract checks it, when no node can give another.
      if (isSet && !leadsTo(value, [...reply.accountProof, ...storageProof]))
        throw new UnprovableError(network, "state", `gives a broken proof of the state of block ${block.number}`);
      return { header, accountProof: reply.accountProof, storageProof, storageRoot: reply.storageHash, isSet };
    })
    .catch((error) => {
      const failure = rpcErrorIn(error);
      if (!failure || failure.refusal === "rate-limited") throw error;
      const lack = failure.refusal === "unreachable" ? "passing" : "state";
      const cure =
        lack === "passing" ? `If that lasts, raise ${optionName("rpcTimeout")}, or add a faster node.` : undefined;
      const finding = `gives no proof of the state of block ${block.number} (${failure.details.replace(/\.$/, "")})`;
      throw new UnprovableError(network, lack, finding, cure);
    });
}

/** Each trie node names the next by its hash, or holds it whole if it is shorter than one. The last holds the value. */
function leadsTo(value: Hex, nodes: Hex[]): boolean {
  const names = [...nodes.slice(1).map((node) => (size(node) < 32 ? node : keccak256(node))), value];
  return names.every((name, at) => nodes[at]?.includes(name.replace(/^0x0*/, "")));
}

export async function readEncodedHeader(network: Network, block: BlockName): Promise<Hex> {
  return (await readHeader(network, block)).header;
}

/** The last block that is no younger than `timestamp`, or else block 1. */
export async function findBlockAt(view: View, timestamp: number): Promise<Block> {
  let [low, high] = [view.head.number, view.head.number];
  // It goes back in ever longer strides, since a node may have dropped its oldest blocks.
  for (let stride = 64; low > 1 && (await view.block(low)).timestamp > timestamp; stride *= 8)
    [low, high] = [Math.max(1, low - stride), low - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((await view.block(middle)).timestamp <= timestamp) low = middle;
    else high = middle - 1;
  }
  return view.block(low);
}
