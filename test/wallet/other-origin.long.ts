import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { expect } from "chai";
import { build } from "esbuild";
import { findChromium, launchChromium } from "../explorer/browser.ts";
import { cleanUp, defer, deployRollup, runProver, startNode } from "../support/rollup.ts";

/** Serves a page that has the client as `dapp`, and gives its URL. */
async function serveDapp() {
  const contents = `
    export { ProverClient, waitForOperation } from "./packages/client/src/public.ts";
    export { createClient, http } from "viem";`;
  const stdin = { contents, resolveDir: fileURLToPath(new URL("../..", import.meta.url)) };
  const { outputFiles } = await build({ stdin, bundle: true, write: false, globalName: "dapp" });
  const server = createServer((_request, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(`<script>${outputFiles[0].text}</script>`),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  defer(() => server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

(findChromium() || process.env.CI ? describe : describe.skip)("a dapp on another local port, in Chromium", function () {
  this.timeout(180_000);
  after(cleanUp);

  it("waits for its operation and reads refusals where local pages are let in, as under dev, and cannot write", async () => {
    const node = await startNode();
    const rollup = await deployRollup(node);
    const prover = await runProver(rollup, { corsOrigins: ["loopback"] });
    const browser = await launchChromium();
    defer(() => browser.close());
    const page = await browser.newPage();
    await page.goto(await serveDapp());
    const { transactionHash: hash } = await node.send(rollup.requestTransaction(1));
    await prover.statusBecomes({ confirmedOperations: 1 });
    await prover.put(1, (await prover.client.operations(270)).operations);

    const outcomes = await page.evaluate(
      async ({ hash, nodeUrl, url }) => {
        const { createClient, http, ProverClient, waitForOperation } = window.dapp;
        const prover = new ProverClient({ url });
        const l1 = createClient({ transport: http(nodeUrl), pollingInterval: 50 });
        const { status } = await waitForOperation(l1, { hash, prover, l2ChainId: 270 });
        const refusals = [prover.explain(270, 1), prover.pause(270)].map((asked) => asked.catch(({ code }) => code));
        return [status, ...(await Promise.all(refusals))];
      },
      { hash, nodeUrl: node.url, url: prover.url },
    );
    expect(outcomes).to.eql(["executed", "not_found", "unavailable"]);
  });
});
