import { DEFAULT_MAX_FEE } from "@priority-tree/client";
import type { VNode } from "preact";
import { formatEther } from "../../model/format.ts";
import type { Cost } from "../wallet/cost.ts";
import type { Job } from "../wallet/use-job.ts";
import type { Transaction } from "../wallet/use-transaction.ts";
import type { Wallet } from "../wallet/wallet.ts";
import { Notice, ProblemNotice, TransactionNotice } from "./notices.tsx";

const ether = (wei: bigint): string => formatEther(`${wei}`);

function CostTable({ fee, maxFee = 0n, gas }: Cost): VNode {
  return (
    <>
      <dl class="cost">
        {fee !== undefined && (
          <>
            <dt>Fee</dt>
            <dd>{ether(fee)}</dd>
            <dt>Spare, refunded if unused</dt>
            <dd>{ether(maxFee - fee)}</dd>
            <dt>L1 gas, at most</dt>
            <dd>{ether(gas)}</dd>
          </>
        )}
        <dt>{fee === undefined ? "L1 gas" : "In all"}, at most</dt>
        <dd>{ether(maxFee + gas)}</dd>
      </dl>
      <p class="quiet">Gas is at the present price. Your wallet shows its own before you confirm.</p>
      {fee !== undefined && fee > DEFAULT_MAX_FEE && (
        <Notice tone="warn" title="This fee is unusually high">
          <p>
            A flood of requests raises it for a while, and the inbox's admin can set it. Check the inbox's address too.
          </p>
        </Notice>
      )}
    </>
  );
}

interface PaidStepProps<T> {
  wallet: Wallet;
  pricing: Pick<Job<T>, "value" | "problem" | "isBusy">;
  transaction: Transaction;
  /** Of the button that sends. */
  label: string;
  send: (priced: T) => void;
  /** Of a step that is allowed but not advised, in place of "Show the cost". */
  quietLabel?: string;
}

/** The end of a form whose submission runs `pricing`. Nothing can be sent before its cost has been shown. */
export function PaidStep<T extends Cost>(props: PaidStepProps<T>): VNode {
  const { wallet, pricing, transaction, quietLabel } = props;
  const cost = pricing.value;
  const isBusy = transaction.isBusy || pricing.isBusy;
  return (
    <>
      {cost && <CostTable {...cost} />}
      {pricing.problem && <ProblemNotice wallet={wallet} problem={pricing.problem} />}
      <TransactionNotice wallet={wallet} transaction={transaction} />
      <div class="actions">
        {cost && (
          <button type="button" class="primary" disabled={isBusy} onClick={() => props.send(cost)}>
            {props.label}
          </button>
        )}
        <button type="submit" class={cost || quietLabel ? undefined : "primary"} disabled={isBusy}>
          {cost ? "Update the cost" : (quietLabel ?? "Show the cost")}
        </button>
      </div>
    </>
  );
}
