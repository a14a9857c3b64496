// The tree, then the sync. Both run even if the first finds a regression.
import { spawnSync } from "node:child_process";

for (const script of ["bench:tree", "bench:sync"]) {
  if (spawnSync("./run", [script], { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
