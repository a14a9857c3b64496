// Typed reads of an inbox, on L1 or on a Gateway.
import { gatewayInboxAbi, priorityInboxAbi } from "@priority-tree/client";
import type { Read } from "@priority-tree/rpc";
import { type Abi, type AbiEvent, type Address, getAbiItem, type Hex, toEventSelector } from "viem";
import { unlessMissing } from "./open.ts";

export interface Counters {
  totalOperations: number;
  firstUnexecuted: number;
  lastBatch: number;
}

export interface ContractState extends Counters {
  root: Hex;
  /** The chain's batches execute on another layer, so `firstUnexecuted` and `lastBatch` stand still here. */
  settlesElsewhere?: boolean;
}

/** One contract's part in a move between L1 and a Gateway, as its `status()` gives it. */
export interface MoveState {
  epoch: number;
  settling: boolean;
  returned: boolean;
  sentSize: number;
  lastSentBlock: number;
  link: { chainId: number; inbox: Address; messenger: Address };
  /** On L1 while the chain is away: the last batch's commitment as its entry gives it, or null if that gives none. */
  parent?: Hex | null;
  /** On L1 while the chain is away: from when the admin may resume by force, if it has announced that. */
  forcedResumeAt?: number;
  /** On a Gateway, the epoch that it was asked about, if that is closed, and the block that sent its record. */
  closed?: { epoch: number; sentBlock: number };
}

export interface InboxState extends ContractState {
  move?: MoveState;
}

export function topicOf(events: Abi, name: string): Hex {
  return toEventSelector(getAbiItem({ abi: events, name }) as AbiEvent);
}

export async function readStatus(read: Read): Promise<ContractState & { move: MoveState }> {
  const status = await read({ abi: priorityInboxAbi, functionName: "status" });
  const { chainId, inbox, messenger } = status.link;
  return {
    totalOperations: Number(status.totalOperations),
    firstUnexecuted: Number(status.firstUnexecuted),
    lastBatch: Number(status.lastBatch),
    root: status.root,
    move: {
      epoch: Number(status.epoch),
      settling: status.settling,
      returned: status.returned,
      sentSize: Number(status.sentSize),
      lastSentBlock: Number(status.lastSentBlock),
      link: {
        chainId: Number(chainId),
        inbox: inbox.toLowerCase() as Address,
        messenger: messenger.toLowerCase() as Address,
      },
    },
  };
}

/** L1's commitment cannot change while the chain is away, so it is the one that the entry was sent with. */
export async function readL1Status(read: Read): Promise<ContractState & { move: MoveState }> {
  const state = await readStatus(read);
  if (state.move.settling) return state;
  const [known, commitment, readyAt] = await Promise.all([
    unlessMissing(read({ abi: priorityInboxAbi, functionName: "hasLastBatchCommitment" })),
    unlessMissing(read({ abi: priorityInboxAbi, functionName: "lastBatchCommitment" })),
    unlessMissing(read({ abi: priorityInboxAbi, functionName: "forcedResumeAt" })),
  ]);
  const announced = readyAt ? { forcedResumeAt: Number(readyAt) } : {};
  return { ...state, move: { ...state.move, parent: known ? commitment : null, ...announced } };
}

/** Closing an epoch whose entry never arrived leaves the Gateway's status as it was, so the record is read too. */
export async function readGatewayStatus(read: Read, epoch: number): Promise<ContractState & { move: MoveState }> {
  const [state, { closed, sentBlock }] = await Promise.all([
    readStatus(read),
    read({ abi: gatewayInboxAbi, functionName: "recordOf", args: [BigInt(epoch)] }),
  ]);
  return closed ? { ...state, move: { ...state.move, closed: { epoch, sentBlock: Number(sentBlock) } } } : state;
}
