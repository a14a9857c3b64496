import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decodeReceipt, ProverClient, priorityInboxAbi, priorityInboxBytecode } from "@priority-tree/client";
import { startProver } from "@priority-tree/prover";
import { rollingHash } from "@priority-tree/tree";
import { encodeFunctionData, parseEther, zeroAddress } from "viem";
import { accounts, artifact, startAnvil } from "./anvil.ts";
import { testClock } from "./clock.ts";
import { until } from "./until.ts";

/** The admin, who also sends the requests, and the executor have nonces of their own. */
export const [admin, executor] = accounts;

const cleanups = [];

/** Runs at the next `cleanUp`, latest first. */
export function defer(cleanup) {
  cleanups.push(cleanup);
}

/** For `afterEach`: stops and removes all that the helpers here started. */
export async function cleanUp() {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
}

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "priority-tree-"));
  defer(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function startNode(options) {
  const node = await startAnvil(options);
  defer(node.stop);
  return node;
}

/** What the constructor of every release's inbox takes. */
export const inboxConfig = (overrides = {}) => ({
  l2ChainId: 270,
  admin: admin.address,
  executor: executor.address,
  verifier: zeroAddress,
  expiryPeriod: 86_400,
  lastBatch: 0,
  commitment: { startIndex: 0, treeSize: 0, firstUnexecuted: 0, peaks: [] },
  ...overrides,
});

/** An inbox on the node. `config` overrides the constructor's; `at` takes one that is there already. */
export async function deployRollup(node, { l2ChainId = 270, at, ...config } = {}) {
  const inbox = at
    ? node.contract(priorityInboxAbi, at)
    : await node.deploy(
        { abi: priorityInboxAbi, bytecode: priorityInboxBytecode },
        inboxConfig({ l2ChainId, ...config }),
      );
  node.spammer ??= await node.deploy(artifact("test/support/contracts/Spammer"));

  /** The transaction that makes `count` requests; up to about 600 fit one. */
  const requestTransaction = (count = 1, { from = admin.address, target = admin.address, data = "0x1234" } = {}) => ({
    from,
    to: node.spammer.address,
    data: encodeFunctionData({
      abi: node.spammer.abi,
      functionName: "spam",
      args: [inbox.address, count, target, data],
    }),
    value: parseEther("0.001") * BigInt(count),
    // Only a node that can fork has Amsterdam's price for a new slot.
    gas: 400_000 + Math.min(count * (node.fork ? 160_000 : 60_000), 16_000_000),
  });

  return {
    ...inbox,
    node,
    l2ChainId,
    requestTransaction,
    /** Makes the requests, 400 to a block, and returns their `{ index, hash, operation }`. */
    async request(count = 1, fields = {}) {
      const requested = [];
      for (let left = count; left > 0; left -= 400) {
        requested.push(
          ...decodeReceipt(await node.send(requestTransaction(Math.min(left, 400), fields)), inbox.address),
        );
      }
      return requested;
    },
  };
}

/** A batch of these operations, as a sequencer puts it. */
export function batchOf(operations, more = {}) {
  return {
    operationCount: operations.length,
    priorityOperationsHash: rollingHash(operations.map(({ hash }) => hash)),
    ...more,
  };
}

/**
 * A prover in this process, with the executor's key, once it is live (unless `ready` is false). `chain` overrides
 * each chain's options, and the rest the prover's. The short methods are about the first rollup. `DEBUG=1` prints the log.
 */
export async function runProver(rollups, { chain = {}, ready = true, ...options } = {}) {
  const all = [rollups].flat();
  const [{ l2ChainId, node, read }] = all;
  const log = [];
  const clock = options.clock ?? testClock();
  const note = (level) => (fields, message) => {
    log.push({ level, ...fields, message });
    if (process.env.DEBUG) console.log(level, message, fields);
  };
  const service = await startProver({
    rpcUrls: [node.url],
    chains: all.map(({ address }) => ({ address, signer: executor, ...chain })),
    db: ":memory:",
    port: 0,
    pollInterval: 20,
    clock,
    logger: Object.fromEntries(["debug", "info", "warn", "error"].map((level) => [level, note(level)])),
    ...options,
  });
  defer(service.stop);
  if (ready) await until(async () => (await fetch(`${service.url}/ready`)).ok);

  const client = new ProverClient({ url: service.url, token: options.token });
  const when = (get, holds) =>
    until(async () => {
      const value = await get();
      if (await holds(value)) return value;
      throw new Error(
        `Last seen: ${JSON.stringify(value)}\n${log
          .slice(-5)
          .map(({ message }) => message)
          .join("\n")}`,
      );
    });
  const matching = (wanted) => (value) => Object.entries(wanted).every(([name, field]) => value[name] === field);
  const status = () => client.chain(l2ChainId);
  const batch = (number) => client.batch(l2ChainId, number);

  return {
    ...service,
    client,
    log,
    clock,
    status,
    batch,
    /** Waits until the chain's status, or a batch, has these fields, and returns it. */
    statusBecomes: (wanted) => when(status, matching(wanted)),
    batchBecomes: (number, wanted) => when(() => batch(number), matching(wanted)),
    /** Waits until the prover is live with the contract's root and last batch. */
    inStep: () =>
      when(status, async (now) =>
        matching({ state: "live", root: await read("root"), lastBatch: Number(await read("lastBatch")) })(now),
      ),
    /** Puts a batch of the operations, once they are confirmed. */
    async put(number, operations, more) {
      await when(status, ({ confirmedOperations }) => confirmedOperations > (operations.at(-1)?.index ?? -1));
      return client.putBatch(l2ChainId, number, batchOf(operations, more));
    },
    metrics: async () => (await fetch(`${service.url}/metrics`)).text(),
  };
}
