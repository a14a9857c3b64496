import { timeInWords } from "./hatch.ts";
import type { Pause } from "./records.ts";

export function pauseInWords({ since, reason }: Pause): string {
  const why = reason ? ` ("${reason}")` : "";
  return `Sending has been paused since ${timeInWords(since)}${why}. The operator must resume it, with the prover's token: "priority-tree resume".`;
}
