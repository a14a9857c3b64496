// Runs a transaction and keeps nothing of it, as geth does for eth_call and eth_estimateGas.
import { createBlock } from "@ethereumjs/block";
import type { MerkleStateManager } from "@ethereumjs/statemanager";
import { createFeeMarket1559Tx } from "@ethereumjs/tx";
import { bigIntMin, bytesToHex, createAddressFromString } from "@ethereumjs/util";
import { type RunTxResult, runTx } from "@ethereumjs/vm";
import { type Hex, hexToBytes, numberToBytes, type RpcStateOverride, zeroAddress } from "viem";
import type { BlockId, Chain } from "./chain.ts";
import { RpcError } from "./errors.ts";
import { type Hardfork, TRANSACTION_GAS_CAP, transactionOptions } from "./rules.ts";

type Field = "from" | "to" | "data" | "input" | "value" | "gas" | "nonce";
export type CallRequest = Partial<Record<Field | "gasPrice" | "maxFeePerGas" | "maxPriorityFeePerGas", Hex>>;

/** geth's default for `--rpc.gascap`. */
const RPC_GAS_CAP = 50_000_000n;

export const word = (value: Hex): Uint8Array => numberToBytes(BigInt(value), { size: 32 });

export async function override(state: MerkleStateManager, overrides: RpcStateOverride): Promise<void> {
  for (const [name, { balance, nonce, code, state: storage, stateDiff }] of Object.entries(overrides)) {
    const address = createAddressFromString(name);
    await state.modifyAccountFields(address, { balance: balance && BigInt(balance), nonce: nonce && BigInt(nonce) });
    if (code) await state.putCode(address, hexToBytes(code));
    if (storage) await state.clearStorage(address);
    for (const [slot, value] of Object.entries({ ...storage, ...stateDiff })) {
      await state.putStorage(address, word(slot as Hex), word(value));
    }
  }
}

interface Call {
  request: CallRequest;
  at?: BlockId;
  overrides?: RpcStateOverride;
}

const hardforkAt = (chain: Chain, at?: BlockId): Hardfork =>
  at === "pending" ? chain.next.hardfork : (chain.get(at).block.common.hardfork() as Hardfork);

async function run(chain: Chain, { request, at, overrides }: Call, gasLimit: bigint): Promise<RunTxResult> {
  const hardfork = hardforkAt(chain, at);
  const vm = await chain.vm(hardfork);
  const { common } = vm;
  const maxFeePerGas = BigInt(request.maxFeePerGas ?? request.gasPrice ?? 0);
  const header = at === "pending" ? chain.nextHeader() : chain.get(at).block.header;
  // A call that names no price pays none, and sees a base fee of zero.
  const block = createBlock({ header: { ...header, baseFeePerGas: maxFeePerGas && header.baseFeePerGas } }, { common });
  const { to, value, input, data = input, gasPrice, maxPriorityFeePerGas = gasPrice } = request;
  const tx = createFeeMarket1559Tx(
    { to: to ?? undefined, value, data, gasLimit, maxFeePerGas, maxPriorityFeePerGas },
    { ...transactionOptions(common, chain.options.transactionGasCap && hardfork !== "osaka"), freeze: false },
  );
  const sender = createAddressFromString(request.from ?? zeroAddress);
  tx.getSenderAddress = () => sender;

  const state = await chain.stateAt(at);
  await state.checkpoint();
  try {
    await override(state, overrides ?? {});
    // A call may come from a contract, which a transaction may not. So the sender has its code only once it runs.
    const code = await state.getCode(sender);
    if (code.length > 0) {
      await state.putCode(sender, new Uint8Array());
      vm.evm.events?.once("beforeMessage", (_, done) => state.putCode(sender, code).then(done));
    }
    return await runTx(vm, { tx, block, skipNonce: true, skipBlockGasLimitValidation: true });
  } catch (error) {
    const { message } = error as Error;
    if (message.includes("enough funds")) throw new RpcError("insufficient funds for gas * price + value");
    if (message.includes("INTRINSIC_GAS_TOO_LOW")) throw new RpcError("intrinsic gas too low");
    throw error;
  } finally {
    vm.evm.events?.removeAllListeners("beforeMessage");
    await state.revert();
  }
}

function outputOf({ execResult: { exceptionError, returnValue } }: RunTxResult): Hex {
  if (exceptionError?.error === "revert") throw new RpcError("execution reverted", 3, bytesToHex(returnValue));
  if (exceptionError) throw new RpcError(exceptionError.error);
  return bytesToHex(returnValue);
}

export async function call(chain: Chain, what: Call): Promise<Hex> {
  return outputOf(await run(chain, what, bigIntMin(BigInt(what.request.gas ?? RPC_GAS_CAP), RPC_GAS_CAP)));
}

/** A gas limit with which the call succeeds, at most 1.5% above the lowest. */
export async function estimateGas(chain: Chain, what: Call): Promise<bigint> {
  const cap = hardforkAt(chain, what.at) === "osaka" ? BigInt(TRANSACTION_GAS_CAP) : RPC_GAS_CAP;
  let enough = bigIntMin(BigInt(what.request.gas ?? chain.get(what.at).block.header.gasLimit), cap);
  const price = BigInt(what.request.maxFeePerGas ?? what.request.gasPrice ?? 0);
  if (price > 0n) {
    const sender = await (await chain.stateAt(what.at)).getAccount(
      createAddressFromString(what.request.from ?? zeroAddress),
    );
    const spare = (sender?.balance ?? 0n) - BigInt(what.request.value ?? 0);
    if (spare <= 0n) throw new RpcError("insufficient funds for transfer");
    enough = bigIntMin(enough, spare / price);
  }

  const result = await run(chain, what, enough);
  if (result.execResult.exceptionError?.error.includes("out of gas")) {
    throw new RpcError(`gas required exceeds allowance (${enough})`);
  }
  outputOf(result);

  let tooLittle = result.totalGasSpent - 1n;
  let guess = bigIntMin(((result.totalGasSpent + result.gasRefund + 2300n) * 64n) / 63n, enough);
  while (enough - tooLittle > 1n && (enough - tooLittle) * 1000n >= enough * 15n) {
    const succeeds = await run(chain, what, guess).then(
      ({ execResult }) => !execResult.exceptionError,
      () => false,
    );
    if (succeeds) enough = guess;
    else tooLittle = guess;
    guess = bigIntMin((enough + tooLittle) / 2n, tooLittle * 2n);
  }
  return enough;
}
