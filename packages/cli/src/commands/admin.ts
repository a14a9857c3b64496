import { DEFAULT_GAS_RESERVE } from "@priority-tree/client";
import {
  callTo,
  cancelRetirementCall,
  grantRoleCall,
  type Inbox,
  openGateway,
  openInbox,
  type RoleName,
  requireAdmin,
  retireCalls,
  revokeRoleCall,
  setFeeCall,
  setVerifierCall,
  stateCommitment,
} from "@priority-tree/protocol";
import { asProverError, LAYERS } from "@priority-tree/rpc";
import type { Command } from "commander";
import { type Address, formatEther, formatGwei, getAddress, type Hex, size, zeroAddress } from "viem";
import { administer, openSender, printUnsignedCalls } from "../administer.ts";
import { CommandError } from "../errors.ts";
import { keySettings } from "../keys/settings.ts";
import { connect } from "../nodes.ts";
import { table } from "../output.ts";
import { type Context, defineCommand } from "../settings/define.ts";
import { eitherLayer, openOnLayer } from "../settings/layer.ts";
import { kebab, type Setting, type Values } from "../settings/setting.ts";
import { inboxSettings, party, required, toggle, unsigned } from "../settings/shared.ts";
import * as parse from "../settings/values.ts";

const common = { ...inboxSettings, unsigned, ...keySettings };

const role = {
  about: "executor, on the inbox, or relayer, on its messenger",
  value: "role",
  parse: parse.oneOf("executor", "relayer"),
  default: "executor",
} as const;

const amount = (about: string, bits: bigint): Setting<bigint> => ({
  about,
  value: "amount",
  parse(text) {
    if (parse.amount(text) < 2n ** bits) return parse.amount(text);
    throw new parse.BadValue(`an amount below ${2n ** bits} wei`);
  },
});

const count = (about: string, min: number): Setting<number> => ({
  about,
  value: "number",
  parse: parse.integer(min, 2 ** 16 - 1),
});

const word: parse.Parser<Hex> = (text) => {
  const bytes = parse.bytes(text);
  if (size(bytes) === 32) return bytes;
  throw new parse.BadValue("32 bytes, as 64 hex digits");
};

const feeSettings = {
  baseFee: amount("for each request", 64n),
  feePerGas: amount("for each unit of L2 gas", 40n),
  feePerByte: amount("for each byte of data", 40n),
  targetPerMinute: count("requests a minute that never raise the fee", 1),
  burst: count("requests above that rate at which the fee starts to rise", 0),
  doubling: count("further requests that double the fee", 1),
};

async function open(values: Values<typeof common>): Promise<Inbox> {
  return openInbox(await connect("l1", values.rpcUrl), values.address);
}

async function changeRole(
  change: "grant" | "revoke",
  account: Address,
  values: Values<typeof eitherLayer & { role: typeof role }>,
  context: Context,
): Promise<void> {
  const inbox = await openOnLayer(values);
  const step = await (change === "grant" ? grantRoleCall : revokeRoleCall)(inbox, values.role, account);
  const state = change === "grant" ? "has" : "does not have";
  const done = `${getAddress(account)} ${state} the ${values.role} role on ${LAYERS[inbox.network.layer].name}.`;
  await administer(context, { ...step, unsigned: values.unsigned, done });
  const isLayerChosen = context.tiers.some((tier) => "layer" in tier);
  if (change === "revoke" && !isLayerChosen) await revokeOnGateway(inbox as Inbox, account, values, context);
}

/** A key that has leaked must not keep its role on the other layer. This comes last, so that it cannot hold L1's up. */
async function revokeOnGateway(
  inbox: Inbox,
  account: Address,
  { role, gatewayRpcUrl, unsigned }: Values<typeof eitherLayer> & { role: RoleName },
  context: Context,
): Promise<void> {
  const { progress } = context.output;
  if ((await inbox.read.status()).link.inbox === zeroAddress) return;
  const next = `Next: "priority-tree admin revoke --role ${role} --from ${getAddress(account)} --layer gateway".`;
  if (!gatewayRpcUrl) return progress(`It may have that role on the Gateway too. ${next}`);
  try {
    const gateway = await openGateway(inbox, await connect("gateway", gatewayRpcUrl));
    const { contract, call, isHeld } = await revokeRoleCall(gateway, role, account);
    if (!isHeld) return;
    if (unsigned) return progress(`It has that role on the Gateway too. ${next}`);
    const sender = await openSender(context);
    await requireAdmin(contract, sender.address);
    await sender.send(call);
    progress("It has lost that role on the Gateway too.");
  } catch (error) {
    progress(`It was not revoked on the Gateway. ${asProverError(error).message} ${next}`);
  }
}

