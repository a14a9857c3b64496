// One transaction of the visitor's, from the wallet's question to its receipt, across reloads.
import { type SentTransaction, type TransactionFate, TransactionTracker } from "@priority-tree/client";
import { useEffect, useState } from "preact/hooks";
import type { Address, Client, Hash } from "viem";
import { shortenHex } from "../../model/format.ts";
import { Finding, type Problem, problemOf } from "../model/problems.ts";
import { useJob } from "./use-job.ts";
import { useStored } from "./use-stored.ts";
import { clientOn, connect, type Wallet } from "./wallet.ts";

const POLL_MS = 2000;

export interface Sent {
  /** What it is for, in the sending panel's own terms. */
  purpose: string;
  chainId: number;
  hash: Hash;
  account: Address;
  /** Known once the node has shown the transaction. The value is text, as JSON has no bigint. */
  seen?: Omit<SentTransaction, "value"> & { value: string };
}

export type Fate = TransactionFate["state"];

export interface Transaction {
  sent?: Sent;
  fate: Fate;
  /** It is being prepared, or the wallet is asking. */
  isBusy: boolean;
  problem?: Problem;
  send: (purpose: string, chainId: number, submit: (client: Client, account: Address) => Promise<Hash>) => void;
  forget: () => void;
}

/** `name` tells one panel's transaction from another's, and must not change. `onSuccess` is called once it is mined. */
export function useTransaction(wallet: Wallet, name: string, onSuccess: (sent: Sent) => void): Transaction {
  const [sent, setSent] = useStored<Sent>(name);
  const [watched, setWatched] = useState<{ fate?: Fate; problem?: Problem }>({});
  const sending = useJob<void>();

  useEffect(() => {
    setWatched({});
    if (!sent) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isOver = false;
    const seen = sent.seen && { ...sent.seen, value: BigInt(sent.seen.value) };
    let tracker: TransactionTracker | undefined;
    async function watch(current: Sent): Promise<void> {
      try {
        tracker ??= new TransactionTracker(clientOn(wallet, current.chainId), { ...current, sent: seen });
        const fate = await tracker.fate();
        if (isOver) return;
        if (fate.state === "success") return end({ ...current, hash: fate.receipt.transactionHash }, fate.state);
        if (fate.state === "reverted") return end(current, fate.state);
        if (tracker.sent && !seen) {
          const { hash, from, nonce, to, input, value } = tracker.sent;
          return setSent({ ...current, seen: { hash, from, nonce, to, input, value: `${value}` } });
        }
        setWatched({ fate: fate.state });
      } catch (error) {
        if (isOver) return;
        setWatched({ problem: problemOf(error) });
      }
      timer = setTimeout(watch, POLL_MS, current);
    }
    watch(sent);
    return () => {
      isOver = true;
      clearTimeout(timer);
    };
  }, [wallet, sent]);

  function end(mined: Sent, fate: Fate): void {
    setSent(undefined);
    const text = `${shortenHex(mined.hash)} cost its gas and changed nothing. Most likely, someone else's came first.`;
    if (fate === "success") onSuccess(mined);
    else sending.run(() => Promise.reject(new Finding("Your transaction reverted", text, { wasMined: true })));
  }

  return {
    sent,
    fate: watched.fate ?? "pending",
    isBusy: sending.isBusy,
    problem: sent ? watched.problem : sending.problem,
    send(purpose, chainId, submit) {
      sending.clear();
      sending.run(async () => {
        const account = await connect(wallet);
        setSent({
          purpose,
          chainId,
          account,
          hash: await submit(clientOn(wallet, chainId, { switches: true }), account),
        });
      });
    },
    forget() {
      setSent(undefined);
      sending.clear();
    },
  };
}
