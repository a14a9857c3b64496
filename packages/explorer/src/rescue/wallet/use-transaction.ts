// One transaction of the visitor's, from the wallet's question to its receipt, across reloads.
import { useEffect, useState } from "preact/hooks";
import type { Address, Client, Hash } from "viem";
import { getTransactionCount } from "viem/actions";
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
  /** Known once the node has shown the transaction. */
  sender?: { address: Address; nonce: number };
}

/** `unknown`: no node has shown it yet. `replaced`: another transaction has used its nonce. */
export type Fate = "pending" | "unknown" | "replaced" | "success" | "reverted";

export interface Transaction {
  sent?: Sent;
  fate: Fate;
  /** It is being prepared, or the wallet is asking. */
  isBusy: boolean;
  problem?: Problem;
  send: (purpose: string, chainId: number, submit: (client: Client, account: Address) => Promise<Hash>) => void;
  forget: () => void;
}

/** The count is read before the receipt, so that a transaction which is mined in between does not pass for replaced. */
async function readFate(client: Client, sent: Pick<Sent, "hash" | "sender">): Promise<[Fate, Sent["sender"]?]> {
  const { hash, sender } = sent;
  const isNonceUsed = sender && (await getTransactionCount(client, { address: sender.address })) > sender.nonce;
  const receipt = await client.request({ method: "eth_getTransactionReceipt", params: [hash] });
  if (receipt) return [Number(receipt.status) === 1 ? "success" : "reverted"];
  if (sender) return [isNonceUsed ? "replaced" : "pending"];
  const found = await client.request({ method: "eth_getTransactionByHash", params: [hash] });
  return found ? ["pending", { address: found.from, nonce: Number(found.nonce) }] : ["unknown"];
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
    async function watch(current: Sent): Promise<void> {
      try {
        const [fate, sender] = await readFate(clientOn(wallet, current.chainId), current);
        if (isOver) return;
        if (sender) return setSent({ ...current, sender });
        if (fate === "success" || fate === "reverted") return end(current, fate);
        setWatched({ fate });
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
    else sending.run(() => Promise.reject(new Finding("Your transaction reverted", text)));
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
        setSent({ purpose, chainId, hash: await submit(clientOn(wallet, chainId, { switches: true }), account) });
      });
    },
    forget() {
      setSent(undefined);
      sending.clear();
    },
  };
}
