// The L2 chain id is part of an inbox's code, and goes into each operation's hash. So an upgrade to code with another
// id leaves leaves in the tree that look like a node's corrupt logs, even after it is undone.
import { IMPLEMENTATION_SLOT } from "@priority-tree/protocol";
import { isOutage, logsBackwards, type RawLog, type Read, type View } from "@priority-tree/rpc";
import { type Hex, slice, toEventSelector } from "viem";
import { decodeUnder } from "./decode.ts";
import { chainIdChanged, RefusedLog } from "./faults.ts";
import type { Source } from "./source.ts";

/** ERC-1967's. */
const UPGRADED = toEventSelector("Upgraded(address)");

/** Explains the logs of one source that its adapter refuses. */
export class Upgrades {
  readonly #source: Source;
  /** The search can be long, and a follower that is stuck meets the same block again and again. */
  #found: { blockHash: Hex; ids: number[] } | undefined;

  constructor(source: Source) {
    this.#source = source;
  }

  /** The error's true cause, if that is such an upgrade, or else the error itself. */
  async explain(view: View, error: unknown): Promise<unknown> {
    if (!(error instanceof RefusedLog) || this.#source.network.layer !== "l1") return error;
    const { log } = error;
    if (this.#found?.blockHash !== log.blockHash) {
      const ids = await this.#idsAt(view, log).catch(() => undefined);
      this.#found = ids && { blockHash: log.blockHash, ids };
    }
    const ours = this.#source.origin.l2ChainId;
    for (const id of this.#found?.ids.filter((other) => other !== ours) ?? []) {
      const decoded = decodeUnder(this.#source, log, id);
      if (decoded?.type === "operation") return chainIdChanged(decoded.index, Number(log.blockNumber), id, ours);
    }
    return error;
  }

  /** The ids that the contract had in the log's block. Its implementations tell them without any old state. */
  async #idsAt(view: View, log: RawLog): Promise<number[]> {
    const { adapter, address, network } = this.#source;
    const block = Number(log.blockNumber);
    const reads: Read[] = [view.read(address, await view.block(block))];
    if (BigInt(await network.rpc.request<Hex>("eth_getStorageAt", [address, IMPLEMENTATION_SLOT, "latest"])) !== 0n) {
      for await (const upgrade of logsBackwards(network.rpc, { address: [address], topics: [UPGRADED] }, 0, block)) {
        reads.push(view.read(slice(upgrade.topics[1] as Hex, 12)));
        if (Number(upgrade.blockNumber) < block) break;
      }
    }
    const origins = reads.map((read) =>
      adapter.readOrigin(read).catch((error) => (isOutage(error) ? Promise.reject(error) : undefined)),
    );
    return (await Promise.all(origins)).flatMap((origin) => origin?.l2ChainId ?? []);
  }
}
