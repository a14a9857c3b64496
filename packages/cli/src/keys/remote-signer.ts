import type { Signer } from "@priority-tree/rpc";
import { describe, isOutage, Rpc, rpcErrorIn } from "@priority-tree/rpc";
import {
  type Address,
  formatTransactionRequest,
  getAddress,
  type Hex,
  isAddressEqual,
  numberToHex,
  parseTransaction,
  recoverTransactionAddress,
  serializeTransaction,
  type TransactionRequest,
  type TransactionSerializable,
  type TransactionSerialized,
} from "viem";
import { CommandError } from "../errors.ts";

/** A person may have to approve the signature. */
const SIGNING_TIMEOUT_MS = 60_000;

async function isSignedAsAsked(raw: unknown, asked: TransactionSerializable, signer: Address): Promise<boolean> {
  try {
    const serializedTransaction = raw as TransactionSerialized;
    const { r, s, v, yParity, ...signed } = parseTransaction(serializedTransaction);
    return (
      serializeTransaction(signed as TransactionSerializable) === serializeTransaction(asked) &&
      isAddressEqual(await recoverTransactionAddress({ serializedTransaction }), signer)
    );
  } catch {
    return false;
  }
}

/** Signs through `eth_signTransaction`, as Web3Signer and nodes with unlocked accounts offer it. */
export async function remoteSigner(url: string, wanted: Address | undefined): Promise<Signer> {
  const rpc = new Rpc([url], { rpcTimeout: SIGNING_TIMEOUT_MS });
  const call = async (method: string, params: unknown[]): Promise<unknown> => {
    try {
      return await rpc.client.request({ method, params } as never);
    } catch (error) {
      const message = `The signer at ${rpc.label} failed at ${method}: ${rpcErrorIn(error)?.details ?? describe(error)}`;
      throw new CommandError(message, { temporary: isOutage(error) });
    }
  };

  const onlyAccount = async (): Promise<Address> => {
    const accounts = await call("eth_accounts", []);
    const count = Array.isArray(accounts) ? accounts.length : 0;
    if (count === 1) return (accounts as Address[])[0] as Address;
    throw new CommandError(`The signer at ${rpc.label} lists ${count} accounts. Name one with --signer-address.`);
  };
  const address = getAddress(wanted ?? (await onlyAccount()));

  return {
    address,
    async signTransaction(transaction) {
      const request = formatTransactionRequest({ ...transaction, from: address } as TransactionRequest);
      const chainId = transaction.chainId === undefined ? undefined : numberToHex(transaction.chainId);
      const reply = await call("eth_signTransaction", [{ ...request, chainId }]);
      // geth answers { raw, tx }; others answer the bytes alone.
      const raw = (reply as { raw?: unknown } | null)?.raw ?? reply;
      if (await isSignedAsAsked(raw, transaction, address)) return raw as Hex;
      throw new CommandError(
        `The signer at ${rpc.label} did not return the requested transaction signed by ${address}, so nothing was sent. Check the signer.`,
      );
    },
  };
}
