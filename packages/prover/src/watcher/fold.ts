import type { Counters } from "@priority-tree/protocol";
import type { RawLog } from "@priority-tree/rpc";
import type { Hex } from "viem";
import type { DecodedLog, ExecutionLog, OperationLog, RangelessLog } from "../adapters/adapter.ts";
import { ARRIVED, HATCH_TOPICS } from "../adapters/inbox.ts";
import type { HeldEntry, Mark } from "../decisions/records.ts";
import type { NewOperation } from "../store/run.ts";
import type { Execution } from "../store/tables.ts";
import { decode } from "./decode.ts";
import { Mismatch } from "./faults.ts";
import type { Arrival } from "./gateway/arrivals.ts";
import { logsExecutions, type Source } from "./source.ts";

type Place = Pick<Execution, "layer" | "blockNumber" | "transactionHash" | "timestamp">;

/**
 * Turns a node's logs into the next stretch of a queue. Their order does not matter, and what is already known is
 * skipped, so blocks can be read twice. A gap throws.
 */
export class Fold {
  readonly operations: NewOperation[] = [];
  readonly executions: Execution[] = [];
  /** Executions whose range is found when the step is committed. They do not move `counters`. */
  readonly rangeless: (Omit<RangelessLog, "type"> & Place)[] = [];
  readonly marks: Mark[] = [];
  /** On a Gateway: what messages brought. An entry's `position` is the number of executions before it. */
  readonly entries: { entry: HeldEntry; position: number }[] = [];
  readonly arrivals: Arrival[] = [];
  /** The last mark of each reply. One reply is of one fork, but the next may be of another. */
  readonly replyEnds: Mark[] = [];
  readonly counters: Counters;
  /** The contract set its counters: a move began or ended. */
  jumped = false;
  touchesHatch = false;
  /** The operations whose time follows from their expiry, and is not confirmed by their log. */
  readonly doubtfulTimes: NewOperation[] = [];
  /** The length of the logs' data, as a measure of the memory held. */
  weight = 0;
  readonly #source: Source;
  readonly #firstBlock: number;
  readonly #settledBlock: number;

  /**
   * Blocks up to `settledBlock` are final and confirmed, so only the last of them needs a mark.
   * Those before `firstBlock` are known to lack no log.
   */
  constructor(source: Source, start: Mark, settledBlock: number, firstBlock = start.blockNumber + 1) {
    const { totalOperations, firstUnexecuted, lastBatch } = start;
    this.counters = { totalOperations, firstUnexecuted, lastBatch };
    this.#source = source;
    this.#firstBlock = firstBlock;
    this.#settledBlock = settledBlock;
  }

  /** `logs` are those of whole blocks, later than any added before. */
  add(logs: RawLog[]): void {
    const placed = logs.map((log) => ({ log, block: Number(log.blockNumber), position: Number(log.logIndex) }));
    placed.sort((a, b) => a.block - b.block || a.position - b.position);
    for (const [at, { log, block, position }] of placed.entries()) {
      const before = placed[at - 1];
      if (before?.block === block && before.position === position && before.log.data === log.data) continue;
      const decoded = decode(this.#source, log);
      this.touchesHatch ||= !decoded && HATCH_TOPICS.includes(log.topics[0] as Hex);
      if (log.topics[0] === ARRIVED) this.arrivals.push({ treeSize: Number(log.data), blockNumber: block });
      if (decoded && this.#apply(decoded, log, block)) this.mark(block, log.blockHash);
    }
    const last = this.marks.at(-1);
    if (last && last !== this.replyEnds.at(-1)) this.replyEnds.push(last);
  }

  /** Notes the counters as those at the end of the block. */
  mark(blockNumber: number, blockHash: Hex | null): void {
    const last = this.marks.at(-1);
    if (last && (last.blockNumber === blockNumber || blockNumber <= this.#settledBlock)) this.marks.pop();
    const { totalOperations, firstUnexecuted, lastBatch } = this.counters;
    this.marks.push({ blockNumber, blockHash, totalOperations, firstUnexecuted, lastBatch });
  }

  /** The first block that may hold the next log of this kind. */
  firstSuspect(kind: "operations" | "batches"): number {
    return (kind === "operations" ? this.operations : this.executions).at(-1)?.blockNumber ?? this.#firstBlock;
  }

  /** False if the log adds nothing. */
  #apply(decoded: DecodedLog, log: RawLog, block: number): boolean {
    if (decoded.type === "operation") return this.#addOperation(decoded, log, block);
    if (decoded.type === "rangeless") return this.#addRangeless(decoded, log, block);
    if (!logsExecutions(this.#source)) return false;
    if (decoded.type === "execution") return this.#addExecution(decoded, log, block);
    this.counters.firstUnexecuted = decoded.firstUnexecuted;
    this.counters.lastBatch = decoded.lastBatch;
    this.jumped = true;
    if (this.#source.network.layer === "gateway") {
      const { firstUnexecuted, lastBatch } = decoded;
      const entry = { epoch: Number(log.topics[1]), firstUnexecuted, lastBatch, blockNumber: block };
      this.entries.push({ entry, position: this.executions.length });
    }
    return true;
  }

  #addOperation(decoded: OperationLog, log: RawLog, block: number): boolean {
    const expected = this.counters.totalOperations;
    if (decoded.index < expected) return false;
    if (decoded.index > expected) {
      const since = this.firstSuspect("operations");
      throw new Mismatch(
        "operations",
        `Operations ${expected} to ${decoded.index - 1} are missing from the logs of blocks ${since} to ${block}`,
      );
    }
    const timestamp = decoded.timestamp ?? timestampOf(log) ?? undefined;
    const operation = { ...decoded, blockNumber: block, transactionHash: log.transactionHash, timestamp };
    this.operations.push(operation);
    const isDerived = decoded.timestamp !== undefined && this.#source.origin.expiryPeriod !== undefined;
    if (isDerived && timestamp !== timestampOf(log)) this.doubtfulTimes.push(operation);
    this.counters.totalOperations++;
    this.weight += log.data.length;
    return true;
  }

  #addExecution(decoded: ExecutionLog, log: RawLog, block: number): boolean {
    const { lastBatch, firstUnexecuted } = this.counters;
    const { number, from, to, priorityOperationsHash, commitment } = decoded;
    if (number <= lastBatch) return false;
    if (number > lastBatch + 1 || from !== firstUnexecuted) {
      const expected = `batch ${lastBatch + 1} from operation ${firstUnexecuted}`;
      throw new Mismatch(
        "batches",
        `The logs of blocks ${this.firstSuspect("batches")} to ${block} lack ${expected}, and go on with batch ${number} from ${from}`,
      );
    }
    this.executions.push({ number, from, to, priorityOperationsHash, commitment, ...this.#placeOf(log, block) });
    this.counters.lastBatch = number;
    this.counters.firstUnexecuted = to;
    this.weight += log.data.length;
    return true;
  }

  #addRangeless({ number, commitment }: RangelessLog, log: RawLog, block: number): boolean {
    if (number <= (this.rangeless.at(-1)?.number ?? -1)) return false;
    this.rangeless.push({ number, commitment, ...this.#placeOf(log, block) });
    this.weight += log.data.length + log.topics.join("").length;
    return true;
  }

  #placeOf(log: RawLog, blockNumber: number): Place {
    const { layer } = this.#source.network;
    return { layer, blockNumber, transactionHash: log.transactionHash, timestamp: timestampOf(log) };
  }
}

function timestampOf(log: RawLog): number | null {
  const time = Number(log.blockTimestamp);
  return Number.isSafeInteger(time) && time > 0 ? time : null;
}
