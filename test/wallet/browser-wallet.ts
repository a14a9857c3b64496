// The rescue page in Chromium, with a wallet that stands in for an extension: it announces itself by EIP-6963, and
// passes each call to a real node from outside the page.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { toHex } from "viem";
import { rescuePage } from "../../scripts/rescue-page.mjs";
import { accounts } from "../support/anvil.ts";
import { defer, tempFolder } from "../support/rollup.ts";

export const user = accounts[4];

let html;

/** The page as a file on disk. */
export async function savedPage(folder = tempFolder()) {
  html ??= await rescuePage(join(import.meta.dirname, "../.."));
  const file = join(folder, "rescue.html");
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, html);
  return pathToFileURL(file).href;
}

/** Runs in the page. */
function announce(names) {
  const listeners = { chainChanged: new Set(), accountsChanged: new Set() };
  window.walletEmits = (event, value) => {
    for (const listener of listeners[event]) listener(value);
  };
  const provider = {
    on: (event, listener) => listeners[event].add(listener),
    removeListener: (event, listener) => listeners[event].delete(listener),
    async request(call) {
      const { result, error } = await window.askWallet(call);
      return error ? Promise.reject(error) : result;
    },
  };
  addEventListener("eip6963:requestProvider", () => {
    for (const name of names) {
      const detail = { info: { uuid: name, name, rdns: name, icon: "" }, provider };
      dispatchEvent(new CustomEvent("eip6963:announceProvider", { detail }));
    }
  });
}

/**
 * A page whose wallet knows these nodes, and starts on the first. `wallet.refuse(method, params)` may give an error, and
 * `wallet.calls` lists what was asked. What the page must never do goes into `faults`, such as asking a host whose URL is
 * not in `hosts` at that moment.
 */
export async function pageWithWallet(browser, nodes, faults, { names = ["Test Wallet"], hosts = [], ...options } = {}) {
  const page = await browser.newPage(options);
  defer(() => page.close());
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => {
    const isAllowed = request.isNavigationRequest() || hosts.some((url) => request.url().startsWith(`${url}/`));
    if (!isAllowed) faults.push(request.url());
  });

  const emit = (...event) => page.evaluate(([name, value]) => window.walletEmits(name, value), event);
  const wallet = {
    node: nodes[0],
    accounts: [],
    calls: [],
    refuse: undefined,
    count: (method) => wallet.calls.filter((call) => call === method).length,
    switchTo(node) {
      wallet.node = node;
      return emit("chainChanged", toHex(node.chainId));
    },
  };
  async function answer(method, params) {
    if (method === "eth_chainId") return toHex(wallet.node.chainId);
    if (method === "eth_requestAccounts" && wallet.accounts.length === 0) {
      wallet.accounts = [user.address];
      await emit("accountsChanged", wallet.accounts);
    }
    if (method === "eth_accounts" || method === "eth_requestAccounts") return wallet.accounts;
    if (method !== "wallet_switchEthereumChain") return wallet.node.rpc(method, ...params);
    const node = nodes.find(({ chainId }) => chainId === Number(params[0].chainId));
    return node ? wallet.switchTo(node) : Promise.reject({ code: 4902, message: "Unrecognized chain ID." });
  }
  await page.exposeFunction("askWallet", async ({ method, params = [] }) => {
    wallet.calls.push(method);
    const refusal = await wallet.refuse?.(method, params);
    if (refusal) return { error: refusal };
    return answer(method, params).then(
      (result) => ({ result }),
      ({ code, details, message, cause }) => ({ error: { code, message: details ?? message, data: cause?.data } }),
    );
  });
  await page.addInitScript(announce, names);
  return { page, wallet };
}

/** For `wallet.refuse`: the user says no to each call of this method. */
export const declining = (declined) => (method) =>
  method === declined && { code: 4001, message: "User rejected the request." };
