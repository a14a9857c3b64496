import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, brotliDecompressSync, gunzipSync } from "node:zlib";
import { expect } from "chai";
import { startNode, tempFolder } from "../support/rollup.ts";

export const releases = readdirSync(import.meta.dirname).filter((name) => /^\d+$/.test(name));

export const fixture = (release, name) => join(import.meta.dirname, `${release}`, name);

export const readJson = (release, name) => JSON.parse(readFileSync(fixture(release, `${name}.json`), "utf8"));

export async function saveChain(node, file) {
  const state = gunzipSync(Buffer.from((await node.rpc("anvil_dumpState", true)).slice(2), "hex"));
  writeFileSync(file, brotliCompressSync(state));
}

/** An inbox on the chain that `saveChain` kept. Its node mines only when it is asked. */
export async function restoreRollup(release, name) {
  const state = join(tempFolder(), "state.json");
  writeFileSync(state, brotliDecompressSync(readFileSync(fixture(release, `${name}.chain.br`))));
  const node = await startNode({ finality: 8, flags: ["--load-state", state, "--no-mining"] });
  const inbox = node.contract(readJson(release, "PriorityInbox").abi, readJson(release, name).address);
  return { ...inbox, node, l2ChainId: 270 };
}

/** The major version of the checkout in that folder. */
export const releaseOf = (checkout) =>
  Number.parseInt(JSON.parse(readFileSync(join(checkout, "package.json"), "utf8")).version, 10);

/** Ends a script that writes fixtures, before it has written any. */
export function refuseToOverwrite(files) {
  const taken = files.find((file) => existsSync(file));
  if (!taken) return;
  console.error(`${taken} is a release's fixture, which never changes. Raise the major version in package.json first.`);
  process.exit(1);
}

/** Later releases may add fields. */
export function expectToHold(actual, expected, path = "answers") {
  if (typeof expected !== "object" || expected === null) return expect(actual, path).to.equal(expected);
  if (Array.isArray(expected)) expect(actual, path).to.have.length(expected.length);
  for (const [key, value] of Object.entries(expected)) expectToHold(actual?.[key], value, `${path}.${key}`);
}

/** What the API says is stored of chain 270. */
export async function storedAnswers(url) {
  const get = async (path) => (await fetch(`${url}/v1/chains/270${path}`)).json();
  const { state, waitingFor, blockNumber, verdict, networks, ...status } = await get("");
  const { operations } = await get("/operations?unconfirmed=true");
  const { batches } = await get("/batches");
  return {
    status,
    operations,
    found: await get(`/operations?hash=${operations[5].hash}`),
    batches: batches.map(({ waitingFor, ...batch }) => batch),
    proofs: await Promise.all(batches.map(({ number }) => get(`/batches/${number}/proof`))),
    payloads: await Promise.all(batches.filter((it) => it.payload).map((it) => get(`/batches/${it.number}/payload`))),
  };
}
