// The calls that wait in OpenZeppelin's `TimelockController`.
import { type Address, type Hex, isAddress } from "viem";
import { decodeCall } from "../admin/operations.ts";
import { readOperations, type Timelock } from "../admin/timelock.ts";

export interface ScheduledCall {
  /** The timelock's id of the operation that holds the call. */
  id: Hex;
  target: Address;
  /** The function's name, or its selector if it is not one of ours, a proxy's or the timelock's. */
  name: string;
  /** The arguments that are addresses. */
  addresses: Address[];
  readyAt: number;
}

/** Those that have neither run nor been cancelled, whatever their targets, oldest first. */
export async function readScheduledCalls(timelock: Timelock): Promise<ScheduledCall[]> {
  const pending = (await readOperations(timelock)).filter(({ state }) => state === "pending");
  return pending.flatMap(({ id, calls, readyAt }) =>
    calls.map((call) => {
      const { name, args } = decodeCall(call);
      const addresses = args.filter((value): value is Address => typeof value === "string" && isAddress(value));
      return { id, target: call.target, name, addresses, readyAt };
    }),
  );
}
