// Lists withdrawals, says what each waits for, and has the bridge pay those that are ready.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Address, Hash } from "viem";
import { getGasPrice, writeContract } from "viem/actions";
import { readAddress, readHash } from "../../model/typed-input.ts";
import { type ClaimStep, prepareClaim } from "../bridge/claim-call.ts";
import { Funds, StandingText, Unread } from "../bridge/parts.tsx";
import { type ListedWithdrawal, readClaims } from "../bridge/reads.ts";
import type { BridgePanelProps } from "../bridge/with-bridge.tsx";
import { OF_PINNING, withdrawalStanding } from "../model/bridge-standing.ts";
import { Field } from "../parts/field.tsx";
import { Notice, TransactionNotice } from "../parts/notices.tsx";
import { PaidStep } from "../parts/paid-step.tsx";
import type { Cost } from "../wallet/cost.ts";
import { useJob } from "../wallet/use-job.ts";
import { useReading } from "../wallet/use-reading.ts";
import { useTransaction } from "../wallet/use-transaction.ts";
import { clientOn, connect } from "../wallet/wallet.ts";

function Withdrawal(props: BridgePanelProps & { withdrawal: ListedWithdrawal; onMined: () => void }): VNode {
  const { wallet, chainId, bridge, withdrawal } = props;
  const [step, setStep] = useState<ClaimStep>({ purpose: "claim" });
  const [isPaid, setPaid] = useState(false);
  const pricing = useJob<Cost>();
  const name = `claim:${chainId}:${bridge.contracts.l1Bridge.address}:${withdrawal.id}`;
  const transaction = useTransaction(wallet, name, ({ purpose, hash }) => {
    pricing.clear();
    if (purpose === "pin") return setStep({ purpose: "claim", pin: hash });
    setPaid(true);
    props.onMined();
  });
  // The receipt speaks only until the next reading, which would show a reorg.
  useEffect(() => setPaid(false), [withdrawal]);
  useEffect(() => {
    if (!transaction.problem?.wasMined) return;
    pricing.clear();
    transaction.forget();
    setStep({ purpose: "pin" });
    props.onMined();
  }, [transaction.problem]);

  function showCost(event: Event): void {
    event.preventDefault();
    pricing.run(async () => {
      const l1 = clientOn(wallet, chainId, { switches: true });
      const { gas } = await prepareClaim(l1, bridge, withdrawal, { ...step, account: await connect(wallet) });
      return { gas: gas * (await getGasPrice(l1)) };
    });
  }
  function send(): void {
    transaction.send(step.purpose, chainId, async (l1, account) =>
      writeContract(l1, { ...(await prepareClaim(l1, bridge, withdrawal, { ...step, account })), chain: l1.chain }),
    );
  }

  const isPinning = step.purpose === "pin";
  const ofChain = withdrawalStanding(isPaid ? { status: "claimed" } : withdrawal);
  const ofPinning = isPinning ? OF_PINNING.due : step.pin && OF_PINNING.done;
  const standing = (ofChain.step && ofPinning) || ofChain;
  return (
    <form class={`standing is-${standing.tone}`} onSubmit={showCost}>
      <p class="quiet">Withdrawal #{`${withdrawal.id}`}</p>
      {standing.step && transaction.sent ? <h2>Waiting for your transaction</h2> : <StandingText standing={standing} />}
      <Funds {...withdrawal} on="L1" />
      {transaction.sent ? (
        <TransactionNotice wallet={wallet} transaction={transaction} />
      ) : (
        standing.step && (
          <PaidStep {...{ wallet, pricing, transaction, send }} label={isPinning ? "Pin the batch" : "Claim it"} />
        )
      )}
    </form>
  );
}

function Withdrawals(props: BridgePanelProps & { subject: Address | Hash }): VNode {
  const { wallet, walletState, chainId, link, bridge, subject } = props;
  const reading = useReading(() => readClaims(clientOn(wallet, chainId), bridge, subject, link.tx), [walletState]);
  if (!reading.value) return <Unread wallet={wallet} reading={reading} />;
  const { exit, withdrawals } = reading.value;
  return (
    <>
      {exit && (
        <article class={`standing is-${exit.tone}`}>
          <p class="quiet">Forced exit</p>
          <StandingText standing={exit} operation={{ ...link, chain: chainId }} />
        </article>
      )}
      {withdrawals.map((withdrawal) => (
        <Withdrawal key={`${withdrawal.id}`} {...props} withdrawal={withdrawal} onMined={reading.read} />
      ))}
      {!exit && withdrawals.length === 0 && (
        <Notice tone="info" title="There is no withdrawal to this address">
          <code>{subject}</code>
          <p>A forced exit shows here once L2 has run it. This page keeps looking.</p>
        </Notice>
      )}
    </>
  );
}

export function ClaimPanel(props: BridgePanelProps): VNode {
  const [text, setText] = useState("");
  const isTyped = text.trim() !== "";
  const subject = isTyped ? (readHash(text) ?? readAddress(text)) : props.account;
  const field = (
    <Field
      label="Recipient, or hash on L2"
      hint="The address that is paid, or the withdrawal's transaction on L2."
      fault={isTyped && !subject ? "Give a whole address or a whole hash." : undefined}
      value={text}
      onInput={setText}
    />
  );
  return (
    <>
      {subject && <Withdrawals key={subject} {...props} subject={subject} />}
      {!subject && !isTyped && <p>Connect your wallet to see the withdrawals to your address.</p>}
      <details open={!props.account || undefined}>
        <summary>Look up another withdrawal</summary>
        {field}
      </details>
    </>
  );
}
