import { expect } from "chai";
import { AnyCaller } from "../../scripts/bytecode/checks/claims.ts";
import { Violation } from "../../scripts/bytecode/contracts.ts";
import { fromHex, fromWords } from "../../scripts/bytecode/evm/bytes.ts";
import { Code } from "../../scripts/bytecode/evm/frame.ts";
import { explore } from "../../scripts/bytecode/evm/paths.ts";
import { Given, hash, identical, Unknown, Unmodelled, unify } from "../../scripts/bytecode/evm/terms.ts";
import { Transaction } from "../../scripts/bytecode/evm/transaction.ts";

const [x, y] = [new Unknown("x"), new Unknown("y")];
const [a, b] = [new Given("a"), new Given("b")];
const NONE = new Map();

/** Runs the code on every path, with `x` as its calldata. */
function run(code) {
  const world = { accounts: new Map(), storage: new Map() };
  const message = { from: 0n, to: 0n, input: fromWords([x]) };
  return explore((path) => new Transaction(world, path, 0n).run(new Code(fromHex(code)), message).succeeded);
}

describe("unknown words in the bytecode check", () => {
  it("make two hashes equal only by making their inputs equal", () => {
    const bindings = unify(hash(x, hash(b, y)), hash(a, hash(b, 5n)), NONE);
    expect([identical(x, a, bindings), identical(y, 5n, bindings), bindings.size]).to.deep.equal([true, true, 2]);
    expect(identical(x, 2n, unify(hash(1n, x), hash(1n, 2n), NONE))).to.equal(true);
    const never = [
      [hash(x, x), hash(1n, 2n)],
      [hash(x), hash(x, y)],
      [x, hash(y, hash(x))],
      [hash(x), 0n],
    ];
    for (const [left, right] of never) expect(unify(left, right, NONE)).to.equal(undefined);
  });

  it("lead down every path, once", () => {
    const outcomes = explore((path) =>
      [path.areEqual(x, 1n), path.areEqual(x, 2n), path.areEqual(y, 3n)].map(Number).join(""),
    );
    expect(outcomes).to.have.members(["101", "100", "011", "010", "001", "000"]);
    // Reverts unless the calldata minus 7 is zero.
    expect(run("0x60075f3503600957005b5f5ffd")).to.have.members([true, false]);
  });

  it("fail the check where it cannot follow them", () => {
    const programs = {
      "an opcode that is not modelled": "0x47",
      "a sum": "0x60015f3501",
      "an order": "0x60015f3510",
      "a part of a word": "0x600135",
      "a word that is partly overwritten": "0x5f355f525f6001525f51",
      "a storage key": "0x5f3554",
      "a stored difference": "0x60015f35035f55",
      "a hash that equals a number of unknown origin": "0x5f355f5260205f20600114",
    };
    for (const [name, code] of Object.entries(programs)) expect(() => run(code), name).to.throw(Unmodelled);
    expect(() => unify(a, b, NONE)).to.throw(Unmodelled);
  });

  it("pass only if the code forces the truth, takes it, and does so for valid shapes alone", () => {
    const judge = (isValid, accepts) => () => {
      const caller = new AnyCaller();
      const item = caller.claim("item", hash(a));
      caller.judge(isValid, (path) => (accepts(path, item) ? () => {} : undefined));
    };
    const compares = (path, item) => path.areEqual(hash(item, 1n), hash(hash(a), 1n));
    expect(judge(true, compares)).not.to.throw();
    expect(judge(false, compares)).to.throw(Violation, "not valid");
    expect(judge(true, (path, item) => !path.areEqual(item, 0n))).to.throw(Violation, "false item");
    expect(judge(true, () => false)).to.throw(Violation, "honest caller");
    expect(judge(true, (path, item) => !compares(path, item) && compares(path, item))).to.throw(
      Violation,
      "honest caller",
    );
  });
});
