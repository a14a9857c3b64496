// Has the adapter decode a log, and tells the node's faults from the adapter's.
import { describe, type RawLog } from "@priority-tree/rpc";
import { isHex } from "viem";
import type { DecodedLog } from "../adapters/adapter.ts";
import { isBug, thrownBy } from "../adapters/guard.ts";
import { RefusedLog } from "./faults.ts";
import type { Source } from "./source.ts";
import { demandWellFormed, isBytesOf } from "./well-formed.ts";

export function decode(source: Source, log: RawLog): DecodedLog | undefined {
  if (!isBytesOf(32, log.transactionHash) || log.blockHash?.length !== 66)
    throw new RefusedLog(log, "it names no transaction or block");
  const decoded = decodeUnderAnyId(source, log);
  if (decoded) demandWellFormed(source.adapter, decoded);
  return decoded;
}

/** The log, as if the contract had this L2 chain id. Undefined if the adapter refuses it. */
export function decodeUnder({ adapter, origin }: Source, log: RawLog, l2ChainId: number): DecodedLog | undefined {
  try {
    return adapter.decodeLog(log, { ...origin, l2ChainId });
  } catch {
    return undefined;
  }
}

function decodeUnderAnyId(source: Source, log: RawLog): DecodedLog | undefined {
  const { adapter, origin, otherL2ChainIds = [] } = source;
  try {
    return adapter.decodeLog(log, origin);
  } catch (error) {
    const isWhole = Array.isArray(log.topics) && [log.data, ...log.topics].every((field) => isHex(field));
    if (!isWhole) throw new RefusedLog(log, "its topics or data are no hex");
    if (isBug(error)) throw thrownBy(adapter, "decodeLog", error);
    const decoded = otherL2ChainIds.map((id) => decodeUnder(source, log, id)).find(Boolean);
    if (decoded) return decoded;
    throw new RefusedLog(log, `the adapter "${adapter.name}" says that ${describe(error)}`);
  }
}
