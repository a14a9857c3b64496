// Requests a withdrawal through the inbox, where the operator cannot leave it out.
import { estimateOperation, requestOperation, senderOnL2 } from "@priority-tree/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Address, encodeFunctionData, erc20Abi, isAddressEqual, zeroAddress } from "viem";
import { readContract } from "viem/actions";
import { parseAccount } from "viem/utils";
import { readAddress } from "../../model/typed-input.ts";
import { Funds } from "../bridge/parts.tsx";
import { readTwin } from "../bridge/reads.ts";
import type { BridgePanelProps } from "../bridge/with-bridge.tsx";
import { readAmount, type Unit } from "../model/bridge-input.ts";
import { formatAmount } from "../model/bridge-standing.ts";
import { faultOfAddress } from "../model/link.ts";
import { Finding } from "../model/problems.ts";
import type { Request } from "../model/request.ts";
import { Field } from "../parts/field.tsx";
import { TransactionNotice } from "../parts/notices.tsx";
import { PaidStep } from "../parts/paid-step.tsx";
import { type Cost, readRequestCost } from "../wallet/cost.ts";
import { useJob } from "../wallet/use-job.ts";
import { useTransaction } from "../wallet/use-transaction.ts";
import { clientOn, connect } from "../wallet/wallet.ts";

type Fields = Record<"token" | "amount", string>;
type Priced = Cost & { request: Request; token: Address; recipient: Address; amount: bigint; unit: Unit };

export function ExitPanel({ wallet, chainId, inbox, go, bridge }: BridgePanelProps): VNode {
  const { contracts, l2 } = bridge;
  const [fields, setFields] = useState<Fields>({ token: "", amount: "" });
  const [faults, setFaults] = useState<Partial<Fields>>({});
  const pricing = useJob<Priced | undefined>();
  const transaction = useTransaction(wallet, `exit:${chainId}:${inbox}`, ({ hash }) =>
    go({ chain: chainId, inbox, tx: hash, bridge: contracts.l1Bridge.address, panel: "claim" }),
  );

  async function price(): Promise<Priced | undefined> {
    const token = fields.token.trim() === "" ? zeroAddress : readAddress(fields.token);
    if (!token) return void setFaults({ token: faultOfAddress(fields.token) });
    const unit = await readTwin(bridge, token);
    if (!unit) return void setFaults({ token: "L2 has no such token. Give its address on L1, not on L2." });
    const account = await connect(wallet);
    const l1 = clientOn(wallet, chainId, { switches: true });
    const holder = await senderOnL2(l1, parseAccount(account));
    const balance = await readContract(l2, {
      address: unit.address,
      abi: erc20Abi,
      functionName: "balanceOf",
      args: [holder],
    });
    if (balance === 0n)
      throw new Finding("There is nothing to withdraw", `${holder} holds no bridged ${unit.symbol} on L2.`);
    const { amount, fault } = readAmount(fields.amount, balance, unit);
    if (!amount) return void setFaults({ amount: `${fault} Your balance is ${formatAmount(balance, unit)}.` });

    const data = encodeFunctionData({
      ...contracts.l2Bridge,
      functionName: "withdraw",
      args: [token, account, amount],
    });
    const call = { target: contracts.l2Bridge.address, data };
    const { gasLimit } = await estimateOperation(l1, { ...call, inbox, l2, account });
    const request = { ...call, gasLimit };
    return {
      request,
      token,
      recipient: account,
      amount,
      unit,
      ...(await readRequestCost(l1, inbox, account, request)),
    };
  }
  function showCost(event: Event): void {
    event.preventDefault();
    setFaults({});
    pricing.run(price);
  }
  function send({ request, recipient, maxFee }: Priced): void {
    transaction.send("exit", chainId, (client, account) => {
      // The request would pay one account's balance to another.
      if (!isAddressEqual(account, recipient))
        throw new Finding("Your wallet has changed its account", "Nothing was sent. Update the cost.");
      return requestOperation(client, { ...request, inbox, account, maxFee });
    });
  }
  const bind = (name: keyof Fields): Pick<Parameters<typeof Field>[0], "value" | "fault" | "onInput"> => ({
    value: fields[name],
    fault: faults[name],
    onInput(text) {
      setFields((before) => ({ ...before, [name]: text }));
      pricing.clear();
    },
  });

  if (transaction.sent) return <TransactionNotice wallet={wallet} transaction={transaction} />;
  return (
    <form onSubmit={showCost}>
      <p>
        An exit withdraws your bridged funds from L2 to your own address on L1, and the operator cannot skip it. Once it
        has executed, you claim them with a second transaction.
      </p>
      <Field label="Token" hint="Its address on L1. Leave it empty for ether." {...bind("token")} />
      <Field label="Amount" hint="Leave it empty for your whole balance." {...bind("amount")} />
      {pricing.value && <Funds {...pricing.value} on="L1" />}
      <PaidStep {...{ wallet, pricing, transaction, send }} label="Force the exit" />
    </form>
  );
}
