import type { LayerRecord, Problem } from "./records.ts";

export type Health = Pick<LayerRecord, "state" | "problem">;

/**
 * What a run of failures means, or undefined while it may be a hiccup. A halted chain keeps trying,
 * and goes on by itself once a node gives the right answer.
 */
export function healthAfter(problem: Problem, failures: number, lastedMs: number): Health | undefined {
  const { code } = problem;
  const lastsByItself = code === "deep_reorg" || code === "adapter_failure" || code === "chain_id_changed";
  const needsOperator = code === "log_mismatch" || code === "logs_missing";
  if (lastsByItself ? failures >= 3 : needsOperator && failures >= 6 && lastedMs >= 10_000) {
    return { state: "halted", problem };
  }
  return failures >= 3 && lastedMs >= 2000 ? { state: "syncing", problem } : undefined;
}
