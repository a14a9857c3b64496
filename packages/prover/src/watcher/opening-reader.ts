import { escapeHatchAbi } from "@priority-tree/client";
import { topicOf } from "@priority-tree/protocol";
import { Backoff, describe, logsBackwards, type Network, traceOf, type View } from "@priority-tree/rpc";
import { numberToHex } from "viem";
import type { Lease } from "../chain/lease.ts";
import { standingOpenings, unreadOpening } from "../decisions/openings.ts";
import type { OpeningRecord } from "../decisions/records.ts";
import { readPlace } from "../store/operations.ts";

const [REPORTED, OPENED] = [topicOf(escapeHatchAbi, "Reported"), topicOf(escapeHatchAbi, "Opened")];
/** A node may lack the logs for good, and each try can cost many calls. */
const MOST_TRIES = 5;

type Wanted = NonNullable<ReturnType<typeof unreadOpening>>;

/**
 * Finds in a hatch's logs when it was last opened, and when that operation was reported, so a prover that was down
 * meanwhile learns it too. It is only shown, so it runs beside the hatch's watcher and holds nothing up.
 */
export class OpeningReader {
  readonly #lease: Lease;
  readonly #network: Network;
  readonly #backoff: Backoff;
  #tried = "";
  #running = false;

  constructor(lease: Lease, network: Network) {
    this.#lease = lease;
    this.#network = network;
    this.#backoff = new Backoff(network.pollInterval);
  }

  start(signal: AbortSignal): void {
    this.#network.onPoll(() => void this.#run(signal), signal);
  }

  async #run(signal: AbortSignal): Promise<void> {
    const { view, failure, layer } = this.#network;
    const wanted = unreadOpening(this.#lease.record, layer);
    if (this.#running || !wanted || !view || failure) return;
    const key = `${wanted.hatch} ${wanted.index}`;
    if (key !== this.#tried) this.#backoff.reset();
    this.#tried = key;
    if (!this.#backoff.due || this.#backoff.failures >= MOST_TRIES) return;

    this.#running = true;
    try {
      const opening = await this.#read(view, wanted);
      if (signal.aborted) return;
      await this.#lease.write(async ({ record }) => {
        record.openings = [...(record.openings ?? []), opening];
        record.openings = standingOpenings(record, layer);
      });
    } catch (error) {
      this.#backoff.fail();
      const line = `The escape hatch's opening cannot be read. ${describe(error)}`;
      if (!signal.aborted) this.#lease.chain.log("debug", line, { layer, ...traceOf(error) });
    } finally {
      this.#running = false;
    }
  }

  /** An open hatch can be opened again, so the opening that counts is the first after the report. */
  async #read(view: View, wanted: Wanted): Promise<OpeningRecord> {
    const { layer, hatch, index } = wanted;
    const request = layer === "l1" ? await this.#lease.chain.peek((reading) => readPlace(reading, index)) : undefined;
    const filter = { address: [hatch], topics: [[REPORTED, OPENED], numberToHex(index, { size: 32 })] };
    let blockNumber: number | undefined;
    for await (const log of logsBackwards(this.#network.rpc, filter, request?.blockNumber ?? 0, view.head.number)) {
      if (log.topics[0] === OPENED) blockNumber = Number(log.blockNumber);
      else if (blockNumber === undefined) break;
      else {
        const [report, opening] = await Promise.all([view.block(Number(log.blockNumber)), view.block(blockNumber)]);
        return { ...wanted, reportedAt: report.timestamp, openedAt: opening.timestamp, blockNumber };
      }
    }
    throw new Error(`The node has no logs of the report of operation ${index} and its opening.`);
  }
}
