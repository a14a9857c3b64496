import { PriorityTree, shortenProof } from "@priority-tree/tree";
import { expect } from "chai";
import { id, Result } from "ethers";
import { network } from "hardhat";
import { chooseTreeSize } from "../../packages/tree/src/choose-tree-size.ts";
import { readCases, resolver, verdictOf } from "./cases.ts";

const cases = readCases("trees");
const steps = cases.flatMap(({ steps }) => steps);
const leafAt = (index) => id(`leaf ${index}`);

describe("the Lean model's trees", () => {
  let ethers;
  before(async () => {
    ({ ethers } = await network.create());
  });

  for (const { title, madeUp, steps } of cases) {
    it(`get the same verdicts and results from the library: ${title}`, async () => {
      const tree = await ethers.deployContract("TreeHarness");
      const resolve = resolver(leafAt, madeUp);
      for (const { send, view, args, verdict, result, place } of steps.filter((step) => !step.choose)) {
        const call = send ? tree[send](...resolve(args)) : tree[view].staticCall(...resolve(args));
        const outcome = await call.then(
          (value) => (send ? ["ok"] : ["ok", value instanceof Result ? value.toArray(true) : value]),
          (error) => [verdictOf(error, tree)],
        );
        expect(outcome, place).to.deep.equal(result === undefined ? [verdict] : [verdict, resolve(result)]);
      }
    });
  }

  it("get the same proofs and sizes from the prover", () => {
    const resolve = resolver(leafAt);
    const tree = new PriorityTree();
    const honest = steps.filter(({ kind }) => kind === "honest");
    const choices = steps.filter(({ choose, result }) => choose && Number.isSafeInteger(result));
    expect(Math.min(honest.length, choices.length)).to.be.above(40);

    for (const step of honest) {
      const [[size], [, leftPath, rightPath, itemHashes]] = [step.args[1], resolve(step.args[1])];
      while (tree.size < size) tree.append(leafAt(tree.size));
      const proof = tree.prove(step.position, step.position + itemHashes.length, size);
      expect(proof, step.place).to.deep.include({ leftPath, rightPath, itemHashes });
      // The same proof follows, shortened.
      const short = steps[steps.indexOf(step) + 1];
      const [, shortLeft, shortRight] = resolve(short.args[1]);
      expect(shortenProof(proof, step.position), short.place).to.deep.include({
        leftPath: shortLeft,
        rightPath: shortRight,
      });
    }
    for (const { choose, result, place } of choices) {
      const [to, totalOperations, importedSize, window] = choose;
      expect(chooseTreeSize({ to, totalOperations, importedSize, window }), place).to.equal(result);
    }
  });
});
