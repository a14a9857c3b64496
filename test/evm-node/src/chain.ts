import { type Block, createBlock, type HeaderData } from "@ethereumjs/block";
import { Caches, MerkleStateManager } from "@ethereumjs/statemanager";
import { createTxFromRLP, type TypedTransaction } from "@ethereumjs/tx";
import { bytesToHex, equalsBytes } from "@ethereumjs/util";
import { buildBlock, createVM, type RunTxResult, type VM, type VMOpts } from "@ethereumjs/vm";
import type { Hex } from "viem";
import { RpcError } from "./errors.ts";
import { type Hardfork, rulesOf, transactionOptions } from "./rules.ts";

export interface ChainOptions {
  chainId: number;
  hardfork: Hardfork;
  /** The `finalized` tag lags by this many blocks, and `safe` by half as many. */
  finality: number;
  blockGasLimit: number;
  /** False lifts the cap on a transaction's gas, so that a figure above it can be measured. */
  transactionGasCap: boolean;
  /** The time in seconds. */
  now(): number;
}

export interface SignedTransaction {
  hash: Hex;
  from: Hex;
  tx: TypedTransaction;
}

export interface MinedTransaction extends SignedTransaction {
  gasUsed: bigint;
  receipt: RunTxResult["receipt"];
}

export interface MinedBlock {
  block: Block;
  hash: Hex;
  transactions: MinedTransaction[];
  /** The header's state root, unless a test has since written to the state. */
  stateRoot: Uint8Array;
}

export type BlockId = string | { blockHash?: Hex; blockNumber?: string };

/** The canonical blocks, and the state after each. All share one state manager, so its callers must take turns. */
export class Chain {
  readonly options: ChainOptions;
  readonly blocks: MinedBlock[] = [];
  /** What a test has chosen for the next block. */
  next: { hardfork: Hardfork; gasLimit: bigint; baseFee?: bigint; timestamp?: number };
  /** Seconds by which the chain's time is ahead of the clock. */
  timeOffset = 0;
  readonly #state: MerkleStateManager;
  readonly #vms = new Map<string, VM>();

  constructor(options: ChainOptions) {
    const common = rulesOf(options.hardfork, options.chainId);
    this.options = options;
    this.next = { hardfork: options.hardfork, gasLimit: BigInt(options.blockGasLimit) };
    this.#state = new MerkleStateManager({ common, caches: new Caches() });
  }

  async createGenesis(balances: Record<Hex, Hex>): Promise<void> {
    await this.#state.generateCanonicalGenesis(balances);
    const stateRoot = await this.#state.getStateRoot();
    const header = { stateRoot, gasLimit: this.next.gasLimit, baseFeePerGas: 10n ** 9n, timestamp: this.options.now() };
    this.#append(createBlock({ header }, { common: (await this.vm(this.next.hardfork)).common }), []);
  }

  get head(): MinedBlock {
    return this.blocks.at(-1) as MinedBlock;
  }

  find(id: BlockId = "latest"): MinedBlock | undefined {
    if (typeof id === "object") {
      const hash = id.blockHash?.toLowerCase();
      return hash ? this.blocks.findLast((block) => block.hash === hash) : this.find(id.blockNumber);
    }
    if (id.length === 66) return this.find({ blockHash: id as Hex });
    const { finality } = this.options;
    const depth = { latest: 0, pending: 0, safe: Math.floor(finality / 2), finalized: finality, earliest: Infinity }[
      id
    ];
    return this.blocks[depth === undefined ? Number(id) : Math.max(0, this.blocks.length - 1 - depth)];
  }

  get(id?: BlockId): MinedBlock {
    const block = this.find(id);
    if (!block) throw new RpcError("header not found");
    return block;
  }

  findTransaction(hash: Hex): { block: MinedBlock; index: number } | undefined {
    const isIt = (transaction: MinedTransaction): boolean => transaction.hash === hash.toLowerCase();
    const block = this.blocks.findLast(({ transactions }) => transactions.some(isIt));
    return block && { block, index: block.transactions.findIndex(isIt) };
  }

  async stateAt(id?: BlockId): Promise<MerkleStateManager> {
    const { stateRoot } = this.get(id);
    if (!equalsBytes(stateRoot, await this.#state.getStateRoot())) await this.#state.setStateRoot(stateRoot);
    return this.#state;
  }

  /** Changes the latest state without a block. */
  async write(change: (state: MerkleStateManager) => Promise<void>): Promise<void> {
    await change(await this.stateAt());
    this.head.stateRoot = await this.#state.getStateRoot();
  }

  async vm(hardfork: Hardfork): Promise<VM> {
    // The EVM reads earlier blocks only for BLOCKHASH.
    const blockchain: VMOpts["blockchain"] = {
      getBlock: async (number) => this.get(String(number)).block,
      putBlock: async () => {},
      shallowCopy() {
        return this;
      },
    };
    const vm =
      this.#vms.get(hardfork) ??
      (await createVM({ common: rulesOf(hardfork, this.options.chainId), stateManager: this.#state, blockchain }));
    this.#vms.set(hardfork, vm);
    return vm;
  }

  nextHeader(): HeaderData & { number: bigint; timestamp: number; gasLimit: bigint; baseFeePerGas: bigint } {
    const { header } = this.head.block;
    return {
      number: header.number + 1n,
      timestamp: this.next.timestamp ?? Math.max(Number(header.timestamp), this.options.now() + this.timeOffset),
      gasLimit: this.next.gasLimit,
      baseFeePerGas: this.next.baseFee ?? header.calcNextBaseFee(),
    };
  }

  /** Mines a block with each of the candidates that is valid in its turn, and passes over the others as a builder does. */
  async mine(candidates: SignedTransaction[]): Promise<MinedBlock> {
    const { hardfork, gasLimit, timestamp } = this.next;
    const vm = await this.vm(hardfork);
    await this.stateAt();
    const builder = await buildBlock(vm, {
      parentBlock: this.head.block,
      headerData: this.nextHeader(),
      blockOpts: transactionOptions(vm.common, this.options.transactionGasCap),
    });
    const transactions: MinedTransaction[] = [];
    for (const candidate of candidates) {
      const result = await builder.addTransaction(this.#underRulesOf(vm, candidate.tx)).catch(() => undefined);
      if (result) transactions.push({ ...candidate, gasUsed: result.totalGasSpent, receipt: result.receipt });
    }
    const { block } = await builder.build();
    if (timestamp !== undefined) this.timeOffset = timestamp - this.options.now();
    this.next = { hardfork, gasLimit };
    return this.#append(block, transactions);
  }

  /** A transaction holds the prices of the fork under which it was read, and may have waited in the pool since. */
  #underRulesOf({ common }: VM, tx: TypedTransaction): TypedTransaction {
    if (tx.common.hardfork() === common.hardfork()) return tx;
    return createTxFromRLP(tx.serialize(), transactionOptions(common, this.options.transactionGasCap));
  }

  #append(block: Block, transactions: MinedTransaction[]): MinedBlock {
    this.blocks.push({ block, hash: bytesToHex(block.hash()), transactions, stateRoot: block.header.stateRoot });
    return this.head;
  }
}
