import { priorityInboxAbi } from "@priority-tree/client";
import { runner } from "../cli/harness.ts";
import { accounts, nodeAt } from "../support/anvil.ts";
import { defer } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { becomes, describeInBrowser, indicesOf, openPage, rowsOf, sees, seesNo, startChain } from "./session.ts";

const LIST = "/chains/270/operations";

/** How many elements are drawn in a shade of green. */
const greensOf = (page) => () =>
  page.$$eval("main *", (elements) => {
    const isGreen = (colour) => {
      const [red, green, blue] = colour.match(/[\d.]+/g).map(Number);
      return green > red + 40 && green > blue - 20;
    };
    const coloursOf = (it) => [getComputedStyle(it).color, getComputedStyle(it, "::before").backgroundColor];
    return elements.filter((element) => coloursOf(element).some(isGreen)).length;
  });

const ageOf = async (page) => Number(/Updated (\d+)s ago/.exec(await page.locator(".page-age").textContent())?.[1]);

/** Stops a process until the returned function is called, or the test ends. */
function freeze(pid) {
  let frozen = process.kill(pid, "SIGSTOP");
  const thaw = () => {
    if (frozen) process.kill(pid, "SIGCONT");
    frozen = false;
  };
  defer(thaw);
  return thaw;
}

async function startDev(port = 0) {
  const child = runner({}).start(["dev", "--json", "--port", port, "--rpc-port", 0]);
  defer(() => child.stop("SIGTERM"));
  const { url, rpcUrl, address } = await child.document();
  const inbox = nodeAt(rpcUrl).contract(priorityInboxAbi, address);
  const request = () =>
    inbox.write("requestOperation", [accounts[1].address, 200_000n, 0n, "0x"], { value: 10n ** 17n });
  return { ...child, url, request };
}

describeInBrowser("the age of what a page says", () => {
  it("is shown on every page, and nothing is green once the prover has hung for 10 s", async () => {
    const dev = await startDev();
    await dev.request();
    const pages = [];
    for (const route of ["/", "/chains/270", LIST, `${LIST}/0`, "/chains/270/batches/1"]) {
      pages.push(await openPage(dev, route));
      await until(greensOf(pages.at(-1)));
    }

    const thaw = freeze(dev.pid);
    // The pages' clocks are moved on, so that a loaded machine cannot decide the test.
    for (const page of pages) {
      await page.evaluate(() => {
        const later = Date.now() + 9500;
        Date.now = () => later;
      });
      await sees(page, "Disconnected");
      await until(async () => (await ageOf(page)) >= 9);
      await becomes(greensOf(page), 0);
      await seesNo(page, /none in trouble|Live|^Well$/);
    }

    thaw();
    for (const page of pages) {
      await until(greensOf(page));
      await page.getByText("Disconnected").waitFor({ state: "detached" });
    }
  });

  it("counts the time for which the prover's node has hung, and does not blame the prover", async () => {
    const { node, rollup, prover } = await startChain();
    await prover.put(1, await rollup.request(1));
    const page = await openPage(prover, LIST);
    await becomes(rowsOf(page), ["#0 Executed"]);

    const thaw = freeze(node.pid);
    await until(async () => (await ageOf(page)) >= 9);
    await becomes(greensOf(page), 0);
    await seesNo(page, "Disconnected");
    thaw();
    await until(async () => (await ageOf(page)) < 5 && greensOf(page)());
  });

  it("follows the new chain when dev restarts under it", async () => {
    const first = await startDev();
    for (const _ of [0, 1]) await first.request();
    const page = await openPage(first, LIST);
    await becomes(indicesOf(page), [1, 0]);

    await first.stop("SIGTERM");
    await sees(page, "Disconnected");
    const second = await startDev(new URL(first.url).port);
    await sees(page, "No operations yet");
    await page.getByText("Disconnected").waitFor({ state: "detached" });
    await second.request();
    await becomes(indicesOf(page), [0]);
  });
});
