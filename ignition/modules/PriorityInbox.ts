import { buildModule } from "@nomicfoundation/hardhat-ignition/modules";
import { inboxParameters } from "./inbox-parameters.ts";

/** Deploys an inbox that cannot be upgraded. */
export default buildModule("PriorityInbox", (m) => ({ inbox: m.contract("PriorityInbox", [inboxParameters(m)]) }));
