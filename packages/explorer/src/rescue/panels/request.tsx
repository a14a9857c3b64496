// Makes a request, once its cost has been shown.
import {
  priorityInboxAbi as abi,
  DEFAULT_MAX_FEE,
  prepareRequest,
  requestOperation,
  usualOffer,
} from "@priority-tree/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Address, type Client, size } from "viem";
import { getGasPrice, readContract } from "viem/actions";
import { formatEther } from "../../model/format.ts";
import { type Request, type RequestFields, readRequest } from "../model/request.ts";
import { Field } from "../parts/field.tsx";
import { Notice, ProblemNotice, TransactionNotice } from "../parts/notices.tsx";
import { useJob } from "../wallet/use-job.ts";
import { useTransaction } from "../wallet/use-transaction.ts";
import { clientOn, connect } from "../wallet/wallet.ts";
import type { PanelProps } from "./panel.ts";

/** Amounts are in wei. */
interface Cost {
  request: Request;
  fee: bigint;
  /** What is sent for the fee. */
  maxFee: bigint;
  /** Of the whole gas limit, at the price of the moment. */
  gas: bigint;
}

const ether = (wei: bigint): string => formatEther(`${wei}`);

async function readCost(client: Client, inbox: Address, account: Address, request: Request): Promise<Cost> {
  const args = [request.gasLimit, BigInt(size(request.data))] as const;
  const fee = await readContract(client, { address: inbox, abi, functionName: "quote", args });
  const maxFee = usualOffer(fee) ?? fee;
  const [{ call }, gasPrice] = await Promise.all([
    prepareRequest(client, { ...request, inbox, account, maxFee }),
    getGasPrice(client),
  ]);
  return { request, fee, maxFee, gas: call.gas * gasPrice };
}

function CostTable({ fee, maxFee, gas }: Cost): VNode {
  return (
    <>
      <dl class="cost">
        <dt>Fee</dt>
        <dd>{ether(fee)}</dd>
        <dt>Spare, refunded if unused</dt>
        <dd>{ether(maxFee - fee)}</dd>
        <dt>L1 gas, at most</dt>
        <dd>{ether(gas)}</dd>
        <dt>In all, at most</dt>
        <dd>{ether(maxFee + gas)}</dd>
      </dl>
      <p class="quiet">Gas is at the present price. Your wallet shows its own before you confirm.</p>
      {fee > DEFAULT_MAX_FEE && (
        <Notice tone="warn" title="This fee is unusually high">
          <p>
            A flood of requests raises it for a while, and the inbox's admin can set it. Check the inbox's address too.
          </p>
        </Notice>
      )}
    </>
  );
}

export function RequestPanel({ wallet, chainId, inbox, go }: PanelProps): VNode {
  const [fields, setFields] = useState<RequestFields>({ target: "", data: "", gasLimit: "1,000,000" });
  const [faults, setFaults] = useState<Partial<RequestFields>>({});
  const pricing = useJob<Cost>();
  const transaction = useTransaction(wallet, `request:${chainId}:${inbox}`, ({ hash }) =>
    go({ chain: chainId, inbox, tx: hash }),
  );
  const cost = pricing.value;

  const bind = (name: keyof RequestFields): Pick<Parameters<typeof Field>[0], "value" | "fault" | "onInput"> => ({
    value: fields[name],
    fault: faults[name],
    onInput(text) {
      setFields((before) => ({ ...before, [name]: text }));
      pricing.clear();
    },
  });
  function showCost(event: Event): void {
    event.preventDefault();
    const { request, faults } = readRequest(fields);
    setFaults(faults);
    if (!request) return;
    pricing.run(async () =>
      readCost(clientOn(wallet, chainId, { switches: true }), inbox, await connect(wallet), request),
    );
  }
  function send({ request, maxFee }: Cost): void {
    transaction.send("request", chainId, (client, account) =>
      requestOperation(client, { ...request, inbox, account, maxFee }),
    );
  }

  const notice = <TransactionNotice wallet={wallet} transaction={transaction} />;
  if (transaction.sent) return notice;
  return (
    <form onSubmit={showCost}>
      <p>A request makes one call on L2 from your address, and the operator cannot skip it. It carries no ether.</p>
      <Field label="Address to call on L2" {...bind("target")} />
      <Field label="Calldata" hint="In hex. It may be empty." {...bind("data")} />
      <Field
        label="Gas limit on L2"
        hint="With too little, the call fails on L2 and the fee is lost. This page cannot ask L2."
        {...bind("gasLimit")}
      />
      {cost && <CostTable {...cost} />}
      {pricing.problem && <ProblemNotice wallet={wallet} problem={pricing.problem} />}
      {notice}
      <div class="actions">
        {cost && (
          <button
            type="button"
            class="primary"
            disabled={transaction.isBusy || pricing.isBusy}
            onClick={() => send(cost)}
          >
            Send the request
          </button>
        )}
        <button type="submit" class={cost ? undefined : "primary"} disabled={transaction.isBusy || pricing.isBusy}>
          {cost ? "Update the cost" : "Show the cost"}
        </button>
      </div>
    </form>
  );
}
