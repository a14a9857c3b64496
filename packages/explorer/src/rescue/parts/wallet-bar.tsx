import type { VNode } from "preact";
import { shortenHex } from "../../model/format.ts";
import { networkName } from "../model/networks.ts";
import { useJob } from "../wallet/use-job.ts";
import type { Wallets } from "../wallet/use-wallets.ts";
import { connect } from "../wallet/wallet.ts";
import { Notice, ProblemNotice } from "./notices.tsx";

export function WalletBar({ all, wallet, choose, chainId, account }: Wallets): VNode {
  const connecting = useJob<unknown>();
  if (all.length === 0) {
    return (
      <Notice tone="warn" title="No wallet was found">
        <p>
          This page reads the chain through a browser wallet. Install or unlock one, or open the page in your wallet's
          own browser.
        </p>
        {location.protocol === "file:" && (
          <p>For a page on disk, the wallet's extension must be allowed to access file URLs.</p>
        )}
      </Notice>
    );
  }
  return (
    <>
      <section class="wallets" aria-label="Wallet">
        {!wallet && <strong>Choose a wallet</strong>}
        {all.length === 1 ? (
          <strong>{wallet?.info.name}</strong>
        ) : (
          all.map((one) => (
            <button key={one.info.uuid} type="button" aria-pressed={one === wallet} onClick={() => choose(one)}>
              {one.info.name}
            </button>
          ))
        )}
        {wallet && chainId !== undefined && <span class="quiet">on {networkName(chainId)}</span>}
        {wallet && account && <code title={account}>{shortenHex(account)}</code>}
        {wallet && !account && (
          <button type="button" onClick={() => connecting.run(() => connect(wallet))}>
            Connect
          </button>
        )}
      </section>
      {wallet && !account && connecting.problem && <ProblemNotice wallet={wallet} problem={connecting.problem} />}
    </>
  );
}
