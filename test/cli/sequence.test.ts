import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect } from "chai";
import { zeroHash } from "viem";
import { start } from "../sequencer/world.ts";
import { cleanUp, defer, tempFolder } from "../support/rollup.ts";
import { listen } from "../support/servers.ts";
import { deploySignatureVerifier, signBatches } from "../support/signatures.ts";
import { until } from "../support/until.ts";
import { CHAIN, runner } from "./harness.ts";

const fromRoot = (path) => join(import.meta.dirname, "../..", path);

function sequence(world, l2Url, { journal = join(tempFolder(), "batches.db"), env = {}, flags = [] } = {}) {
  const places = ["--prover-url", world.prover.url, "--chain", CHAIN, "--l2-url", l2Url, "--journal", journal];
  const child = runner(env).start(["sequence", ...places, "--interval", 15, ...flags]);
  defer(() => child.stop("SIGKILL"));
  return child;
}

describe("sequence", function () {
  this.timeout(180_000);
  afterEach(cleanUp);

  it("runs each operation once on an L2 with two routes, which fails after it has run a batch", async () => {
    const world = await start({ signs: true, token: "the-token-77" });
    const spoilers = [
      (response) => response.destroy(),
      (response, { authorization }) => response.writeHead(500).end(authorization),
      (response, { authorization }) => response.writeHead(500).end(authorization),
      (response) => response.end('{"commitment":"0x12"}'),
    ];
    const routes = { "/execute": world.execute, "/rollback": ({ number }) => void world.l2.splice(number - 1) };
    const { port } = await listen(
      createServer(async (request, response) => {
        if (!routes[request.url]) return response.writeHead(404).end();
        const answer = routes[request.url](await json(request));
        if (answer && spoilers.length > 0) spoilers.shift()(response, request.headers);
        else response.end(JSON.stringify(answer));
      }),
    );
    await world.rollup.request(3);
    const [url, journal] = [`http://me:password-77@127.0.0.1:${port}`, join(tempFolder(), "batches.db")];
    const env = { PRIORITY_TREE_TOKEN: "the-token-77" };
    const child = sequence(world, url, { journal, env });
    await world.prover.statusBecomes({ firstUnexecuted: 3 });
    await world.equalsChain();
    await world.hasAllResults();

    const second = sequence(world, url, { journal, env });
    expect(await second.exited).to.equal(1);
    expect(second.stderr()).to.match(/^error: Another program is using .*batches.db/m);
    expect(await child.stop("SIGTERM")).to.equal(0);
    const log = child.stderr();
    for (const cause of [
      /does not answer/g,
      /HTTP 500: \*\*\*/g,
      /commitment that is not 0x and 64/g,
      /has no \/head/g,
    ])
      expect(log.match(cause), `${cause} in ${log}`).to.have.length(1);
    expect(log).not.to.match(/password-77|the-token-77/);
  });

  it("proves batches through the Python sample, waits while that is down, and rebuilds it when it is lost", async () => {
    const world = await start({ signs: true });
    await world.rollup.write("setLastBatchCommitment", [0, zeroHash]);
    await world.rollup.write("setVerifier", [(await deploySignatureVerifier(world.node)).address]);
    const folder = tempFolder();
    // The proving program hands the batch to this process, which has the signing code loaded already.
    const signer = await listen(
      createServer(async (request, response) => {
        const batch = await json(request);
        response.end(await signBatches([batch], batch.parentCommitment));
      }),
    );
    const program = ["curl", "-fsS", "--noproxy", "*", "--data-binary", "@-", `http://127.0.0.1:${signer.port}`];
    async function startSample(file, port) {
      const python = spawn("python3", [fromRoot("examples/l2.py"), join(folder, file), port, ...program]);
      const exited = once(python, "close");
      const stop = () => python.kill("SIGKILL") && exited;
      defer(stop);
      const [banner] = await Promise.race([once(python.stdout, "data"), exited]);
      return { url: /http:\S+/.exec(banner)[0], stop };
    }

    const first = await startSample("first.db", 0);
    const child = sequence(world, first.url, { flags: ["--batch-size", 2] });
    await world.rollup.request(3);
    await world.prover.statusBecomes({ firstUnexecuted: 3 });
    await first.stop();
    await until(() => child.stderr().includes("Waiting for L2's head"));
    await world.rollup.request(1);

    const { url } = await startSample("second.db", new URL(first.url).port);
    const { lastBatch } = await world.prover.statusBecomes({ firstUnexecuted: 4 });
    const head = await (await fetch(`${url}/head`, { method: "POST", body: "{}" })).json();
    expect(head).to.eql({ number: lastBatch, commitment: await world.rollup.read("lastBatchCommitment") });
    expect((await world.prover.client.explain(CHAIN, 3)).operation.result).to.include({ status: "succeeded" });
  });
});
