// Gets a PostgreSQL server for the tests, if the machine has none. It never fails: the tests report what is missing.
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { findPostgres, OWN_POSTGRES } from "./find-postgres.ts";

function succeeds(command: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, args, { stdio: ["ignore", "ignore", "inherit"], env }).status === 0;
}

function fromCondaForge(): boolean {
  const conda = ["micromamba", "mamba", "conda"].find((command) => succeeds(command, "--version"));
  if (!conda) return false;
  console.error("Installing PostgreSQL from conda-forge into .tools/ ...");
  rmSync(OWN_POSTGRES, { recursive: true, force: true });
  const channel = ["--override-channels", "--channel", "conda-forge"];
  return succeeds(conda, "create", "--yes", "--quiet", "--prefix", OWN_POSTGRES, ...channel, "postgresql");
}

/** Only as root, as in a container: a test run must not ask for a password. */
function fromDebian(): boolean {
  if (process.getuid?.() !== 0 || !succeeds("apt-get", "--version")) return false;
  console.error("Installing PostgreSQL with apt-get ...");
  return succeeds("apt-get", "update") && succeeds("apt-get", "install", "-y", "--no-install-recommends", "postgresql");
}

if (!findPostgres() && !fromCondaForge() && !fromDebian()) {
  console.error("PostgreSQL could not be installed, so its tests will be skipped. Install the server to run them.");
}
