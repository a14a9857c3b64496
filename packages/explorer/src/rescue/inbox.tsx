// Finds the link's inbox through the wallet, and shows the panels for it.
import { priorityInboxAbi as abi, isNodeFailure } from "@priority-tree/client";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { type Address, getAddress } from "viem";
import { readContract } from "viem/actions";
import { withBridge } from "./bridge/with-bridge.tsx";
import { type Link, writeLink } from "./model/link.ts";
import { networkName } from "./model/networks.ts";
import { Finding } from "./model/problems.ts";
import { ClaimPanel } from "./panels/claim.tsx";
import { ExitPanel } from "./panels/exit.tsx";
import { OperationPanel } from "./panels/operation.tsx";
import type { PanelProps } from "./panels/panel.ts";
import { RequestPanel } from "./panels/request.tsx";
import { RetryPanel } from "./panels/retry.tsx";
import { ProblemNotice } from "./parts/notices.tsx";
import { useJob } from "./wallet/use-job.ts";
import { chainOf, clientOn, type Wallet } from "./wallet/wallet.ts";

interface Panel {
  /** In a link. */
  id: string;
  title: string;
  View: (props: PanelProps) => VNode;
  suits?: (link: Link) => boolean;
}

const namesOperation = ({ tx, operation }: Link): boolean => (tx ?? operation) !== undefined;

/** A link that names no panel opens the first that suits it. */
const PANELS: Panel[] = [
  { id: "operation", title: "Your operation", View: OperationPanel, suits: namesOperation },
  { id: "request", title: "Make a request", View: RequestPanel },
  { id: "retry", title: "Retry a deposit", View: withBridge(RetryPanel), suits: namesOperation },
  { id: "exit", title: "Force an exit", View: withBridge(ExitPanel) },
  { id: "claim", title: "Claim", View: withBridge(ClaimPanel) },
];

async function findInbox(
  wallet: Wallet,
  address: Address,
  given?: number,
): Promise<{ chainId: number; l2ChainId: bigint }> {
  const chainId = given ?? (await chainOf(wallet));
  try {
    const { l2ChainId } = await readContract(clientOn(wallet, chainId), { address, abi, functionName: "origin" });
    return { chainId, l2ChainId };
  } catch (error) {
    if (isNodeFailure(error)) throw error;
    const remedy = given ? "Check the address." : "Check the address, and that your wallet is on the rollup's L1.";
    throw new Finding("That is not an inbox", `There is none at this address on ${networkName(chainId)}. ${remedy}`);
  }
}

export function Inbox(props: Omit<PanelProps, "chainId">): VNode {
  const { wallet, walletState, inbox, link } = props;
  const finding = useJob<Awaited<ReturnType<typeof findInbox>>>();
  const find = (): void => finding.run(() => findInbox(wallet, inbox, link.chain));
  useEffect(() => {
    if (!finding.value) find();
  }, [walletState]);
  const chain = finding.value?.chainId;
  useEffect(() => {
    // From now on the address names L1, so that a reload or a copy cannot land on another network.
    if (chain !== undefined) history.replaceState(null, "", writeLink({ ...link, chain }));
  }, [chain]);

  if (finding.problem) return <ProblemNotice wallet={wallet} problem={finding.problem} onRetry={find} />;
  if (!finding.value)
    return (
      <p role="status" class="quiet">
        Reading the chain through your wallet…
      </p>
    );
  const { chainId, l2ChainId } = finding.value;
  const panels = PANELS.filter(({ suits }) => suits?.(link) ?? true);
  const shown = (panels.find(({ id }) => id === link.panel) ?? panels[0]) as Panel;
  return (
    <section class="card">
      <nav aria-label="What to do">
        {panels.map((panel) => (
          <a
            key={panel.id}
            href={writeLink({ ...link, chain, panel: panel.id })}
            aria-current={panel === shown ? "page" : undefined}
          >
            {panel.title}
          </a>
        ))}
      </nav>
      <shown.View {...props} chainId={chainId} />
      <p class="about quiet">
        Rollup {`${l2ChainId}`}, through the inbox <code>{getAddress(inbox)}</code> on {networkName(chainId)}
      </p>
    </section>
  );
}
