// What the same request costs on other rollups: their makers' contracts, behind the proxies that they run behind.
import { readFileSync } from "node:fs";
import { type Contract, getCreateAddress, parseUnits, toBeHex, toQuantity, ZeroAddress, ZeroHash } from "ethers";
import solc from "solc";
import { DEPOSIT } from "./bridge.ts";
import type { Artifact, Chain } from "./chain.ts";
import { OPERATION } from "./inbox.ts";
import { type Figures, mean } from "./scenarios.ts";

type Request = () => Promise<number>;
/** A request with data, and the cheapest way to deposit ether. */
type Ways = Record<"request" | "deposit", Request>;

/** Stands for an admin, a vault or a part of a rollup that a request never calls. */
const ELSEWHERE = toBeHex(0xe15e, 20);
const { gasLimit, data } = OPERATION;

const read = (path: string): string => readFileSync(new URL(`../peers/node_modules/${path}`, import.meta.url), "utf8");
const bedrock = (name: string): Artifact =>
  JSON.parse(read(`@eth-optimism/contracts-bedrock/forge-artifacts/${name}.sol/${name}.json`));
const nitro = (folder: string, name: string): Artifact =>
  JSON.parse(read(`@arbitrum/nitro-contracts/build/contracts/${folder}/${name}.sol/${name}.json`));

/** Arbitrum and Scroll both use OpenZeppelin 4's transparent proxy. */
async function proxied(chain: Chain, implementation: Contract): Promise<Contract> {
  const proxy = nitro("@openzeppelin/contracts/proxy/transparent", "TransparentUpgradeableProxy");
  return implementation.attach((await chain.deploy(proxy, implementation, ELSEWHERE, "0x")).target) as Contract;
}

async function optimism(chain: Chain): Promise<Ways> {
  const { me } = chain;
  async function start(implementation: Contract, args: unknown[]): Promise<Contract> {
    const proxy = await chain.deploy(bedrock("Proxy"), me);
    await chain.send(proxy, "upgradeToAndCall", [
      implementation.target,
      implementation.interface.encodeFunctionData("initialize", args),
    ]);
    await chain.send(proxy, "changeAdmin", [ELSEWHERE]);
    return implementation.attach(proxy.target) as Contract;
  }
  // The package's `DEFAULT_RESOURCE_CONFIG`.
  const resources = [20_000_000, 10, 8, parseUnits("1", "gwei"), 1_000_000, 2n ** 128n - 1n];
  const parts = Array(7).fill(ZeroAddress);
  const config = await start(await chain.deploy(bedrock("SystemConfig")), [
    me,
    0,
    0,
    ZeroHash,
    30_000_000,
    me,
    resources,
    me,
    parts,
  ]);
  const portal = await start(await chain.deploy(bedrock("OptimismPortal2"), 0, 0), [
    ELSEWHERE,
    config.target,
    ELSEWHERE,
    0,
  ]);
  return {
    request: () => chain.send(portal, "depositTransaction", [me, 0, gasLimit, false, data]),
    deposit: () => chain.send(portal, "depositTransaction", [me, DEPOSIT, gasLimit, false, "0x"], DEPOSIT),
  };
}

async function arbitrum(chain: Chain): Promise<Ways> {
  const { me } = chain;
  const rollup = await chain.deploy(nitro("src/test-helpers", "RollupMock"), me);
  const bridge = await proxied(chain, await chain.deploy(nitro("src/bridge", "Bridge")));
  const maxDataSize = 117_964;
  const inbox = await proxied(chain, await chain.deploy(nitro("src/bridge", "Inbox"), maxDataSize));
  await chain.send(bridge, "initialize", [rollup.target]);
  await chain.send(inbox, "initialize", [bridge.target, ELSEWHERE]);
  await chain.send(bridge, "setDelayedInbox", [inbox.target, true]);
  return {
    request: () => chain.send(inbox, "sendContractTransaction", [gasLimit, parseUnits("0.1", "gwei"), me, 0, data]),
    deposit: () => chain.send(inbox, "depositEth()", [], DEPOSIT),
  };
}

