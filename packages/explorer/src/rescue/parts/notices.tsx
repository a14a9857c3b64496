import type { ComponentChildren, VNode } from "preact";
import { networkName } from "../model/networks.ts";
import type { Problem } from "../model/problems.ts";
import { useJob } from "../wallet/use-job.ts";
import type { Fate, Transaction } from "../wallet/use-transaction.ts";
import { switchTo, type Wallet } from "../wallet/wallet.ts";

export function Notice(props: { tone: "info" | "warn" | "bad"; title: string; children?: ComponentChildren }): VNode {
  return (
    <div class={`notice is-${props.tone}`} role={props.tone === "info" ? "status" : "alert"}>
      <strong>{props.title}</strong>
      {props.children}
    </div>
  );
}

/** `onRetry` adds a button, unless a switch of the network is the remedy. */
export function ProblemNotice(props: { wallet: Wallet; problem: Problem; onRetry?: () => void }): VNode {
  const { title, text, switchTo: chainId } = props.problem;
  const switching = useJob<void>();
  return (
    <Notice tone={chainId ? "warn" : "bad"} title={title}>
      <p>{text}</p>
      {chainId ? (
        <>
          <button type="button" class="primary" onClick={() => switching.run(() => switchTo(props.wallet, chainId))}>
            Switch to {networkName(chainId)}
          </button>
          {switching.problem && (
            <p class="fault">
              {switching.problem.title}. {switching.problem.text}
            </p>
          )}
        </>
      ) : (
        props.onRetry && (
          <button type="button" onClick={props.onRetry}>
            Try again
          </button>
        )
      )}
    </Notice>
  );
}

const OF_FATE: Partial<Record<Fate, string>> = {
  unknown:
    "Your wallet's node does not know it yet. A multisig sends it only once its owners have signed, under another hash.",
  replaced: "Your wallet has cancelled it, or sent something else in its place. Look there before you send this again.",
};

export function TransactionNotice({ wallet, transaction }: { wallet: Wallet; transaction: Transaction }): VNode {
  const { sent, fate, isBusy, problem, forget } = transaction;
  return (
    <>
      {isBusy && <Notice tone="info" title="Preparing it. Your wallet will ask you to confirm." />}
      {sent && (
        <Notice
          tone={fate === "replaced" ? "warn" : "info"}
          title={fate === "replaced" ? "Your transaction was replaced" : "Your transaction is pending"}
        >
          <code>{sent.hash}</code>
          <p>{OF_FATE[fate] ?? "You can close this page and come back."}</p>
          <button type="button" onClick={forget}>
            Stop waiting
          </button>
        </Notice>
      )}
      {problem && <ProblemNotice wallet={wallet} problem={problem} />}
    </>
  );
}
