// Runs one test, or one file of tests, in a sandbox.
import { type ChildProcess, fork } from "node:child_process";
import { join } from "node:path";
import { runHardhat } from "./sandbox.ts";

export interface Case {
  file: string;
  /** Without it, the whole file. */
  title?: string;
  /** The code, in which to look for hints. */
  text: string;
}

export type CaseRequest = { list: string } | { run: Case };

/** A worker never frees the simulated chains of its tests, so it is replaced after this many runs. */
const RUNS_PER_WORKER = 60;

export class CaseRunner {
  readonly #folder: string;
  readonly #env: Record<string, string>;
  #worker: ChildProcess | undefined;
  #runs = 0;

  /** The tests take their contracts from `artifacts`, as it is at each run. */
  constructor(folder: string, artifacts: string) {
    this.#folder = folder;
    this.#env = { SANDBOX_ARTIFACTS: artifacts };
  }

  /** The single tests of a Mocha file. */
  async list(file: string): Promise<Case[]> {
    const cases = await this.#ask<Case[]>({ list: file });
    if (!cases) throw new Error(`${file} does not load in ${this.#folder}.`);
    return cases;
  }

  /** A case that crashes or runs out of time fails. */
  async passes(testCase: Case, timeout?: number): Promise<boolean> {
    if (!testCase.file.endsWith(".sol")) return (await this.#ask<boolean>({ run: testCase }, timeout)) ?? false;
    const options = { env: this.#env, timeout };
    return (await runHardhat(this.#folder, ["test", "solidity", "--no-compile", testCase.file], options)).passed;
  }

  stop(): void {
    this.#worker?.kill("SIGKILL");
    this.#worker = undefined;
  }

  async #ask<T>(request: CaseRequest, timeout?: number): Promise<T | undefined> {
    if (++this.#runs % RUNS_PER_WORKER === 0) this.stop();
    this.#worker ??= fork(join(import.meta.dirname, "case-worker.ts"), {
      cwd: this.#folder,
      env: { ...process.env, NODE_COMPILE_CACHE: join(this.#folder, "cache/node"), ...this.#env },
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    const worker = this.#worker;
    const timer = timeout && setTimeout(() => this.stop(), timeout);
    const answer = await new Promise<T | undefined>((done) => {
      worker.once("message", (message) => done(message as T)).once("exit", () => done(undefined));
      worker.send(request);
    });
    clearTimeout(timer);
    worker.removeAllListeners();
    if (answer === undefined) this.stop();
    return answer;
  }
}
