import { BaseError, type Client, encodeAbiParameters, type Hex, keccak256, parseAbiParameters } from "viem";
import { encodeHeader, type RpcHeader } from "../proving/header.ts";
import { BridgeError } from "./bridge-error.ts";
import { type BridgeContracts, nameOfNode } from "./halves.ts";
import type { Withdrawal } from "./withdrawal.ts";

export interface WithdrawalProof {
  header: Hex;
  accountProof: Hex[];
  storageProof: Hex[];
}

const HASHED = parseAbiParameters("uint256, address, address, uint256");

/** As contracts/bridge/Withdrawal.sol has it. */
function slotOf({ id, token, recipient, amount }: Withdrawal): Hex {
  return keccak256(encodeAbiParameters(HASHED, [id, token, recipient, amount]));
}

/** The way from a block of L2 to the withdrawal's slot. */
export async function proveWithdrawal(
  l2: Client,
  { l2Bridge }: BridgeContracts,
  withdrawal: Withdrawal,
  block: RpcHeader,
): Promise<WithdrawalProof> {
  const lacking = (finding: string): BridgeError =>
    new BridgeError(
      "state_missing",
      `${nameOfNode(l2)} cannot prove block ${BigInt(block.number)}, which L1 holds as its commitment: ${finding}. Take a node that serves eth_getProof that far back, or try again after the next batch.`,
    );
  const header = encodeHeader(block);
  if (!header) throw lacking("its header does not hash to the block's hash");
  // Asked by number, since not every node takes a hash here. The state root shows whether it is the right block.
  const reply = await l2
    .request({ method: "eth_getProof", params: [l2Bridge.address, [slotOf(withdrawal)], block.number] })
    .catch((error) => {
      throw error instanceof BaseError ? lacking(`it answers "${error.details}"`) : error;
    });
  const [root, slot] = [reply?.accountProof?.[0], reply?.storageProof?.[0]];
  if (!root || !slot || keccak256(root) !== block.stateRoot) throw lacking("its proof is of another state");
  if (Number(slot.value) !== 1) throw lacking(`its proof does not show withdrawal ${withdrawal.id}`);
  return { header, accountProof: reply.accountProof, storageProof: slot.proof };
}
