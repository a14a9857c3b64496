// libpq's `sslmode` and its files, in Node's terms.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import tls, { type ConnectionOptions } from "node:tls";
import { ProverError } from "@priority-tree/rpc";
import type { PostgresUrl } from "./postgres-url.ts";

/** One way to connect. `false` is without TLS. */
export type Security = ConnectionOptions | false;

type Parameters = PostgresUrl["parameters"];

const MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];
/** What node-postgres takes for `sslmode` or `ssl`, beside libpq's words. */
const ALIASES: Parameters = { "no-verify": "require", true: "verify-full", 1: "verify-full", 0: "disable" };
const USUAL_FILES = { sslrootcert: "root.crt", sslcert: "postgresql.crt", sslkey: "postgresql.key" };

function readFile(parameters: Parameters, key: keyof typeof USUAL_FILES): string | undefined {
  const usual = join(homedir(), ".postgresql", USUAL_FILES[key]);
  const path = parameters[key] ?? (existsSync(usual) ? usual : undefined);
  try {
    return path && readFileSync(path, "utf8");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new ProverError(`The database's ${key}, ${path}, cannot be read (${code}).`, {
      cure: "Check the URL in --db.",
    });
  }
}

/** Node 20 cannot list the system's authorities, and then trusts its own. */
function systemAuthorities(): string[] | undefined {
  const list = (tls as { getCACertificates?: (store: string) => string[] }).getCACertificates;
  return list && [...list("system"), ...list("default")];
}

/** The ways to try a server over TCP, in order. */
export function securitiesOf(parameters: Parameters): Security[] {
  const system = parameters.sslrootcert === "system";
  const word = parameters.sslmode ?? parameters.ssl ?? (system ? "verify-full" : undefined);
  // A URL that names a file or direct TLS, and no mode, must not fall back to plain text.
  const usual =
    parameters.sslrootcert || parameters.sslcert || parameters.sslnegotiation === "direct" ? "require" : "prefer";
  const mode = word === undefined ? usual : (ALIASES[word] ?? word);
  if (!MODES.includes(mode))
    throw new ProverError("The database's sslmode is not known.", { cure: `Use one of ${MODES.join(", ")}.` });
  if (system && mode !== "verify-full")
    throw new ProverError("The database's sslrootcert=system needs sslmode=verify-full.", {
      cure: "Use that, or name a file.",
    });
  if (mode === "disable") return [false];

  const ca = system ? systemAuthorities() : readFile(parameters, "sslrootcert");
  const secure: ConnectionOptions = {
    ca,
    cert: readFile(parameters, "sslcert"),
    key: readFile(parameters, "sslkey"),
    passphrase: parameters.sslpassword,
    rejectUnauthorized: ca !== undefined || mode.startsWith("verify"),
    // Public authorities sign for anyone, so only a private one vouches for a server whatever its name.
    ...(ca !== undefined && mode !== "verify-full" && { checkServerIdentity: () => undefined }),
  };
  return mode === "allow" ? [false, secure] : mode === "prefer" ? [secure, false] : [secure];
}