async function retire(values: Values<typeof common> & { cancel?: boolean }, context: Context): Promise<void> {
  const contract = await open(values);
  const { address, network } = contract;
  if (values.cancel) {
    const done = `${address} takes requests again. Next: "priority-tree admin grant" for each executor, and "priority-tree hatch deploy" if it had a hatch.`;
    const call = await cancelRetirementCall(contract);
    return administer(context, { contract, call, unsigned: values.unsigned, done });
  }
  const calls = await retireCalls(contract);
  const retired = { chainId: network.chainId, address };
  if (values.unsigned) return printUnsignedCalls(context, { contract, calls, purpose: "retire the inbox" }, retired);
  const sender = await openSender(context);
  await requireAdmin(contract, sender.address);
  for (const call of calls) await sender.send(call);
  const next = `priority-tree deploy --l2-chain-id ${await contract.read.l2ChainId()} --from-inbox ${address}`;
  context.output.result(
    retired,
    `${address} is retired: nobody can execute there, and requests are priced out.\nNext: ${next}`,
  );
}

export function define(admin: Command): void {
  admin.description("Acts as the inbox's admin. Each step takes --unsigned, for an admin that is a multisig.");

  defineCommand(admin.command("grant").summary("give an account a role"), {
    description: "Gives an account a role.",
    settings: { to: required(party("the account that gets the role")), role, ...eitherLayer },
    examples: [
      "admin grant --address 0x5FbD…0aa3 --to 0x7099…79C8",
      "admin grant --address 0x5FbD…0aa3 --to 0x7099…79C8 --role relayer --layer gateway --unsigned",
    ],
    action: (values, context) => changeRole("grant", values.to, values, context),
  });

  defineCommand(admin.command("revoke").summary("take a role from an account"), {
    description: "Takes a role from an account. Without --layer it does so on L1, and then on a linked Gateway.",
    settings: { from: required(party("the account that loses the role")), role, ...eitherLayer },
    examples: ["admin revoke --address 0x5FbD…0aa3 --from 0x7099…79C8"],
    action: (values, context) => changeRole("revoke", values.from, values, context),
  });

  defineCommand(admin.command("set-fee").summary("change the fee"), {
    description: "Changes the parts of the fee that are given, and keeps the others.",
    settings: { ...feeSettings, ...common },
    examples: ["admin set-fee --address 0x5FbD…0aa3 --base-fee 0.0001ether --fee-per-gas 0.02gwei"],
    async action(values, context) {
      const names = Object.keys(feeSettings) as (keyof typeof feeSettings)[];
      const changes = names.filter((name) => values[name] !== undefined).map((name) => [name, values[name]] as const);
      if (changes.length === 0) throw new CommandError(`Give at least one of --${names.map(kebab).join(", --")}.`);
      const contract = await open(values);
      // viem takes integers of up to 48 bits as numbers, and wider ones as bigints.
      const typed = changes.map(([name, value]) => [name, name === "baseFee" ? value : Number(value)]);
      const { call, fee } = await setFeeCall(contract, Object.fromEntries(typed));
      const amounts: Partial<Record<(typeof names)[number], string>> = {
        baseFee: `${formatEther(fee.baseFee)} ETH`,
        feePerGas: `${formatGwei(BigInt(fee.feePerGas))} gwei`,
        feePerByte: `${formatGwei(BigInt(fee.feePerByte))} gwei`,
      };
      const done = `The fee is set:\n${table(names.map((name) => [kebab(name), amounts[name] ?? `${fee[name]}`]))}`;
      await administer(context, { contract, call, unsigned: values.unsigned, done });
    },
  });

  defineCommand(admin.command("set-gas-reserve").summary("raise the gas that a request must start with"), {
    description:
      "Sets the gas that a request must have left when it starts, so that its estimate holds at any position. An inbox " +
      "of release 1 or 2 needs more under Amsterdam. Unused gas is not charged, so raise it before the fork.",
    settings: {
      gas: {
        about: `the reserve; by default ${DEFAULT_GAS_RESERVE}, which covers the dearest append, or today's if that is higher`,
        value: "gas",
        parse: parse.integer(Number(DEFAULT_GAS_RESERVE)),
      },
      ...common,
    },
    examples: ["admin set-gas-reserve --address 0x5FbD…0aa3"],
    async action(values, context) {
      const contract = await open(values);
      const before = Number(await contract.read.gasReserve());
      const gas = values.gas ?? Math.max(before, Number(DEFAULT_GAS_RESERVE));
      // The inbox keeps whole thousands.
      const done = `The gas reserve was ${before}, and is ${Math.ceil(gas / 1000) * 1000}.`;
      const call = callTo(contract, "setGasReserve", [BigInt(gas)]);
      await administer(context, { contract, call, unsigned: values.unsigned, done });
    },
  });

  defineCommand(admin.command("set-verifier").summary("replace the verifier"), {
    description:
      "Replaces the contract that must call each batch proven. To keep an escape hatch around it, use hatch deploy --verifier.",
    settings: {
      verifier: required(party("the new verifier, or the zero address for none")),
      dropHatch: toggle("take the escape hatch away, and its reports with it"),
      ...eitherLayer,
    },
    examples: ["admin set-verifier --address 0x5FbD…0aa3 --verifier 0xe7f1…0512 --layer gateway"],
    async action(values, context) {
      const contract = await openOnLayer(values);
      const call = await setVerifierCall(contract, values.verifier, values);
      const done = `The verifier on ${LAYERS[contract.network.layer].name} is ${getAddress(values.verifier)}.`;
      await administer(context, { contract, call, unsigned: values.unsigned, done });
    },
  });

  defineCommand(admin.command("set-commitment").summary("state the last batch's commitment, if it is unknown"), {
    description:
      "States the commitment of the last batch, which a verifier takes as the parent of the next. An inbox lacks it " +
      "after deployment, an upgrade from release 1 or a forced resume. It cannot be stated twice.",
    settings: {
      batch: { about: "the last batch; 0 for a new chain", value: "number", parse: parse.integer(), required: true },
      commitment: { about: "its commitment, or the genesis", value: "hash", parse: word, required: true },
      ...eitherLayer,
    },
    examples: ["admin set-commitment --address 0x5FbD…0aa3 --batch 88 --commitment 0x9c22…b658"],
    async action(values, context) {
      const contract = await openOnLayer(values);
      const call = await stateCommitment(contract, values.batch, values.commitment);
      const done = `The commitment of batch ${values.batch} is ${values.commitment}.`;
      await administer(context, { contract, call, unsigned: values.unsigned, done });
    },
  });

  defineCommand(admin.command("retire").summary("stop an inbox, so that another can replace it"), {
    description:
      "Stops an inbox on L1 before deploy --from-inbox. It sets the highest fee, over 18 ETH, so that requests revert, " +
      "and takes the role from every executor and from the escape hatch.",
    settings: {
      cancel: toggle("give the inbox its fee back, if no other has taken over"),
      ...common,
      unsigned: { ...unsigned, about: "send nothing: print { calls } for a multisig" },
    },
    examples: ["admin retire --address 0x5FbD…0aa3"],
    action: retire,
  });

  defineCommand(admin.command("withdraw").summary("pay out fees and tips"), {
    description: "Pays out the fees and tips that the inbox holds.",
    settings: {
      to: required(party("who is paid")),
      amount: { about: "how much; all by default", value: "amount", parse: parse.amount },
      ...common,
    },
    examples: ["admin withdraw --address 0x5FbD…0aa3 --to 0x7099…79C8 --amount 0.5ether"],
    async action(values, context) {
      const contract = await open(values);
      const balance = await contract.network.client.getBalance({ address: contract.address });
      const { to, amount = balance } = values;
      if (amount > balance)
        throw new CommandError(`The inbox holds ${formatEther(balance)} ETH. Ask for that at most.`);
      const done = `Paid ${formatEther(amount)} ETH to ${getAddress(to)}.`;
      const call = callTo(contract, "withdraw", [to, amount]);
      await administer(context, { contract, call, unsigned: values.unsigned, done });
    },
  });
}
