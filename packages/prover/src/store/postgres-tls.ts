// libpq's `sslmode` and its files, in Node's terms.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import tls, { type ConnectionOptions } from "node:tls";
import { optionName, ProverError } from "@priority-tree/rpc";
import { isLoopback } from "../loopback.ts";
import type { PostgresUrl } from "./postgres-url.ts";

/** One way to connect. `false` is without TLS. */
export type Security = ConnectionOptions | false;

type Parameters = PostgresUrl["parameters"];

const MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];
/** What node-postgres takes for `sslmode` or `ssl`, beside libpq's words. */
const ALIASES: Parameters = { "no-verify": "require", true: "verify-full", 1: "verify-full", 0: "disable" };
const USUAL_FILES = { sslrootcert: "root.crt", sslcert: "postgresql.crt", sslkey: "postgresql.key" };

/** Parameters that ask for protection, or are misspellings of such, must not be ignored as the others are. */
const PROTECTIVE = /ssl|tls|^(require|gssenc|channel)/i;
const HONOURED = /^(ssl(mode|rootcert|cert|key|password|negotiation)?=|channel_binding=(disable|prefer|require)$)/;
const HARMLESS = /^(sslcompression=|sslsni=1$|gssencmode=(disable|prefer)$)/;

function refuseUnhonoured(parameters: Parameters): void {
  for (const [key, value] of Object.entries(parameters)) {
    if (!PROTECTIVE.test(key) || [HONOURED, HARMLESS].some((known) => known.test(`${key}=${value}`))) continue;
    throw new ProverError("A parameter of the database's URL asks for a protection that is not known.", {
      cure: "Use only sslmode, sslrootcert, sslcert, sslkey, sslpassword, sslnegotiation and channel_binding.",
    });
  }
}

/** The mode of a URL that gives none. Unlike psql, we send no password to another machine that has not proved itself. */
function usualMode(parameters: Parameters, host: string): string {
  if (!isLoopback(host) || parameters.sslrootcert === "system") return "verify-full";
  // A URL that names a file or direct TLS must not fall back to plain text.
  return parameters.sslrootcert || parameters.sslcert || parameters.sslnegotiation === "direct" ? "require" : "prefer";
}

function readFile(parameters: Parameters, key: keyof typeof USUAL_FILES): string | undefined {
  const usual = join(homedir(), ".postgresql", USUAL_FILES[key]);
  const path = parameters[key] ?? (existsSync(usual) ? usual : undefined);
  try {
    return path && readFileSync(path, "utf8");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new ProverError(`The database's ${key}, ${path}, cannot be read (${code}).`, {
      cure: `Check the URL in ${optionName("db")}.`,
    });
  }
}

/** Node 20 cannot list the system's authorities, and then trusts its own. */
function systemAuthorities(): string[] | undefined {
  const list = (tls as { getCACertificates?: (store: string) => string[] }).getCACertificates;
  return list && [...list("system"), ...list("default")];
}

/** The ways to try a server, in order. */
export function securitiesOf(parameters: Parameters, host: string): Security[] {
  refuseUnhonoured(parameters);
  const system = parameters.sslrootcert === "system";
  const word = parameters.sslmode ?? parameters.ssl;
  const mode = word === undefined ? usualMode(parameters, host) : (ALIASES[word] ?? word);
  if (!MODES.includes(mode))
    throw new ProverError("The database's sslmode is not known.", { cure: `Use one of ${MODES.join(", ")}.` });
  if (system && mode !== "verify-full")
    throw new ProverError("The database's sslrootcert=system needs sslmode=verify-full.", {
      cure: "Use that, or name a file.",
    });
  if (mode === "disable" || host.startsWith("/")) return [false];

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
