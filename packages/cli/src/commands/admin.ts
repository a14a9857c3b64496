import { DEFAULT_GAS_RESERVE } from "@priority-tree/client";
import {
  callTo,
  cancelOperation,
  cancelRetirementCall,
  type Inbox,
  openInbox,
  requireFundsStayGuarded,
  requireTrueCommitment,
  retireCalls,
  setFeeCall,
  setVerifierCall,
  stateCommitment,
} from "@priority-tree/protocol";
import { LAYERS } from "@priority-tree/rpc";
import type { Command } from "commander";
import { formatEther, formatGwei, getAddress, type Hex, size, zeroAddress } from "viem";
import { administer, printOutcome, signingOf } from "../administer.ts";
import { CommandError } from "../errors.ts";
import { keySettings } from "../keys/settings.ts";
import { connect } from "../nodes.ts";
import { table } from "../output.ts";
import { abandonBridge, bridgeChoicesOf, commitmentChecks } from "../settings/bridge-funds.ts";
import { type Context, defineCommand } from "../settings/define.ts";
import { eitherLayer, openOnLayer, openWithL1 } from "../settings/layer.ts";
import { kebab, type Setting, type Values } from "../settings/setting.ts";
import { inboxSettings, party, required, toggle, unsigned } from "../settings/shared.ts";
import * as parse from "../settings/values.ts";
import { unknownParentWarnings } from "../unknown-parent.ts";
import { defineHandover } from "./admin-handover.ts";
import { defineRoles } from "./admin-roles.ts";

const common = { ...inboxSettings, unsigned, ...keySettings };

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

const retireSettings = {
  cancel: toggle("give the inbox its fee back, if no other has taken over"),
  abandonBridge,
  ...common,
  unsigned: { ...unsigned, about: "send nothing: print { calls } for a multisig" },
};

async function retire(values: Values<typeof retireSettings>, context: Context): Promise<void> {
  const contract = await open(values);
  const { address } = contract;
  if (values.cancel) {
    const done = `${address} takes requests again. Next: "priority-tree admin grant" for each executor, and "priority-tree hatch deploy" if it had a hatch.`;
    const plan = async () => ({ calls: [await cancelRetirementCall(contract)], done });
    await administer(context, { contract, purpose: "put the inbox back in service", request: [], plan });
    return;
  }
  const abandoning = values.abandonBridge?.map((bridge) => ` --abandon-bridge ${bridge}`).join("") ?? "";
  const next = `priority-tree deploy --l2-chain-id ${await contract.read.l2ChainId()} --from-inbox ${address}${abandoning}`;
  const done = `${address} is retired: nobody can execute there, and requests are priced out.\nNext: ${next}`;
  const choices = bridgeChoicesOf(values, context);
  const plan = async () => ({ calls: await retireCalls(contract, choices), fields: { address }, done });
  await administer(context, { contract, purpose: "retire the inbox", request: [], listsCalls: true, plan });
}

