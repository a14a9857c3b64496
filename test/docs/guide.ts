import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { ProverClient } from "@priority-tree/client";
import { expect } from "chai";
import { blocksOf, ROOT, readText } from "./markdown.ts";
import { createProject } from "./project.ts";
import { openShell } from "./shell.ts";

/** L1, a Gateway, an L2, and two provers. */
const PORTS = [8545, 8546, 9545, 8480, 8481];

async function freePorts() {
  const servers = PORTS.map(() => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = Object.fromEntries(PORTS.map((port, i) => [port, servers[i].address().port]));
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

/** The only changes to a page's code: free ports, and the compiler of the lockfile instead of a download. */
function localize(code, ports) {
  return code
    .replace(/priority-tree dev\b(?!.*--rpc-port)/g, "$& --rpc-port 8545 --port 8480")
    .replace(/(?<=priority-tree dev .*)--l2(?= )/g, "$& --l2-rpc-port 9545")
    .replace(new RegExp(`\\b(${PORTS.join("|")})\\b`, "g"), (port) => ports[port])
    .replace(/version: "0\.8\.\d+",/, `$& path: ${JSON.stringify(join(ROOT, "node_modules/solc/soljson.js"))},`);
}

const unindent = (text) => text.replace(/^ +/gm, "");

/**
 * A reader of the page, in an empty project. `nodes` maps the page's ports to anvils that run already, and `env` holds
 * what the page says that the reader brings.
 */
export async function openGuide(page, { nodes = {}, env = {}, hardhat, packages } = {}) {
  const blocks = blocksOf(readText(page));
  const folder = createProject({ hardhat, packages });
  const ports = await freePorts();
  for (const [port, node] of Object.entries(nodes)) ports[port] = new URL(node.url).port;
  const url = (port) => `http://127.0.0.1:${ports[port]}`;
  const sh = openShell(folder, {
    PATH: [join(folder, "node_modules/.bin"), dirname(process.execPath), process.env.PATH].join(":"),
    HOME: folder,
    NODE_COMPILE_CACHE: join(ROOT, "node_modules/.cache/node"),
    HARDHAT_DISABLE_TELEMETRY: "true",
    PRIORITY_TREE_PORT: ports[8480],
    PRIORITY_TREE_PROVER_URL: url(8480),
    ...env,
  });

  function save(file, text) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }

  async function follow({ action, argument, code }) {
    if (action === "save") save(argument, localize(code, ports));
    if (action === "excerpt") expect(unindent(readText(argument)), argument).to.include(unindent(code));
    if (action === "run") expect(await sh(localize(code, ports)), code).to.include(argument ?? "");
  }

  return {
    folder,
    url,
    sh,
    save,
    prover: new ProverClient({ url: url(8480) }),
    json: (file) => JSON.parse(readFileSync(join(folder, file), "utf8")),
    /** Follows the page up to and including the next block that holds this text. */
    async through(text) {
      const last = blocks.findIndex(({ code }) => code.includes(text));
      if (last < 0) throw new Error(`No block of ${page} that is left holds "${text}".`);
      for (const block of blocks.splice(0, last + 1)) await follow(block);
    },
    async finish() {
      for (const block of blocks.splice(0)) await follow(block);
    },
  };
}
