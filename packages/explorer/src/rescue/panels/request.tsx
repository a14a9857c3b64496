// Makes a request, once its cost has been shown.
import { requestOperation } from "@priority-tree/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Request, type RequestFields, readRequest } from "../model/request.ts";
import { Field } from "../parts/field.tsx";
import { TransactionNotice } from "../parts/notices.tsx";
import { PaidStep } from "../parts/paid-step.tsx";
import { type Cost, readRequestCost } from "../wallet/cost.ts";
import { useJob } from "../wallet/use-job.ts";
import { useTransaction } from "../wallet/use-transaction.ts";
import { clientOn, connect } from "../wallet/wallet.ts";
import type { PanelProps } from "./panel.ts";

type Priced = Cost & { request: Request };

export function RequestPanel({ wallet, chainId, inbox, go }: PanelProps): VNode {
  const [fields, setFields] = useState<RequestFields>({ target: "", data: "", gasLimit: "1,000,000" });
  const [faults, setFaults] = useState<Partial<RequestFields>>({});
  const pricing = useJob<Priced>();
  const transaction = useTransaction(wallet, `request:${chainId}:${inbox}`, ({ hash }) =>
    go({ chain: chainId, inbox, tx: hash }),
  );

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
    pricing.run(async () => ({
      request,
      ...(await readRequestCost(clientOn(wallet, chainId, { switches: true }), inbox, await connect(wallet), request)),
    }));
  }
  function send({ request, maxFee }: Priced): void {
    transaction.send("request", chainId, (client, account) =>
      requestOperation(client, { ...request, inbox, account, maxFee }),
    );
  }

  if (transaction.sent) return <TransactionNotice wallet={wallet} transaction={transaction} />;
  return (
    <form onSubmit={showCost}>
      <p>A request makes one call on L2 from your address, and the operator cannot skip it. It carries no ether.</p>
      <Field label="Address to call on L2" {...bind("target")} />
      <Field label="Calldata" hint="In hex. It may be empty." {...bind("data")} />
      <Field
        label="Gas limit on L2"
        hint="With too little, the call fails on L2 and the fee is lost."
        {...bind("gasLimit")}
      />
      <PaidStep {...{ wallet, pricing, transaction, send }} label="Send the request" />
    </form>
  );
}