export function define(admin: Command): void {
  admin.description(
    "Acts as the inbox's admin. Each step takes --unsigned, for a multisig. Under a timelock a step is scheduled, " +
      "and the same command executes it when it is due.",
  );
  defineRoles(admin);
  defineHandover(admin);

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
      await administer(context, {
        contract,
        purpose: "set the fee",
        request: changes,
        async plan() {
          const { call, fee } = await setFeeCall(contract, Object.fromEntries(typed));
          const amounts: Partial<Record<(typeof names)[number], string>> = {
            baseFee: `${formatEther(fee.baseFee)} ETH`,
            feePerGas: `${formatGwei(BigInt(fee.feePerGas))} gwei`,
            feePerByte: `${formatGwei(BigInt(fee.feePerByte))} gwei`,
          };
          const rows = names.map((name) => [kebab(name), amounts[name] ?? `${fee[name]}`]);
          return { calls: [call], done: `The fee is set:\n${table(rows)}` };
        },
      });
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
      const plan = async () => ({ calls: [callTo(contract, "setGasReserve", [BigInt(gas)])], done });
      await administer(context, { contract, purpose: "set the gas reserve", request: [gas], plan });
    },
  });

  defineCommand(admin.command("set-verifier").summary("replace the verifier"), {
    description:
      "Replaces the contract that must call each batch proven. To keep an escape hatch around it, use hatch deploy --verifier.",
    settings: {
      verifier: required(party("the new verifier, or the zero address for none")),
      dropHatch: toggle("take the escape hatch away, and its reports with it"),
      ...commitmentChecks,
      ...eitherLayer,
    },
    examples: ["admin set-verifier --address 0x5FbD…0aa3 --verifier 0xe7f1…0512 --layer gateway"],
    async action(values, context) {
      const [l1, contract] = await openWithL1(values);
      const done = `The verifier on ${LAYERS[contract.network.layer].name} is ${getAddress(values.verifier)}.`;
      const plan = async () => {
        const call = await setVerifierCall(contract, values.verifier, values);
        await requireFundsStayGuarded(l1, contract, values.verifier, bridgeChoicesOf(values, context));
        const warnings = values.verifier === zeroAddress ? [] : await unknownParentWarnings(contract);
        for (const warning of warnings) context.output.progress(`Warning: ${warning}`);
        return { calls: [call], done };
      };
      await administer(context, { contract, purpose: "set the verifier", request: [values.verifier], plan });
    },
  });

  defineCommand(admin.command("set-commitment").summary("state the last batch's commitment, if it is unknown"), {
    description:
      "States the commitment of the last batch, which a verifier takes as the parent of the next. An inbox lacks it " +
      "after deployment, an upgrade from release 1 or a forced resume. It cannot be stated twice.",
    settings: {
      batch: { about: "the last batch; 0 for a new chain", value: "number", parse: parse.integer(), required: true },
      commitment: { about: "its commitment, or the genesis", value: "hash", parse: word, required: true },
      ...commitmentChecks,
      ...eitherLayer,
    },
    examples: ["admin set-commitment --address 0x5FbD…0aa3 --batch 88 --commitment 0x9c22…b658"],
    async action(values, context) {
      const [l1, contract] = await openWithL1(values);
      const { batch, commitment } = values;
      const done = `The commitment of batch ${batch} is ${commitment}.`;
      const plan = async () => {
        const call = await stateCommitment(contract, batch, commitment);
        await requireTrueCommitment(l1, commitment, bridgeChoicesOf(values, context));
        return { calls: [call], done };
      };
      await administer(context, { contract, purpose: "state the last commitment", request: [batch, commitment], plan });
    },
  });

  defineCommand(admin.command("retire").summary("stop an inbox, so that another can replace it"), {
    description:
      "Stops an inbox on L1 before deploy --from-inbox. It sets the highest fee, over 18 ETH, so that requests revert, " +
      "and takes the role from every executor and from the escape hatch. It refuses while a bridge of this inbox holds funds.",
    settings: retireSettings,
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
      const { to } = values;
      await administer(context, {
        contract,
        purpose: "withdraw fees",
        request: [to, values.amount],
        async plan({ scheduled }) {
          const balance = await contract.network.client.getBalance({ address: contract.address });
          // Fees go on coming in, so "all" is what the inbox held when the call was scheduled.
          const amount = values.amount ?? (scheduled?.[0]?.args[1] as bigint | undefined) ?? balance;
          if (amount > balance)
            throw new CommandError(`The inbox holds ${formatEther(balance)} ETH. Ask for that at most.`);
          const done = `Paid ${formatEther(amount)} ETH to ${getAddress(to)}.`;
          return { calls: [callTo(contract, "withdraw", [to, amount])], done };
        },
      });
    },
  });

  defineCommand(admin.command("cancel").summary("withdraw an operation from the admin's timelock"), {
    description: `Cancels an operation that waits in the admin's timelock. "priority-tree audit" lists those.`,
    settings: { operation: { about: "its id", value: "hash", parse: word, required: true }, ...eitherLayer },
    examples: ["admin cancel --address 0x5FbD…0aa3 --operation 0x9c22…b658"],
    async action(values, context) {
      const contract = await openOnLayer(values);
      const sent = await cancelOperation(contract, values.operation, signingOf(context));
      const plan = { calls: [], done: `Operation ${values.operation} is cancelled.` };
      await printOutcome(context, { contract, purpose: "cancel an operation" }, { ...sent, plan });
    },
  });
}
