// The off-chain tree at the scale of zkSync Era's mainnet. Every measurement has a process of its own.
import { type Measured, runInFreshProcess } from "../support/fresh-process.ts";
import {
  atLeast,
  atMost,
  type Check,
  formatNumber,
  printMachine,
  printTable,
  reportRegressions,
} from "../support/report.ts";
import type { CallTimes } from "./backlog.ts";
import type { Build } from "./contenders/ours.ts";

const LEAVES = 3_200_000;
/** At a power of two no library pads, so all hash the same nodes. */
const COMPARED_LEAVES = 2 ** 21;
const RUNS = 5;

/** The other libraries keep an object for each node, and outgrow the default heap of a small machine. */
const LARGE_HEAP = ["--max-old-space-size=4096"];

function run<Result>(file: string, input: unknown, nodeFlags?: string[]): Promise<Measured<Result>> {
  return runInFreshProcess<Result>(new URL(file, import.meta.url), input, nodeFlags);
}

interface Contender {
  file: string;
  input: unknown;
  nodeFlags?: string[];
}

type Standing = Build & { megabytes: number; times: number[] };

/** Each contender's times and largest memory. They take turns, so that a busy minute hits them all. */
async function race<Name extends string>(contenders: Record<Name, Contender>): Promise<Record<Name, Standing>> {
  const standings: Record<string, Standing> = {};
  for (let round = 0; round < RUNS; round++) {
    for (const [name, { file, input, nodeFlags }] of Object.entries<Contender>(contenders)) {
      const { result, peakMegabytes } = await run<Build>(`contenders/${file}`, input, nodeFlags);
      standings[name] = {
        root: result.root,
        seconds: Math.min(result.seconds, standings[name]?.seconds ?? Infinity),
        megabytes: Math.max(peakMegabytes, standings[name]?.megabytes ?? 0),
        times: [...(standings[name]?.times ?? []), result.seconds],
      };
    }
  }
  return standings;
}

async function compareBuilds(): Promise<Check[]> {
  const input = { count: COMPARED_LEAVES };
  const builds = await race({
    "priority-tree": { file: "ours.ts", input },
    merkletreejs: { file: "merkletreejs.ts", input, nodeFlags: LARGE_HEAP },
    "@zk-kit/imt": { file: "zk-kit-imt.ts", input, nodeFlags: LARGE_HEAP },
  });
  const { "priority-tree": ours, merkletreejs, "@zk-kit/imt": imt } = builds;
  printTable(
    `Build ${formatNumber(COMPARED_LEAVES)} leaves, all pending (best of ${RUNS}; the others hash with hash-wasm)`,
    ["", "Seconds", "Ratio", "Ratio within each run", "Peak MB"],
    Object.entries(builds).map(([name, { seconds, times, megabytes }]) => {
      const ratios = times.map((time, run) => time / (ours.times[run] as number));
      const spread = [Math.min(...ratios), Math.max(...ratios)].map((ratio) => formatNumber(ratio, 1)).join(" to ");
      return [name, formatNumber(seconds, 2), formatNumber(seconds / ours.seconds, 1), spread, formatNumber(megabytes)];
    }),
  );
  const roots = new Set(Object.values(builds).map(({ root }) => root)).size;
  return [
    atLeast("Build: speed against merkletreejs", merkletreejs.seconds / ours.seconds, 4, "×"),
    atLeast("Build: speed against @zk-kit/imt", imt.seconds / ours.seconds, 4, "×"),
    { name: "Build: distinct roots", measured: `${roots}`, wanted: "1", holds: roots === 1 },
  ];
}

async function compareBacklogs(): Promise<Check[]> {
  const { result: quiet } = await run<CallTimes>("backlog.ts", { count: LEAVES, pending: 10 });
  const { result: spammed } = await run<CallTimes>("backlog.ts", { count: LEAVES, pending: 1_000_000 });
  const calls = Object.keys(quiet) as (keyof CallTimes)[];
  printTable(
    `Microseconds a call, with ${formatNumber(LEAVES)} leaves and batches of 7`,
    ["", "10 pending", "1,000,000 pending"],
    calls.map((call) => [call, formatNumber(quiet[call], 2), formatNumber(spammed[call], 2)]),
  );
  return calls.map((call) => atMost(`Backlog: time of ${call}, 1M against 10`, spammed[call] / quiet[call], 2, "×"));
}

async function compareMemory(): Promise<Check[]> {
  const { pending, short, long } = await race({
    pending: { file: "ours.ts", input: { count: LEAVES } },
    short: { file: "ours.ts", input: { count: LEAVES / 10, executed: true } },
    long: { file: "ours.ts", input: { count: LEAVES, executed: true } },
  });
  printTable(
    "Our tree alone. Executed leaves are streamed through",
    ["Leaves", "Seconds", "Peak MB"],
    [
      [`${formatNumber(LEAVES)} pending`, formatNumber(pending.seconds, 2), formatNumber(pending.megabytes)],
      [`${formatNumber(LEAVES / 10)} executed`, formatNumber(short.seconds, 2), formatNumber(short.megabytes)],
      [`${formatNumber(LEAVES)} executed`, formatNumber(long.seconds, 2), formatNumber(long.megabytes)],
    ],
  );
  return [
    atMost("All pending: peak memory", pending.megabytes, 330, " MB"),
    atMost("Stream: more memory for 10× the leaves", long.megabytes - short.megabytes, 20, " MB"),
  ];
}

printMachine();
reportRegressions([...(await compareBuilds()), ...(await compareBacklogs()), ...(await compareMemory())]);
