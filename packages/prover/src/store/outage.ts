// A database that is locked or goes away under work that is not tried again, such as a start or an export.
import { describe, ProverError, redacted } from "@priority-tree/rpc";
import { isBusy } from "./sqlite-files.ts";

/** PostgreSQL's codes for a broken connection, a lock that was not freed and a shutdown; then those of a socket. */
const CODES = /^(08...|55P03|57P0.|ECONNRESET|EPIPE|ETIMEDOUT)$/;
/** node-postgres and our pool tell these in words alone. */
const WORDS =
  /^(Connection terminated|Client has encountered a connection error|no answer for|the server is read-only)/;

/** No server gave a connection. `errors` has the reason of the last try at each. */
export class NoServerError extends AggregateError {}

/** A temporary error if this is such an outage, and otherwise the error itself. */
export function nameOutage(label: string, error: unknown): unknown {
  if (isBusy(error)) {
    const cure = "Close the program that is writing to it.";
    return new ProverError(`The database ${label} is locked.`, { cure, temporary: true });
  }
  const { code = "", message = "" } = error as NodeJS.ErrnoException;
  if (!(error instanceof NoServerError || CODES.test(code) || WORDS.test(message))) return error;
  return new ProverError(`The database ${label} stopped answering (${describe(error)}).`, {
    cure: "Check that it runs, and try again.",
    temporary: true,
    cause: redacted(error),
  });
}
