import type { VNode } from "preact";
import { type Address, getAddress, zeroAddress } from "viem";
import type { Unit } from "../model/bridge-input.ts";
import { type BridgeStanding, formatAmount } from "../model/bridge-standing.ts";
import { type Link, writeLink } from "../model/link.ts";
import type { Problem } from "../model/problems.ts";
import { ProblemNotice } from "../parts/notices.tsx";
import type { Wallet } from "../wallet/wallet.ts";

/** Any token can call itself ETH, so a token's address is always shown. */
export function Funds(props: {
  amount: bigint;
  unit?: Unit;
  token: Address;
  recipient: Address;
  on: "L1" | "L2";
}): VNode {
  const { amount, unit = { symbol: "of its smallest unit", decimals: 0 }, token, recipient, on } = props;
  return (
    <dl class="funds">
      <dt>Amount</dt>
      <dd>
        <strong>{formatAmount(amount, unit)}</strong>
      </dd>
      {token !== zeroAddress && (
        <>
          <dt>Token on L1</dt>
          <dd>
            <code>{getAddress(token)}</code>
          </dd>
        </>
      )}
      <dt>Recipient on {on}</dt>
      <dd>
        <code>{getAddress(recipient)}</code>
      </dd>
    </dl>
  );
}

/** `operation` is the link to what waits in the queue. */
export function StandingText({ standing, operation }: { standing: BridgeStanding; operation?: Link }): VNode {
  return (
    <>
      <h2 aria-live="polite">{standing.title}</h2>
      <p>{standing.text}</p>
      {standing.comeBackAt && (
        <p class="come-back">
          If it has not executed, come back to <a href={writeLink({ ...operation, panel: "operation" })}>force it</a>{" "}
          <span class="quiet">at {standing.comeBackAt}</span>
        </p>
      )}
    </>
  );
}

/** What stands in for a reading that has no value. */
export function Unread({
  wallet,
  reading,
}: {
  wallet: Wallet;
  reading: { problem?: Problem; read: () => void };
}): VNode {
  if (reading.problem) return <ProblemNotice wallet={wallet} problem={reading.problem} onRetry={reading.read} />;
  return (
    <p role="status" class="quiet">
      Reading L1 and L2…
    </p>
  );
}
