// Runs Mocha tests on request, inside a sandbox. Loading Hardhat takes longer than most tests, so it is done once.
import { pathToFileURL } from "node:url";
import Mocha from "mocha";
import type { Case, CaseRequest } from "./cases.ts";
import { GAS_MARK } from "./sandbox.ts";

let loads = 0;

/** Each load has its own URL, so that no run meets the state that an earlier one left in the file. */
async function load(file: string, grep: string): Promise<Mocha> {
  const mocha = new Mocha({ bail: true, timeout: 0, grep: new RegExp(grep), reporter: Mocha.reporters.Base });
  // This makes the globals `describe` and `it` add to this run. Mocha's own loader would take the file from its cache.
  mocha.suite.emit("pre-require", globalThis, file, mocha);
  await import(`${pathToFileURL(file)}?load=${++loads}`);
  return mocha;
}

async function list(file: string): Promise<Case[]> {
  const cases: Case[] = [];
  (await load(file, "")).suite.eachTest((test: Mocha.Test) =>
    cases.push({ file, title: test.fullTitle(), text: test.body }),
  );
  return cases.filter(({ title }) => !new RegExp(GAS_MARK).test(title ?? ""));
}

async function passes({ file, title }: Case): Promise<boolean> {
  const mocha = await load(file, title ? `^${title.replace(/\W/g, "\\$&")}$` : `^(?!.*${GAS_MARK})`);
  return new Promise((done) => mocha.run((failures: number) => done(failures === 0)));
}

process.on("message", async (request: CaseRequest) => {
  process.send?.("list" in request ? await list(request.list) : await passes(request.run));
});
