// Reads a postgres:// URL as psql does. No error here quotes the URL: any part of a mistyped one may be its password.
import { unescape as decode } from "node:querystring";
import { ProverError } from "@priority-tree/rpc";
import { STRAY_PASSWORD } from "./location.ts";

export interface Server {
  /** A name, an address, or the folder of a socket. */
  host: string;
  port: number;
}

export interface PostgresUrl {
  /** In the order in which they are tried. */
  servers: Server[];
  /** By libpq's keywords, with `user`, `password` and `dbname` among them. */
  parameters: Partial<Record<string, string>>;
  /** The servers and the database. Safe to print. */
  label: string;
}

const VARIABLES = {
  host: "PGHOST",
  port: "PGPORT",
  password: "PGPASSWORD",
  sslmode: "PGSSLMODE",
  sslrootcert: "PGSSLROOTCERT",
  sslcert: "PGSSLCERT",
  sslkey: "PGSSLKEY",
  channel_binding: "PGCHANNELBINDING",
  target_session_attrs: "PGTARGETSESSIONATTRS",
};
const PARTS = /^\w+:\/\/(?:([^/?:]*)(?::([^/?]*))?@)?([^/?@]*)(?:\/([^?@]*))?(?:\?(.*))?$/s;
const SERVER = /^(?:\[([\da-f:.]+)\]|([^:]*))(?::(\d*))?$/i;
const MAY_HOLD_ANYTHING = ["password", "sslpassword"];

function invalid(cure: string): ProverError {
  return new ProverError("The database's URL is not valid.", {
    cure: `Write it like postgres://user:password@host:5432/name?sslmode=require, and ${cure}.`,
  });
}

export function parsePostgresUrl(text: string, environment: Partial<Record<string, string>>): PostgresUrl {
  // An @ after the host means that a character of the password ended it early.
  const misread = invalid("percent-encode any of @ / ? # in the password");
  const [whole, user, password, authority = "", dbname, query] = PARTS.exec(text) ?? [];
  const addresses = authority.split(",").map((address) => SERVER.exec(address));
  // In a form a plus sign is a space, but to psql it is itself.
  const given = [...new URLSearchParams(query?.replaceAll("+", "%2B"))];
  const mayHoldAt = (key: string): boolean => [...MAY_HOLD_ANYTHING, "user"].includes(key);
  if (!whole || text.includes("#") || given.some(([key, value]) => `${key}${value}`.includes("@") && !mayHoldAt(key)))
    throw misread;

  const listed = (pick: (address: RegExpExecArray) => string | undefined): string | undefined =>
    addresses.some((it) => it && pick(it)) ? addresses.map((it) => it && pick(it)).join() : undefined;
  const inline = { user, password, dbname, host: listed((it) => it[1] ?? it[2]), port: listed((it) => it[3]) };
  const entries = [
    ...Object.entries(VARIABLES).map(([key, variable]) => [key, environment[variable]]),
    ...Object.entries(inline).map(([key, value]) => [key, value && decode(value)]),
    ...given,
  ].filter(([, value]) => value) as [string, string][];
  const parameters: PostgresUrl["parameters"] = Object.fromEntries(entries);

  const isStray = ([key, value]: [string, string]): boolean =>
    !MAY_HOLD_ANYTHING.includes(key) && (STRAY_PASSWORD.test(value) || (key in inline && value.includes("=")));
  if (entries.some(isStray) || authority.includes("="))
    throw invalid("put ? before its first parameter and & between the others");
  // Without a password, a colon in the user's name is the one before it, encoded by mistake.
  if (addresses.includes(null) || (parameters.user?.includes(":") && !parameters.password)) throw misread;

  const hosts = (parameters.host ?? parameters.hostaddr ?? "").split(",");
  const ports = (parameters.port ?? "").split(",").map((port) => Number(port || 5432));
  const servers = hosts.map((host, at) => ({
    host: host || "localhost",
    port: ports[ports.length > 1 ? at : 0] as number,
  }));
  const isSound = ({ host, port }: Server): boolean =>
    /^(\/.*|[\p{L}\w.-]+|[\da-f.]*:[\da-f:.]*:[\da-f.]*)$/iu.test(host) && port > 0 && port < 2 ** 16;
  if (!servers.every(isSound)) throw invalid("give each host a port below 65536, or none");
  return { servers, parameters, label: `${servers.map(nameOf)}/${parameters.dbname ?? ""}` };
}

export function nameOf({ host, port }: Server): string {
  return `${host.includes(":") ? `[${host}]` : host}:${port}`;
}
