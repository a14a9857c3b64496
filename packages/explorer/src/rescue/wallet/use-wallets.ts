import { useEffect, useState } from "preact/hooks";
import type { Address } from "viem";
import { useStored } from "./use-stored.ts";
import { chainOf, type Wallet } from "./wallet.ts";

export interface Wallets {
  all: Wallet[];
  /** The one that the visitor chose, or the only one. */
  wallet?: Wallet;
  choose: (wallet: Wallet) => void;
  chainId?: number;
  account?: Address;
}

/** Finds the browser's wallets by EIP-6963, and follows the network and the account of the one in use. */
export function useWallets(): Wallets {
  const [all, setAll] = useState<Wallet[]>([]);
  const [chosen, setChosen] = useStored<string>("wallet");
  const [chainId, setChainId] = useState<number>();
  const [account, setAccount] = useState<Address>();
  const wallet = all.length === 1 ? all[0] : all.find(({ info }) => info.rdns === chosen);

  useEffect(() => {
    function add(event: Event): void {
      const { detail } = event as CustomEvent<Wallet>;
      setAll((known) => (known.some(({ info }) => info.uuid === detail.info.uuid) ? known : [...known, detail]));
    }
    addEventListener("eip6963:announceProvider", add);
    dispatchEvent(new Event("eip6963:requestProvider"));
    return () => removeEventListener("eip6963:announceProvider", add);
  }, []);

  useEffect(() => {
    if (!wallet) return;
    const { provider } = wallet;
    const onChain = (id: string | number): void => setChainId(Number(id));
    const onAccounts = ([first]: Address[]): void => setAccount(first);
    provider.on("chainChanged", onChain);
    provider.on("accountsChanged", onAccounts);
    // These only label the wallet. If it fails, the first reading says so.
    chainOf(wallet).then(onChain, () => setChainId(undefined));
    provider.request({ method: "eth_accounts" }).then(onAccounts, () => setAccount(undefined));
    return () => {
      provider.removeListener("chainChanged", onChain);
      provider.removeListener("accountsChanged", onAccounts);
    };
  }, [wallet]);

  return { all, wallet, chainId, account, choose: ({ info }) => setChosen(info.rdns) };
}
