// The directions of imports, as docs/architecture.md draws them. `./run lint` resolves each import and checks it.
import { readdirSync } from "node:fs";

/** What each package may import. */
const PACKAGES = {
  tree: [],
  client: ["tree"],
  explorer: ["tree", "client"],
  rpc: [],
  sender: ["rpc"],
  protocol: ["tree", "client", "rpc", "sender"],
  sequencer: ["tree", "client"],
  prover: ["tree", "client", "rpc", "sender", "protocol"],
  dev: ["tree", "client", "rpc", "sender", "protocol", "sequencer", "prover"],
  cli: ["tree", "client", "rpc", "sender", "protocol", "sequencer", "prover", "dev"],
};

/** The prover's folders. Each may import from the rows above its own, and not from its neighbours in a row. */
const PROVER = [
  ["adapters"],
  ["decisions"],
  ["store"],
  ["chain"],
  ["watcher", "submitter", "queries"],
  ["api"],
  ["service"],
  ["doctor", "snapshot"],
];

const source = (name) => `^packages/${name}/src/`;
const anyOf = (names) => `(${names.join("|")})`;
/** Code with no I/O and no clock. `biome.json` lists the same files, and the names that they may take from an index. */
const PURE = [
  `${source("[^/]+")}decisions/`,
  `${source("sequencer")}(batch|errors|position)\\.ts$`,
  `${source("sender")}(?!(driver|estimate|index|node|signing)\\.ts$)`,
];
/** Besides the indexes, the files with the types that a user's adapter and L2 give. */
const OPEN_TO_PURE = [
  `${source("(tree|client|rpc|sender|protocol)")}index\\.ts$`,
  `${source("prover")}adapters/adapter\\.ts$`,
  `${source("sequencer")}options\\.ts$`,
  "node_modules/viem/_esm/index\\.js$",
];

const rule = (name, from, to) => ({ name, severity: "error", from, to });

const packageRules = readdirSync("packages").map((name) =>
  rule(
    `${name}-imports-only-indexes-above-it`,
    { path: source(name) },
    {
      pathNot: [source(name), `${source(anyOf(PACKAGES[name]))}index\\.ts$`, "^node_modules/", "^package\\.json$"],
      dependencyTypesNot: ["core"],
    },
  ),
);

const folderRules = readdirSync("packages/prover/src", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => {
    const above = PROVER.slice(
      0,
      Math.max(
        0,
        PROVER.findIndex((row) => row.includes(name)),
      ),
    ).flat();
    return rule(
      `${name}-imports-only-folders-above-it`,
      { path: `${source("prover")}${name}/` },
      {
        path: source("prover"),
        pathNot: `${source("prover")}${anyOf([name, ...above, "(options|check-options|loopback|metrics)\\.ts"])}`,
      },
    );
  });

export default {
  forbidden: [
    ...packageRules,
    ...folderRules,
    rule(
      "declared-by-its-package",
      { path: "^packages/" },
      { dependencyTypes: ["npm-no-pkg", "npm-unknown", "unknown"] },
    ),
    rule("runs-in-a-browser", { path: source("(tree|client|explorer)") }, { dependencyTypes: ["core"] }),
    rule("decisions-do-no-io", { path: PURE }, { pathNot: [...PURE, ...OPEN_TO_PURE] }),
    rule("no-circular", {}, { circular: true }),
  ],
  options: {
    parser: "swc",
    doNotFollow: { path: "node_modules" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
