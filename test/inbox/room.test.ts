import { expect } from "chai";
import { artifacts, config } from "hardhat";
import { blocksOf, readText } from "../docs/markdown.ts";

const LIMIT = 24_576;

describe("Room for a rollup that inherits the inbox [gas]", () => {
  const guide = readText("docs/own-rollup.md");
  const saved = (file) => `${blocksOf(guide).find(({ argument }) => argument === file).code}\n`;
  const built = (name) => readText(`test/inbox/heirs/${name}.sol`).replaceAll('"../../../', '"priority-tree/');
  const sizeOf = async (name) => (await artifacts.readArtifact(name)).deployedBytecode.length / 2 - 1;

  it("is measured on the guide's sources, with the guide's settings", async () => {
    for (const name of ["MyRollup", "MyProxy"]) expect(built(name)).to.equal(saved(`contracts/${name}.sol`));
    const onBase = built("MyRollup").replaceAll("PriorityInboxUpgradeable", "PriorityInboxBase");
    expect(built("BaseRollup")).to.equal(onBase.replace("contract MyRollup", "contract BaseRollup"));

    const { default: project } = await import(`data:text/javascript,${encodeURIComponent(saved("hardhat.config.ts"))}`);
    const { version, settings } = project.solidity.profiles.default;
    for (const name of ["MyRollup", "BaseRollup"]) {
      const ours = config.solidity.profiles.default.overrides[`test/inbox/heirs/${name}.sol`];
      expect({ version: ours.version, ...ours.settings }, name).to.deep.include({ version, ...settings });
    }
  });

  for (const [base, name] of Object.entries({
    PriorityInboxUpgradeable: "MyRollup",
    PriorityInboxBase: "BaseRollup",
  })) {
    it(`is as the guide says on ${base}`, async () => {
      const size = await sizeOf(name);
      const figures = [size, LIMIT - size].map((bytes) => (Math.round(bytes / 100) * 100).toLocaleString("en-US"));
      expect(guide).to.include(`| \`${base}\` | ${figures.join(" | ")} |`);
    });
  }

  it("is at least 8,000 bytes on the base", async () => {
    expect(LIMIT - (await sizeOf("BaseRollup"))).to.be.at.least(8000);
  });
});
