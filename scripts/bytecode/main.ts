// Runs the shipped bytecode with every hash in its calldata unknown. With --mutants, needs each of some faults to fail.
// Usage: ./run verify --bytecode | --mutants
import { parseArgs } from "node:util";
import { checkScenario } from "./check.ts";
import { type Contracts, SHIPPED, Violation } from "./contracts.ts";
import { INBOXES, type InboxName } from "./inboxes.ts";
import { SCENARIOS } from "./scenarios.ts";

const ALL = Object.keys(INBOXES) as InboxName[];

function checkInbox(contracts: Contracts, inbox: InboxName): boolean[] {
  const scenarios = SCENARIOS.filter(({ inboxes }) => inboxes.includes(inbox));
  return scenarios.flatMap((scenario) => checkScenario(contracts, inbox, scenario));
}

function checkShipped(): void {
  for (const inbox of ALL) {
    const verdicts = checkInbox(SHIPPED, inbox);
    const valid = verdicts.filter(Boolean).length;
    console.log(
      `${inbox}: ${valid} valid shapes pass with true hashes alone, and ${verdicts.length - valid} others never.`,
    );
  }
}

/** A mutant that only meets something unmodelled ends the run with that error, since it shows no fault. */
async function checkMutants(): Promise<void> {
  const { compile, MUTANTS } = await import("./mutants.ts");
  for (const mutant of MUTANTS) {
    console.log(`${mutant.fault} (${mutant.file}):`);
    const contracts = { ...SHIPPED, [mutant.contract]: compile(mutant) };
    try {
      checkInbox(contracts, ALL.find((inbox) => inbox === mutant.contract) ?? "PriorityInbox");
      console.log("  SURVIVED");
      process.exitCode = 1;
    } catch (error) {
      if (!(error instanceof Violation)) throw error;
      console.log(`  ${error.message}`);
    }
  }
}

const { values: options } = parseArgs({ options: { mutants: { type: "boolean" } } });
if (options.mutants) await checkMutants();
else checkShipped();
