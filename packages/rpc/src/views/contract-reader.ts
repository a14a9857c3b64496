import type {
  Abi,
  Address,
  ContractFunctionArgs,
  ContractFunctionName,
  ContractFunctionParameters,
  ContractFunctionReturnType,
} from "viem";
import { multicall } from "viem/actions";
import { clientAt, readFrom } from "../nodes/client.ts";
import type { Rpc } from "../nodes/rpc.ts";
import { isOutage } from "../nodes/rpc-error.ts";
import type { Block } from "./blocks.ts";

/**
 * A deployless multicall returns its results as code, of which a status takes about 600 bytes. Osaka allows 24,576.
 * Amsterdam charges 1,530 gas a byte, against the 50M that nodes give a call by default.
 */
const CALLS_PER_BULK = 40;

/** viem's `readContract`, bound to the chain's contract and to one block. */
export type Read = <
  const abi extends Abi,
  name extends ContractFunctionName<abi, "pure" | "view">,
  const args extends ContractFunctionArgs<abi, "pure" | "view", name>,
>(call: {
  abi: abi;
  functionName: name;
  args?: args;
}) => Promise<ContractFunctionReturnType<abi, "pure" | "view", name, args>>;

interface Waiting {
  call: ContractFunctionParameters;
  resolve: (result: unknown) => void;
  reject: (error: unknown) => void;
}

/** Reads contracts at one block, named by hash. Reads made in the same turn of the event loop share a call. */
export class ContractReader {
  readonly #rpc: Rpc;
  readonly #block: Block;
  #waiting: Waiting[] = [];

  constructor(rpc: Rpc, block: Block) {
    this.#rpc = rpc;
    this.#block = block;
  }

  at(address: Address): Read {
    const read = (call: Omit<ContractFunctionParameters, "address">): Promise<unknown> =>
      new Promise((resolve, reject) => {
        if (this.#waiting.push({ call: { ...call, address }, resolve, reject }) === 1)
          setImmediate(() => this.#flush());
      });
    return read as Read;
  }

  async #flush(): Promise<void> {
    const waiting = this.#waiting.splice(0);
    while (waiting.length > 0) {
      try {
        await this.#send(waiting.slice(0, CALLS_PER_BULK));
        waiting.splice(0, CALLS_PER_BULK);
      } catch (outage) {
        for (const { reject } of waiting.splice(0)) reject(outage);
      }
    }
  }

  /** Settles each read, or throws on an outage. What fails in bulk is read alone, so one contract cannot spoil the rest. */
  async #send(reads: Waiting[]): Promise<void> {
    const contracts = reads.map(({ call }) => call);
    const inBulk = { contracts, deployless: true, batchSize: 0 };
    const results = reads.length > 1 ? await multicall(clientAt(this.#rpc, this.#block), inBulk) : [];
    for (const [position, { call, resolve, reject }] of reads.entries()) {
      const bulk = results[position];
      if (isOutage(bulk?.error)) throw bulk?.error;
      if (bulk?.status === "success") resolve(bulk.result);
      else {
        await readFrom(this.#rpc, call, this.#block).then(resolve, (error) => {
          if (isOutage(error)) throw error;
          reject(error);
        });
      }
    }
  }
}
