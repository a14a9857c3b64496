import { asProverError, rpcErrorIn, traceOf } from "@priority-tree/rpc";
import type { Problem } from "../decisions/records.ts";
import type { Level } from "../decisions/verdict/thresholds.ts";

export type CheckName =
  | "node"
  | "finality"
  | "log_range"
  | "methods"
  | "contract"
  | "logs"
  | "role"
  | "balance"
  | "gas_reserve"
  | "relayer"
  | "proofs"
  | "gateway"
  | "gateway_tree"
  | "hatch"
  | "database"
  | "state"
  | "roots";

export interface Outcome {
  status: "ok" | "warning" | "failed" | "skipped";
  message: string;
  /** Each warning and failure has one. */
  cure?: string;
  /** Of an unknown error, redacted. */
  stack?: string;
}

export interface Check extends Outcome {
  name: CheckName;
  /** The L2 chain id, for a check of one chain. */
  chain?: number;
}

export const ok = (message: string): Outcome => ({ status: "ok", message });
export const skipped = (message: string): Outcome => ({ status: "skipped", message });
export const warning = (message: string, cure: string): Outcome => ({ status: "warning", message, cure });
export const failed = (message: string, cure: string): Outcome => ({ status: "failed", message, cure });

/** What the verdict calls trouble fails a check, and what it calls a risk is a warning. */
export function outcomeAt(level: NonNullable<Level>, message: string, cure: string): Outcome {
  return (level === "in_trouble" ? failed : warning)(message, cure);
}

/** A stored problem's message has its own advice, and the runbook has the rest under its code. */
export function failedWith({ code, message }: Problem): Outcome {
  return failed(message, `See ${code} under "Problems" in the runbook.`);
}

function outcomeOfError(thrown: unknown): Outcome {
  const error = asProverError(thrown);
  const fallback = rpcErrorIn(error) ? "Try again, or use another node." : "Do as it says, and check again.";
  return { ...failed(error.finding, error.cure ?? fallback), ...traceOf(error) };
}

/** Collects checks. One that throws has failed, and the others go on. */
export class Report {
  readonly checks: Check[];
  readonly #chain: number | undefined;

  constructor(checks: Check[] = [], chain?: number) {
    this.checks = checks;
    this.#chain = chain;
  }

  about(chain: number): Report {
    return new Report(this.checks, chain);
  }

  /** False if it failed. One with no outcome is left out. */
  async check(name: CheckName, examine: () => Outcome | Promise<Outcome | undefined>): Promise<boolean> {
    const outcome = await Promise.resolve().then(examine).catch(outcomeOfError);
    if (outcome) this.checks.push({ name, chain: this.#chain, ...outcome });
    return outcome?.status !== "failed";
  }
}
