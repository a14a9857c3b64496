import { cpSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { tempFolder } from "../support/rollup.ts";
import { ROOT, readText } from "./markdown.ts";

const HARDHAT = ["hardhat", "@nomicfoundation/hardhat-ignition"];

/** A new folder as `npm install` leaves it, with this build and `packages` in it. With `hardhat`, it is a Hardhat project. */
export function createProject({ hardhat = false, packages = [] }) {
  const folder = tempFolder();
  const modules = join(folder, "node_modules");
  const link = (target, name) => {
    mkdirSync(dirname(join(modules, name)), { recursive: true });
    symlinkSync(realpathSync(target), join(modules, name));
  };

  const { files, bin, dependencies, optionalDependencies } = JSON.parse(readText("package.json"));
  // Linked, so that Node's compile cache serves it. Hardhat needs the sources inside the package's own folder.
  link(join(ROOT, "dist"), "priority-tree/dist");
  for (const path of ["package.json", ...files.filter((path) => path !== "dist" && !path.startsWith("!"))]) {
    cpSync(join(ROOT, path), join(modules, "priority-tree", path), { recursive: true });
  }
  const added = [...packages, ...(hardhat ? HARDHAT : [])];
  for (const name of [...Object.keys({ ...dependencies, ...optionalDependencies }), ...added]) {
    link(join(ROOT, "node_modules", name), name);
  }
  link(join(modules, "priority-tree", bin["priority-tree"]), ".bin/priority-tree");
  if (hardhat) link(join(modules, "hardhat/dist/src/cli.js"), ".bin/hardhat");
  if (packages.includes("solc")) link(join(modules, "solc/solc.js"), ".bin/solcjs");
  writeFileSync(join(folder, "package.json"), JSON.stringify({ name: "mine", type: hardhat ? "module" : "commonjs" }));
  return folder;
}
