import { inspect } from "node:util";
import { expect } from "chai";
import { asProverError, describe as inWords, ProverError, traceOf, UnknownError } from "../src/errors.ts";
import { keepSecret } from "../src/secrets.ts";

describe("an error", () => {
  it("of our own is found under others, and has no stack in the log", () => {
    const own = new ProverError("It broke.", { cure: "Fix it." });
    const wrapped = new Error("outer", { cause: own });
    expect(asProverError(wrapped)).to.equal(own).and.include({ finding: "It broke.", cure: "Fix it." });
    expect([inWords(wrapped), traceOf(wrapped)]).to.deep.equal(["It broke. Fix it.", {}]);
  });

  it("that is unknown says so, and keeps its stack, code and causes without their secrets", () => {
    keepSecret("MARKER-token");
    const inner = Object.assign(new Error("postgres://me:MARKER@x@db.test:5432/d?password=MARKER"), { code: "E1" });
    const thrown = new TypeError('MARKER-token at "https://node.test/MARKER"', { cause: inner });
    const error = asProverError(Object.assign(thrown, { url: "MARKER" }));
    expect(error).to.be.instanceOf(UnknownError);
    expect(error.finding).to.equal('An unknown error occurred (TypeError: *** at "https://node.test").');
    expect(error.cause.cause).to.include({ code: "E1", message: "postgres://db.test:5432" });
    expect(inspect(error, { depth: 9 })).not.to.include("MARKER");
    expect(traceOf(thrown)).to.deep.equal(traceOf(error));
    expect(traceOf(error).stack).to.match(
      /^TypeError: .*\n +at .*errors\.test\.ts:\d+[\s\S]*Caused by: Error: postgres/,
    );
  });

  it("is described whatever was thrown, even one that causes itself", () => {
    const circle = new Error("round");
    circle.cause = circle;
    const findings = [circle, "text", undefined].map((thrown) => asProverError(thrown).finding.slice(26));
    expect(findings).to.deep.equal(["(Error: round).", "(text).", "(undefined)."]);
  });
});
