import { HATCH_DEFAULTS } from "@priority-tree/protocol";
import { expect } from "chai";
import { network } from "hardhat";
import hatchModule from "../../ignition/modules/EscapeHatch.ts";
import { inboxConfig } from "../support/contracts/rollup.ts";
import { EXECUTOR_ROLE } from "./support.ts";

describe("the hatch's Ignition module", () => {
  it("deploys and installs one with the command's defaults", async () => {
    const { ethers, ignition } = await network.create();
    const [admin, executor] = await ethers.getSigners();
    const inbox = await ethers.deployContract("PriorityInbox", [inboxConfig({ admin, executor })]);
    const verifier = await ethers.deployContract("SwitchableVerifier");
    const parameters = { EscapeHatch: { inbox: inbox.target, verifier: verifier.target } };
    const { hatch } = await ignition.deploy(hatchModule, { parameters });

    expect([await inbox.verifier(), await hatch.verifier()]).to.eql([hatch.target, verifier.target]);
    expect(await inbox.hasRole(EXECUTOR_ROLE, hatch)).to.equal(true);
    for (const [name, value] of Object.entries(HATCH_DEFAULTS)) expect(await hatch[name](), name).to.equal(value);
  });
});
