// A browser wallet, through which the page reads L1 and sends every transaction.
import { type Address, type Client, createClient, custom, defineChain, type EIP1193Provider, numberToHex } from "viem";
import { networkName, WrongNetworkError } from "../model/networks.ts";
import { Finding } from "../model/problems.ts";

/** What a wallet announces under EIP-6963. */
export interface Wallet {
  info: { uuid: string; name: string; rdns: string };
  provider: EIP1193Provider;
}

export const chainOf = async ({ provider }: Wallet): Promise<number> =>
  Number(await provider.request({ method: "eth_chainId" }));

export async function switchTo({ provider }: Wallet, chainId: number): Promise<void> {
  await provider.request({ method: "wallet_switchEthereumChain", params: [{ chainId: numberToHex(chainId) }] });
}

/** The wallet asks its user only the first time. */
export async function connect({ provider }: Wallet): Promise<Address> {
  const [account] = await provider.request({ method: "eth_requestAccounts" });
  if (account) return account;
  throw new Finding("Your wallet gave no account", "Unlock it, and try again.");
}

/**
 * A client whose calls go to this chain or fail, since a wallet's network can change at any moment. With `switches`,
 * which is for what the visitor has just asked for, it has the wallet switch. After a refusal it does not ask again.
 */
export function clientOn(wallet: Wallet, chainId: number, { switches = false } = {}): Client {
  let switching: Promise<void> | undefined;
  async function request(call: Parameters<EIP1193Provider["request"]>[0]): Promise<unknown> {
    if (switches && (await chainOf(wallet)) !== chainId) {
      switching ??= switchTo(wallet, chainId);
      await switching;
      switching = undefined;
    }
    const actual = await chainOf(wallet);
    if (actual !== chainId) throw new WrongNetworkError(chainId, actual);
    return wallet.provider.request(call as never);
  }
  const chain = defineChain({
    id: chainId,
    name: networkName(chainId),
    nativeCurrency: { name: "Ether", symbol: "ETH", decimals: 18 },
    rpcUrls: { default: { http: [] } },
  });
  // With CCIP-read, a contract could name a host to ask.
  return createClient({ chain, transport: custom({ request }), ccipRead: false, cacheTime: 0 });
}
