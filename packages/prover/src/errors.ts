/** The prover cannot start or go on. The message is one line with the cause and the cure, and holds no secret. */
export class ProverError extends Error {
  override readonly name: string = "ProverError";
  /** Trying again later may help, as after an outage of a node or of the database. */
  readonly temporary: boolean;

  constructor(message: string, options: { temporary?: boolean } = {}) {
    super(message);
    this.temporary = options.temporary ?? false;
  }
}

/** One line for a log or a status, whatever was thrown. */
export function describe(error: unknown): string {
  const { shortMessage, message, code } = (error ?? {}) as { shortMessage?: string; message?: string; code?: string };
  return String(shortMessage || message || code || error).split("\n")[0] as string;
}
