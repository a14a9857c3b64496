import { asProverError, rpcErrorIn, traceOf } from "@priority-tree/rpc";
import type { Problem } from "../decisions/records.ts";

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

export interface Verdict {
  status: "ok" | "warning" | "failed" | "skipped";
  message: string;
  /** Each warning and failure has one. */
  cure?: string;
  /** Of an unknown error, redacted. */
  stack?: string;
}

export interface Check extends Verdict {
  name: CheckName;
  /** The L2 chain id, for a check of one chain. */
  chain?: number;
}

export const ok = (message: string): Verdict => ({ status: "ok", message });
export const skipped = (message: string): Verdict => ({ status: "skipped", message });
export const warning = (message: string, cure: string): Verdict => ({ status: "warning", message, cure });
export const failed = (message: string, cure: string): Verdict => ({ status: "failed", message, cure });

const FIRST_STEPS: Partial<Record<Problem["code"], string>> = {
  needs_snapshot: `Run "priority-tree snapshot import".`,
};

/** A stored problem's message has its own advice, and the runbook has the rest under its code. */
export function failedWith({ code, message }: Problem): Verdict {
  return failed(message, `${FIRST_STEPS[code] ?? ""} See ${code} under "Problems" in the runbook.`.trim());
}

function verdictOn(thrown: unknown): Verdict {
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

  /** False if it failed. One with no verdict is left out. */
  async check(name: CheckName, examine: () => Verdict | Promise<Verdict | undefined>): Promise<boolean> {
    const verdict = await Promise.resolve().then(examine).catch(verdictOn);
    if (verdict) this.checks.push({ name, chain: this.#chain, ...verdict });
    return verdict?.status !== "failed";
  }
}
