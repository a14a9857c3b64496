import { aliasAddress, hashOperation } from "@priority-tree/client";
import { expect } from "chai";
import {
  AbiCoder,
  encodeBytes32String,
  getCreateAddress,
  id,
  parseEther,
  toBeHex,
  ZeroAddress,
  ZeroHash,
} from "ethers";
import { expectRevert, leastGas, mined, Rollup, TARGET } from "../support/contracts/rollup.ts";
import { ANSWER, ETHER, RESULT, START, SURPLUS, useBridge } from "./support.ts";

describe("the bridge's deposits", () => {
  let world, l1, l2, inbox, bridge, half, token;
  const paid = { value: SURPLUS };
  const balanceOf = async (asset) => (await world.twinOf(asset)).balanceOf(l2.user);
  useBridge((made, itsToken) => {
    [world, token] = [made, itsToken];
    ({ l1, l2, inbox, bridge, half } = made);
  });

  it("need a bridge that was made with an inbox, and with the address and code of L2's half", async () => {
    const deploy = (...args) => l1.ethers.deployContract("L1Bridge", args);
    await expectRevert(deploy(TARGET, half, world.codeHash), bridge, "NotAContract", TARGET);
    await expectRevert(deploy(inbox, ZeroAddress, world.codeHash), bridge, "IncompleteL2Bridge");
    await expectRevert(deploy(inbox, half, ZeroHash), bridge, "IncompleteL2Bridge");
  });

  it("keep the ether less the inbox's fee, which L2 credits under the operation's index", async () => {
    const fee = await inbox.quote(450_000, 100);
    const deposit = await bridge.deposit(l2.user, 1000, { value: fee + 1000n });
    await expect(deposit).to.changeEtherBalances(l1.ethers, [bridge, inbox], [1000, fee]);
    await expect(deposit).to.emit(bridge, "Deposited").withArgs(START, l1.user, l2.user, ETHER, 1000);
    expect(await half.isCredited(START)).to.equal(false);
    await world.run(await world.requestOf(deposit));
    expect([await half.balanceOf(l2.user), await half.isCredited(START)]).to.eql([1000n, true]);
  });

  it("take a token, send back the surplus of ether, and make its twin once", async () => {
    const fee = await inbox.quote(900_000, 196);
    const deposit = await bridge.depositToken(token, l2.user, 700, paid);
    await expect(deposit).to.changeEtherBalances(l1.ethers, [bridge, inbox, l1.user], [0, fee, -fee]);
    await expect(deposit).to.emit(bridge, "Deposited").withArgs(START, l1.user, l2.user, token, 700);
    await world.run(await world.requestOf(deposit));
    await token.setAnswers(ANSWER.reverts, "0x", "0x");
    await world.run(await world.requestOf(bridge.depositToken(token, l2.user, 50, { value: fee })));
    const twin = await world.twinOf(token);
    expect([await twin.name(), await twin.symbol(), await twin.decimals()]).to.eql(["Bridged ODD", "ODD", 6n]);
    expect([await balanceOf(token), await token.balanceOf(bridge), await half.totalSupply()]).to.eql([750n, 750n, 0n]);
    const created = await half.queryFilter("TwinCreated");
    expect(created.map(({ args }) => [...args])).to.eql([[token.target, twin.target]]);
  });

  it("write no slot of the bridge", async () => {
    await world.deposit(ETHER, 5);
    await world.retry(await world.deposit(token, 5));
    const { storageHash } = await l1.rpc("eth_getProof", bridge.target, [], "latest");
    expect(storageHash).to.equal((await l1.rpc("eth_getProof", l1.user.address, [], "latest")).storageHash);
  });

  it("credit only what arrives of a token that takes a fee", async () => {
    await world.run(await world.deposit(token, 100));
    await token.setFee(10);
    await world.run(await world.deposit(token, 1000));
    expect([await balanceOf(token), await token.balanceOf(bridge)]).to.eql([1000n, 1000n]);
  });

  it("take a token that returns nothing, and refuse one that returns false", async () => {
    await token.setResult(RESULT.nothing);
    await world.run(await world.deposit(token, 9));
    expect(await balanceOf(token)).to.equal(9);
    await token.setResult(RESULT.false);
    await expectRevert(bridge.depositToken(token, l2.user, 9, paid), bridge, "SafeERC20FailedOperation");
  });

  const long = AbiCoder.defaultAbiCoder().encode(["string"], ["x".repeat(40)]);
  for (const [habit, answer, symbol, decimals, expected] of [
    ["gives its symbol as one word", ANSWER.returns, encodeBytes32String("MKR"), toBeHex(0, 32), ["MKR", 0n]],
    ["has a long symbol", ANSWER.returns, long, toBeHex(8, 32), ["x".repeat(31), 8n]],
    ["answers with nothing", ANSWER.returns, "0x", "0x", ["", 18n]],
    ["reverts with data", ANSWER.reverts, long, toBeHex(8, 32), ["", 18n]],
    ["burns all gas when it is asked", ANSWER.burnsGas, "0x", "0x", ["", 18n]],
  ]) {
    it(`make a twin for a token that ${habit}`, async () => {
      await token.setAnswers(answer, symbol, decimals);
      await world.run(await world.requestOf(bridge.depositToken(token, l2.user, 1, { ...paid, gasLimit: 1_000_000 })));
      const twin = await world.twinOf(token);
      expect([await twin.symbol(), await twin.decimals()]).to.eql(expected);
    });
  }

  it("let no token re-enter by deposit, depositToken, retry or claim", async () => {
    const claim = await world.claimable(token, 100);
    const request = await world.deposit(ETHER, 1);
    const other = await world.newToken();
    for (const [name, args, value] of [
      ["claim", claim, 0],
      ["deposit", [l2.user.address, 0], SURPLUS],
      ["depositToken", [other.target, l2.user.address, 0], SURPLUS],
      ["retry", [request.index, request.operation, await world.proofOf(request), 1], SURPLUS],
    ]) {
      await token.setHook(bridge, bridge.interface.encodeFunctionData(name, args), { value });
      await expectRevert(bridge.depositToken(token, l2.user, 500, paid), bridge, "ReentrantCall");
    }
  });

  it("can follow each other in one transaction", async () => {
    const sequence = await l1.ethers.deployContract("CallSequence");
    await inbox.setFeeParameters([0, 0, 0, 1, 100, 1]);
    const data = bridge.interface.encodeFunctionData("deposit", [l2.user.address, 0]);
    await sequence.run([bridge, bridge], [data, data]);
    const ids = (await world.readRequests()).map(({ operation }) => half.interface.parseTransaction(operation).args.id);
    expect(ids.map(Number)).to.eql([START, START + 1]);
  });

  it("are refused by deposit and depositToken with no verifier, or for the zero address", async () => {
    await expectRevert(bridge.deposit(ZeroAddress, 0, paid), bridge, "ZeroRecipient");
    await expectRevert(bridge.depositToken(token, ZeroAddress, 1, paid), bridge, "ZeroRecipient");
    await expectRevert(bridge.depositToken(ETHER, l2.user, 1, paid), bridge, "NotAContract", ETHER);
    await inbox.setVerifier(ZeroAddress);
    await expectRevert(bridge.deposit(l2.user, 0, paid), bridge, "NoVerifier");
    await expectRevert(bridge.depositToken(token, l2.user, 1, paid), bridge, "NoVerifier");
  });

  it("never pay a fee out of others' ether, nor deposit less than the least amount", async () => {
    const request = await world.deposit(ETHER, parseEther("1"));
    const [fee, tokenFee] = [await inbox.quote(450_000, 100), await inbox.quote(900_000, 196)];
    const short = bridge.deposit(l2.user, 1000, { value: fee + 999n });
    await expectRevert(short, bridge, "InsufficientValue", fee + 1000n, fee + 999n);
    await expectRevert(bridge.depositToken(token, l2.user, 1), bridge, "InsufficientValue", tokenFee, 0);
    const retry = bridge.retry(request.index, request.operation, await world.proofOf(request), 450_000);
    await expectRevert(retry, bridge, "InsufficientValue", fee, 0);
  });

  it("are refused with too little gas for the dearest request", async () => {
    const call = bridge.deposit(l2.user, 0, { ...paid, gasLimit: 390_000 });
    await expectRevert(call, inbox, "InsufficientGas", 331_000, () => true);
  });

  it("need no more gas in a surge than an estimate from before it gave [gas]", async () => {
    await inbox.setFeeParameters([1, 1, 1, 1, 0, 4]);
    const gasLimit = await leastGas(bridge.deposit, [l2.user, 0], SURPLUS);
    await world.rollup.request(32);
    await expect(bridge.deposit(l2.user, 0, { ...paid, gasLimit })).to.emit(bridge, "Deposited");
  });

  it("are credited only from the alias of L1's half, and a twin obeys only the bridge", async () => {
    for (const asset of [ETHER, token]) {
      const { target: to, data } = (await world.deposit(asset, 5)).operation;
      await l2.admin.sendTransaction({ to: bridge, value: SURPLUS });
      for (const signer of [l2.user, await l2.ethers.getImpersonatedSigner(bridge.target)])
        await expectRevert(signer.sendTransaction({ to, data, gasLimit: 1_000_000 }), half, "NotTheL1Bridge", signer);
    }
    await world.run(await world.deposit(token, 5));
    const twin = await world.twinOf(token);
    await expectRevert(twin.mint(l2.user, 1), twin, "NotTheBridge", l2.admin);
    await expectRevert(twin.burn(l2.user, 1), twin, "NotTheBridge", l2.admin);
    await expectRevert(twin.initialize(toBeHex(1, 31), 1), twin, "NotTheBridge", l2.admin);
  });

  describe("retry", () => {
    for (const name of ["ether", "a token"]) {
      it(`has finalizeDeposit or finalizeTokenDeposit credit ${name} once, whichever operation passes first`, async () => {
        const asset = name === "ether" ? ETHER : token;
        const first = await world.deposit(asset, 77);
        expect(await world.run(first, 40_000)).to.equal(false);
        const second = await world.retry(first, 40_000);
        expect(await world.run(second)).to.equal(false);
        const third = await world.retry(second);
        expect(third.operation).to.include({ data: first.operation.data, gasLimit: 900_000n });
        for (const request of [third, first, await world.retry(first)]) expect(await world.run(request)).to.equal(true);
        expect(await balanceOf(asset)).to.equal(77);
      });
    }

    it("is open to anyone, also with no verifier, and sends back the surplus", async () => {
      const request = await world.deposit(ETHER, 77);
      await inbox.setVerifier(ZeroAddress);
      const args = [request.index, request.operation, await world.proofOf(request), 500_000];
      const retry = await bridge.connect(l1.relayer).retry(...args, paid);
      await expect(retry).to.changeEtherBalances(
        l1.ethers,
        [bridge, l1.relayer],
        [0, -(await inbox.quote(500_000, 100))],
      );
      await expect(retry)
        .to.emit(bridge, "Retried")
        .withArgs(START, START + 1);
    });

    it("refuses an operation of another sender or to another target, as NotADeposit", async () => {
      const { data } = (await world.deposit(ETHER, 77)).operation;
      const alias = await l1.ethers.getImpersonatedSigner(aliasAddress(bridge.target));
      await mined(l1.admin.sendTransaction({ to: alias, value: parseEther("1") }));
      for (const [signer, target] of [
        [l1.user, half],
        [alias, TARGET],
      ]) {
        const request = await world.requestOf(inbox.connect(signer).requestOperation(target, 1, 0, data, paid));
        await expectRevert(world.retry(request), bridge, "NotADeposit", signer, target);
      }
    });

    it("refuses a leaf that the inbox's deployer planted, as ImportedOperation", async () => {
      const nonce = await l1.admin.getNonce();
      const sender = aliasAddress(getCreateAddress({ from: l1.admin.address, nonce: nonce + 1 }));
      const operation = { ...(await world.deposit(ETHER, 77)).operation, sender };
      const leaf = hashOperation(270, START, operation);
      const commitment = { startIndex: START, treeSize: 1, firstUnexecuted: START + 1, peaks: [leaf] };
      const planted = await Rollup.deploy(l1, { commitment });
      const victim = await l1.ethers.deployContract("L1Bridge", [planted.inbox, half, world.codeHash]);
      expect(aliasAddress(victim.target)).to.equal(sender);
      const proof = { treeSize: 1, leftPath: [], rightPath: [], itemHashes: [leaf] };
      await expectRevert(victim.retry(START, operation, proof, 1, paid), bridge, "ImportedOperation", START);
    });

    it("refuses data that was altered, and a leaf that is not in the tree", async () => {
      const request = await world.deposit(ETHER, 77);
      const data = half.interface.encodeFunctionData("finalizeDeposit", [999, l2.user.address, 77]);
      await expectRevert(
        world.retry({ ...request, operation: { ...request.operation, data } }),
        bridge,
        "WrongOperation",
      );
      await world.deposit(ETHER, 1);
      const proof = { ...(await world.proofOf(request)), rightPath: [id("another")] };
      await expectRevert(bridge.retry(request.index, request.operation, proof, 1, paid), bridge, "NotInTree");
    });
  });
});
