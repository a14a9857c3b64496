/** The work cannot start or go on. The message is one line with the cause and the cure, and holds no secret. */
export class ProverError extends Error {
  override readonly name: string = "ProverError";
  /** Trying again later may help, as after an outage of a node or of the database. */
  readonly temporary: boolean;

  constructor(message: string, options: { temporary?: boolean; cause?: unknown } = {}) {
    super(message, options);
    this.temporary = options.temporary ?? false;
  }
}

/** The outermost error of this kind. viem wraps what a transport throws, so ours may lie deep among the causes. */
export function causeOf<T extends Error>(error: unknown, kind: new (...args: never[]) => T): T | undefined {
  for (let cause = error; cause instanceof Error; cause = cause.cause) if (cause instanceof kind) return cause;
  return undefined;
}

/** One line for a log or a status, whatever was thrown. */
export function describe(error: unknown): string {
  const { shortMessage, message, code } = (causeOf(error, ProverError) ?? error ?? {}) as Record<string, unknown>;
  return String(shortMessage || message || code || error).split("\n")[0] as string;
}
