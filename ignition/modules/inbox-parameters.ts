import type { ArgumentType, IgnitionModuleBuilder } from "@nomicfoundation/ignition-core";

const ZERO_ADDRESS = "0x0000000000000000000000000000000000000000";
const THREE_DAYS = 3 * 24 * 60 * 60;

type Name = "l2ChainId" | "admin" | "executor" | "verifier" | "expiryPeriod" | "lastBatch" | "commitment";

/** Only `l2ChainId` must be given; the other parameters default to those of a new chain. */
export function inboxParameters(m: IgnitionModuleBuilder): Record<Name, ArgumentType> {
  const deployer = m.getAccount(0);
  return {
    l2ChainId: m.getParameter("l2ChainId"),
    admin: m.getParameter("admin", deployer),
    executor: m.getParameter("executor", deployer),
    verifier: m.getParameter("verifier", ZERO_ADDRESS),
    expiryPeriod: m.getParameter("expiryPeriod", THREE_DAYS),
    lastBatch: m.getParameter("lastBatch", 0),
    commitment: m.getParameter("commitment", { startIndex: 0, treeSize: 0, firstUnexecuted: 0, peaks: [] }),
  };
}
