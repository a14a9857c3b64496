import { ProverApiError } from "@priority-tree/client";
import type { StepRefusedError } from "@priority-tree/protocol";
import { asProverError, ProverError, UnknownError } from "@priority-tree/rpc";
import { remedyOf } from "./remedies.ts";

/** The command cannot go on. The message is one line with the cause and the cure, and holds no secret. */
export class CommandError extends ProverError {
  override readonly name: string = "CommandError";
}

const EXIT_FATAL = 1;
/** EX_SOFTWARE: nothing says that it would fail again, so a supervisor may start the command again. */
const EXIT_UNKNOWN = 70;
/** EX_TEMPFAIL: a supervisor may start the command again. */
const EXIT_TEMPORARY = 75;

/** By its name, so that a command which needs no contracts does not load them. */
function isRefusedStep(error: unknown): error is StepRefusedError {
  return error instanceof ProverError && error.name === "StepRefusedError";
}

/** Whatever was thrown, as an error of our own. */
export function recognise(error: unknown): ProverError {
  if (isRefusedStep(error)) return new CommandError(error.finding, { cure: remedyOf(error), cause: error });
  if (!(error instanceof ProverApiError)) return asProverError(error);
  return new CommandError(error.message, { temporary: error.code === "unavailable", cause: error });
}

export function exitCodeOf(error: ProverError): number {
  if (error instanceof UnknownError) return EXIT_UNKNOWN;
  return error.temporary ? EXIT_TEMPORARY : EXIT_FATAL;
}

/** A private key, a URL, a connection string, a keystore's JSON or a seed phrase. */
export function looksSecret(text: string): boolean {
  return /^(0x)?[0-9a-f]{64}$|:\/\/|password\s*=|^\{\s*"|^([a-z]+\s+){11,}[a-z]+$/i.test(text);
}

/** Quotes what the user gave, unless it may be a secret, or a part of one, that landed in the wrong place. */
export function quote(text: string): string {
  if (looksSecret(text) || /[0-9a-f]{48}/i.test(text)) return "the value (not shown: it may be a secret)";
  return JSON.stringify(text.length > 200 ? `${text.slice(0, 200)}…` : text);
}
