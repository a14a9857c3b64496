// Says whether L2 has credited a deposit, and sends it again if it failed.
import { gasOfRetry, type ProvenDeposit, prepareRetry, retryDeposit } from "@priority-tree/client";
import type { VNode } from "preact";
import type { Hash } from "viem";
import { getGasPrice } from "viem/actions";
import { parseAccount } from "viem/utils";
import { Funds, StandingText, Unread } from "../bridge/parts.tsx";
import { readDeposit } from "../bridge/reads.ts";
import type { BridgePanelProps } from "../bridge/with-bridge.tsx";
import { TransactionNotice } from "../parts/notices.tsx";
import { PaidStep } from "../parts/paid-step.tsx";
import { type Cost, readFee } from "../wallet/cost.ts";
import { useJob } from "../wallet/use-job.ts";
import { useReading } from "../wallet/use-reading.ts";
import { useStored } from "../wallet/use-stored.ts";
import { useTransaction } from "../wallet/use-transaction.ts";
import { clientOn, connect } from "../wallet/wallet.ts";

type Priced = Cost & { index: number; gasLimit: bigint };

export function RetryPanel({ wallet, walletState, chainId, inbox, link, bridge }: BridgePanelProps): VNode {
  const { contracts, l2 } = bridge;
  const name = `${chainId}:${contracts.l1Bridge.address}:${link.operation ?? link.tx}`;
  const [retry, setRetry] = useStored<Hash>(`retried:${name}`);
  const reading = useReading(() => readDeposit(clientOn(wallet, chainId), bridge, link, retry), [walletState, retry]);
  const pricing = useJob<Priced>();
  const transaction = useTransaction(wallet, `retry:${name}`, ({ hash }) => {
    reading.clear();
    pricing.clear();
    setRetry(hash);
  });

  function showCost(event: Event, deposit: ProvenDeposit): void {
    event.preventDefault();
    pricing.run(async () => {
      const account = parseAccount(await connect(wallet));
      const l1 = clientOn(wallet, chainId, { switches: true });
      const gasLimit = await gasOfRetry(l1, contracts, deposit.operation, l2);
      const { fee, maxFee } = await readFee(l1, inbox, { ...deposit.operation, gasLimit });
      const { gas } = await prepareRetry(l1, contracts, deposit, { account, gasLimit, maxFee });
      return { index: deposit.index, gasLimit, fee, maxFee, gas: gas * (await getGasPrice(l1)) };
    });
  }
  function send({ index, gasLimit, maxFee }: Priced): void {
    transaction.send("retry", chainId, (client, account) =>
      retryDeposit(client, { bridge: contracts.l1Bridge.address, index, l2, gasLimit, maxFee, account }),
    );
  }

  if (transaction.sent) return <TransactionNotice wallet={wallet} transaction={transaction} />;
  if (!reading.value) return <Unread wallet={wallet} reading={reading} />;
  const { deposit, unit, standing } = reading.value;
  const quietLabel = standing.step === "allowed" ? "Show the cost of a retry" : undefined;
  return (
    <form class={`standing is-${standing.tone}`} onSubmit={(event) => showCost(event, deposit)}>
      <p class="quiet">Deposit #{`${deposit.id}`}</p>
      <StandingText
        standing={standing}
        operation={{ ...link, chain: chainId, tx: retry ?? link.tx, operation: deposit.index }}
      />
      <Funds {...deposit} unit={unit} on="L2" />
      {standing.step && <PaidStep {...{ wallet, pricing, transaction, send, quietLabel }} label="Retry the deposit" />}
    </form>
  );
}
