// No host is asked, and no bridge is used, until the visitor has confirmed both.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { getAddress } from "viem";
import { type BridgeChoice, type ChoiceFields, choiceInForce, readChoice } from "../model/bridge-input.ts";
import type { PanelProps } from "../panels/panel.ts";
import { Field } from "../parts/field.tsx";
import { Notice, ProblemNotice } from "../parts/notices.tsx";
import { useJob } from "../wallet/use-job.ts";
import { useStored } from "../wallet/use-stored.ts";
import { clientOn } from "../wallet/wallet.ts";
import { Unread } from "./parts.tsx";
import { type Bridge, openBridge } from "./reads.ts";

export type BridgePanelProps = PanelProps & { bridge: Bridge };

function ChoiceForm(props: PanelProps & { stored?: BridgeChoice; onChoice: (choice: BridgeChoice) => void }): VNode {
  const { wallet, chainId, inbox, link, stored } = props;
  const bridge = link.bridge ?? stored?.bridge;
  const [fields, setFields] = useState({ bridge: bridge ? getAddress(bridge) : "", node: stored?.node ?? "" });
  const [faults, setFaults] = useState<Partial<ChoiceFields>>({});
  const checking = useJob<void>();

  function submit(event: Event): void {
    event.preventDefault();
    const { choice, faults } = readChoice(fields);
    setFaults(faults);
    checking.clear();
    if (!choice) return;
    checking.run(async () => {
      await openBridge(clientOn(wallet, chainId, { switches: true }), inbox, choice);
      props.onChoice(choice);
    });
  }
  const isProposed = link.bridge !== undefined && link.bridge !== stored?.bridge;
  return (
    <form onSubmit={submit}>
      <p>This needs the rollup's bridge, and a node of L2.</p>
      {isProposed && (
        <Notice tone="warn" title={stored ? "The link names another bridge than yours" : "The link names this bridge"}>
          <code>{bridge && getAddress(bridge)}</code>
          <p>Anyone can deploy a bridge. Compare the address with a source that you trust.</p>
        </Notice>
      )}
      <Field
        label="Bridge address"
        hint="The rollup's bridge on L1."
        fault={faults.bridge}
        value={fields.bridge}
        onInput={(text) => setFields((before) => ({ ...before, bridge: text }))}
      />
      <Field
        label="Node of L2"
        hint="Its RPC URL, which stays in this browser. The node learns which addresses you look up."
        fault={faults.node}
        value={fields.node}
        onInput={(node) => setFields((before) => ({ ...before, node }))}
      />
      {checking.problem && <ProblemNotice wallet={wallet} problem={checking.problem} />}
      <button type="submit" class="primary" disabled={checking.isBusy}>
        Use this bridge and node
      </button>
    </form>
  );
}

function Opened(props: PanelProps & { choice: BridgeChoice; View: (props: BridgePanelProps) => VNode }): VNode {
  const { wallet, chainId, inbox, choice, View } = props;
  const opening = useJob<Bridge>();
  const read = (): void => opening.run(() => openBridge(clientOn(wallet, chainId), inbox, choice));
  useEffect(() => {
    if (!opening.value) read();
  }, [props.walletState]);
  return opening.value ? (
    <View {...props} bridge={opening.value} />
  ) : (
    <Unread wallet={wallet} reading={{ ...opening, read }} />
  );
}

export function withBridge(View: (props: BridgePanelProps) => VNode): (props: PanelProps) => VNode {
  return function WithBridge(props) {
    const { chainId, inbox, link, go } = props;
    const [stored, store] = useStored<BridgeChoice>(`bridge:${chainId}:${inbox}`);
    const [isChanging, setChanging] = useState(false);
    const choice = choiceInForce(stored, link.bridge);
    function onChoice(chosen: BridgeChoice): void {
      store(chosen);
      setChanging(false);
      if (link.bridge && link.bridge !== chosen.bridge) go({ ...link, chain: chainId, bridge: chosen.bridge });
    }
    if (!choice || isChanging) return <ChoiceForm {...props} stored={stored} onChoice={onChoice} />;
    return (
      <>
        <Opened key={`${choice.bridge} ${choice.node}`} {...props} choice={choice} View={View} />
        <p class="about quiet">
          Bridge <code>{getAddress(choice.bridge)}</code>, with L2's node at {new URL(choice.node).host}.{" "}
          <button type="button" class="link" onClick={() => setChanging(true)}>
            Change
          </button>
        </p>
      </>
    );
  };
}
