import type { Account, Client } from "viem";
import { getCapabilities, getChainId, getCode, getTransactionCount } from "viem/actions";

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
