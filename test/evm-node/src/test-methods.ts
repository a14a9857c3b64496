// The methods by which a test steers the chain. They have anvil's names, but for `evm_setHardfork`.
import { type Hex, type RpcAccountStateOverride, toHex } from "viem";
import { override } from "./calls.ts";
import type { Chain, MinedBlock } from "./chain.ts";
import type { Methods } from "./eth-methods.ts";
import type { Pool } from "./pool.ts";
import type { Hardfork } from "./rules.ts";

type Quantity = Hex | number;

export function testMethods(chain: Chain, pool: Pool): Methods {
  const snapshots: MinedBlock[][] = [];
  const write = (address: Hex, fields: RpcAccountStateOverride): Promise<void> =>
    chain.write((state) => override(state, { [address]: fields }));

  async function mine(count: Quantity = 1): Promise<void> {
    for (let mined = 0; mined < Number(count); mined++) await pool.mine();
  }

  return {
    /** Blocks from the next one on follow these rules. */
    evm_setHardfork(hardfork: Hardfork) {
      chain.next.hardfork = hardfork;
    },
    evm_setBlockGasLimit(gasLimit: Quantity) {
      chain.next.gasLimit = BigInt(gasLimit);
    },
    anvil_setNextBlockBaseFeePerGas(baseFee: Quantity) {
      chain.next.baseFee = BigInt(baseFee);
    },
    evm_setNextBlockTimestamp(timestamp: Quantity) {
      chain.next.timestamp = Number(timestamp);
    },
    evm_increaseTime(seconds: Quantity) {
      chain.timeOffset += Number(seconds);
    },

    evm_mine: () => mine(),
    anvil_mine: mine,
    evm_setAutomine(on: boolean) {
      pool.automine = on;
    },
    txpool_status: () => ({ pending: toHex(pool.waiting.length), queued: "0x0" }),
    anvil_dropTransaction(hash: Hex) {
      pool.waiting = pool.waiting.filter((transaction) => transaction.hash !== hash);
    },
    anvil_dropAllTransactions() {
      pool.waiting = [];
    },

    anvil_rollback(depth: Quantity = 1) {
      chain.blocks.length -= Number(depth);
    },
    evm_snapshot: () => toHex(snapshots.push(chain.blocks.map((block) => ({ ...block }))) - 1),
    evm_revert(id: Hex) {
      const [blocks] = snapshots.splice(Number(id));
      if (blocks) chain.blocks.splice(0, Infinity, ...blocks);
      return blocks !== undefined;
    },

    anvil_setBalance: (address: Hex, balance: Hex) => write(address, { balance }),
    anvil_setNonce: (address: Hex, nonce: Hex) => write(address, { nonce }),
    anvil_setCode: (address: Hex, code: Hex) => write(address, { code }),
    anvil_setStorageAt: (address: Hex, slot: Hex, value: Hex) => write(address, { stateDiff: { [slot]: value } }),
  };
}
