// A real execution client, with this file in the place of its consensus client.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseEther, toHex, zeroAddress, zeroHash } from "viem";
import { accounts, nodeAt } from "../support/anvil.ts";
import { defer, tempFolder } from "../support/rollup.ts";
import { until } from "../support/until.ts";

const PROGRAM = join(import.meta.dirname, "../../bench/peers/node_modules/@ethereumjs/client/dist/esm/bin/cli.js");
/** The finalized block is this far behind the head. */
const FINALITY = 2;

const FORKS = [
  "homestead",
  "eip150",
  "eip155",
  "eip158",
  "byzantium",
  "constantinople",
  "petersburg",
  "istanbul",
  "berlin",
  "london",
];

function genesisOf(chainId) {
  const forks = Object.fromEntries(FORKS.map((fork) => [`${fork}Block`, 0]));
  const merged = { terminalTotalDifficulty: 0, terminalTotalDifficultyPassed: true, shanghaiTime: 0, cancunTime: 0 };
  return {
    config: { chainId, ...forks, ...merged },
    nonce: "0x0",
    timestamp: "0x0",
    extraData: "0x",
    difficulty: "0x0",
    mixHash: zeroHash,
    coinbase: zeroAddress,
    gasLimit: toHex(30_000_000),
    baseFeePerGas: toHex(1e9),
    alloc: Object.fromEntries(accounts.map(({ address }) => [address, { balance: toHex(parseEther("100")) }])),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Builds a block from the client's pool, has the client validate it, and makes it the head. */
async function addBlock({ rpc }, chain) {
  const choose = (attributes = null) => {
    const final = chain.at(-1 - FINALITY) ?? chain[0];
    const state = { headBlockHash: chain.at(-1).hash, safeBlockHash: final.hash, finalizedBlockHash: final.hash };
    return rpc("engine_forkchoiceUpdatedV3", state, attributes);
  };
  const timestamp = toHex(Math.max(Number(chain.at(-1).timestamp) + 1, Math.floor(Date.now() / 1000)));
  const fixed = { prevRandao: zeroHash, suggestedFeeRecipient: zeroAddress, parentBeaconBlockRoot: zeroHash };
  const { payloadId } = await choose({ timestamp, withdrawals: [], ...fixed });
  const { executionPayload } = await rpc("engine_getPayloadV3", payloadId);
  const { status, validationError } = await rpc("engine_newPayloadV3", executionPayload, [], zeroHash);
  if (status !== "VALID") throw new Error(`The client calls its own block ${status}: ${validationError}`);
  chain.push({ hash: executionPayload.blockHash, timestamp });
  await choose();
}

/** It listens on loopback alone: with `--sync none` it starts no peer-to-peer server. It makes blocks until `cleanUp`. */
export async function startEthereumJs({ chainId = 1337, blockEvery = 300 } = {}) {
  const [folder, port] = [tempFolder(), await freePort()];
  const genesis = join(folder, "genesis.json");
  writeFileSync(genesis, JSON.stringify(genesisOf(chainId)));
  const flags = [
    ...["--gethGenesis", genesis, "--dataDir", folder, "--no-logFile", "--logLevel=warn"],
    ...["--sync=none", "--discDns=false", "--discV4=false", "--isSingleNode", "--useJsCrypto"],
    ...["--rpc", "--rpcAddr=127.0.0.1", `--rpcPort=${port}`],
    ...["--rpcEngine", "--rpcEngineAddr=127.0.0.1", `--rpcEnginePort=${port}`, "--rpcEngineAuth=false"],
  ];
  const child = spawn(process.execPath, [PROGRAM, ...flags], { cwd: folder });
  const [exited, kill] = [once(child, "exit"), () => child.kill("SIGKILL")];
  process.once("exit", kill);
  defer(() => kill() && exited);
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (log += chunk));

  const node = nodeAt(`http://127.0.0.1:${port}`);
  const readGenesis = () => node.rpc("eth_getBlockByNumber", "0x0", false);
  const chain = [await until(() => readGenesis().catch(() => Promise.reject(new Error(log))), { timeout: 120_000 })];
  await addBlock(node, chain);

  let isRunning = true;
  const building = (async () => {
    for (; isRunning; await sleep(blockEvery)) await addBlock(node, chain);
  })();
  defer(() => {
    isRunning = false;
    return building;
  });
  return node;
}
