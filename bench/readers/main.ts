// The memory that readers of large operations cost the built prover. Linux only. Usage: ./run bench:readers
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseEther } from "viem";
import { runner } from "../../test/cli/harness.ts";
import { cleanUp, deployRollup, startNode, tempFolder } from "../../test/support/rollup.ts";

const [OPERATIONS, PER_BLOCK, READERS] = [135, 5, 20];
const data = `0x${"ab".repeat(65_536)}`;

const node = await startNode();
const rollup = await deployRollup(node);
for (let made = 0; made < OPERATIONS; made += PER_BLOCK) {
  // An hour apart, so that the fee stays flat.
  await node.rpc("evm_increaseTime", 3600);
  await node.send({ ...rollup.requestTransaction(PER_BLOCK, { data }), gas: 16_000_000, value: parseEther("10") });
}
const flags = ["--rpc-url", node.url, "--address", rollup.address, "--db", join(tempFolder(), "prover.db")];
// A second start, so that the peak of the sync does not count.
await (await runner({}).serve(...flags)).stop("SIGTERM");
const { url, pid, stop } = await runner({}).serve(...flags);

function report(what) {
  const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1];
  console.log(`${what}: a peak of ${Math.round((peak * 1024) / 1e6)} MB`);
}
const each = (start) => Promise.all(Array.from({ length: READERS }, start));

report("Idle");
const stalled = await each(() =>
  once(get(`${url}/v1/chains/270/events`, { headers: { "last-event-id": 0 } }), "response"),
);
await sleep(8000);
report(`${READERS} subscribers that do not read`);
for (const [response] of stalled) response.destroy();
const pages = await each(async () => (await fetch(`${url}/v1/chains/270/operations?limit=1000`)).text());
report(`${READERS} pages of ${(pages[0].length / 1e6).toFixed(1)} MB`);
await stop("SIGTERM");
await cleanUp();
