// The stacks' own bytecode, from their makers' packages, set up as far as an anchor needs.
import { readFileSync } from "node:fs";
import { id, solidityPacked, toBeHex, ZeroAddress, ZeroHash } from "ethers";
import { hashOf } from "../support/contracts/proven.ts";
import { eventsOf, mined } from "../support/contracts/rollup.ts";

/** How long a real game can be challenged, in seconds. */
const GAME_CLOCK = 3600;

async function deploy(chain, path, args) {
  const { abi, bytecode } = JSON.parse(readFileSync(new URL(`../../node_modules/${path}.json`, import.meta.url)));
  return (await chain.ethers.getContractFactory(abi, bytecode.object ?? bytecode)).deploy(...args);
}

const bedrock = (chain, name, ...args) =>
  deploy(chain, `@eth-optimism/contracts-bedrock/forge-artifacts/${name}.sol/${name}`, args);
const nitro = (chain, name) =>
  deploy(chain, `@arbitrum/nitro-contracts/build/contracts/src/bridge/${name}.sol/${name}`, []);

async function initialized(chain, implementation, ...args) {
  const setup = implementation.interface.encodeFunctionData("initialize", args);
  return implementation.attach((await chain.ethers.deployContract("MyProxy", [implementation, setup])).target);
}

export const PASSER_ROOT = id("the message passer's storage");

export const outputRootOf = ({ stateRoot, hash }) =>
  hashOf(Array(4).fill("bytes32"), [ZeroHash, stateRoot, PASSER_ROOT, hash]);

/** `learn` is the transaction that opens each block of an OP Stack chain. */
export async function realL1Block(chain) {
  const source = await bedrock(chain, "L1Block");
  const depositor = await chain.ethers.getImpersonatedSigner(await source.DEPOSITOR_ACCOUNT());
  await chain.admin.sendTransaction({ to: depositor, value: 10n ** 18n });
  const { selector } = source.interface.getFunction("setL1BlockValuesEcotone");
  const types = [
    "bytes4",
    "uint32",
    "uint32",
    "uint64",
    "uint64",
    "uint64",
    "uint256",
    "uint256",
    "bytes32",
    "bytes32",
  ];
  const learn = ({ number, hash }) =>
    depositor.sendTransaction({
      to: source,
      data: solidityPacked(types, [selector, 1, 2, 3, 4, number, 5, 6, hash, id("batcher")]),
    });
  return { source, learn };
}

/** The first account plays the rollup, which confirms assertions. */
export async function realOutbox(chain) {
  const bridge = await initialized(chain, await nitro(chain, "Bridge"), chain.admin.address);
  return initialized(chain, await nitro(chain, "Outbox"), bridge.target);
}

/** `propose` makes a real game through the real factory, and `resolve` lets its clock run out. */
export async function realGames(chain, gatewayChainId) {
  const factory = await initialized(chain, await bedrock(chain, "DisputeGameFactory"), chain.admin.address);
  const starts = await initialized(chain, await bedrock(chain, "AnchorStateRegistry", factory), [
    [0, [id("start"), 0]],
  ]);
  const weth = await bedrock(chain, "DelayedWETH", 0);
  const rules = [0, ZeroHash, 73, 30, 0, GAME_CLOCK, ZeroAddress, weth, starts, gatewayChainId];
  const implementation = await bedrock(chain, "FaultDisputeGame", ...rules);
  await factory.setImplementation(0, implementation);
  return {
    async propose(block) {
      const receipt = await mined(factory.create(0, outputRootOf(block), toBeHex(block.number, 32)));
      return implementation.attach(eventsOf(receipt, factory, "DisputeGameCreated")[0].disputeProxy);
    },
    async resolve(game, claims = [0]) {
      await chain.rpc("evm_increaseTime", GAME_CLOCK + 1);
      for (const claim of claims) await game.resolveClaim(claim, 0);
      await game.resolve();
    },
  };
}
