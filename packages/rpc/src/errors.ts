import { redact } from "./secrets.ts";

/** A chain of causes can be a circle. */
const MAX_CAUSES = 16;

/** The work cannot start or go on. The message is one line with the cause and the cure, and holds no secret. */
export class ProverError extends Error {
  override readonly name: string = "ProverError";
  /** Trying again later may help, as after an outage of a node or of the database. */
  readonly temporary: boolean;
  /** The message without `cure`. */
  readonly finding: string;
  /** The end of the message, where it was given apart. */
  readonly cure: string | undefined;

  constructor(finding: string, options: { temporary?: boolean; cause?: unknown; cure?: string } = {}) {
    super(options.cure ? `${finding} ${options.cure}` : finding, options);
    this.temporary = options.temporary ?? false;
    this.finding = finding;
    this.cure = options.cure;
  }
}

/** Stands for an error that none of our code recognised, and blames nothing for it. */
export class UnknownError extends ProverError {
  override readonly name = "UnknownError";

  constructor(thrown: unknown) {
    const kind = thrown instanceof Error ? `${thrown.name}: ` : "";
    const cure = "If it comes again, report it with its stack.";
    super(`An unknown error occurred (${kind}${describe(thrown)}).`, {
      temporary: true,
      cause: redacted(thrown),
      cure,
    });
  }
}

/** The error, then its cause, and so on. */
function chainOf(error: unknown): Error[] {
  const chain: Error[] = [];
  for (let link = error; link instanceof Error && chain.length < MAX_CAUSES; link = link.cause) chain.push(link);
  return chain;
}

/** The outermost error of this kind. viem wraps what a transport throws, so ours may lie deep among the causes. */
export function causeOf<T extends Error>(error: unknown, kind: new (...args: never[]) => T): T | undefined {
  return chainOf(error).find((link) => link instanceof kind) as T | undefined;
}

/** Our own error, if that is what was thrown or wrapped. Anything else is unknown. */
export function asProverError(error: unknown): ProverError {
  return causeOf(error, ProverError) ?? new UnknownError(error);
}

/** A copy of another's error that is safe to keep as a cause. It has the name, code, message, stack and causes. */
export function redacted(error: unknown): Error | undefined {
  return chainOf(error).reduceRight<Error | undefined>(
    (cause, { name, message, stack, code }: NodeJS.ErrnoException) => {
      const copy = new Error(redact(String(message)), cause && { cause });
      return Object.assign(copy, { name, stack: redact(String(stack ?? message)), code });
    },
    undefined,
  );
}

/** One line for a log or a status, whatever was thrown. */
export function describe(error: unknown): string {
  const own = causeOf(error, ProverError);
  const { shortMessage, message, code } = (error ?? {}) as Record<string, unknown>;
  return (own?.message ?? redact(String(shortMessage || message || code || error))).split("\n")[0] as string;
}

/** Fields for a log: the redacted stack of an error that is not recognised, and those of its causes. */
export function traceOf(error: unknown): { stack?: string } {
  const own = asProverError(error);
  if (!(own instanceof UnknownError && own.cause)) return {};
  const stacks = chainOf(own.cause).map(({ stack }) => stack);
  return { stack: stacks.join("\nCaused by: ") };
}
