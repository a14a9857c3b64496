import { expect } from "chai";
import { AbiCoder, getAddress, keccak256, parseEther, toBeHex, Wallet, ZeroAddress } from "ethers";
import {
  EXPIRY_PERIOD,
  eventsOf,
  expectRevert,
  L2_CHAIN_ID,
  mined,
  Rollup,
  startChain,
  TARGET,
} from "../support/contracts/rollup.ts";

const bytes = (length) => `0x${"ab".repeat(length)}`;
const alias = (address) =>
  getAddress(toBeHex(BigInt.asUintN(160, BigInt(address) + 0x1111000000000000000000000000000000001111n), 20));

describe("PriorityInbox: requests", () => {
  const value = parseEther("1");
  let chain, rollup, inbox, requestCall;

  before(async () => {
    chain = await startChain();
  });

  beforeEach(async () => {
    rollup = await Rollup.deploy(chain);
    inbox = rollup.inbox;
    requestCall = inbox.interface.encodeFunctionData("requestOperation", [TARGET, 0, 0, "0x"]);
  });

  async function senderOf(transaction) {
    return eventsOf(await mined(transaction), inbox, "NewPriorityOperation")[0].operation.sender;
  }

  for (const length of [0, 1, 32, 100]) {
    it(`logs, hashes and returns an operation with ${length} bytes of data`, async () => {
      await rollup.request(2);
      const call = [TARGET, 50_000, 7, bytes(length), { value }];
      const receipt = await mined(inbox.requestOperation(...call));
      const expiry = (await receipt.getBlock()).timestamp + EXPIRY_PERIOD;
      const operation = [chain.admin.address, TARGET, 50_000, expiry, 7, bytes(length)];
      const types = ["uint256", "uint256", "(address, address, uint64, uint64, uint192, bytes)"];
      const hash = keccak256(AbiCoder.defaultAbiCoder().encode(types, [L2_CHAIN_ID, 2, operation]));

      const { topics, data } = receipt.logs[0];
      expect({ topics, data }).to.deep.equal(
        inbox.interface.encodeEventLog("NewPriorityOperation", [2, hash, operation]),
      );
      rollup.tree.append(hash);
      expect(await inbox.root()).to.equal(rollup.tree.root());
      expect((await inbox.requestOperation.staticCall(...call)).index).to.equal(3);
    });
  }

  it("keeps fee and tip, and refunds the rest", async () => {
    const price = (await inbox.quote(50_000, 3)) + 7n;
    const request = (value) => inbox.connect(chain.user).requestOperation(TARGET, 50_000, 7, bytes(3), { value });
    await expectRevert(request(price - 1n), inbox, "InsufficientPayment", price, price - 1n);
    for (const paid of [price, price + 1n, value]) {
      await expect(request(paid)).to.changeEtherBalances(chain.ethers, [chain.user, inbox], [-price, price]);
    }
  });

  it("refunds last, so that a caller who comes back in finds the queue whole", async () => {
    const caller = await chain.ethers.deployContract("ReenteringCaller", [inbox]);
    const events = eventsOf(await mined(caller.request({ value })), inbox, "NewPriorityOperation");
    expect(events.map(({ index }) => index)).to.deep.equal([0, 1]);
    for (const { hash } of events) rollup.tree.append(hash);
    expect(await inbox.root()).to.equal(rollup.tree.root());
    expect(await chain.ethers.provider.getBalance(inbox)).to.equal(2n * (await inbox.quote(0, 0)));
  });

  it("reverts rather than keep a refund that the caller refuses", async () => {
    // While its constructor runs, a contract has no code to refuse with.
    const caller = await chain.ethers.deployContract("ConstructingCaller", [inbox], { value });
    await expectRevert(caller.request({ value }), inbox, "FailedCall");
    await caller.request({ value: await inbox.quote(0, 0) });
    expect(await inbox.totalOperations()).to.equal(2);
  });

  it("aliases a contract, also from its constructor", async () => {
    const wallet = await chain.ethers.deployContract("ContractWallet");
    expect(await senderOf(wallet.execute(inbox, value, requestCall, { value }))).to.equal(alias(wallet.target));
    const caller = await chain.ethers.deployContract("ConstructingCaller", [inbox], { value });
    expect(await senderOf(caller.deploymentTransaction())).to.equal(alias(caller.target));
  });

  it("wraps an alias around the top of the address space", async () => {
    const high = "0xffffffffffffffffffffffffffffffffffffffff";
    const wallet = await chain.ethers.deployContract("ContractWallet");
    await chain.rpc("hardhat_setCode", high, await wallet.getDeployedCode());
    const sender = await senderOf(wallet.attach(high).execute(inbox, value, requestCall, { value }));
    expect(sender).to.equal("0x1111000000000000000000000000000000001110");
  });

  it("aliases a contract of any size for the same gas [gas]", async () => {
    const code = await (await chain.ethers.deployContract("ContractWallet")).getDeployedCode();
    const gas = [];
    for (const padding of [0, 20_000]) {
      const { inbox } = await Rollup.deploy(chain);
      const wallet = await chain.ethers.deployContract("ContractWallet");
      await chain.rpc("hardhat_setCode", wallet.target, code + "00".repeat(padding));
      gas.push((await mined(wallet.execute(inbox, value, requestCall, { value }))).gasUsed);
    }
    // The addresses in the calldata may differ by a few zero bytes.
    expect(gas[1]).to.be.closeTo(gas[0], 50);
  });

  it("does not alias an account with an EIP-7702 delegation, though another pays for the transaction", async () => {
    const wallet = await chain.ethers.deployContract("ContractWallet");
    const account = Wallet.createRandom(chain.ethers.provider);
    const authorizationList = [await account.authorize({ address: wallet.target })];
    const sponsored = wallet
      .attach(account.address)
      .execute(inbox, value, requestCall, { value, type: 4, authorizationList, gasLimit: 2_000_000 });
    expect(await senderOf(sponsored)).to.equal(account.address);
  });

  it("takes data and gas up to the stated limits, and neither requests nor quotes more", async () => {
    const [length, gas] = [Number(await inbox.MAX_DATA_LENGTH()), await inbox.MAX_GAS_LIMIT()];
    await inbox.requestOperation(TARGET, gas, 0, bytes(length), { value });
    expect(await inbox.totalOperations()).to.equal(1);
    const tooLong = inbox.requestOperation(TARGET, gas, 0, bytes(length + 1), { value });
    await expectRevert(tooLong, inbox, "DataTooLong", length + 1, length);
    await expectRevert(inbox.quote(0, 2n ** 255n), inbox, "DataTooLong");
    await expectRevert(inbox.quote(gas + 1n, 0), inbox, "GasLimitTooHigh", gas + 1n, gas);
  });

  it("demands the gas reserve that the admin sets", async () => {
    await expect(inbox.setGasReserve(3_000_001)).to.emit(inbox, "GasReserveSet").withArgs(3_001_000);
    const request = (gasLimit) => inbox.requestOperation(TARGET, 0, 0, bytes(10), { value, gasLimit });
    await expectRevert(request(3_000_000), inbox, "InsufficientGas", 3_001_100, (left) => left < 3_000_000);
    await request(3_500_000);

    await inbox.setGasReserve(5_000_000);
    await expectRevert(inbox.setGasReserve(5_000_001), inbox, "GasReserveTooHigh", 5_000_001, 5_000_000);
  });

  it("charges the fee that the admin sets, and more above the burst", async () => {
    const fee = { baseFee: 1000, feePerGas: 10, feePerByte: 3, targetPerMinute: 1, burst: 16, doubling: 8 };
    await expect(inbox.setFeeParameters(fee)).to.emit(inbox, "FeeParametersSet").withArgs(Object.values(fee));
    expect((await inbox.feeParameters()).toObject()).to.deep.equal(fee);
    await rollup.request(32);
    expect(await inbox.quote(20, 5)).to.equal(1215);

    await rollup.request(16);
    // The clock may have passed two minutes meanwhile.
    expect(await inbox.demand()).to.be.within(46, 48);
    expect(await inbox.quote(20, 5)).to.be.within(1215 * 3.4, 1215 * 4);
    await expectRevert(inbox.requestOperation(TARGET, 20, 0, bytes(5), { value: 1215 }), inbox, "InsufficientPayment");

    const surged = await inbox.quote(20, 5);
    await rollup.execute(48);
    expect(await inbox.quote(20, 5), "executing lowers no fee").to.be.at.least((surged * 7n) / 8n);
    await chain.rpc("evm_increaseTime", 16 * 60);
    await chain.rpc("evm_mine");
    expect(await inbox.quote(20, 5)).to.equal(1215);
  });

  it("books a request that is heavy in gas or in bytes as several", async () => {
    await inbox.setFeeParameters([1000, 0, 0, 1, 40, 8]);
    const book = async (gasLimit, length) => {
      const before = await inbox.demand();
      await inbox.requestOperation(TARGET, gasLimit, 0, bytes(length), { value });
      return (await inbox.demand()) - before;
    };
    expect(await book(2_000_000, 2048), "an ordinary one waits for its step").to.equal(0);
    // The clock may pass a minute meanwhile.
    expect(await book(72_000_000, 0)).to.be.within(34, 35);
    expect(await book(0, 65_536)).to.be.within(30, 31);
    expect(await inbox.quote(0, 0), "after three requests").to.be.above(1000);
  });

  it("makes empty requests pay for a surge, with no base fee or next to none", async () => {
    for (const baseFee of [0, 1]) {
      rollup = await Rollup.deploy(chain);
      inbox = rollup.inbox;
      await inbox.setFeeParameters([baseFee, 1000, 0, 1, 0, 8]);
      const spammer = await chain.ethers.deployContract("Spammer");
      await spammer.spam(inbox, 96, TARGET, "0x", { value, gasLimit: 10_000_000 });
      expect(await inbox.quote(2_000_000, 0)).to.be.above(500 * 2e9);
      expect(await inbox.quote(0, 0)).to.be.above(((await inbox.quote(2_000_000, 0)) * 99n) / 100n);
    }
  });

  it("refuses a fee that would never decay, or would double at once", async () => {
    await expectRevert(inbox.setFeeParameters([1, 1, 1, 0, 1, 5]), inbox, "InvalidFeeParameters", 0, 5);
    await expectRevert(inbox.setFeeParameters([1, 1, 1, 5, 1, 0]), inbox, "InvalidFeeParameters", 5, 0);
  });

  it("lets the admin withdraw fees and tips, and no more", async () => {
    await inbox.requestOperation(TARGET, 0, 500, "0x", { value });
    const earned = (await inbox.quote(0, 0)) + 500n;
    await expectRevert(inbox.withdraw(chain.user, earned + 1n), inbox, "InsufficientBalance", earned, earned + 1n);
    await expectRevert(inbox.withdraw(ZeroAddress, 1), inbox, "ZeroAddress");
    const withdrawal = await inbox.withdraw(chain.user, earned);
    await expect(withdrawal).to.changeEtherBalances(chain.ethers, [chain.user, inbox], [earned, -earned]);
    await expect(withdrawal).to.emit(inbox, "Withdrawn").withArgs(chain.user, earned);
  });
});
