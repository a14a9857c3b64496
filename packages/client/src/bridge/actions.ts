import type { Client, Hash } from "viem";
import { type ClaimWithdrawalParameters, claimWithdrawal } from "./claim.ts";
import { type DepositParameters, deposit } from "./deposit.ts";
import { type RetryDepositParameters, retryDeposit } from "./retry.ts";
import { type ForceWithdrawalParameters, forceWithdrawal, type WithdrawParameters, withdraw } from "./withdraw.ts";
import {
  type FindWithdrawalsParameters,
  findWithdrawals,
  type GetWithdrawalParameters,
  getWithdrawal,
  type WithdrawalStatus,
} from "./withdrawal.ts";

/**
 * Extends a client of either layer. `withdraw` is for L2's, and all others for L1's.
 *
 * @example
 * const hash = await l2.withdraw({ bridge: l2Bridge, amount: parseEther("1") });
 * const { status } = await l1.getWithdrawal({ bridge: l1Bridge, l2, hash });
 * if (status === "ready") await l1.claimWithdrawal({ bridge: l1Bridge, l2, hash });
 */
export function bridgeActions(): (client: Client) => {
  deposit(parameters: DepositParameters): Promise<Hash>;
  retryDeposit(parameters: RetryDepositParameters): Promise<Hash>;
  withdraw(parameters: WithdrawParameters): Promise<Hash>;
  forceWithdrawal(parameters: ForceWithdrawalParameters): Promise<Hash>;
  findWithdrawals(parameters: FindWithdrawalsParameters): ReturnType<typeof findWithdrawals>;
  getWithdrawal(parameters: GetWithdrawalParameters): Promise<WithdrawalStatus>;
  claimWithdrawal(parameters: ClaimWithdrawalParameters): Promise<Hash>;
} {
  return (client) => ({
    deposit: (parameters) => deposit(client, parameters),
    retryDeposit: (parameters) => retryDeposit(client, parameters),
    withdraw: (parameters) => withdraw(client, parameters),
    forceWithdrawal: (parameters) => forceWithdrawal(client, parameters),
    findWithdrawals: (parameters) => findWithdrawals(client, parameters),
    getWithdrawal: (parameters) => getWithdrawal(client, parameters),
    claimWithdrawal: (parameters) => claimWithdrawal(client, parameters),
  });
}
