// Who may make an admin's call, and the making of it: sent with a key, or left for a multisig to sign.
import { type Network, ProverError } from "@priority-tree/rpc";
import { type Address, type TransactionReceipt, zeroAddress } from "viem";
import type { BoundCall } from "../contracts/calls.ts";
import type { Administered } from "../contracts/open.ts";
import { readRoleHolders } from "../contracts/roles.ts";
import type { Sender } from "../contracts/sender.ts";
import { demandPassing } from "../contracts/simulate.ts";
import type { Say } from "../contracts/submission.ts";
import { StepRefusedError } from "../procedures/refusal.ts";
import { isContract, mayActAs, roleIdOf, type Timelock, type TimelockRole } from "./timelock.ts";

export interface Signing {
  /** Asked for only when there is something to send. */
  sender: () => Promise<Sender>;
  say: Say;
  /** The admin's calls are not sent. The sender only deploys what they need. */
  unsigned?: boolean;
  /** Repeat what a timelock has executed before. */
  again?: boolean;
}

/** Who may send a call. */
export interface Authority {
  /** The timelock's role that it takes. Absent for the admin's own calls. */
  role?: TimelockRole;
  /** Throws unless this account may. */
  require(account: Address): Promise<void>;
  /** The zero address stands for anyone. */
  accounts(): Promise<Address[]>;
}

/** Calls that a multisig has yet to send, in order. */
export interface UnsignedCalls extends Pick<Authority, "role"> {
  calls: BoundCall[];
  /** Who may send them. The zero address stands for anyone. */
  signers: Address[];
  /** The contracts among those. */
  multisigs: Address[];
}

export interface Dispatched {
  receipts: TransactionReceipt[];
  unsigned?: UnsignedCalls;
}

export function adminAuthority({ address }: Administered, admin: Address, title: string): Authority {
  return {
    accounts: async () => [admin],
    async require(account) {
      if (account === admin) return;
      throw new StepRefusedError("not_the_signer", `${account} is not the ${title} of ${address}: ${admin} is.`);
    },
  };
}

export function timelockAuthority(timelock: Timelock, role: TimelockRole): Authority {
  const holdersOf = (held: TimelockRole) => readRoleHolders(timelock.network, timelock.address, roleIdOf(held));
  const lack = `The admin is the timelock ${timelock.address}, and`;
  const accounts = async (): Promise<Address[]> => {
    const holders = await holdersOf(role);
    if (holders.length === 0) throw new ProverError(`${lack} nobody has its ${role} role.`);
    // A file for a Safe names one, and where anyone may execute, those that propose may too.
    return role === "executor" && holders.includes(zeroAddress)
      ? [zeroAddress, ...(await holdersOf("proposer"))]
      : holders;
  };
  return {
    role,
    accounts,
    async require(account) {
      if (await mayActAs(timelock, role, account)) return;
      const finding = `${lack} ${account} lacks its ${role} role, which is held by ${(await accounts()).join(" and ")}.`;
      throw new StepRefusedError("not_the_signer", finding);
    },
  };
}

/** The sender, once it is known that its work will not be in vain. */
export async function senderFor(authority: Authority, { sender, unsigned }: Signing): Promise<Sender> {
  const opened = await sender();
  if (!unsigned) await authority.require(opened.address);
  return opened;
}

/** Only the first call is tried, since a later one may need it. A contract may get the value only with the call. */
export async function demandFirstPassing([first]: BoundCall[], from: Address): Promise<void> {
  if (first?.value === 0n) await demandPassing(first, from);
}

async function contractsAmong(network: Network, accounts: Address[]): Promise<Address[]> {
  const areContracts = await Promise.all(accounts.map((account) => isContract(network, account)));
  return accounts.filter((_, at) => areContracts[at]);
}

export async function dispatch(calls: BoundCall[], authority: Authority, signing: Signing): Promise<Dispatched> {
  const receipts: TransactionReceipt[] = [];
  if (!calls[0]) return { receipts };
  if (signing.unsigned) {
    const signers = await authority.accounts();
    await demandFirstPassing(calls, signers.at(-1) as Address);
    const multisigs = await contractsAmong(calls[0].network, signers);
    return { receipts, unsigned: { calls, role: authority.role, signers, multisigs } };
  }
  const sender = await senderFor(authority, signing);
  for (const call of calls) receipts.push(await sender.send(call));
  return { receipts };
}
