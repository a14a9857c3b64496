import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createTestClient, encodeDeployData, encodeFunctionData, http, publicActions, toHex } from "viem";
import { mnemonicToAccount, privateKeyToAccount } from "viem/accounts";
import { findAnvil } from "../../packages/dev/src/anvil.ts";
import { until } from "./until.ts";

/** Anvil's funded accounts: each has `address` and `key`, and can be a prover's signer. */
export const accounts = Array.from({ length: 6 }, (_, addressIndex) => {
  const account = mnemonicToAccount("test test test test test test test test test test test junk", { addressIndex });
  const key = toHex(account.getHdKey().privateKey);
  return { ...privateKeyToAccount(key), key };
});

/** A contract of test/ or contracts/, by its path without `.sol`. */
export function artifact(path) {
  return JSON.parse(
    readFileSync(new URL(`../../artifacts/${path}.sol/${path.split("/").at(-1)}.json`, import.meta.url), "utf8"),
  );
}

const running = new Set();
process.once("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});

/** A real node on a free port, which mines each transaction at once. Its `finalized` tag lags by `finality` blocks (even). */
export async function startAnvil({ chainId = 31337, finality = 64, flags = [] } = {}) {
  const args = [
    "--port",
    "0",
    "--chain-id",
    chainId,
    "--slots-in-an-epoch",
    finality / 2,
    "--gas-limit",
    100_000_000,
    ...flags,
  ];
  const child = spawn(findAnvil(), args.map(String), { stdio: ["ignore", "pipe", "inherit"] });
  running.add(child);
  let banner = "";
  child.stdout.on("data", (chunk) => (banner += chunk));
  const url = `http://${await until(() => /Listening on (\S+)\s/.exec(banner)?.[1])}`;
  child.stdout.removeAllListeners("data").resume();

  const node = nodeAt(url);
  await node.rpc("anvil_setLoggingEnabled", false);
  return {
    ...node,
    chainId,
    pid: child.pid,
    /** Mines until all that is mined now is final. */
    finalize: () => node.rpc("anvil_mine", toHex(finality + 1)),
    /** Replaces the last blocks with as many others, holding `[transaction, blockOffset]` pairs. */
    reorg: (depth, transactions = []) => node.rpc("anvil_reorg", depth, transactions),
    async stop() {
      if (running.delete(child) && child.kill("SIGKILL")) await once(child, "exit");
    },
  };
}

/** A development node whose accounts are unlocked. */
export function nodeAt(url) {
  /** Each method that has been called through this client. */
  const methods = new Set();
  const overHttp = http(url, { retryCount: 0, timeout: 60_000 })({});
  const request = (call) => methods.add(call.method) && overHttp.request(call);
  const client = createTestClient({
    mode: "anvil",
    transport: () => ({ ...overHttp, request }),
    cacheTime: 0,
  }).extend(publicActions);
  const rpc = (method, ...params) => client.request({ method, params });

  /** Sends from an unlocked account, without waiting for a block. */
  const submit = ({ from = accounts[0].address, to, data, value = 0n, gas }) =>
    rpc("eth_sendTransaction", { from, to, data, value: toHex(value), gas: gas && toHex(gas) });

  async function send(transaction) {
    const hash = await submit(transaction);
    const receipt = await until(() => client.getTransactionReceipt({ hash }), { interval: 5 });
    if (receipt.status !== "success") throw new Error(`Transaction ${hash} reverted.`);
    return receipt;
  }

  const contract = (abi, address) => ({
    address,
    abi,
    read: (functionName, ...args) => client.readContract({ address, abi, functionName, args }),
    write: (functionName, args = [], more = {}) =>
      send({ to: address, data: encodeFunctionData({ abi, functionName, args }), ...more }),
  });

  return {
    url,
    client,
    methods,
    rpc,
    submit,
    send,
    contract,
    deploy: async ({ abi, bytecode }, ...args) =>
      contract(abi, (await send({ data: encodeDeployData({ abi, bytecode, args }), gas: 16_000_000 })).contractAddress),
    head: async () => Number(await rpc("eth_blockNumber")),
    mine: (blocks = 1) => rpc("anvil_mine", toHex(blocks)),
  };
}