/** Scroll's package holds sources only. They pin solc 0.8.24, and are built here with our own version. */
function compileScroll(): (name: string) => Artifact {
  const paths = ["gateways/EnforcedTxGateway", "rollup/L1MessageQueueV2", "system-contract/SystemConfig"];
  const sourceOf = (path: string): string =>
    read(path.replace("@openzeppelin/contracts-upgradeable", "openzeppelin-upgradeable-4")).replace(
      "=0.8.24",
      "^0.8.24",
    );
  const files = paths.map((path) => `@scroll-tech/contracts/L1/${path}.sol`);
  const input = {
    language: "Solidity",
    sources: Object.fromEntries(files.map((file) => [file, { content: sourceOf(file) }])),
    settings: {
      optimizer: { enabled: true, runs: 200 },
      evmVersion: "cancun",
      outputSelection: { "*": { "*": ["abi", "evm.bytecode.object"] } },
    },
  };
  const { contracts } = JSON.parse(
    solc.compile(JSON.stringify(input), { import: (path: string) => ({ contents: sourceOf(path) }) }),
  );
  return (name) => {
    const { abi, evm } = contracts[files.find((file) => file.endsWith(`/${name}.sol`)) ?? ""][name];
    return { abi, bytecode: evm.bytecode.object };
  };
}

async function scroll(chain: Chain): Promise<Request> {
  const { me } = chain;
  const artifact = compileScroll();
  const config = await proxied(chain, await chain.deploy(artifact("SystemConfig")));
  await chain.send(config, "initialize", [me, me, [10_000_000, parseUnits("0.01", "gwei"), 0], [1, 1]]);
  // The gateway and the queue name each other. The gateway's proxy is the fourth contract from here.
  const nonce = await chain.provider.getTransactionCount(me);
  const gatewayAddress = getCreateAddress({ from: me, nonce: nonce + 3 });
  const parts = [ELSEWHERE, ELSEWHERE, gatewayAddress, ELSEWHERE, config];
  const queue = await proxied(chain, await chain.deploy(artifact("L1MessageQueueV2"), ...parts));
  const gateway = await proxied(chain, await chain.deploy(artifact("EnforcedTxGateway"), queue, ELSEWHERE));
  await chain.send(gateway, "initialize", []);
  const fee = await queue.getFunction("estimateCrossDomainMessageFee")(gasLimit);
  return () => chain.send(gateway, "sendTransaction(address,uint256,uint256,bytes)", [me, 0, gasLimit, data], fee);
}

/** The mean gas of requests in blocks of their own, which have this base fee in gwei. */
async function measure({ provider }: Chain, request: Request, baseFee = 10, runs = 32): Promise<number> {
  const inNewBlock = async (): Promise<number> => {
    await provider.send("anvil_setNextBlockBaseFeePerGas", [toQuantity(Math.round(baseFee * 1e9))]);
    return request();
  };
  // The first request also starts the counters.
  await inNewBlock();
  return mean(runs, inNewBlock);
}

/** Whole transactions, base cost included. */
export async function measurePeers(chain: Chain): Promise<Figures> {
  const { request: deposit } = await optimism(chain);
  return {
    "OP's depositTransaction, at a base fee of 10 gwei": await measure(chain, deposit),
    "OP's depositTransaction, at a base fee of 1 gwei": await measure(chain, deposit, 1),
    "Arbitrum's sendContractTransaction": await measure(chain, (await arbitrum(chain)).request),
    "Scroll's enforced sendTransaction": await measure(chain, await scroll(chain)),
  };
}

export async function measurePeerDeposits(chain: Chain): Promise<Figures> {
  const { deposit } = await optimism(chain);
  return {
    "OP's depositTransaction of ether, at a base fee of 10 gwei": await measure(chain, deposit),
    "OP's depositTransaction of ether, at a base fee of 1 gwei": await measure(chain, deposit, 1),
    "Arbitrum's depositEth": await measure(chain, (await arbitrum(chain)).deposit),
  };
}

/**
 * The lowest base fee, in gwei to one decimal, at which OP's deposit costs less than `gas`. It burns gas as its
 * fee, and the less the dearer gas is; at 10 gwei it burns none.
 */
export async function baseFeeWhereOpWins(chain: Chain, gas: number): Promise<number | undefined> {
  const { request: deposit } = await optimism(chain);
  for (let tenths = 1; tenths <= 100; tenths++) {
    if ((await measure(chain, deposit, tenths / 10, 1)) < gas) return tenths / 10;
  }
  return undefined;
}
