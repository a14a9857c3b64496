// Refuses the recipients from whom nobody could get the funds back.
import { type Account, type Address, type Client, isAddressEqual, zeroAddress } from "viem";
import { getCapabilities, getChainId, getCode, getTransactionCount } from "viem/actions";
import type { Halves } from "./halves.ts";

/** The caller has these addresses at hand, and can mix them up. The contracts themselves refuse only zero. */
export function refuseBridgeOrToken(recipient: Address, { l1Bridge, l2Bridge }: Halves, token: Address): void {
  const contracts: [Address, string][] = [
    [l1Bridge.address, "the bridge's half on L1"],
    [l2Bridge.address, "the bridge's half on L2"],
    [token, "the token itself"],
  ];
  const [, name] = contracts.find(([address]) => address !== zeroAddress && isAddressEqual(address, recipient)) ?? [];
  if (name) throw new TypeError(`${recipient} is ${name}, where the funds would be lost. Name who should get them.`);
}

/**
 * A smart wallet has no code before its first transaction, so the chain shows it as an unused key. Taken for one, it
 * would be sent funds at its own address on the other layer, where it cannot act. The wallet tells: an unused key
 * cannot run a batch of calls atomically (EIP-5792).
 */
export async function refuseUndeployedWallet(client: Client, account: Account): Promise<void> {
  if (account.type !== "json-rpc") return;
  const { address } = account;
  const [code, sent] = await Promise.all([getCode(client, { address }), getTransactionCount(client, { address })]);
  if (code || sent > 0) return;
  const chainId = await getChainId(client);
  // Nodes and most wallets of plain keys do not know the method.
  const capabilities = await getCapabilities(client, { account, chainId }).catch(() => undefined);
  if (capabilities?.atomic?.status !== "supported") return;
  throw new TypeError(
    `${address} is a smart wallet that is not deployed yet, and may be nobody's address on the other layer. Give a recipient.`,
  );
}
