import { expect } from "chai";
import { follow, startFollowing } from "../src/decisions/following.ts";

const at = (totalOperations) => ({ totalOperations, firstUnexecuted: 0, lastBatch: 0 });
const layer = (more) => ({ cursor: at(5), state: "live", ...more });
const problem = (code) => ({ code, message: code });

const polled = (view, more) => ({ type: "polled", view, storeFails: false, shown: layer(), ...more });
const loaded = { type: "loaded", layer: layer() };
const committed = (more) => ({ type: "committed", layer: layer(more) });
const read = (view, more) => ({ type: "read", view, end: at(5), atHead: true, ...more });
const early = (operations) => read("b", { end: at(operations), atHead: false });
const failed = (cause, code, more) => ({ type: "failed", fault: { cause, problem: problem(code), ...more } });
const nodeFails = failed("node", "node_unreachable");
const lags = failed("behind", "node_unreachable");
const mismatch = (canReadCloser) => failed("mismatch", "log_mismatch", { kind: "conflict", canReadCloser });
const stalled = problem("finality_stalled");

function inWords({ type, repair, rewound, health, level, recovered, lags }) {
  const flags = { thorough: repair?.thorough, rewound, recovered, lags };
  const words = [type, repair?.kind, health?.state, health?.problem?.code, level];
  return [...words, ...Object.keys(flags).filter((name) => flags[name])].filter(Boolean).join(" ");
}

/** The actions after the last event, for a follower that is live at view "a". A number sets the clock, in seconds. */
function actionsAfter(history, development = false) {
  let [state, actions, now] = [startFollowing(1000, development), [], 0];
  for (const event of [polled("a"), loaded, read("a"), committed(), ...history]) {
    if (typeof event === "number") now = event * 1000;
    else [state, actions] = follow(state, event, now);
  }
  return actions.map(inWords);
}

/** One try at each of these seconds, which fails so. */
const failingAt = (event, ...seconds) => seconds.flatMap((second) => [second, polled("b"), event]);

