import { DEFAULT_GAS_RESERVE, decodeReceipt, requestGas } from "@priority-tree/client";
import { callTo, type Inbox } from "@priority-tree/protocol";
import { ProverError, poll } from "@priority-tree/rpc";
import { type Address, type Hex, numberToHex, toHex } from "viem";

const USERS = 8;
const L2_GAS = 200_000n;
/** It is given so that the node need not estimate each request. */
const L1_GAS = requestGas(DEFAULT_GAS_RESERVE, 32);
const MINING_TIMEOUT_MS = 60_000;

/** Requests from anvil's unlocked accounts, and what the receipts say of them. */
export class Traffic {
  /** Each operation's hash, by index. */
  readonly hashes: Hex[] = [];
  gasUsed = 0;
  readonly #inbox: Inbox;
  #users: Address[] = [];
  #sent = 0;

  constructor(inbox: Inbox) {
    this.#inbox = inbox;
  }

  /** Hands the requests to the node, without waiting for a block. */
  async submit(count: number): Promise<Hex[]> {
    const { client } = this.#inbox.network;
    if (this.#users.length === 0) this.#users = await client.request({ method: "eth_accounts" } as never);
    const transactions: Hex[] = [];
    let fee: bigint | undefined;
    for (let i = 0; i < count; i++) {
      const number = this.#sent++;
      const data = toHex(number, { size: 32 });
      fee ??= await this.#inbox.read.quote([L2_GAS, 32n]);
      const target = this.#users[(number * 3 + 1) % USERS] as Address;
      const call = callTo(this.#inbox, "requestOperation", [target, L2_GAS, 0n, data]);
      const from = this.#users[number % USERS];
      const params = [{ from, to: call.to, data: call.data, value: numberToHex(fee), gas: numberToHex(L1_GAS) }];
      transactions.push(await client.request({ method: "eth_sendTransaction", params } as never));
    }
    return transactions;
  }

  /** Resolves once all the requests are mined. */
  async send(count: number): Promise<void> {
    const { client } = this.#inbox.network;
    for (const hash of await this.submit(count)) {
      const receipt = await poll(
        () => client.getTransactionReceipt({ hash }).catch(() => undefined),
        MINING_TIMEOUT_MS,
      );
      const [requested] = receipt ? decodeReceipt(receipt, this.#inbox.address) : [];
      if (!receipt || !requested) throw new ProverError(`The request ${hash} failed, so the demo cannot go on.`);
      this.hashes[requested.index] = requested.hash;
      this.gasUsed += Number(receipt.gasUsed);
    }
  }
}
