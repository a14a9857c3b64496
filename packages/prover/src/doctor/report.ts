import { describe, ProverError, rpcErrorIn } from "@priority-tree/rpc";

export type CheckName =
  | "node"
  | "finality"
  | "log_range"
  | "contract"
  | "logs"
  | "role"
  | "balance"
  | "relayer"
  | "gateway"
  | "database"
  | "state"
  | "roots";

export interface Verdict {
  status: "ok" | "warning" | "failed" | "skipped";
  message: string;
  /** Each warning and failure has one. */
  cure?: string;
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

/** For a line of the prover's own, whose last sentence is the cure. */
export function failedWith(line: string): Verdict {
  const [, message = line, cure = "See the runbook."] = /^(.*\.) ([A-Z].*)$/.exec(line) ?? [];
  return failed(message, cure);
}

function verdictOn(error: unknown): Verdict {
  const refused = rpcErrorIn(error);
  if (refused && refused.refusal !== "unreachable") return failed(refused.message, "Try again, or use another node.");
  if (refused || error instanceof ProverError || (error as Error).name === "ReadFault")
    return failedWith(describe(refused ?? error));
  return failed(`The check cannot be made: ${describe(error)}`, "Cure the other failures, and check the settings.");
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

  /** False if it failed. */
  async check(name: CheckName, examine: () => Verdict | Promise<Verdict>): Promise<boolean> {
    const verdict = await Promise.resolve().then(examine).catch(verdictOn);
    this.checks.push({ name, chain: this.#chain, ...verdict });
    return verdict.status !== "failed";
  }
}
