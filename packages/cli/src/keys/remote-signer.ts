import type { ProverError } from "@priority-tree/rpc";
import { Endpoint, isOutage } from "@priority-tree/rpc";
import type { Signer } from "@priority-tree/sender";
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

/** The transaction that `signer` signed. Undefined if the bytes are no such thing. */
async function readSigned(raw: unknown, signer: Address): Promise<TransactionSerializable | undefined> {
  try {
    const serializedTransaction = raw as TransactionSerialized;
    const { r, s, v, yParity, ...signed } = parseTransaction(serializedTransaction);
    const isSigners = isAddressEqual(await recoverTransactionAddress({ serializedTransaction }), signer);
    return isSigners ? (signed as TransactionSerializable) : undefined;
  } catch {
    return undefined;
  }
}

/** Signs through `eth_signTransaction`, as Web3Signer and nodes with unlocked accounts offer it. */
export async function remoteSigner(url: string, wanted: Address | undefined): Promise<Signer> {
  const endpoint = new Endpoint(url, SIGNING_TIMEOUT_MS, "signer");
  const call = (method: string, params: unknown[]): Promise<unknown> =>
    endpoint.request(method, params, new AbortController().signal).catch((error: ProverError) => {
      // An RpcError among the causes would have the signer's trouble taken for a node's.
      const { finding, cure, cause } = error;
      throw new CommandError(finding, { cure, cause, temporary: isOutage(error) });
    });

  const onlyAccount = async (): Promise<Address> => {
    const accounts = await call("eth_accounts", []);
    const count = Array.isArray(accounts) ? accounts.length : 0;
    if (count === 1) return (accounts as Address[])[0] as Address;
    throw new CommandError(`The signer at ${endpoint.label} lists ${count} accounts. Name one with --signer-address.`);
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
      const signed = await readSigned(raw, address);
      if (signed && serializeTransaction(signed) === serializeTransaction(transaction)) return raw as Hex;
      if (signed?.chainId !== undefined && signed.chainId !== transaction.chainId) {
        throw new CommandError(
          `The signer at ${endpoint.label} signed for chain ${signed.chainId}, and the transaction is for chain ${transaction.chainId}, so nothing was sent.`,
          {
            cure: "Web3Signer signs only for its --chain-id. Give one for L1 as --signer-url, and one for the Gateway as --gateway-signer-url.",
          },
        );
      }
      throw new CommandError(
        `The signer at ${endpoint.label} did not return the requested transaction signed by ${address}, so nothing was sent. Check the signer.`,
      );
    },
  };
}
