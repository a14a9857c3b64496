import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { prover } from "../../data/prover.ts";
import type { LiveChain } from "../../data/use-chain.ts";
import { POLL_MS, useLoad } from "../../data/use-task.ts";
import { useRedirect } from "../../data/use-visit.ts";
import { aliasOf } from "../../model/alias.ts";
import type { ParsedFilter } from "../../model/filter.ts";
import { links } from "../../model/route.ts";
import { Notice } from "../../parts/panels.tsx";

interface AliasProps {
  chain: LiveChain;
  sender: `0x${string}`;
  typed: ParsedFilter["typed"];
}

/** Goes on to the sender's alias, once that has operations and the sender itself has none. */
function AliasFinder({ chain, sender, typed }: AliasProps): null {
  const hasSent = async (address: `0x${string}`): Promise<boolean> =>
    (await prover.operations(chain.id, { sender: address, unconfirmed: true, limit: 1 })).operations.length > 0;
  const isAccount = useRef(false);
  const find = async (): Promise<boolean> => {
    isAccount.current ||= await hasSent(sender);
    return !isAccount.current && hasSent(aliasOf(sender));
  };
  const { value: isContract } = useLoad(find, chain.revision, POLL_MS);
  useRedirect(isContract ? links.operations(chain.id, { ...typed, alias: "true" }) : undefined);
  return null;
}

/** People know a contract by its own address, which none of its operations has. `sender` is the one that is listed. */
export function SenderAlias(props: AliasProps): VNode {
  if (!props.typed.alias) return <AliasFinder {...props} />;
  return (
    <Notice tone="info" title="Listed under its alias">
      The same address could hold other code on L2, so a contract or smart wallet sends under a shifted one. This one's
      is <code>{props.sender}</code>.
    </Notice>
  );
}
