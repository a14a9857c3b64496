import { deployContract, type Inbox } from "@priority-tree/protocol";
import { connect } from "@priority-tree/rpc";
import { type Address, concat, getContractAddress, pad } from "viem";
import { depositBridgeBytecode, l2DepositBridgeBytecode } from "./generated/bytecode.ts";
import { admin } from "./stack.ts";

/** Both halves of the example bridge. Each names the other, so L2's must be the admin's first transaction there. */
export async function deployBridge(inbox: Inbox, l2RpcUrl: string): Promise<{ l1Bridge: Address; l2Bridge: Address }> {
  const l2Bridge = getContractAddress({ from: admin.address, nonce: 0n });
  const onL1 = concat([depositBridgeBytecode, pad(inbox.address), pad(l2Bridge)]);
  const { address: l1Bridge } = await deployContract(inbox.network, admin, "the bridge", onL1);
  const onL2 = concat([l2DepositBridgeBytecode, pad(l1Bridge)]);
  await deployContract(await connect("l1", [l2RpcUrl]), admin, "the bridge's L2 half", onL2);
  return { l1Bridge, l2Bridge };
}
