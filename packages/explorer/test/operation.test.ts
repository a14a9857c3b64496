import { expect } from "chai";
import { timeOn } from "../src/model/clock.ts";
import { commandFor, forcingOf, rescueLink } from "../src/model/forcing.ts";
import { formatTime } from "../src/model/format.ts";
import { stagesOf } from "../src/model/journey.ts";

const INBOX = `0x${"ab".repeat(20)}`;
const HASH = `0x${"1c".repeat(32)}`;
const hatch = { layer: "l1", open: false, due: 0 };
const deadline = { index: 7, reportedAt: 5000, opensAt: 9000, executeBy: 9500, operationsPerHour: 2.9 };
const pending = (fields) => ({ operation: { index: 5, status: "confirmed", timestamp: 1000 }, hatch, ...fields });

describe("explorer: an operation's stages", () => {
  const timesOf = (explanation) => stagesOf(270, explanation).map(({ name, time }) => `${name} ${time ?? "-"}`);
  const executed = (putAt, fields) => ({
    operation: { index: 5, status: "finalized", timestamp: 1000 },
    batch: { number: 2, layer: "l1", blockNumber: 40, putAt, executedAt: 9900 },
    confirmedAt: 1024,
    finalizedAt: 10_700,
    ...fields,
  });
  const opening = { index: 7, reportedAt: 5000, openedAt: 9100 };

  it("keeps the report and the opening of a forced one, and gives no time to a batch that was put after it executed", () => {
    const forced = executed(20_000, { opening });
    expect(timesOf(forced).join(", ")).to.equal(
      "Requested 1000, Confirmed 1024, Reported late 5000, Hatch opened 9100, Batched -, Executed 9900, Finalized 10700",
    );
    expect(stagesOf(270, forced).map(({ note }) => note)).to.include.members([
      "As part of #7",
      "Forced, on L1, in block 40",
    ]);
  });

  it("puts a batch that waited through the report before it", () => {
    expect(timesOf(executed(2000, { opening })).slice(2, 4)).to.deep.equal(["Batched 2000", "Reported late 5000"]);
  });

  it("never goes back in time, whatever the prover's clock said", () => {
    const noted = [0, 990, 1024, 6000, 9890, 9930, 50_000];
    for (const confirmedAt of noted) {
      for (const putAt of noted) {
        const stages = stagesOf(270, executed(putAt, { confirmedAt, finalizedAt: putAt, opening }));
        const times = stages.flatMap(({ time }) => time ?? []);
        expect(times).to.deep.equal(times.toSorted((a, b) => a - b));
      }
    }
  });
});

describe("explorer: forcing an operation", () => {
  it("names the step that is due, and none where none works", () => {
    const open = { ...hatch, open: true, due: 6 };
    for (const [fields, step] of [
      [{ hatch: undefined, expired: true }, undefined],
      [{}, undefined],
      [{ expired: true }, "report"],
      [{ expired: true, deadline }, undefined],
      [{ expired: true, deadline: { ...deadline, operationsPerHour: undefined } }, "open"],
      [{ expired: true, hatch: open }, "execute"],
      [{ expired: true, hatch: { ...open, due: 5 } }, "report"],
      [{ expired: true, hatch: { ...open, lacksRole: true } }, undefined],
    ]) {
      expect(forcingOf(pending(fields), "l1", 6000).step, JSON.stringify(fields)).to.equal(step);
    }
    expect(forcingOf(pending({ expired: true }), "moving", 6000).step).to.equal(undefined);
    expect(forcingOf(pending({ hatch: undefined }), "away", 6000).standing).to.match(/^Unknown/);
  });

  it("gives a visitor dates and no rate, and speaks of a deadline that has passed in the past", () => {
    expect(forcingOf(pending({ deadline }), "l1", 8999)).to.deep.equal({
      standing: `Anyone can open it from ${formatTime(9000)}, unless more operations execute.`,
      latest: `By ${formatTime(9500)} it has executed, or the hatch can open.`,
    });
    expect(forcingOf(pending({ deadline }), "l1", 9000)).to.deep.equal({
      standing: `The report ran out at ${formatTime(9000)}. Anyone can open the hatch.`,
      step: "open",
    });
  });

  it("goes by a layer's own clock where that is ahead", () => {
    const networks = [{ layer: "l1", head: { timestamp: 4600 } }, { layer: "gateway" }];
    expect([timeOn({ networks }, 1000), timeOn({ networks }, 5000), timeOn({ networks }, 1000, "gateway")]).to.eql([
      4600, 5000, 1000,
    ]);
  });

  it("says what each variable of a command must hold, and asks for a Gateway's node only there", () => {
    for (const layer of ["l1", "gateway"]) {
      for (const step of ["report", "open", "execute"]) {
        const { line, needs } = commandFor(step, INBOX, pending({ hatch: { ...hatch, layer } }));
        expect(needs).to.have.all.keys([...line.match(/(?<=\$)\w+/g), "PRIORITY_TREE_PRIVATE_KEY"]);
        expect(line.includes("--gateway-rpc-url")).to.equal(layer === "gateway");
      }
    }
  });

  it("lets nothing but hex and digits of the prover's into a command", () => {
    const { line } = commandFor("open", "; touch x", pending({ deadline: { index: "$(touch x)" } }));
    expect(line).not.to.include("touch");
  });

  it("links to the rescue page with all that it needs", () => {
    expect(rescueLink({ l1ChainId: 1, address: INBOX }, { index: 5, transactionHash: HASH })).to.equal(
      `rescue.html#chain=1&inbox=${INBOX}&operation=5&tx=${HASH}`,
    );
  });
});
