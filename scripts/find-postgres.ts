import { existsSync, readdirSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const DEBIAN = "/usr/lib/postgresql";

/** Where `install-postgres.ts` puts conda-forge's build. */
export const OWN_POSTGRES = fileURLToPath(new URL("../.tools/postgres", import.meta.url));

/** The folder with `postgres` and `initdb`: on the PATH, Debian's newest, or our own. */
export function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  return [
    ...(process.env.PATH ?? "").split(delimiter),
    ...versions.map((version) => join(DEBIAN, version, "bin")),
    join(OWN_POSTGRES, "bin"),
  ]
    .map((folder) => join(folder, "postgres"))
    .filter((file) => existsSync(file))
    .map((file) => dirname(realpathSync(file)))
    .find((folder) => existsSync(join(folder, "initdb")));
}
