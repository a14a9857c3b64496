import { buildModule } from "@nomicfoundation/hardhat-ignition/modules";

const ONE_DAY = 24 * 60 * 60;

/**
 * Deploys a hatch around `verifier`, the rollup's own, and installs it in `inbox`, of L1 or a Gateway. The first account
 * must be that inbox's admin. The other parameters default as in `priority-tree hatch deploy`.
 */
export default buildModule("EscapeHatch", (m) => {
  // A Gateway's inbox has the same three functions.
  const inbox = m.contractAt("PriorityInbox", m.getParameter("inbox"));
  const hatch = m.contract("EscapeHatch", [
    inbox,
    m.getParameter("verifier"),
    m.getParameter("grace", ONE_DAY),
    m.getParameter("step", 30),
    m.getParameter("quota", 256),
  ]);
  const granted = m.call(inbox, "grantRole", [m.staticCall(inbox, "EXECUTOR_ROLE"), hatch]);
  m.call(inbox, "setVerifier", [hatch], { after: [granted] });
  return { hatch };
});
