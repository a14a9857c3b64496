import { callTo, deployContract, type GatewayInbox, type Inbox } from "@priority-tree/protocol";
import { acceptAllVerifierBytecode } from "./generated/bytecode.ts";
import { admin } from "./stack.ts";

/** The bridge serves no inbox without a verifier. This one accepts anything. */
export async function installVerifier(inbox: Inbox | GatewayInbox): Promise<void> {
  const { address } = await deployContract(inbox.network, admin, "the verifier", acceptAllVerifierBytecode);
  await admin.send(callTo(inbox as Inbox, "setVerifier", [address]));
}