describe("a follower", () => {
  it("loads its layer before it reads", () => {
    const [state, actions] = follow(startFollowing(1000, false), polled("a"), 0);
    expect([actions, follow(state, loaded, 0)[1]].flat().map(inWords)).to.deep.equal(["load", "read"]);
  });

  const histories = {
    "rests while the view stays": [[polled("a")], []],
    "reads each new view": [[polled("b")], ["read"]],
    "takes one step at a time": [[polled("b"), polled("c")], []],
    "commits what it read": [[polled("b"), read("b")], ["commit live"]],
    "waits for a poll at the head": [[polled("b"), polled("c"), read("b"), committed()], ["advance recovered"]],
    "then reads the view that came meanwhile": [
      [polled("b"), polled("c"), read("b"), committed(), polled("c")],
      ["read"],
    ],
    "is syncing until it reaches the head": [[polled("b"), early(7)], ["commit syncing"]],
    "goes on at once before the head": [
      [polled("b"), early(7), committed()],
      ["advance recovered", "read"],
    ],

    "does not store empty blocks": [[59, polled("b"), read("b", { quiet: layer() })], ["advance recovered"]],
    "stores them once a minute": [[60, polled("b"), read("b", { quiet: layer() })], ["commit live"]],
    "stores them to try a store that failed": [
      [polled("a", { storeFails: true }), read("a", { quiet: layer() })],
      ["commit live"],
    ],
    "stores them when finality stalls": [
      [polled("b"), read("b", { quiet: layer(), warning: stalled })],
      ["commit live finality_stalled"],
    ],
    "warns of that": [
      [polled("b"), read("b", { warning: stalled }), committed({ problem: stalled })],
      ["advance recovered", "log warn"],
    ],

    "leaves a node that fails, and says little of a hiccup": [failingAt(nodeFails, 0), ["leave-node", "log debug"]],
    "waits before it tries again": [[...failingAt(nodeFails, 0), 0.9, polled("c")], []],
    "tries the same view again": [[...failingAt(nodeFails, 0), 1, polled("b")], ["read"]],
    "doubles the wait": [[...failingAt(nodeFails, 0, 1), 2.9, polled("b")], []],
    "shows a failure that lasts": [
      failingAt(nodeFails, 0, 1, 3),
      ["leave-node", "log warn", "show syncing node_unreachable"],
    ],
    "shows it once": [
      [
        ...failingAt(nodeFails, 0, 1, 3),
        7,
        polled("b", { shown: { state: "syncing", problem: problem("node_unreachable") } }),
        nodeFails,
      ],
      ["leave-node", "log debug"],
    ],
    "tells of its recovery": [
      [...failingAt(nodeFails, 0, 1, 3), 7, polled("b"), read("b"), committed()],
      ["advance recovered", "log info"],
    ],
    "reads nothing while polls fail": [
      [0, 1, 3].flatMap((second) => [second, polled("a", { outage: problem("node_unreachable") })]),
      ["log warn", "show syncing node_unreachable"],
    ],

    "looks for a node that is ahead of one that lags": [failingAt(lags, 0), ["leave-node lags", "log debug"]],
    "tries one that lags as soon as its head moves": [[...failingAt(lags, 0), polled("c")], ["read"]],
    "never takes a public chain for rewound": [[...failingAt(lags, 0), 3600, polled("b")], ["read"]],

    "repairs a mismatch at once": [failingAt(mismatch(true), 0), ["leave-node", "log debug", "read conflict"]],
    "counts one that no closer reading can fix": [failingAt(mismatch(false), 0), ["leave-node", "log debug"]],
    "counts one that it has been repairing for 3 s": [
      [...failingAt(mismatch(true), 0), 3, mismatch(true)],
      ["leave-node", "log debug"],
    ],
    "repairs thoroughly after three failures": [
      [...failingAt(mismatch(false), 0, 1, 3), 7, polled("b")],
      ["read conflict thorough"],
    ],
    "halts at a mismatch that lasts": [
      failingAt(mismatch(false), 0, 1, 3, 7, 12, 17),
      ["leave-node", "log error", "show halted log_mismatch"],
    ],
    "keeps its problem while it reads old blocks again": [
      [...failingAt(mismatch(false), 0, 1, 3), 7, polled("b"), early(5)],
      ["commit syncing log_mismatch"],
    ],
    "repairs once, and does not trust the node yet": [
      [...failingAt(mismatch(true), 0), early(5), committed()],
      ["advance", "read"],
    ],
    "recovers past the place where it got stuck": [
      [...failingAt(mismatch(false), 0, 1, 3), 7, polled("b"), early(6)],
      ["commit syncing"],
    ],

    "blames no node for the store": [[polled("b"), read("b"), failed("store")], []],
    "asks the store where it is after a failed commit": [
      [polled("b"), read("b"), failed("store"), 1, polled("b")],
      ["load"],
    ],
    "does so after an unknown error in a commit too": [
      [polled("b"), read("b"), failed("other", "unknown"), 1, polled("b")],
      ["load"],
    ],
    "looks for a better start if it has come nowhere": [
      [polled("b"), { ...nodeFails, restarts: true }, 1, polled("b")],
      ["load"],
    ],
    "warns of a stack at once, and blames no node": [
      failingAt(failed("other", "unknown", { stack: "at" }), 0),
      ["log warn"],
    ],
    "halts for an adapter": [
      failingAt(failed("other", "adapter_failure"), 0, 1, 3),
      ["log error", "show halted adapter_failure"],
    ],
  };
  for (const [name, [history, actions]] of Object.entries(histories))
    it(name, () => expect(actionsAfter(history)).to.deep.equal(actions));

  it("takes a development chain for rewound once its head has stayed behind for 15 s", () => {
    const after = (second) => actionsAfter([...failingAt(lags, 0), second, polled("b")], true);
    expect([after(15), after(16)]).to.deep.equal([["read"], ["read rewound"]]);
  });
});
