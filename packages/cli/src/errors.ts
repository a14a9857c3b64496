import { causeOf, ProverError } from "@priority-tree/rpc";

/** The command cannot go on. The message is one line with the cause and the cure, and holds no secret. */
export class CommandError extends ProverError {
  override readonly name: string = "CommandError";
}

const EXIT_FATAL = 1;
/** EX_TEMPFAIL: a supervisor may start the command again. */
const EXIT_TEMPORARY = 75;

export function exitCodeOf(error: unknown): number {
  const proverIsAway = (error as { code?: unknown } | undefined)?.code === "unavailable";
  return causeOf(error, ProverError)?.temporary || proverIsAway ? EXIT_TEMPORARY : EXIT_FATAL;
}

/** Quotes what the user gave, unless it may be a key or a URL with credentials that landed in the wrong place. */
export function quote(text: string): string {
  if (/[0-9a-f]{48}|:\/\//i.test(text)) return "the value (not shown: it may be a secret)";
  return JSON.stringify(text.length > 200 ? `${text.slice(0, 200)}…` : text);
}
