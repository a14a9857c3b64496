// Follows one operation, and takes the step that is due.
import { type EscapeStatus, sendStep, stepCall } from "@priority-tree/client";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { formatCount } from "../../model/format.ts";
import { stagesOf, standingOf } from "../model/standing.ts";
import { Notice, ProblemNotice, TransactionNotice } from "../parts/notices.tsx";
import { useJob } from "../wallet/use-job.ts";
import { POLL_MS } from "../wallet/use-reading.ts";
import { useTransaction } from "../wallet/use-transaction.ts";
import { clientOn } from "../wallet/wallet.ts";
import type { PanelProps } from "./panel.ts";
import { type OperationReading, readOperation } from "./read-operation.ts";

function Stages({ status }: { status: EscapeStatus }): VNode | null {
  const way = stagesOf(status);
  if (!way) return null;
  const at = way.stages.indexOf(way.current);
  return (
    <ol class="stages" aria-label="The way through the escape hatch">
      {way.stages.map((stage, place) => (
        <li key={stage} class={place < at ? "done" : undefined} aria-current={place === at ? "step" : undefined}>
          {stage}
        </li>
      ))}
    </ol>
  );
}

export function OperationPanel({ wallet, walletState, chainId, inbox, link }: PanelProps): VNode {
  const reading = useJob<OperationReading | "not_mined">();
  const found = reading.value === "not_mined" ? undefined : reading.value;
  /** `gateway` is its chain id once the visitor has let the page switch networks. It then reads only when asked. */
  const memory = useRef<{ gateway?: number; fromBlock?: number; trustsClock: boolean }>({ trustsClock: true }).current;
  memory.fromBlock = found?.fromBlock ?? memory.fromBlock;

  function read(): void {
    const switches = memory.gateway !== undefined;
    const gateway = memory.gateway === undefined ? undefined : clientOn(wallet, memory.gateway, { switches });
    reading.run(() =>
      readOperation(clientOn(wallet, chainId, { switches }), { ...link, inbox }, { ...memory, gateway }),
    );
  }
  const transaction = useTransaction(wallet, `step:${chainId}:${inbox}:${link.tx ?? link.operation}`, () => {
    // The step's button must not come back before the next reading.
    reading.clear();
    read();
  });

  useEffect(() => {
    if (memory.gateway === undefined) read();
  }, [walletState]);
  useEffect(() => {
    if (reading.isBusy || transaction.isBusy || memory.gateway !== undefined) return;
    const timer = setTimeout(read, POLL_MS);
    return () => clearTimeout(timer);
  }, [reading.isBusy, transaction.isBusy]);
  useEffect(() => {
    if (!transaction.problem?.reverted) return;
    memory.trustsClock = false;
    read();
  }, [transaction.problem]);
  useEffect(() => {
    // The step has been taken by a stranger, or by the same transaction at a higher price.
    const isTaken = found && found.status.state !== "away" && found.status.nextStep !== transaction.sent?.purpose;
    if (transaction.sent && isTaken && transaction.fate !== "pending") transaction.forget();
  }, [found, transaction.fate]);

  const notice = <TransactionNotice wallet={wallet} transaction={transaction} />;
  if (!found) {
    return (
      <>
        {reading.problem && <ProblemNotice wallet={wallet} problem={reading.problem} onRetry={read} />}
        {reading.value === "not_mined" && (
          <Notice tone="info" title="That transaction is not mined yet">
            <p>Its operation joins the queue once it is. This page keeps looking.</p>
          </Notice>
        )}
        {!reading.problem && !reading.value && (
          <p role="status" class="quiet">
            Reading the chain through your wallet…
          </p>
        )}
        {transaction.sent && !reading.problem && notice}
      </>
    );
  }

  const { status, requested = 1, now = 0 } = found;
  const { tone, title, paragraphs, comeBack, action, command } = standingOf(status, inbox, now);
  const isUnderWay = action !== undefined && transaction.sent !== undefined;
  function takeStep(due: OperationReading): void {
    const { nextStep = "report", gatewayChainId = chainId } = due.status;
    transaction.send(nextStep, nextStep === "checkpoint" ? chainId : gatewayChainId, async (client, account) => {
      const call = await stepCall(clientOn(wallet, chainId, { switches: true }), { inbox }, due);
      return sendStep(client, call, account);
    });
  }
  function readGateway(): void {
    memory.gateway = status.gatewayChainId;
    read();
  }
  return (
    <article class={`standing is-${tone}`}>
      <p class="quiet">
        Operation #{status.index}
        {status.ahead !== undefined && `, with ${status.ahead ? formatCount(status.ahead) : "none"} ahead`}
      </p>
      <h2 aria-live="polite">{isUnderWay ? "Waiting for your transaction" : title}</h2>
      <Stages status={status} />
      {comeBack && (
        <p class="come-back">
          Come back in <strong>{comeBack.after}</strong> <span class="quiet">at {comeBack.at}</span>
        </p>
      )}
      {!isUnderWay && paragraphs.map((text) => <p key={text}>{text}</p>)}
      {requested > 1 && status.state !== "executed" && (
        <p class="quiet">
          Your transaction made {formatCount(requested)} requests. This is the last, whose report covers the others.
        </p>
      )}
      {command && (
        <pre>
          {command.split(/(?=--)/).map((part) => (
            <span key={part}>{part}</span>
          ))}
        </pre>
      )}
      {notice}
      <div class="actions">
        {action && !isUnderWay && (
          <button type="button" class="primary" disabled={transaction.isBusy} onClick={() => takeStep(found)}>
            {action}
          </button>
        )}
        {status.state === "away" && (
          <button type="button" class="primary" disabled={reading.isBusy} onClick={readGateway}>
            Look at the Gateway
          </button>
        )}
        <button type="button" disabled={reading.isBusy || transaction.isBusy} onClick={read}>
          Check again
        </button>
      </div>
    </article>
  );
}
