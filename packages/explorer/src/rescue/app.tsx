import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Inbox } from "./inbox.tsx";
import { fieldsOf, type Link, readFields, readLink, writeLink } from "./model/link.ts";
import { Lookup } from "./parts/lookup.tsx";
import { WalletBar } from "./parts/wallet-bar.tsx";
import { useWallets } from "./wallet/use-wallets.ts";

export function App(): VNode {
  const wallets = useWallets();
  const { wallet, chainId, account } = wallets;
  // Each visit starts anew, also one of the same address.
  const [{ fragment, visit }, setPlace] = useState({ fragment: location.hash, visit: 0 });
  const arrive = (): void => setPlace((before) => ({ fragment: location.hash, visit: before.visit + 1 }));
  useEffect(() => {
    addEventListener("hashchange", arrive);
    return () => removeEventListener("hashchange", arrive);
  }, []);
  function go(next: Link): void {
    history.pushState(null, "", writeLink(next));
    arrive();
  }

  const link = readLink(fragment);
  const fields = fieldsOf(fragment);
  const inbox = readFields(fields.inbox, fields.subject).link && link.inbox;
  const lookup = (
    <Lookup
      key={visit}
      fragment={fragment}
      onLink={(next) => go(next.inbox === link.inbox ? { ...next, chain: next.chain ?? link.chain } : next)}
    />
  );
  return (
    <>
      <header>
        <h1>Rescue an operation or your funds</h1>
        <p class="quiet">
          If a rollup's operator ignores your request, open the escape hatch for it. Retry a deposit that failed, or
          take your funds back to L1. This page talks only to your wallet, and to a node of L2 if you name one.
        </p>
      </header>
      <WalletBar {...wallets} />
      {inbox && wallet && (
        <Inbox
          key={`${visit} ${wallet.info.uuid}`}
          {...{ wallet, account, inbox, link, go }}
          walletState={`${chainId} ${account}`}
        />
      )}
      {inbox && wallet ? (
        <details>
          <summary>Change the inbox or the transaction</summary>
          {lookup}
        </details>
      ) : (
        lookup
      )}
    </>
  );
}
