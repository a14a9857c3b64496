import { launchChromium } from "../../test/explorer/browser.ts";
import { formatNumber } from "../support/report.ts";
import type { FilledProver } from "./filled-prover.ts";
import { account, CHAIN, PER_BLOCK, sentByBridge } from "./traffic.ts";

const ROUNDS = 5;

export interface CountTimes {
  count: number;
  /** Milliseconds until there are rows and some counts, and until the counts are the true ones. */
  first: number;
  whole: number;
}

/** Runs in the page. */
function followAndTime([link, total]: string[]): Promise<Omit<CountTimes, "count">> {
  const started = performance.now();
  let first: number | undefined;
  return new Promise((resolve) => {
    new MutationObserver(() => {
      const shown = document.querySelector("tbody tr") && document.querySelector(".summary strong")?.textContent;
      if (shown) first ??= performance.now() - started;
      if (shown === total) resolve({ first, whole: performance.now() - started });
    }).observe(document.body, { childList: true, characterData: true, subtree: true });
    location.hash = link;
  });
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** For each prover, how long the bridge's list takes in a page that has counted nothing yet. They take turns. */
export async function timeCounts(provers: FilledProver[]): Promise<CountTimes[]> {
  const counts = provers.map(({ chain }) => sentByBridge(chain.head * PER_BLOCK));
  const link = `#/chains/${CHAIN}/operations?sender=${account("bridge")}`;
  const times = provers.map((): Omit<CountTimes, "count">[] => []);
  const browser = await launchChromium();
  try {
    for (let round = 0; round < ROUNDS; round++) {
      for (const [at, { url }] of provers.entries()) {
        const page = await browser.newPage();
        await page.goto(`${url}/#/chains/${CHAIN}/search?q=nothing`);
        await page.getByText("cannot be searched for").waitFor();
        times[at].push(await page.evaluate(followAndTime, [link, `${formatNumber(counts[at])} operations`]));
        await page.close();
      }
    }
  } finally {
    await browser.close();
  }
  return times.map((all, at) => ({
    count: counts[at],
    first: median(all.map(({ first }) => first)),
    whole: median(all.map(({ whole }) => whole)),
  }));
}
