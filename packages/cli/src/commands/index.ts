import type { Command } from "commander";

interface Entry {
  name: string;
  summary: string;
  /** Only the chosen command's file is loaded, so that each starts fast. */
  load: () => Promise<{ define: (command: Command) => void }>;
}

export const commands: Entry[] = [
  { name: "demo", summary: "show the whole life of an operation on local chains", load: () => import("./demo.ts") },
  {
    name: "dev",
    summary: "run a local chain, inbox, prover and sequencer for your tests",
    load: () => import("./dev.ts"),
  },
  { name: "deploy", summary: "deploy an inbox on L1", load: () => import("./deploy.ts") },
  { name: "upgrade", summary: "upgrade an inbox that is a proxy", load: () => import("./upgrade.ts") },
  { name: "request", summary: "send one operation", load: () => import("./request.ts") },
  { name: "run", summary: "run the prover: watch, prove, execute, serve the API", load: () => import("./run.ts") },
  {
    name: "sequence",
    summary: "seal and prove batches, for an L2 in any language",
    load: () => import("./sequence.ts"),
  },
  { name: "pause", summary: "stop a chain's sending, on all its provers", load: () => import("./pause.ts") },
  { name: "resume", summary: "start a paused chain's sending again", load: () => import("./resume.ts") },
  { name: "gateway", summary: "move settlement to a Gateway and back", load: () => import("./gateway.ts") },
  { name: "admin", summary: "grant roles, set the fee, withdraw", load: () => import("./admin.ts") },
  { name: "hatch", summary: "deploy an escape hatch", load: () => import("./hatch.ts") },
  { name: "bridge", summary: "deploy a bridge for ether and ERC-20s", load: () => import("./bridge.ts") },
  { name: "escape", summary: "force your waiting operation through the hatch", load: () => import("./escape.ts") },
  { name: "audit", summary: "show who can do what to a chain, and the worst wait", load: () => import("./audit.ts") },
  { name: "status", summary: "show a chain's counters and where it settles", load: () => import("./status.ts") },
  { name: "prove", summary: "print the proof of a range of operations", load: () => import("./prove.ts") },
  { name: "explain", summary: "say where an operation is and what it waits for", load: () => import("./explain.ts") },
  { name: "doctor", summary: "check the nodes, contracts, keys and database", load: () => import("./doctor.ts") },
  { name: "snapshot", summary: "export or import a prover's state", load: () => import("./snapshot.ts") },
];
