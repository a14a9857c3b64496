import type { ChainStatus, NetworkStatus, VerdictReason } from "@priority-tree/client";
import type { ComponentChildren, VNode } from "preact";
import { useStale } from "../data/freshness.ts";
import type { LiveChain } from "../data/use-chain.ts";
import { useWallTime } from "../data/use-clock.ts";
import { useTitle } from "../data/use-page.ts";
import { formatEther, plural } from "../model/format.ts";
import { lookOf } from "../model/health.ts";
import { places } from "../model/wording.ts";
import { Card } from "../parts/panels.tsx";
import { Age, Badge, Copyable, Facts, optional } from "../parts/text.tsx";

const NODE_STATES: Record<NetworkStatus["nodes"][number], string> = {
  in_use: "In use",
  standby: "On standby",
  behind: "Behind",
  unreachable: "Unreachable",
  forked: "On another chain or fork",
};

/** A node or an account, with the worst that the verdict says of it. */
function Blamed({ reason, children }: { reason?: VerdictReason; children: ComponentChildren }): VNode {
  return (
    <span class="blamed">
      <span>{children}</span>
      {reason && <Badge kind={lookOf(reason).tone} label={lookOf(reason).label} />}
    </span>
  );
}

function NetworkCard({ network, reasons }: { network: NetworkStatus; reasons: VerdictReason[] }): VNode {
  const { layer, chainId, head, nodes, accounts } = network;
  const [now, stale] = [useWallTime(), useStale()];
  const own = stale ? [] : reasons.filter((reason) => reason.layer === layer);
  const nodeFacts = nodes.map((state, at) => [
    `Node ${at + 1}`,
    <Blamed key={at} reason={own.find(({ node }) => node === at + 1)}>
      {NODE_STATES[state]}
    </Blamed>,
  ]);
  const accountFacts = accounts.map(({ address, roles, balance, transactionsLeft }) => [
    roles.length > 1 ? "Executor, relayer" : roles[0] === "relayer" ? "Relayer" : "Executor",
    <>
      <Copyable value={address} />
      <Blamed reason={own.find(({ account }) => account === address)}>
        {formatEther(balance)}
        {optional(transactionsLeft, (left) =>
          left > 0 && left < 10_000 ? `, for about ${plural(left, "transaction")}` : undefined,
        )}
      </Blamed>
    </>,
  ]);
  return (
    <Card
      title={`Nodes and keys on ${places[layer]}`}
      aside={<span class="quiet">{chainId ? `Chain ${chainId}` : "Never reached"}</span>}
    >
      <Facts
        facts={{
          "Newest block": optional(head, ({ number, timestamp }) => (
            <>
              {number}, made <Age time={timestamp} now={now} suffix=" ago" />
            </>
          )),
          ...Object.fromEntries([...nodeFacts, ...accountFacts]),
        }}
      />
    </Card>
  );
}

export function NetworkCards({ status }: { status: ChainStatus }): VNode {
  return (
    <div class="columns">
      {status.networks.map((network) => (
        <NetworkCard key={network.layer} network={network} reasons={status.verdict.reasons} />
      ))}
    </div>
  );
}

export function Nodes({ chain }: { chain: LiveChain }): VNode {
  useTitle(`Nodes and keys of chain ${chain.id}`);
  return (
    <>
      <div class="heading">
        <h1>Nodes and keys</h1>
        <p class="quiet">Nodes are numbered in the order of their URLs, which may be secret.</p>
      </div>
      <NetworkCards status={chain.status} />
    </>
  );
}
